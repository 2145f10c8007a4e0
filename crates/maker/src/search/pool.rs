//! Chooses the words of a list that are worth searching with.

use std::cmp::Reverse;

use crate::task::Task;

/// The most words in one search.
pub(super) const MAX_WORDS: usize = 1024;
/// Letters to choose from for each square of the board. More would only slow each step.
const LETTERS_PER_SQUARE: usize = 3;

/// The indices of the chosen words, shortest first.
pub(super) fn choose(task: &Task, area: usize) -> Vec<usize> {
    let words = &task.words;
    let mut uses = vec![0; words.iter().flatten().max().map_or(0, |&last| last as usize + 1)];
    words.iter().flatten().for_each(|&letter| uses[letter as usize] += 1);
    let commonness = |word: usize| words[word].iter().map(|&letter| uses[letter as usize]).sum::<usize>();

    let mut pool = largest_family(task, uses.len());
    pool.sort_by_cached_key(|&word| (!task.kept[word], words[word].len(), Reverse(commonness(word))));
    pool.truncate(MAX_WORDS);
    let mut letters = 0;
    pool.retain(|&word| {
        letters += words[word].len();
        task.kept[word] || letters <= LETTERS_PER_SQUARE * area + words[word].len()
    });
    pool.sort_by_key(|&word| words[word].len());
    pool
}

/// Words can be in one layout only if shared letters lead from each to each. This is the group of
/// such words with the most that must be kept, and then the most in all.
fn largest_family(task: &Task, alphabet: usize) -> Vec<usize> {
    let mut parents: Vec<usize> = (0..alphabet).collect();
    for letters in &task.words {
        let family = root(&mut parents, letters[0] as usize);
        for &letter in letters {
            let other = root(&mut parents, letter as usize);
            parents[other] = family;
        }
    }
    let families: Vec<usize> =
        task.words.iter().map(|letters| root(&mut parents, letters[0] as usize)).collect();
    let mut sizes = vec![(0, 0); alphabet];
    for (&family, &kept) in families.iter().zip(&task.kept) {
        sizes[family] = (sizes[family].0 + usize::from(kept), sizes[family].1 + 1);
    }
    let largest = families.iter().min_by_key(|&&family| Reverse(sizes[family]));
    (0..families.len()).filter(|&word| Some(&families[word]) == largest).collect()
}

fn root(parents: &mut [usize], mut letter: usize) -> usize {
    while parents[letter] != letter {
        parents[letter] = parents[parents[letter]];
        letter = parents[letter];
    }
    letter
}
