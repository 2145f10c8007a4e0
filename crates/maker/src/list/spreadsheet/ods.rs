//! Reads the cells of an .ods file, which stores the text that each one shows.
//!
//! The library that reads .xlsx is not used here. It gives an .ods file's values and not their text, and it
//! fills the memory up to one stray cell in a far corner.

use std::collections::HashSet;
use std::ops::Range;

use crosshunt_files::html_to_text;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::row::OpenRow;
use super::{Sheet, Workbook, damaged, not_a_spreadsheet};
use crate::list::ListError;
use crate::list::cells::Source;

pub(super) struct Book {
    content: String,
    sheets: Vec<Sheet>,
    /// Where each sheet is in the content.
    spans: Vec<Range<usize>>,
}

impl Book {
    pub(super) fn new(content: String) -> Result<Self, ListError> {
        let mut reader = xml_reader(&content);
        let (mut sheets, mut spans) = (Vec::new(), Vec::new());
        let (mut style, mut hidden_styles) = (None, HashSet::new());
        loop {
            let tag = match reader.read_event().map_err(damaged)? {
                Event::Start(tag) => tag,
                Event::Eof => break,
                _ => continue,
            };
            match tag.name().as_ref() {
                "office:text" | "office:presentation" | "office:drawing" => return Err(not_a_spreadsheet()),
                "style:style" => style = attribute(&tag, "style:name"),
                "style:table-properties" if attribute(&tag, "table:display").as_deref() == Some("false") => {
                    hidden_styles.insert(style.take());
                }
                "table:table" => {
                    let name = attribute(&tag, "table:name").unwrap_or_default();
                    let is_hidden = hidden_styles.contains(&attribute(&tag, "table:style-name"));
                    let span = reader.read_to_end(tag.name()).map_err(damaged)?;
                    sheets.push(Sheet { name, is_hidden });
                    spans.push(span.start as usize..span.end as usize);
                }
                _ => {}
            }
        }
        Ok(Self { content, sheets, spans })
    }
}

impl Workbook for Book {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn read(&mut self, sheet: usize) -> Result<Source, ListError> {
        // The reader does not count a byte-order mark.
        let content = self.content.strip_prefix('\u{FEFF}').unwrap_or(&self.content);
        let mut reader = xml_reader(content.get(self.spans[sheet].clone()).unwrap_or_default());
        let (mut source, mut row) = (Source::default(), OpenRow::default());
        let (mut lines, mut columns) = (1..1, 0..0);
        loop {
            match reader.read_event().map_err(damaged)? {
                Event::Start(tag) if tag.name().as_ref() == "table:table-row" => {
                    lines = next_range(&lines, &tag, "table:number-rows-repeated");
                    columns = 0..0;
                }
                Event::End(tag) if tag.name().as_ref() == "table:table-row" => {
                    row.close(lines.clone(), &mut source)?
                }
                Event::Start(tag)
                    if ["table:table-cell", "table:covered-table-cell"].contains(&tag.name().as_ref()) =>
                {
                    columns = next_range(&columns, &tag, "table:number-columns-repeated");
                    let text = cell_text(&mut reader, &tag)?;
                    if !text.trim().is_empty() {
                        columns.clone().try_for_each(|column| row.set(column, &text))?;
                    }
                }
                Event::Eof => return Ok(source),
                _ => {}
            }
        }
    }
}

/// The rows or columns that an element stands for.
fn next_range(previous: &Range<usize>, tag: &BytesStart, repeats: &str) -> Range<usize> {
    let count = attribute(tag, repeats).and_then(|count| count.parse().ok()).unwrap_or(1);
    previous.end..previous.end.saturating_add(count)
}

/// Reads to the end of a cell. Some programs write only its value, and no text.
fn cell_text(reader: &mut Reader<&[u8]>, cell: &BytesStart) -> Result<String, ListError> {
    let mut text = String::new();
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                name if name.starts_with("text:") => {}
                // A comment or a drawing is not the cell's text.
                _ => _ = reader.read_to_end(tag.name()).map_err(damaged)?,
            },
            Event::Text(piece) => text.push_str(&piece),
            Event::CData(piece) => text.push_str(&piece),
            Event::GeneralRef(name) => text.push_str(&html_to_text(&format!("&{};", &*name))),
            Event::End(tag) if tag.name() == cell.name() => break,
            Event::Eof => return Err(damaged("it is cut off in a cell")),
            _ => {}
        }
    }
    let values = ["office:string-value", "office:value", "office:date-value", "office:boolean-value"];
    Ok(if text.trim().is_empty() {
        values.iter().find_map(|name| attribute(cell, name)).unwrap_or_default()
    } else {
        text
    })
}

fn xml_reader(xml: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value = tag.try_get_attribute(name).ok()??.value;
    quick_xml::escape::unescape(&value).ok().map(String::from)
}
