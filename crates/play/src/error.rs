//! The one error of this crate.

use std::fmt::Display;

use crosshunt_core::text;

/// Why a game could not be opened or saved. The message names the cause and the place, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PlayError(String);

impl PlayError {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self(text::printable(&cause.to_string()).into_owned())
    }
}
