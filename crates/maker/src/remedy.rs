//! What would get the words that a layout lacks into it. Each screen says so in its own way.

use std::collections::BTreeMap;

use crosshunt_core::Size;
use serde::Serialize;

use crate::{Layout, Reason, Word};

/// The words that were left out for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeftOut<'a> {
    /// Why they were.
    pub reason: Reason,
    /// In the order of the list.
    pub words: Vec<&'a Word>,
    /// What would put them in.
    pub remedy: Remedy,
    /// Whether [keeping](crate::Maker::keep) one of them could put it in, in place of another.
    pub may_be_kept: bool,
}

/// A change to a list, or to the settings of its maker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "name", content = "value", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Remedy {
    /// No board takes a word of one letter.
    LongerWord,
    /// No board has a longer side than this.
    ShorterWord(usize),
    /// A square board with this side has room.
    LargerBoard(usize),
    /// The largest board is full, so one word can come in only in place of another.
    ShorterList,
    /// Not every word is wanted, but one can be [kept](crate::Maker::keep).
    Keep,
    /// A layout [in pieces](crate::Maker::pieces) needs no crossing.
    Pieces,
    /// Only a new word could give it something to cross.
    AnotherWord,
}

impl Layout {
    /// The words that it lacks, by reason. `size` is the board that was asked for.
    pub fn left_out(&self, size: Option<Size>, may_be_in_pieces: bool) -> Vec<LeftOut<'_>> {
        let mut by_reason: BTreeMap<String, (Reason, Vec<&Word>)> = BTreeMap::new();
        for left in self.unplaced() {
            let (_, words) =
                by_reason.entry(left.reason().to_string()).or_insert((left.reason(), Vec::new()));
            words.push(left.word());
        }
        let had_largest_board = size.map_or(may_be_in_pieces, |size| size == Size::MAX);
        let with_remedy = |(reason, words): (Reason, Vec<_>)| {
            let remedy = match reason {
                Reason::TooShort => Remedy::LongerWord,
                Reason::TooLong => {
                    side_for_longest(&words).map_or(Remedy::ShorterWord(Size::MAX_SIDE), Remedy::LargerBoard)
                }
                Reason::NotChosen => Remedy::Keep,
                Reason::NoRoom if had_largest_board => Remedy::ShorterList,
                Reason::NoRoom => Remedy::LargerBoard(self.side_with_room_for(&words, size)),
                Reason::SharesNoLetter | Reason::NoCrossing if may_be_in_pieces => Remedy::Pieces,
                Reason::SharesNoLetter | Reason::NoCrossing => Remedy::AnotherWord,
            };
            LeftOut {
                reason,
                words,
                remedy,
                may_be_kept: matches!(reason, Reason::NoRoom | Reason::NotChosen),
            }
        };
        by_reason.into_values().map(with_remedy).collect()
    }

    /// The side of a board that these words would make no fuller than this one is, and a little more.
    fn side_with_room_for(&self, words: &[&Word], size: Option<Size>) -> usize {
        let board = size.unwrap_or(self.puzzle().size());
        let placed: usize = self.puzzle().entries().iter().map(|entry| entry.length()).sum();
        let wanted = placed + words.iter().map(|word| word.length()).sum::<usize>();
        let side = (board.area() * wanted / placed.max(1)).isqrt();
        (side.max(board.rows()).max(board.cols()) + 2).min(Size::MAX_SIDE)
    }
}

/// The length of the longest word that any board can take.
fn side_for_longest(words: &[&Word]) -> Option<usize> {
    words.iter().map(|word| word.length()).filter(|&length| length <= Size::MAX_SIDE).max()
}
