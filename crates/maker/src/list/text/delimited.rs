//! Cuts CSV, TSV and Markdown's tables into cells.

use crosshunt_core::Warning;

use super::document::Document;
use super::{markers, markup};
use crate::list::ListError;
use crate::list::cells::{Source, check_size};

/// The cells of a row as they were written, with the lines that it starts and ends on.
pub(super) struct Record {
    pub(super) lines: (usize, usize),
    pub(super) cells: Vec<String>,
}

pub(super) fn split(document: &Document, delimiter: char, source: &mut Source) -> Result<(), ListError> {
    for Record { lines: (first, last), mut cells } in records(document, delimiter)? {
        // A stray quotation mark at each end would hide the rows between them.
        let holds_rows = |cell: &String| cell.lines().skip(1).any(|line| line.contains(delimiter));
        if cells.iter().any(holds_rows) {
            let text = format!("lines {first} to {last} are one row, as their quotation marks say");
            source.notes.push(Warning::on_line(first, text));
        }
        if delimiter == '|' {
            cells = cells.iter().map(|cell| markup::without_markdown(cell)).collect();
        }
        source.push(first, cells)?;
    }
    markers::strip_from_first_cells(&mut source.rows);
    Ok(())
}

pub(super) fn records(document: &Document, delimiter: char) -> Result<Vec<Record>, ListError> {
    let text = document
        .lines
        .iter()
        .map(|&(_, line)| from_first_cell(line, delimiter))
        .collect::<Vec<_>>()
        .join("\n");
    check_size(text.matches(delimiter).count(), 0)?;
    let numbers: Vec<usize> = document.lines.iter().map(|&(number, _)| number).collect();
    // Most programs that write tabs do not quote, so there a lone quotation mark is only text.
    parse(&text, &numbers, delimiter, true).or_else(|error| {
        if delimiter == '\t' { parse(&text, &numbers, delimiter, false) } else { Err(error) }
    })
}

/// A Markdown table has a bar at each end of a row, and a word processor puts a tab after a bullet.
fn from_first_cell(line: &str, delimiter: char) -> &str {
    match delimiter {
        '|' => line.strip_prefix('|').unwrap_or(line),
        '\t' => markers::without_bullet(line),
        _ => line,
    }
}

fn parse(
    text: &str,
    numbers: &[usize],
    delimiter: char,
    has_quoting: bool,
) -> Result<Vec<Record>, ListError> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .quoting(has_quoting)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut records, mut record) = (Vec::new(), csv::StringRecord::new());
    let (mut start, mut index) = (0, 0);
    while reader.read_record(&mut record).map_err(ListError::new)? {
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_end_matches('\n');
        let last_index = index + raw.matches('\n').count();
        let lines = (numbers[index], numbers[last_index]);
        let cells = if has_quoting {
            as_written(raw, &record, delimiter)
        } else {
            Some(record.iter().map(str::to_owned).collect())
        };
        let unclosed =
            || ListError::new(format_args!("line {}: a quotation mark is opened and never closed", lines.0));
        records.push(Record { lines, cells: cells.ok_or_else(unclosed)? });
        (start, index) = (end, last_index + 1);
    }
    Ok(records)
}

/// The CSV reader drops the quotation marks of `"To be" or not`, where they quote nothing. From such a cell
/// on, the line is cut as it stands. There are no cells if the quotation ran into other lines.
fn as_written(mut raw: &str, record: &csv::StringRecord, delimiter: char) -> Option<Vec<String>> {
    let mut cells = Vec::new();
    for cell in record {
        let in_quotes = |cell: &str| format!("\"{}\"", cell.replace('"', "\"\""));
        let written =
            if raw.starts_with('"') { in_quotes(cell.trim_end_matches(' ')) } else { cell.to_owned() };
        let rest = raw.strip_prefix(&written).or_else(|| raw.strip_prefix(&in_quotes(cell)));
        match rest
            .map(|rest| rest.trim_start_matches(' '))
            .filter(|rest| rest.is_empty() || rest.starts_with(delimiter))
        {
            Some(rest) => raw = rest.strip_prefix(delimiter).unwrap_or(rest),
            None if raw.contains('\n') => return None,
            None => {
                cells.extend(raw.split(delimiter).map(str::to_owned));
                break;
            }
        }
        cells.push(cell.to_owned());
    }
    Some(cells)
}
