//! The one value that says how a list is read.

use serde::Serialize;

/// How a list was read. Lines are counted from 1, and columns from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ListReading {
    /// The encoding of a text file.
    pub encoding: Option<String>,
    /// The name of a spreadsheet's sheet.
    pub sheet: Option<String>,
    /// What lines were split at, as [`ListChoices::separator`](super::ListChoices::separator) takes it.
    pub separator: Option<String>,
    /// Where the title is.
    pub title_line: Option<usize>,
    /// Where the header is.
    pub header_line: Option<usize>,
    /// The columns that were read. A list that goes on to the right has several pairs.
    pub columns: Vec<ColumnPair>,
}

/// A column of words, and the column of their clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ColumnPair {
    /// The column of the words.
    pub word: usize,
    /// The column of the clues, if there are any.
    pub clue: Option<usize>,
}

impl ColumnPair {
    pub(super) fn indices(self) -> impl Iterator<Item = usize> {
        [self.word].into_iter().chain(self.clue)
    }
}
