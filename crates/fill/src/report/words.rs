//! The queries about the words of a grid.

use std::collections::{BTreeMap, BTreeSet};

use crosshunt_core::{Puzzle, text};

use super::{Instance, Word};
use crate::dictionary::{Root, Score, USUAL_SCORE};
use crate::{Dictionary, grid};

/// Out of 100. The built-in words this low are abbreviations and rare names, and constructors' lists use such scores for
/// what they would rather avoid.
const WEAK_SCORE: Score = 35;

pub(super) fn repeats(words: &[Word]) -> Vec<Instance> {
    let mut sorted: Vec<_> = words.iter().collect();
    sorted.sort_by_key(|word| &word.answer);
    let instance = |same: &[&Word]| {
        let places: Vec<_> = same.iter().map(|word| word.entry.id().to_string()).collect();
        let text = format!("{} ({})", same[0].answer, text::in_series(&places, "and"));
        Instance::of_entries(text, same.iter().map(|word| word.entry))
    };
    sorted.chunk_by(|a, b| a.answer == b.answer).filter(|same| same.len() > 1).map(instance).collect()
}

pub(super) fn two_forms(puzzle: &Puzzle, words: &[Word], dictionary: &Dictionary) -> Vec<Instance> {
    if !dictionary.has_english_forms() {
        return Vec::new();
    }
    let mut seen = BTreeSet::new();
    let mut with_root: BTreeMap<Root, Vec<usize>> = BTreeMap::new();
    let mut pairs = BTreeSet::new();
    for (index, word) in words.iter().enumerate() {
        // The roots are English, and a repeat has a line of its own.
        if word.answer.bytes().all(|byte| byte.is_ascii_alphabetic()) && seen.insert(&word.answer) {
            for root in roots(puzzle, word, dictionary) {
                let earlier = with_root.entry(root).or_default();
                pairs.extend(earlier.iter().filter(|&&other| other != index).map(|&other| (other, index)));
                earlier.push(index);
            }
        }
    }
    let instance = |(first, second): (usize, usize)| {
        let (first, second) = (&words[first], &words[second]);
        Instance::of_entries(format!("{first} and {second}"), [first.entry, second.entry])
    };
    pairs.into_iter().map(instance).collect()
}

/// A word of the dictionary is not split in two, as the filler would not split it, so no fill is queried.
fn roots(puzzle: &Puzzle, word: &Word, dictionary: &Dictionary) -> Vec<Root> {
    let is_phrase = word.entry.spelling().is_some_and(|written| written.contains(text::is_word_break));
    match dictionary.alphabet().spell(&word.answer) {
        Some(letters) if word.score.is_some() && !is_phrase => dictionary.roots(&letters),
        _ => grid::roots_of_whole(puzzle, word.entry, dictionary),
    }
}

pub(super) fn weak(words: &[Word], dictionary: &Dictionary) -> Vec<Instance> {
    // A list that never reaches the usual score has a scale of its own, such as 1 to 10.
    let top = dictionary.top_score();
    let limit = if top < USUAL_SCORE { top * WEAK_SCORE / 100 } else { WEAK_SCORE };
    let scored = words.iter().filter_map(|word| Some((word.score?, word)));
    let mut weak: Vec<_> = scored.filter(|&(score, _)| score <= limit).collect();
    weak.sort_by_key(|&(score, _)| score);
    weak.into_iter().map(|(_, word)| word.instance()).collect()
}

/// The parts of a linked answer need not be words, if the whole is one.
pub(super) fn unlisted(puzzle: &Puzzle, words: &[Word], dictionary: &Dictionary) -> Vec<Instance> {
    let is_listed =
        |word: &Word| word.score.or_else(|| dictionary.score(&word.linked_answer(puzzle)?)).is_some();
    words.iter().filter(|word| !is_listed(word)).map(Word::instance).collect()
}
