//! CSV and TSV, whether a spreadsheet or a person wrote them.

use crate::list::ListError;
use crate::list::rows::{self, Row};

/// The cells of a row, and the line that it starts on.
type Record = (usize, csv::StringRecord);

pub(super) fn split(lines: &[&str], delimiter: char) -> Result<Vec<Row>, ListError> {
    let lines: Vec<_> = lines.iter().map(|line| close_up_quote(line, delimiter)).collect();
    let records = read_records(&lines.join("\n"), delimiter)?;
    let width = usual_width(&records).filter(|_| delimiter != '\t').unwrap_or(usize::MAX);
    let mut rows = Vec::new();
    for (line, record) in records {
        let rest = record.iter().skip(width - 1).collect::<Vec<_>>().join(&delimiter.to_string());
        rows::push(&mut rows, line, record.iter().take(width - 1).chain([rest.trim_end_matches(delimiter)]))?;
    }
    Ok(rows)
}

fn read_records(text: &str, delimiter: char) -> Result<Vec<Record>, ListError> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut records = Vec::new();
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).map_err(ListError::new)? {
        let (start, line) = record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        // The reader's position is before any empty lines that it skipped.
        let raw = text[start..reader.position().byte() as usize].trim_end_matches('\n');
        let line = line + raw.bytes().take_while(|&byte| byte == b'\n').count();
        let raw = raw.trim_start_matches('\n');
        if raw.contains('\n') && raw.matches('"').count() % 2 == 1 {
            return Err(ListError::new(format_args!(
                "line {line}: a quotation mark is opened and never closed"
            )));
        }
        // A typed clue such as `"Big" cat` only begins with a quotation mark, and keeps it.
        let is_typed =
            |cell: &str| cell.starts_with('"') && cell.matches('"').count() == 2 && !cell.ends_with('"');
        if raw.split(delimiter).any(is_typed) && raw.split(delimiter).count() == record.len() {
            record = raw.split(delimiter).collect();
        }
        if record.iter().any(|cell| !cell.trim().is_empty()) {
            records.push((line, record.clone()));
        }
        if records.len() > rows::MAX_ROWS {
            return Err(ListError::too_many_words());
        }
    }
    Ok(records)
}

/// A spreadsheet gives every row as many cells. Where a typed line has more than most, the delimiter
/// was part of its clue.
fn usual_width(records: &[Record]) -> Option<usize> {
    let mut widths: Vec<_> =
        records.iter().map(|(_, record)| record.len()).filter(|&width| width > 1).collect();
    widths.sort_unstable();
    let is_prose = |(_, record): &Record| {
        let spaced: Vec<bool> = record.iter().skip(1).map(|cell| cell.starts_with(' ')).collect();
        spaced.starts_with(&[false, true]) || record.iter().any(|cell| cell.split_whitespace().count() > 2)
    };
    widths.get(widths.len() / 10).copied().filter(|_| records.iter().any(is_prose))
}

/// In `word, "clue"` the space would hide the quoting from the CSV reader.
fn close_up_quote(line: &str, delimiter: char) -> String {
    match line.split_once('"') {
        Some((before, rest)) if rest.ends_with('"') && before.trim_end_matches(' ').ends_with(delimiter) => {
            format!("{}\"{rest}", before.trim_end_matches(' '))
        }
        _ => line.to_owned(),
    }
}
