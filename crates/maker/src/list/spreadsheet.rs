//! Reads the rows of an .xlsx or .ods file.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::ListError;
use super::rows::{self, Row};

/// A spreadsheet's XML is many times the size of its text, so this is well above the limit on files.
const MAX_UNZIPPED_BYTES: u64 = 64 << 20;

pub(super) fn read_rows(bytes: &[u8], notes: &mut Vec<String>) -> Result<Vec<Row>, ListError> {
    check_unzipped_size(bytes)?;
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| ListError::new("this is not an .xlsx or .ods spreadsheet, or it is damaged"))?;
    let sheets = book.sheets_metadata().iter();
    let shown =
        sheets.filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    for name in &names {
        let rows = read_sheet(&mut book, name)?;
        if !rows.is_empty() {
            if names.len() > 1 {
                notes.push(format!("of {} sheets, only \"{name}\" was read", names.len()));
            }
            return Ok(rows);
        }
    }
    Ok(Vec::new())
}

/// Counts the bytes that really come out, since the sizes that a zip file states may be false.
fn check_unzipped_size(bytes: &[u8]) -> Result<(), ListError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_UNZIPPED_BYTES + 1;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        room -= io::copy(&mut part.take(room), &mut io::sink()).map_err(damaged)?;
        if room == 0 {
            let limit = MAX_UNZIPPED_BYTES >> 20;
            return Err(ListError::new(format_args!("unzipped, it is larger than the limit of {limit} MiB")));
        }
    }
    Ok(())
}

fn read_sheet(book: &mut Sheets<Cursor<&[u8]>>, name: &str) -> Result<Vec<Row>, ListError> {
    let mut sheet = Sheet::default();
    if let Sheets::Xlsx(xlsx) = book {
        // Cell by cell, because a range would fill the memory up to one stray cell in a far corner.
        let mut reader = xlsx.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            sheet.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    } else {
        let range = book.worksheet_range(name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheet.add(top as usize + row, left as usize + column, value)?;
        }
    }
    sheet.end_row()?;
    Ok(sheet.rows)
}

/// Gathers cells, which come in reading order, into rows.
#[derive(Default)]
struct Sheet {
    rows: Vec<Row>,
    row: usize,
    cells: Vec<String>,
}

impl Sheet {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), ListError> {
        if row != self.row {
            self.end_row()?;
            self.row = row;
        }
        let text = match value {
            Data::Empty | Data::Error(_) => return Ok(()),
            // The cell holds a count of days, and no longer what was typed.
            Data::DateTime(date) if date.is_datetime() => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            other => other.to_string(),
        };
        if column < rows::MAX_COLUMNS {
            self.cells.resize(self.cells.len().max(column + 1), String::new());
            self.cells[column] = text;
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), ListError> {
        rows::push(&mut self.rows, self.row + 1, self.cells.drain(..))
    }
}

fn damaged(cause: impl Display) -> ListError {
    ListError::new(format_args!("the spreadsheet is damaged: {cause}"))
}
