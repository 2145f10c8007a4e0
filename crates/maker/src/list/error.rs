//! Why a list could not be read.

use std::fmt::Display;

use crosshunt_core::text;

use crate::WordList;

/// Why a list could not be read. The message names the cause and the place, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ListError(String);

impl ListError {
    pub(super) fn new(cause: impl Display) -> Self {
        Self(text::printable(&cause.to_string()).into_owned())
    }

    pub(super) fn too_many_words() -> Self {
        Self::new(format_args!("a list holds at most {} words, and this one has more", WordList::MAX_WORDS))
    }
}
