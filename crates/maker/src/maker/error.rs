use crosshunt_core::{Size, text};

use crate::Reason;

/// Why no layout was made. The message names the cause, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct MakeError(pub(super) Shortfall);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Shortfall {
    #[error("\"{}\" must be kept, but it is not in the list", text::printable(.0))]
    NotInList(String),
    #[error("{0} must be kept, but it could not be placed ({1})")]
    NotKept(String, Reason),
    #[error("no word fits: each needs at least 2 letters, and must fit a {0} board")]
    NothingFits(Size),
    #[error(
        "only {} of the same words could be found: ask for fewer, or give more words or more room",
        if *.0 == 1 { "one layout".to_owned() } else { format!("{} different layouts", .0) }
    )]
    TooFewLayouts(usize),
}
