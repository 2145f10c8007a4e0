//! Reads one sheet of an [`xlsx`] or [`ods`] file, with each cell as it shows.

mod ods;
mod row;
mod xlsx;

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use crosshunt_core::text::quoted;
use crosshunt_core::{Setting, Warning};
use zip::ZipArchive;

use super::cells::{Source, listed};
use super::choices::is_same_name;
use super::{ListChoices, ListError, text};

/// A spreadsheet's XML is many times the size of its text, so this is well above the limit on files.
const MAX_UNZIPPED_BYTES: u64 = 64 << 20;

struct Sheet {
    name: String,
    is_hidden: bool,
}

trait Workbook {
    fn sheets(&self) -> &[Sheet];

    /// Takes time and memory only for the cells that have text, however far apart they are.
    fn read(&mut self, sheet: usize) -> Result<Source, ListError>;
}

pub(super) fn read(bytes: &[u8], choices: &ListChoices) -> Result<Source, ListError> {
    let mut book = open(bytes)?;
    let mut order: Vec<usize> = (0..book.sheets().len()).collect();
    order.sort_by_key(|&sheet| book.sheets()[sheet].is_hidden);
    let names: Vec<String> =
        order.iter().map(|&sheet| crosshunt_core::text::one_line(&book.sheets()[sheet].name)).collect();
    let candidates = match &choices.sheet {
        Some(name) => vec![find(name, &names)?],
        None => (0..order.len()).filter(|&place| !book.sheets()[order[place]].is_hidden).collect(),
    };

    let mut source = Source::default();
    for place in candidates {
        source = with_typed_lines_split(book.read(order[place])?, choices)?;
        source.reading.sheet = Some(names[place].clone());
        if !source.rows.is_empty() {
            break;
        }
    }
    if names.len() > 1 && choices.sheet.is_none() {
        let others = names.iter().filter(|&name| source.reading.sheet.as_ref() != Some(name));
        let others = listed(others.map(|name| quoted(name)));
        let advice = Setting::Sheet.which(format_args!("picks another: {others}"));
        source.notes.insert(0, Warning::new("only one sheet was read").advising(advice));
    }
    source.sheets = names;
    Ok(source)
}

fn open(bytes: &[u8]) -> Result<Box<dyn Workbook + '_>, ListError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unzipped_size(&mut archive)?;
    if archive.index_for_name("content.xml").is_some() {
        let mut content = String::new();
        archive.by_name("content.xml").map_err(damaged)?.read_to_string(&mut content).map_err(damaged)?;
        return Ok(Box::new(ods::Book::new(content)?));
    }
    match xlsx::Book::new(bytes) {
        Err(error) if archive.index_for_name("xl/workbook.xml").is_some() => Err(error),
        Err(_) => Err(not_a_spreadsheet()),
        Ok(book) => Ok(Box::new(book)),
    }
}

/// Counts the bytes that really come out, since the sizes that a zip file states may be false.
fn check_unzipped_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ListError> {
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

/// The place of the sheet that a user names, or gives the number of.
fn find(wanted: &str, names: &[String]) -> Result<usize, ListError> {
    let by_number = || (0..names.len()).find(|place| wanted.parse() == Ok(place + 1));
    names.iter().position(|name| is_same_name(wanted, name)).or_else(by_number).ok_or_else(|| {
        let (wanted, names) = (quoted(wanted), listed(names.iter().map(|name| quoted(name))));
        ListError::new(format_args!("there is no sheet {wanted}: the sheets are {names}"))
    })
}

/// Text that was pasted into one column has its words and clues in the same cells.
fn with_typed_lines_split(mut sheet: Source, choices: &ListChoices) -> Result<Source, ListError> {
    let lines: Option<Vec<_>> = sheet.rows.iter().map(|row| Some((row.line, row.lone_cell()?))).collect();
    let is_one_column = sheet.rows.windows(2).all(|pair| pair[0].cells.len() == pair[1].cells.len());
    if let Some(lines) = lines.filter(|_| is_one_column) {
        let mut split = text::read_lines(lines, choices)?;
        if split.rows.iter().any(|row| row.cells.len() > 1) {
            split.notes.splice(..0, sheet.notes);
            return Ok(split);
        }
        sheet.notes.append(&mut split.notes);
    } else if choices.separator.is_some() {
        sheet.notes.push(Warning::new("the sheet has columns of its own, so the separator was not used"));
    }
    text::strip_from_first_cells(&mut sheet.rows);
    Ok(sheet)
}

fn not_a_spreadsheet() -> ListError {
    ListError::new("this is not an .xlsx or .ods spreadsheet: save it as one, or as plain text")
}

fn damaged(cause: impl Display) -> ListError {
    ListError::new(format_args!("the spreadsheet is damaged: {cause}"))
}
