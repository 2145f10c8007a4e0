//! Turns text into cells.
//!
//! A [`document`] may say what its [`separator`] is. If not, [`inference`] tries each one. Cells are cut as
//! [`delimited`] values or as [`typed`] lines, and lose their list [`markers`] and their [`markup`].

mod delimited;
mod document;
mod inference;
mod markers;
mod markup;
mod separator;
mod typed;

use super::cells::Source;
use super::{ListChoices, ListError};
use document::Document;
pub(super) use markers::starts_like_a_marker;
#[cfg(feature = "spreadsheets")]
pub(super) use markers::strip_from_first_cells;
pub(super) use separator::Separator;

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
    let mut source = split(document, &separator)?;
    source.notes.splice(..0, document.notes.iter().cloned().chain(doubt));
    Ok(source)
}

fn split(document: &Document, separator: &Separator) -> Result<Source, ListError> {
    let mut source = Source::default();
    source.reading.separator = Some(separator.name());
    source.declared_header = document.header_line;
    source.bookkeeping.clone_from(&document.bookkeeping);
    match separator {
        Separator::Delimiter(delimiter) => delimited::split(document, *delimiter, &mut source)?,
        _ => typed::split(document, separator, &mut source)?,
    }
    if document.is_html {
        markup::take_out_html(&mut source);
    }
    Ok(source)
}
