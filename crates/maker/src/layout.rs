//! What a maker gives back: a puzzle, and each word that was left out with the reason why.

use std::collections::HashSet;
use std::fmt;

use crosshunt_core::{Puzzle, Size};

use crate::{Word, WordList};

/// A puzzle made from a word list, and the words that are not in it.
///
/// ```
/// use crosshunt_maker::{ListReader, Maker, Reason};
///
/// let list = ListReader::new().read_text("cat, tar, fuzz")?;
/// let layout = Maker::new(1).make(&list)?;
///
/// assert_eq!(layout.puzzle().entries().len(), 2);
/// assert_eq!(layout.crossings(), 1);
///
/// let left_out = &layout.unplaced()[0];
/// assert_eq!(left_out.word().answer(), "FUZZ");
/// assert_eq!(left_out.reason(), Reason::SharesNoLetter);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    puzzle: Puzzle,
    unplaced: Vec<Unplaced>,
}

impl Layout {
    /// `limit` is the largest board that was allowed, and `must_cross` is whether a word needed a crossing.
    pub(crate) fn new(puzzle: Puzzle, wanted: &[&Word], limit: Size, must_cross: bool) -> Self {
        let grid_letters: HashSet<&str> =
            puzzle.squares().iter().filter_map(|(_, square)| square.letter()).collect();
        let reason_for = |word: &Word| {
            if let Some(reason) = Reason::by_length(word, limit) {
                reason
            } else if must_cross && !word.letters().any(|letter| grid_letters.contains(letter)) {
                Reason::SharesNoLetter
            } else {
                Reason::NoRoom
            }
        };
        let placed = placed_answers(&puzzle);
        let missing = wanted.iter().filter(|word| !placed.contains(word.answer()));
        let unplaced =
            missing.map(|&word| Unplaced { word: word.clone(), reason: reason_for(word) }).collect();
        Self { puzzle, unplaced }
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
        crossings(&self.puzzle)
    }

    /// The list cut down to the words in this layout. All of those are wanted, even from a theme.
    pub(crate) fn placed_words_of(&self, list: &WordList) -> WordList {
        let placed = placed_answers(&self.puzzle);
        let mut list = list.clone();
        list.words.retain(|word| placed.contains(word.answer()));
        list.is_theme = false;
        list
    }
}

pub(crate) fn crossings(puzzle: &Puzzle) -> usize {
    let letters_in_words: usize = puzzle.entries().iter().map(|entry| entry.length()).sum();
    let letters_in_grid = puzzle.squares().iter().filter(|(_, square)| square.is_letter()).count();
    letters_in_words - letters_in_grid
}

fn placed_answers(puzzle: &Puzzle) -> HashSet<String> {
    puzzle.entries().iter().map(|entry| puzzle.answer(entry)).collect()
}

/// A word that is not in a layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unplaced {
    word: Word,
    reason: Reason,
}

impl Unplaced {
    /// The word.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// Why it was left out.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}

/// Why a word is not in a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It has only one letter.
    TooShort,
    /// It is longer than the board.
    TooLong,
    /// None of its letters is in the grid.
    SharesNoLetter,
    /// No place was found for it.
    NoRoom,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooShort => "too short",
            Self::TooLong => "too long",
            Self::SharesNoLetter => "shares no letter",
            Self::NoRoom => "no room",
        })
    }
}

impl Reason {
    /// Why a word's length alone keeps it off a board, if it does.
    pub(crate) fn by_length(word: &Word, limit: Size) -> Option<Self> {
        match word.length() {
            ..2 => Some(Self::TooShort),
            length if length > limit.rows().max(limit.cols()) => Some(Self::TooLong),
            _ => None,
        }
    }
}
