//! Turns pairs of cells into words, each listed once.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crosshunt_core::Clue;

use super::columns::Pair;
use super::rows::{excerpt, token_count};
use crate::Word;
use crate::word::Spelling;

pub(super) fn spell(pairs: &[Pair], spelling: Spelling, notes: &mut Vec<String>) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut seen = HashMap::new();
    for &Pair { line, word: written, clue } in pairs {
        let bare = if spelling.keep_punctuation { None } else { without_aside(written) };
        let word = spelling.word(bare.as_deref().unwrap_or(written), clue);
        if word.answer.is_empty() {
            let cause = if written.is_empty() { "a clue but no word" } else { "no letters in its word" };
            notes.push(format!("line {line} has {cause}, and was left out"));
            continue;
        }
        // So many words in an answer are often a clue that was not set apart from it.
        let is_doubtful = token_count(written) > token_count(clue).max(2);
        if bare.is_some() || is_doubtful {
            notes.push(format!("line {line}: \"{}\" was read as {}", excerpt(written), word.answer));
        }
        match seen.entry(word.answer.clone()) {
            Entry::Vacant(slot) => {
                slot.insert((words.len(), line));
                words.push(word);
            }
            Entry::Occupied(slot) => {
                let (index, first_line) = *slot.get();
                let clue = merge(&words[index].clue, &word.clue);
                words[index].clue = clue;
                notes.push(format!(
                    "line {line}: {} is also on line {first_line}, and they were merged",
                    word.answer
                ));
            }
        }
    }
    words
}

/// `run` from `run (verb)`.
fn without_aside(written: &str) -> Option<String> {
    let (before, rest) = written.split_once('(')?;
    let bare = [before, rest.split_once(')')?.1].concat();
    bare.contains(char::is_alphanumeric).then_some(bare)
}

/// Keeps both clues of a word that is listed twice.
fn merge(first: &Clue, second: &Clue) -> Clue {
    let text = match (first.text(), second.text()) {
        (first, second) if first.contains(second) => first.to_owned(),
        ("", second) => second.to_owned(),
        (first, second) => format!("{first} / {second}"),
    };
    Clue::new(&text).with_enumeration(first.enumeration().or(second.enumeration()).unwrap_or_default())
}
