//! Why a word plainly cannot lie where a player has put it.

use super::Placement;
use super::known::Line;
use crate::{Coord, Direction, Puzzle, text};

/// Why a word cannot lie somewhere, going only by what shows.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// No hidden word is as long.
    Length,
    /// It was a slip there before.
    Tried,
    OffTheBoard,
    /// It would run along a known word.
    Word,
    /// This square has another letter.
    Letter(Coord),
    /// It would run on into this letter.
    End(Coord),
    /// It needs more letters than are left in this row, which runs across, or in this column.
    Count(Direction, usize),
    /// This square is empty.
    Empty(Coord),
    /// It would lie alongside another word.
    Alongside,
}

impl Misfit {
    pub(super) fn describe(self, placement: &Placement, puzzle: &Puzzle) -> String {
        let (word, spot) = (placement.word(), placement.spot());
        let reason = match self {
            Self::Length => return format!("no hidden word has {}", text::counted(spot.length, "letter")),
            Self::Tried => return format!("you have already tried {word} at {spot}"),
            Self::OffTheBoard => "runs off the board".to_owned(),
            Self::Word => "runs over a word that is showing".to_owned(),
            Self::Letter(at) => format!("does not fit the {} at {at}", puzzle.letter(at).unwrap_or_default()),
            Self::End(at) => format!("would run on into the letter at {at}"),
            Self::Count(direction, index) => {
                format!("needs more letters than {} has left", Line { direction, index })
            }
            Self::Empty(at) => format!("covers {at}, which must be empty"),
            Self::Alongside => "would lie alongside another word".to_owned(),
        };
        format!("{word} at {spot} {reason}")
    }
}
