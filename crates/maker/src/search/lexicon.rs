//! The words of one search: which of a list are worth using, and an index of them.

use std::cmp::Reverse;

use super::bitset::WordSet;
use crate::task::{Letter, Task};

/// The most words in one search.
pub(super) const MAX_WORDS: usize = 1024;
/// Letters to choose from for each square of the board. More would only slow each step.
const LETTERS_PER_SQUARE: usize = 3;

/// The words of a group to search with on a board of this area, shortest first.
pub(super) fn choose_pool(task: &Task, mut pool: Vec<usize>, area: usize) -> Vec<usize> {
    let words = &task.words;
    let mut letter_counts = vec![0; alphabet_size(words)];
    for &letter in words.iter().flatten() {
        letter_counts[letter as usize] += 1;
    }
    let commonness =
        |word: usize| -> usize { words[word].iter().map(|&letter| letter_counts[letter as usize]).sum() };

    // Short words with common letters are the easiest to place.
    pool.sort_by_cached_key(|&word| (!task.kept[word], words[word].len(), Reverse(commonness(word))));
    pool.truncate(MAX_WORDS);

    let mut letters_so_far = 0;
    pool.retain(|&word| {
        let has_room = letters_so_far <= LETTERS_PER_SQUARE * area;
        letters_so_far += words[word].len();
        has_room || task.kept[word]
    });
    pool.sort_by_key(|&word| words[word].len());
    pool
}

fn alphabet_size(words: &[Vec<Letter>]) -> usize {
    words.iter().flatten().max().map_or(0, |&last| last as usize + 1)
}

/// The fields compare in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct GroupSize {
    kept_words: usize,
    words: usize,
}

impl GroupSize {
    pub(super) fn of(task: &Task, words: impl ExactSizeIterator<Item = usize>) -> Self {
        Self { words: words.len(), kept_words: words.filter(|&word| task.kept[word]).count() }
    }
}

/// Words can be in one layout only if shared letters lead from each to each. These are the groups of such
/// words, found by union-find over the letters: the largest first, and otherwise in the order of the list.
pub(super) fn connectable_groups(task: &Task) -> Vec<Vec<usize>> {
    let alphabet = alphabet_size(&task.words);
    let mut parents: Vec<usize> = (0..alphabet).collect();
    for letters in &task.words {
        let group = find_root(&mut parents, letters[0]);
        for &letter in letters {
            let other_group = find_root(&mut parents, letter);
            parents[other_group] = group;
        }
    }
    let mut groups = vec![Vec::new(); alphabet];
    for (word, letters) in task.words.iter().enumerate() {
        groups[find_root(&mut parents, letters[0])].push(word);
    }
    groups.retain(|group| !group.is_empty());
    groups.sort_by_cached_key(|group| (Reverse(GroupSize::of(task, group.iter().copied())), group[0]));
    groups
}

/// The letter that stands for this letter's group. It halves the path there as it goes.
fn find_root(parents: &mut [usize], letter: Letter) -> usize {
    let mut node = letter as usize;
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}

/// The words of the pool, shortest first, indexed so that "which words fit here" is a few ANDs.
///
/// For example, the words of up to five letters that fit `?A?E` are `no_longer_than(5)`, AND
/// `with_letter(A, 1)`, AND `with_letter(E, 3)`.
pub(super) struct Lexicon<const N: usize> {
    words: Vec<Vec<Letter>>,
    all: WordSet<N>,
    kept: WordSet<N>,
    longest: usize,
    /// A row of `longest` sets for each letter.
    by_letter_and_index: Vec<WordSet<N>>,
    by_max_length: [WordSet<N>; 64],
}

impl<const N: usize> Lexicon<N> {
    pub(super) fn new(words: Vec<Vec<Letter>>, is_kept: impl Fn(usize) -> bool) -> Self {
        debug_assert!(words.is_sorted_by_key(Vec::len) && words.len() <= 64 * N);
        let longest = words.last().map_or(0, Vec::len);
        let all = (0..words.len()).collect();
        let kept = (0..words.len()).filter(|&word| is_kept(word)).collect();
        let mut by_letter_and_index = vec![WordSet::EMPTY; alphabet_size(&words) * longest];
        let mut by_max_length = [WordSet::EMPTY; 64];
        for (word, letters) in words.iter().enumerate() {
            for (index, &letter) in letters.iter().enumerate() {
                by_letter_and_index[letter as usize * longest + index].insert(word);
            }
            for set in &mut by_max_length[letters.len()..] {
                set.insert(word);
            }
        }
        Self { words, all, kept, longest, by_letter_and_index, by_max_length }
    }

    pub(super) fn count(&self) -> usize {
        self.words.len()
    }

    pub(super) fn all(&self) -> WordSet<N> {
        self.all
    }

    /// The words that must be in the layout.
    pub(super) fn kept(&self) -> WordSet<N> {
        self.kept
    }

    pub(super) fn letters(&self, word: usize) -> &[Letter] {
        &self.words[word]
    }

    pub(super) fn length(&self, word: usize) -> usize {
        self.words[word].len()
    }

    pub(super) fn longest(&self) -> usize {
        self.longest
    }

    /// The words with `letter` at `index`, which is less than [`Self::longest`].
    pub(super) fn with_letter(&self, letter: Letter, index: usize) -> WordSet<N> {
        self.by_letter_and_index[letter as usize * self.longest + index]
    }

    pub(super) fn no_longer_than(&self, length: usize) -> WordSet<N> {
        self.by_max_length[length % 64]
    }
}
