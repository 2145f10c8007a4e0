use std::fmt::Display;

use crosshunt_core::{SizeError, text};

/// Why a file could not be read. The message names the cause and the place, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl ReadError {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self(text::printable(&cause.to_string()).into_owned())
    }

    /// `line` counts from 1.
    pub(crate) fn at_line(line: usize, cause: impl Display) -> Self {
        Self::new(format_args!("line {line}: {cause}"))
    }
}

impl From<SizeError> for ReadError {
    fn from(error: SizeError) -> Self {
        Self::new(error)
    }
}
