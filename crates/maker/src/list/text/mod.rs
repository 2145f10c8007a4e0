//! Turns text into cells.
//!
//! A [`document`] may say what its [`separator`] is. If not, [`inference`] tries each one. Cells are cut as
//! [`delimited`] values, or from [`lines`] that have lost their [`markers`] and their [`markup`]. There an entry is
//! one [`typed`] line with any that it [`wraps`] onto, or some lines with [`labels`], or one of [`blocks`] of lines, or
//! a clue and its answer in a [`key`], or a word of a [`series`].

mod blocks;
mod delimited;
mod document;
mod inference;
mod key;
mod labels;
mod lines;
mod markers;
mod markup;
mod separator;
mod series;
mod typed;
mod wraps;

use std::collections::HashSet;

use super::cells::Source;
use super::{ListChoices, ListError};
use document::Document;
use labels::Labels;
use lines::Line;
pub(super) use markers::after_marker;
#[cfg(feature = "spreadsheets")]
pub(super) use markers::strip_from_first_cells;
pub(super) use separator::Separator;
pub(super) use typed::word_and_clue;

pub(super) fn read(text: &str, choices: &ListChoices) -> Result<Source, ListError> {
    read_document(&Document::new(text)?, choices)
}

/// Reads lines that are already apart, each with its number.
#[cfg(feature = "spreadsheets")]
pub(super) fn read_lines(lines: Vec<(usize, &str)>, choices: &ListChoices) -> Result<Source, ListError> {
    read_document(&Document { lines, ..Document::default() }, choices)
}

fn read_document(document: &Document, choices: &ListChoices) -> Result<Source, ListError> {
    let stated = choices.separator.as_deref().map(Separator::named).or_else(|| document.separator.clone());
    let (separator, doubt) = stated.map_or_else(|| inference::separator(document), |stated| (stated, None));
    let lines =
        if matches!(separator, Separator::Delimiter(_)) { Vec::new() } else { Line::all_of(document) };
    let mut source = split(document, &lines, &separator, choices)?;
    source.notes.splice(..0, document.notes.iter().cloned().chain(doubt));
    Ok(source)
}

fn split(
    document: &Document,
    lines: &[Line],
    separator: &Separator,
    choices: &ListChoices,
) -> Result<Source, ListError> {
    let mut source = Source::default();
    source.reading.separator = Some(separator.name());
    source.bookkeeping.clone_from(&document.bookkeeping);
    source.is_typed = !matches!(separator, Separator::Delimiter(_));
    let stated: HashSet<usize> = choices.used_lines.iter().copied().collect();
    match separator {
        Separator::Delimiter(delimiter) => delimited::split(document, *delimiter, &mut source)?,
        Separator::Labels => Labels::find(lines)
            .ok_or_else(|| ListError::new("no label, such as \"Word:\" or \"Clue:\", comes in two entries"))?
            .split(lines, &stated, &mut source)?,
        Separator::Newline => blocks::split(lines, &stated, &mut source)?,
        Separator::Key => key::split(lines, &stated, &mut source)?,
        Separator::Series => series::split(lines, &mut source)?,
        _ => typed::split(lines, separator, &stated, &mut source)?,
    }
    if let Some(line) = document.header_line {
        source.declared_header = source.rows.iter().position(|row| row.line == line);
    }
    if document.is_html {
        markup::take_out_html(&mut source);
    }
    Ok(source)
}
