//! Cuts CSV, TSV and Markdown's tables into cells.
//!
//! The library csv is not used here. It drops the marks of `"To be" or not`, and says nothing of a quotation
//! that is never closed.

use crosshunt_core::Warning;

use super::document::Document;
use super::markers;
use super::markup::Markdown;
use crate::list::ListError;
use crate::list::cells::{Source, check_size};

/// The cells of a row as they were written, with the lines that it starts and ends on.
pub(super) struct Record {
    pub(super) lines: (usize, usize),
    pub(super) cells: Vec<String>,
}

pub(super) fn split(document: &Document, delimiter: char, source: &mut Source) -> Result<(), ListError> {
    let markdown = Markdown::used_in(document);
    let mut above = None;
    for Record { lines: (first, last), mut cells } in records(document, delimiter)? {
        // A stray quotation mark at each end would hide the rows between them.
        let holds_rows = |cell: &String| cell.lines().skip(1).any(|line| line.contains(delimiter));
        if cells.iter().any(holds_rows) {
            let text = format!("lines {first} to {last} are one row, as their quotation marks say");
            source.notes.push(Warning::on_line(first, text));
        }
        if delimiter == '|' {
            cells = cells.iter().map(|cell| markdown.removed(cell).into_owned()).collect();
        }
        if let Some(row) = source.push(first, cells)? {
            row.gap = above.replace(last).map_or(0, |above| first.saturating_sub(above + 1));
        }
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
    match quoted_records(&text, document, delimiter) {
        // Most programs that write tabs do not quote, so there a lone quotation mark is only text.
        Err(_) if delimiter == '\t' => Ok(plain_records(&text, document, delimiter)),
        records => records,
    }
}

/// A Markdown table has a bar at each end of a row, and a word processor puts a tab after a bullet.
fn from_first_cell(line: &str, delimiter: char) -> &str {
    match delimiter {
        '|' => line.strip_prefix('|').unwrap_or(line),
        '\t' => markers::without_bullet(line),
        _ => line,
    }
}

/// Here and below, `text` has a line for each of the document's.
fn plain_records(text: &str, document: &Document, delimiter: char) -> Vec<Record> {
    let mut records = Vec::new();
    for (line, &(number, _)) in text.lines().zip(&document.lines) {
        let cells = line.split(delimiter).map(str::to_owned).collect();
        records.push(Record { lines: (number, number), cells });
    }
    records
}

fn quoted_records(mut text: &str, document: &Document, delimiter: char) -> Result<Vec<Record>, ListError> {
    let mut records = Vec::new();
    let mut index = 0;
    while !text.is_empty() {
        let (first, _) = document.lines[index];
        let Some(cells) = take_row(&mut text, delimiter) else {
            return Err(ListError::new(format_args!(
                "line {first}: a quotation mark is opened and never closed"
            )));
        };
        index += cells.iter().flat_map(|cell| cell.matches('\n')).count();
        let (last, _) = document.lines[index];
        records.push(Record { lines: (first, last), cells });
        index += 1;
    }
    Ok(records)
}

/// The marks of `"To be" or not` quote nothing. From such a cell on, the line is cut as it stands, and there are no
/// cells if a quotation runs into other lines.
fn take_row(text: &mut &str, delimiter: char) -> Option<Vec<String>> {
    let mut cells = Vec::new();
    let mut has_quoting = true;
    loop {
        let (written, rest) = text.split_at(cell_length(text, delimiter));
        match unquoted(written) {
            Some(cell) if has_quoting => cells.push(cell),
            _ if written.contains('\n') => return None,
            _ => {
                has_quoting = false;
                cells.extend(written.split(delimiter).map(str::to_owned));
            }
        }
        *text = rest.strip_prefix([delimiter, '\n']).unwrap_or(rest);
        if !rest.starts_with(delimiter) {
            return Some(cells);
        }
    }
}

/// A quotation at the start of a cell may hold delimiters and line ends. A doubled mark closes it and opens it again.
fn cell_length(text: &str, delimiter: char) -> usize {
    let mut rest = text;
    while let Some(opened) = rest.strip_prefix('"') {
        rest = opened.split_once('"').map_or("", |(_, after)| after);
    }
    text.len() - rest.trim_start_matches(|c| c != delimiter && c != '\n').len()
}

/// The text of a cell, unless it starts with a quotation that is not the whole of it.
fn unquoted(written: &str) -> Option<String> {
    let Some(opened) = written.strip_prefix('"') else { return Some(written.to_owned()) };
    let inside = opened.trim_end_matches(' ').strip_suffix('"')?;
    let has_lone_mark = inside.split("\"\"").any(|part| part.contains('"'));
    (!has_lone_mark).then(|| inside.replace("\"\"", "\""))
}
