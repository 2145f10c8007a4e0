use std::fmt;

use crosshunt_core::Size;

use crate::Word;

/// A word that is not in a layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unplaced {
    pub(crate) word: Word,
    pub(crate) reason: Reason,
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
        match word.letters().count() {
            ..2 => Some(Self::TooShort),
            length if length > limit.rows().max(limit.cols()) => Some(Self::TooLong),
            _ => None,
        }
    }
}
