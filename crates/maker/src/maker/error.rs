use crosshunt_core::{Size, text};

use crate::Unplaced;

/// Why no layout was made. The message names the cause, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct MakeError(pub(super) Shortfall);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Shortfall {
    #[error("\"{}\" must be kept, but it is not in the list", text::printable(.0))]
    NotInList(String),
    #[error("{0} must be kept, but it could not be placed ({1})")]
    NotKept(String, Unplaced),
    #[error("no word fits: each needs at least 2 letters, and must fit a {0} board")]
    NothingFits(Size),
    #[error(
        "only {0} different layouts of the same words were found: ask for fewer, or give more words or more room"
    )]
    TooFewLayouts(usize),
}
