//! Gathers the cells of one row of a sheet, which may be far apart or repeated.

use crate::list::ListError;
use crate::list::cells::{Source, check_size};

#[derive(Default)]
pub(super) struct OpenRow {
    cells: Vec<String>,
    bytes: usize,
}

impl OpenRow {
    pub(super) fn set(&mut self, column: usize, text: &str) -> Result<(), ListError> {
        self.bytes += text.len();
        check_size(column.saturating_add(1), self.bytes)?;
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        text.clone_into(&mut self.cells[column]);
        Ok(())
    }

    /// Adds the row to a sheet once for each of these lines, and begins the next.
    pub(super) fn close(
        &mut self,
        mut lines: impl Iterator<Item = usize>,
        sheet: &mut Source,
    ) -> Result<(), ListError> {
        let cells = std::mem::take(self).cells;
        if cells.is_empty() { Ok(()) } else { lines.try_for_each(|line| sheet.push(line, &cells).map(drop)) }
    }
}
