//! Clues that are made of a word's own letters, in any script: jumbles, and words with gaps.

use std::collections::HashMap;

use crosshunt_core::random::Random;
use crosshunt_core::{Size, text};
use crosshunt_files::Language;

use crate::{Suggestions, rude};

/// Of the arrangements that are drawn at random.
const TRIES: usize = 40;
const MOST_SUGGESTED: usize = 4;
/// Letters from here on join up or combine, so they are set apart.
const FIRST_JOINING_LETTER: char = '\u{590}';

pub(crate) fn jumbles(words: &[&str], language: Option<Language>) -> Vec<Suggestions> {
    let spelt = letters_of(words, language);
    let mut anagrams: HashMap<Vec<&str>, Vec<&[&str]>> = HashMap::new();
    let spelt: Vec<Vec<&str>> = spelt.iter().map(|word| word.iter().map(String::as_str).collect()).collect();
    for word in &spelt {
        anagrams.entry(sorted(word)).or_default().push(word);
    }
    spelt.iter().map(|word| jumbles_of(word, &anagrams[&sorted(word)])).collect()
}

fn jumbles_of(word: &[&str], anagrams: &[&[&str]]) -> Suggestions {
    // `listen` and `silent` have the same jumbles, so each says how it starts.
    let shared = |other: &&&[&str]| word.iter().zip(**other).take_while(|(a, b)| a == b).count();
    let start = anagrams.iter().filter(|&&other| other != word).map(|other| shared(&other) + 1).max();
    let hint = start.map(|length| format!(" ({}…)", word[..length].concat())).unwrap_or_default();

    let mut random = random_for(word);
    let mut drawn: Vec<Vec<&str>> = (0..TRIES).map(|_| shuffled(word.to_vec(), &mut random)).collect();
    drawn.retain(|jumble| !anagrams.contains(&&jumble[..]) && !rude::is_spelt_by(jumble));
    drawn.sort_by_key(|jumble| jumble.iter().zip(word).filter(|(a, b)| a == b).count());
    Suggestions::first(MOST_SUGGESTED, drawn.iter().map(|jumble| written(jumble) + &hint))
}

pub(crate) fn gaps(words: &[&str], language: Option<Language>) -> Vec<Suggestions> {
    let spelt = letters_of(words, language);
    let spelt: Vec<Vec<&str>> = spelt.iter().map(|word| word.iter().map(String::as_str).collect()).collect();
    let mut alike: HashMap<_, Vec<&[&str]>> = HashMap::new();
    for word in &spelt {
        alike.entry(word.len()).or_default().push(word);
    }
    spelt.iter().map(|word| gaps_in(word, &alike[&word.len()])).collect()
}

/// Two letters in five are hidden, or fewer if another word of the same length would fit as well.
fn gaps_in(word: &[&str], as_long: &[&[&str]]) -> Suggestions {
    let mut random = random_for(word);
    let usual = (2 * word.len() / 5).max(1);
    let counts = (1..=usual).rev().flat_map(|count| [count; TRIES / 4]).filter(|_| word.len() > 1);
    // Only as a last resort is the first letter hidden.
    let patterns =
        counts.map(|count| (count, 1)).chain((word.len() > 1).then_some((1, 0))).map(|(count, first)| {
            let places =
                if first == 0 { vec![0] } else { shuffled((first..word.len()).collect(), &mut random) };
            let letter = |(place, &letter)| (!places[..count].contains(&place)).then_some(letter);
            word.iter().enumerate().map(letter).collect::<Vec<Option<&str>>>()
        });
    let is_sound = |pattern: &Vec<Option<&str>>| {
        let fits =
            |other: &[&str]| pattern.iter().zip(other).all(|(shown, its)| shown.is_none_or(|it| it == *its));
        !as_long.iter().any(|&other| other != word && fits(other)) && !rude::fits(pattern)
    };
    let with_blanks =
        |pattern: Vec<Option<&str>>| written(&pattern.iter().map(|it| it.unwrap_or("_")).collect::<Vec<_>>());
    Suggestions::first(MOST_SUGGESTED, patterns.filter(is_sound).map(with_blanks))
}

/// Small letters, one for each square. A word too long for a grid has none.
fn letters_of(words: &[&str], language: Option<Language>) -> Vec<Vec<String>> {
    let letters = |word: &&str| {
        let capitals = language.map_or((*word).into(), |language| language.capitals(word));
        let letters = text::letters_to_type(&capitals);
        let fitting = if letters.len() > Size::MAX_SIDE { &[] } else { &letters[..] };
        fitting.iter().map(|letter| Language::small_letters(language, letter)).collect()
    };
    words.iter().map(letters).collect()
}

fn random_for(word: &[&str]) -> Random {
    Random::new(text::stable_hash(&word.concat()))
}

fn shuffled<T>(mut items: Vec<T>, random: &mut Random) -> Vec<T> {
    random.shuffle(&mut items);
    items
}

fn sorted<'a>(word: &[&'a str]) -> Vec<&'a str> {
    let mut letters = word.to_vec();
    letters.sort_unstable();
    letters
}

fn written(letters: &[&str]) -> String {
    let would_join =
        letters.iter().any(|letter| letter.contains(|c| (FIRST_JOINING_LETTER..'\u{1E00}').contains(&c)));
    letters.join(if would_join { " " } else { "" })
}
