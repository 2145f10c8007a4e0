//! Why a filler could not even begin.

use crosshunt_core::{Coord, EntryId, Size, text};

use crate::SHORTEST_WORD;

/// What is wrong with a grid or its theme entries. The message names the cause, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct FillError(#[from] Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("row {}, column {}: this empty square is in no word", .0.row() + 1, .0.col() + 1)]
    LoneSquare(Coord),
    #[error("the grid has no {0}")]
    NoSuchEntry(EntryId),
    #[error("{0} has no empty square, so there is nothing to suggest")]
    AlreadyFilled(EntryId),
    #[error("a grid is at least {SHORTEST_WORD}x{SHORTEST_WORD}, and not {0}")]
    TooSmall(Size),
    #[error("\"{}\" must have from {SHORTEST_WORD} to {} letters to go across a {size} grid", text::printable(.word), .size.cols())]
    Length { word: String, size: Size },
    #[error("no word of the dictionary has the letter {letter}, so nothing could cross {word}")]
    UnknownLetter { word: String, letter: String },
    #[error("{0} is a theme entry twice")]
    Repeated(String),
    #[error(
        "the lengths of the theme entries cannot be paired: {unpaired} would need a partner of the same length{}",
        .centre.map_or(String::new(), |parity| format!(" (one with an {parity} length can go alone, in the middle row)"))
    )]
    Unpaired { unpaired: String, centre: Option<&'static str> },
    #[error("no symmetric {0} grid was found with room for the theme entries: give fewer, or another size")]
    NoRoom(Size),
}
