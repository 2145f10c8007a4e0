//! The rows of cells that text and spreadsheets both become.

use super::ListError;
use crate::WordList;

/// Room for a title and a header, so that a list of the most words still fits.
pub(super) const MAX_ROWS: usize = WordList::MAX_WORDS + 20;

/// Columns further right than this are not looked at.
pub(super) const MAX_COLUMNS: usize = 64;

/// A line of text or a row of a sheet, with something in at least one cell.
pub(super) struct Row {
    /// Counted from 1.
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The text of a row that has only one cell filled.
    pub(super) fn lone_cell(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().count() == 1)
    }
}

/// Adds a row unless it is empty.
pub(super) fn push<S: AsRef<str>>(
    rows: &mut Vec<Row>,
    line: usize,
    cells: impl IntoIterator<Item = S>,
) -> Result<(), ListError> {
    let mut cells: Vec<String> = cells.into_iter().map(|cell| cell.as_ref().trim().to_owned()).collect();
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    if !cells.is_empty() {
        rows.push(Row { line, cells });
    }
    if rows.len() > MAX_ROWS { Err(ListError::too_many_words()) } else { Ok(()) }
}

pub(super) fn token_count(cell: &str) -> usize {
    cell.split_whitespace().count()
}

/// The start of a text, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(50) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
