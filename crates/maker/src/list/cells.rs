//! The table of cells that text and spreadsheets both become, and its limits.

use crosshunt_core::Warning;
use crosshunt_files::MAX_BYTES;
use serde::Serialize;

use super::{ListError, ListReading};
use crate::WordList;

/// Room for a title and a header, so that a list of the most words still fits.
const MAX_ROWS: usize = WordList::MAX_WORDS + 20;
/// Empty cells count, up to the last in each row that has text.
const MAX_CELLS: usize = 1_500_000;

/// A line of text or a row of a sheet, with something in at least one cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ListRow {
    /// Where it starts in the file, counted from 1.
    pub line: usize,
    /// What it was taken for.
    pub role: RowRole,
    /// The text of each cell, as one printable line.
    pub cells: Vec<String>,
    /// The empty lines above it.
    #[serde(skip)]
    pub(super) gap: usize,
    /// Whether it had a number or a bullet.
    #[serde(skip)]
    pub(super) is_marked: bool,
    /// Whether it was left over when the lines were gathered into entries.
    #[serde(skip)]
    pub(super) is_leftover: bool,
}

/// What a row of a list was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RowRole {
    /// The list's title.
    Title,
    /// The headings of the columns.
    Header,
    /// Words and their clues.
    Words,
    /// A row that a filter turned away.
    Filtered,
    /// A greeting, a subheading, a page footer, or whatever else is no entry.
    Other,
}

impl ListRow {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The text of a row that has only one cell filled.
    pub(super) fn lone_cell(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().count() == 1)
    }

    /// The cells as one text.
    pub(super) fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(": ")
    }
}

/// The cells of a file, and what became known in reading them.
#[derive(Default)]
pub(super) struct Source {
    pub(super) rows: Vec<ListRow>,
    /// Until the cells are [arranged](Self::arranged), it says only where they came from.
    pub(super) reading: ListReading,
    pub(super) sheets: Vec<String>,
    /// The index of the row that the file itself marks as its header.
    pub(super) declared_header: Option<usize>,
    /// The columns that the file itself marks as neither words nor clues.
    pub(super) bookkeeping: Vec<usize>,
    /// Typed lines seldom have a header, where tables often do.
    pub(super) is_typed: bool,
    pub(super) notes: Vec<Warning>,
    cell_count: usize,
    byte_count: usize,
}

impl Source {
    /// Adds a row and gives it, unless it is empty. An error value such as `#REF!` is named, and leaves its cell empty.
    pub(super) fn push<S: AsRef<str>>(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = S>,
    ) -> Result<Option<&mut ListRow>, ListError> {
        let gap = self.rows.last().map_or(0, |above| line.saturating_sub(above.line + 1));
        let mut row = ListRow {
            line,
            role: RowRole::Words,
            cells: Vec::new(),
            gap,
            is_marked: false,
            is_leftover: false,
        };
        for (column, cell) in cells.into_iter().enumerate() {
            // Spaces count as well, since it takes time to pass over them.
            self.count(0, cell.as_ref().len())?;
            let cell = cell.as_ref().trim();
            if is_error_value(cell) {
                self.count(1, 0)?;
                let name = column_name(column);
                let text = format!("cell {name}{line} holds the error {cell}, and was read as empty");
                self.notes.push(Warning::on_line(line, text));
            } else if !cell.is_empty() {
                self.count(column + 1 - row.cells.len(), 0)?;
                row.cells.resize(column, String::new());
                row.cells.push(crosshunt_core::text::one_line(cell));
            }
            if row.cells.len() > MAX_ROWS {
                return Err(ListError::too_many_words());
            }
        }
        let is_added = !row.cells.is_empty();
        self.rows.extend(is_added.then_some(row));
        if self.rows.len().max(self.notes.len()) > MAX_ROWS {
            Err(ListError::too_many_words())
        } else {
            Ok(self.rows.last_mut().filter(|_| is_added))
        }
    }

    fn count(&mut self, cells: usize, bytes: usize) -> Result<(), ListError> {
        self.cell_count += cells;
        self.byte_count += bytes;
        check_size(self.cell_count, self.byte_count)
    }
}

/// A small spreadsheet can repeat a cell without end, so the size of its file is no limit on its cells.
pub(super) fn check_size(cells: usize, bytes: usize) -> Result<(), ListError> {
    if cells > MAX_CELLS {
        Err(ListError::new(format_args!("the list has more than the limit of {MAX_CELLS} cells")))
    } else if bytes > MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        Err(ListError::new(format_args!("the list has more than the limit of {limit} MiB of text")))
    } else {
        Ok(())
    }
}

/// `#DIV/0!`, `#N/A`, `Err:502` and their translations. They stay in a sheet that is saved as CSV.
fn is_error_value(cell: &str) -> bool {
    let is_name =
        |name: &str| name.len() > 2 && name.chars().all(|c| c.is_uppercase() || "/0_¡¿".contains(c));
    let is_code = |code: &str| code.len() == 3 && code.parse::<u16>().is_ok();
    ["#N/A", "#N/D", "#N/B", "#NV", "#Н/Д"].contains(&cell)
        || cell.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?'])).is_some_and(is_name)
        || cell.strip_prefix("Err:").is_some_and(is_code)
}

/// `A` for 0 and `AA` for 26, as in a spreadsheet.
pub(super) fn column_name(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", column_name(column / 26 - 1)) }
}

/// `A, B, C`, cut short if there are many.
pub(super) fn listed(items: impl IntoIterator<Item = String>) -> String {
    const MOST: usize = 12;
    let mut items = items.into_iter();
    let shown = items.by_ref().take(MOST).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
