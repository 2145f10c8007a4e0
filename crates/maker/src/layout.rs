use std::collections::HashSet;
use std::fmt;

use crosshunt_core::{Puzzle, Size};

use crate::Word;

/// A puzzle made from a word list, and the words that are not in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    puzzle: Puzzle,
    unplaced: Vec<(Word, Unplaced)>,
}

/// Why a word is not in a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Unplaced {
    /// It has only one letter.
    TooShort,
    /// It is longer than the board.
    TooLong,
    /// None of its letters is in the grid.
    SharesNoLetter,
    /// No place was found for it.
    NoRoom,
}

impl fmt::Display for Unplaced {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooShort => "too short",
            Self::TooLong => "too long",
            Self::SharesNoLetter => "shares no letter",
            Self::NoRoom => "no room",
        })
    }
}

impl Unplaced {
    /// Why a word's length alone keeps it off a board, if it does.
    pub(crate) fn by_length(word: &Word, limit: Size) -> Option<Self> {
        match word.letters().count() {
            ..2 => Some(Self::TooShort),
            length if length > limit.rows().max(limit.cols()) => Some(Self::TooLong),
            _ => None,
        }
    }
}

impl Layout {
    /// `limit` is the largest board that was allowed.
    pub(crate) fn new(puzzle: Puzzle, wanted: &[&Word], limit: Size, must_cross: bool) -> Self {
        let answers: HashSet<String> = puzzle.entries().iter().map(|entry| puzzle.answer(entry)).collect();
        let letters: HashSet<&str> =
            puzzle.squares().iter().filter_map(|(_, square)| square.letter()).collect();
        let reason = |word: &Word| {
            let is_stranded = must_cross && !word.letters().any(|letter| letters.contains(letter));
            let otherwise = if is_stranded { Unplaced::SharesNoLetter } else { Unplaced::NoRoom };
            Unplaced::by_length(word, limit).unwrap_or(otherwise)
        };
        let missing = wanted.iter().filter(|word| !answers.contains(word.answer()));
        Self { unplaced: missing.map(|&word| (word.clone(), reason(word))).collect(), puzzle }
    }

    /// The puzzle, with the list's title and clues.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The words that were left out, in the order of the list.
    pub fn unplaced(&self) -> &[(Word, Unplaced)] {
        &self.unplaced
    }

    /// The number of squares that are in two words.
    pub fn crossings(&self) -> usize {
        let in_words: usize = self.puzzle.entries().iter().map(|entry| entry.length()).sum();
        in_words - self.puzzle.squares().iter().filter(|(_, square)| square.is_letter()).count()
    }
}
