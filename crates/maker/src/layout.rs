use std::collections::HashSet;

use crosshunt_core::{Puzzle, Size};

use crate::{Reason, Unplaced, Word};

/// A puzzle made from a word list, and the words that are not in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    puzzle: Puzzle,
    unplaced: Vec<Unplaced>,
}

impl Layout {
    /// `limit` is the largest board that was allowed.
    pub(crate) fn new(puzzle: Puzzle, wanted: &[&Word], limit: Size, must_cross: bool) -> Self {
        let answers: HashSet<String> = puzzle.entries().iter().map(|entry| puzzle.answer(entry)).collect();
        let letters: HashSet<&str> =
            puzzle.squares().iter().filter_map(|(_, square)| square.letter()).collect();
        let reason = |word: &Word| {
            let is_stranded = must_cross && !word.letters().any(|letter| letters.contains(letter));
            let otherwise = if is_stranded { Reason::SharesNoLetter } else { Reason::NoRoom };
            Reason::by_length(word, limit).unwrap_or(otherwise)
        };
        let missing = wanted.iter().filter(|word| !answers.contains(word.answer()));
        Self {
            unplaced: missing.map(|&word| Unplaced { word: word.clone(), reason: reason(word) }).collect(),
            puzzle,
        }
    }

    /// The puzzle, with the list's title and clues.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The words that were left out, in the order of the list.
    pub fn unplaced(&self) -> &[Unplaced] {
        &self.unplaced
    }

    /// The number of squares that are in two words.
    pub fn crossings(&self) -> usize {
        let in_words: usize = self.puzzle.entries().iter().map(|entry| entry.length()).sum();
        in_words - self.puzzle.squares().iter().filter(|(_, square)| square.is_letter()).count()
    }
}
