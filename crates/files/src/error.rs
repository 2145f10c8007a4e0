//! Why a file could not be read or written.

use std::fmt::Display;

use crosshunt_core::{Advice, Coord, text};

use crate::{MAX_BYTES, MAX_DEPTH, MIB};

/// Why a file could not be read. The message names the cause and the place, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String, Option<Advice>);

impl ReadError {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self(text::printable(&cause.to_string()).into_owned(), None)
    }

    pub(crate) fn advising(self, advice: Option<Advice>) -> Self {
        Self(self.0, advice)
    }

    /// A setting that would help.
    pub fn advice(&self) -> Option<&Advice> {
        self.1.as_ref()
    }

    /// `line` counts from 1.
    pub(crate) fn at_line(line: usize, cause: impl Display) -> Self {
        Self::new(format_args!("line {line}: {cause}"))
    }

    pub(crate) fn damaged(cause: impl Display) -> Self {
        Self::new(format_args!("the file is damaged: {cause}"))
    }

    pub(crate) fn other_kind(cause: impl Display) -> Self {
        Self::new(format_args!("this is another kind of puzzle, not a plain crossword: {cause}"))
    }

    pub(crate) fn no_answers() -> Self {
        Self::new("the file has no answers, so it cannot be played (to print it, convert it to a .pdf)")
    }

    pub(crate) fn too_large() -> Self {
        Self::new(format_args!("the puzzle is larger than the limit of {} MiB", MAX_BYTES / MIB))
    }

    pub(crate) fn too_deep() -> Self {
        Self::new(format_args!("the file is nested deeper than the limit of {MAX_DEPTH} levels"))
    }

    pub(crate) fn at_square(at: Coord, cause: impl Display) -> Self {
        Self::new(format_args!("row {}, column {}: {cause}", at.row() + 1, at.col() + 1))
    }
}

/// Why a puzzle could not be written. The message names the cause, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WriteError(String, Option<Advice>);

impl WriteError {
    /// A setting that would help.
    pub fn advice(&self) -> Option<&Advice> {
        self.1.as_ref()
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl WriteError {
    pub fn new(cause: impl Display) -> Self {
        Self(text::printable(&cause.to_string()).into_owned(), None)
    }

    #[must_use]
    pub fn advising(self, advice: Option<Advice>) -> Self {
        Self(self.0, advice)
    }
}
