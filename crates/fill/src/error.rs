//! Why a filler could not even begin.

use crosshunt_core::{Advice, Coord, EntryId, Setting, Size, text};

use crate::{SHORTEST_WORD, Symmetry};

/// What is wrong with a grid or its theme entries. The message names the cause, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct FillError(#[from] Cause);

impl FillError {
    /// A setting that would help.
    pub fn advice(&self) -> Option<Advice> {
        match &self.0 {
            Cause::Unpaired { .. } | Cause::OffCentre { .. } => {
                Some(Setting::Symmetry(Symmetry::None.to_string()).which("takes any lengths"))
            }
            Cause::UnknownLetter { word, .. } => advice_to_fold(word),
            _ => None,
        }
    }
}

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
    #[error("\"{}\" must have from {SHORTEST_WORD} to {longest} letters to go in a {size} grid", text::printable(.word))]
    Length { word: String, size: Size, longest: usize },
    #[error("a lattice has an odd number of rows and of columns, unlike {0}")]
    EvenLattice(Size),
    #[error("no word of the dictionary has the letter {letter}, so nothing could cross {word}")]
    UnknownLetter { word: String, letter: String },
    #[error("{0} is a theme entry twice")]
    Repeated(String),
    #[error(
        "the lengths of the theme entries cannot be paired: {unpaired} would need a partner of the same length{}",
        .centre.map_or(String::new(), |parity| format!(" (one with an {parity} length can go alone, in the middle row)"))
    )]
    Unpaired { unpaired: String, centre: Option<&'static str> },
    #[error("with mirror symmetry a {size} grid needs theme entries of {parity} lengths, unlike {unpaired}")]
    OffCentre { unpaired: String, parity: &'static str, size: Size },
    #[error("no symmetric {0} grid was found with room for the theme entries: give fewer, or another size")]
    NoRoom(Size),
}

/// For a word that has a letter which the dictionary lacks, if that is only for its accent.
pub(crate) fn advice_to_fold(word: &str) -> Option<Advice> {
    (!word.is_ascii() && text::without_accents(word).is_ascii())
        .then(|| Setting::FoldAccents.which("takes the accents off"))
}
