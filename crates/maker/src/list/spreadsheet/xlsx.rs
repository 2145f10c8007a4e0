//! Reads the cells of an .xlsx file, which stores each number apart from the format that shows it.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::row::OpenRow;
use super::{Sheet, Workbook, damaged};
use crate::list::ListError;
use crate::list::cells::Source;

/// Excel's own limit. A longer format is not from a spreadsheet.
const MAX_FORMAT_BYTES: usize = 255;
/// The built-in format that shows a date as the reader's country does, which the file cannot tell.
const LOCAL_DATE: u32 = 14;

pub(super) struct Book<'a> {
    file: Xlsx<Cursor<&'a [u8]>>,
    sheets: Vec<Sheet>,
}

impl<'a> Book<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self, ListError> {
        let file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        let worksheets = file.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        let sheets = worksheets
            .map(|sheet| Sheet {
                name: sheet.name.clone(),
                is_hidden: sheet.visible != SheetVisible::Visible,
            })
            .collect();
        Ok(Self { file, sheets })
    }
}

impl Workbook for Book<'_> {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn read(&mut self, sheet: usize) -> Result<Source, ListError> {
        let date_system =
            if self.file.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        let mut reader = self.file.worksheet_cells_reader(&self.sheets[sheet].name).map_err(damaged)?;
        let mut formats = HashMap::new();
        let (mut source, mut row, mut line) = (Source::default(), OpenRow::default(), 0);
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let mut shown = |number: f64| {
                let format =
                    formats.entry(style).or_insert_with(|| number_format(reader.styles().get(style)));
                format.as_ref().map_or_else(|| number.to_string(), |format| format.format(number, &options))
            };
            let text = match cell.get_value() {
                DataRef::Empty => continue,
                DataRef::Int(number) => shown(*number as f64),
                DataRef::Float(number) => shown(*number),
                DataRef::DateTime(date) => shown(date.as_f64()),
                DataRef::Bool(truth) => truth.to_string().to_uppercase(),
                other => Data::from(other.clone()).to_string(),
            };
            let (row_index, column) = cell.get_position();
            if row_index as usize + 1 != line {
                row.close([line].into_iter(), &mut source)?;
                line = row_index as usize + 1;
            }
            row.set(column as usize, &text)?;
        }
        row.close([line].into_iter(), &mut source)?;
        Ok(source)
    }
}

fn number_format(style: Option<&Style>) -> Option<NumberFormat> {
    let code = match style.and_then(|style| style.number_format.as_ref()) {
        Some(format) if format.format_id == Some(LOCAL_DATE) => "yyyy-mm-dd",
        Some(format) if format.format_code.len() <= MAX_FORMAT_BYTES => &format.format_code,
        _ => "General",
    };
    // Spreadsheets allow a second three decimals, and the library panics at ten.
    NumberFormat::parse(code).ok().filter(|format| !(format.is_date_format() && code.contains(".0000")))
}
