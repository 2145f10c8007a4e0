//! `words`: shows the table of a word list, and how it is read.

use std::io::{self, Write};

use anyhow::Result;
use crosshunt_clues::Suggestions;
use crosshunt_core::text::counted;
use crosshunt_maker::{ListReading, ListRow, ListTable, RowRole};
use serde::Serialize;
use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

use crate::advice::advised;
use crate::args::Words;
use crate::clues::Found;
use crate::{input, listing, report};

/// A longer cell is cut short, so that its row fits a line.
const MAX_CELL_WIDTH: usize = 40;

/// Scripts rely on every key.
#[derive(Serialize)]
struct TableJson<'a> {
    reading: &'a ListReading,
    sheets: &'a [String],
    rows: &'a [ListRow],
    words: Vec<WordJson<'a>>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct WordJson<'a> {
    answer: &'a str,
    clue: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    enumeration: Option<&'a str>,
    /// Only if clues were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestions: Option<&'a [String]>,
}

pub(super) fn run(args: &Words) -> Result<()> {
    let table = input::list_table(&args.wordlist, args.text.encoding, &args.list)?;
    let found = Found::for_list(table.words(), &args.list)?;
    let table = table.with_missing_clues(|place| found.best(place));
    let out = &mut io::BufWriter::new(io::stdout().lock());
    if args.json {
        listing::write_json(out, &json(&table, &found))?;
        return Ok(out.flush()?);
    }
    write_cells(out, &table)?;
    if args.list.clues.kind.is_some() {
        writeln!(out)?;
        table
            .words()
            .iter()
            .try_for_each(|word| writeln!(out, "{}: {}", word.written(), word.clue().text()))?;
    }
    writeln!(out, "\nRead as {}: {}", table.summary(), counted(table.words().len(), "word"))?;
    out.flush()?;
    // All of them, since the other commands send people here for the rest.
    let name = input::name(&args.wordlist);
    table
        .advised_notes()
        .iter()
        .map(advised)
        .for_each(|note| report::warning(format_args!("{name}: {note}")));
    Ok(())
}

fn json<'a>(table: &'a ListTable, found: &'a Found) -> TableJson<'a> {
    let words = table.words().iter().enumerate().map(|(place, word)| WordJson {
        suggestions: found.0.get(place).map(Suggestions::clues),
        answer: word.answer(),
        clue: word.clue().text(),
        enumeration: word.clue().enumeration(),
    });
    TableJson {
        reading: table.reading(),
        sheets: table.sheets(),
        rows: table.rows(),
        words: words.collect(),
        notes: table.advised_notes().iter().map(advised).collect(),
    }
}

fn write_cells(out: &mut impl Write, table: &ListTable) -> io::Result<()> {
    let column_count = table.rows().iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let headings: Vec<_> = (0..column_count).map(|column| heading(table.reading(), column)).collect();
    let mut widths: Vec<_> = headings.iter().map(|heading| heading.width()).collect();
    for row in table.rows() {
        for (width, cell) in widths.iter_mut().zip(&row.cells) {
            *width = cell.width().clamp(*width, MAX_CELL_WIDTH);
        }
    }

    let mut write_line = |line: &str, role: &str, cells: &[String]| {
        let cells: Vec<_> = cells.iter().zip(&widths).map(|(cell, &width)| fitted(cell, width)).collect();
        writeln!(out, "{}", format!("{line:>5}  {role:<8}  {}", cells.join("  ")).trim_end())
    };
    write_line("line", "", &headings)?;
    table.rows().iter().try_for_each(|row| write_line(&row.line.to_string(), role_name(row.role), &row.cells))
}

/// `B: clues`
fn heading(reading: &ListReading, column: usize) -> String {
    let name = ListTable::column_name(column);
    if reading.columns.iter().any(|pair| pair.word == column) {
        name + ": words"
    } else if reading.columns.iter().any(|pair| pair.clue == Some(column)) {
        name + ": clues"
    } else {
        name
    }
}

fn role_name(role: RowRole) -> &'static str {
    match role {
        RowRole::Words => "",
        RowRole::Title => "title",
        RowRole::Header => "header",
        _ => "left out",
    }
}

fn fitted(cell: &str, width: usize) -> String {
    let shown = if cell.width() > width {
        format!("{}…", cell.unicode_truncate(width - 1).0)
    } else {
        cell.to_owned()
    };
    shown.unicode_pad(width, Alignment::Left, false).into_owned()
}
