//! A puzzle with its answers, as `show`, `make` and `fill` print it: as text, or as JSON.

use std::io::{self, Write};

use crosshunt_core::classic::EMPTY;
use crosshunt_core::{Direction, PlaceInJson, Puzzle, Square, italics};
use crosshunt_formats::PuzzleFile;
use serde::Serialize;

use crate::phrases;

pub(crate) fn write(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    write_with_blocks_as(out, puzzle, &EMPTY.to_string())
}

pub(crate) fn write_with_blocks_as(out: &mut impl Write, puzzle: &Puzzle, block: &str) -> io::Result<()> {
    let heading = [puzzle.title(), puzzle.author(), puzzle.copyright(), puzzle.notes()];
    for line in heading.iter().filter(|line| !line.is_empty()) {
        writeln!(out, "{line}")?;
    }
    // The mark keeps a terminal that knows Hebrew and Arabic from turning the row round again.
    let gap = if puzzle.has_right_to_left_script() { "\u{200E} " } else { " " };
    for row in puzzle.squares().rows() {
        let mut symbols: Vec<_> = row.iter().map(|square| square.initial().unwrap_or(block)).collect();
        if puzzle.is_right_to_left() {
            symbols.reverse();
        }
        writeln!(out, "{}", symbols.join(gap))?;
    }
    if puzzle.is_right_to_left() {
        writeln!(out, "Across runs from right to left.")?;
    }
    for line in phrases::marked_squares(puzzle) {
        writeln!(out, "{line}")?;
    }
    for direction in Direction::BOTH {
        let entries = puzzle.entries_in(direction);
        if !entries.is_empty() {
            writeln!(out, "\n{direction}")?;
        }
        for entry in entries {
            let (answer, clue) =
                (puzzle.answers(entry).join(" / "), italics::underscored(&puzzle.marked_clue_line(entry)));
            let line = format!("{:>3}. {answer}  {clue}", entry.id().number());
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}

pub(crate) fn write_details(out: &mut impl Write, file: &PuzzleFile) -> io::Result<()> {
    for (index, (label, text)) in file.details().enumerate() {
        writeln!(out, "{}{label}: {text}", if index == 0 { "\n" } else { "" })?;
    }
    Ok(())
}

/// Scripts rely on every key.
#[derive(Serialize)]
pub(crate) struct PuzzleJson<'a> {
    rows: usize,
    cols: usize,
    title: &'a str,
    author: &'a str,
    grid: Vec<Vec<Option<&'a str>>>,
    entries: Vec<EntryJson<'a>>,
}

/// A puzzle that has just been made.
#[derive(Serialize)]
pub(crate) struct MadeJson<'a> {
    #[serde(flatten)]
    pub(crate) puzzle: PuzzleJson<'a>,
    pub(crate) unplaced: Vec<&'a str>,
    pub(crate) seed: u64,
}

#[derive(Serialize)]
struct EntryJson<'a> {
    #[serde(flatten)]
    place: PlaceInJson,
    answer: String,
    clue: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    enumeration: Option<&'a str>,
}

impl<'a> PuzzleJson<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle) -> Self {
        let entries = puzzle.entries().iter().map(|entry| EntryJson {
            place: entry.place_in_json(),
            answer: puzzle.answer(entry),
            clue: entry.clue().text(),
            enumeration: entry.clue().enumeration(),
        });
        Self {
            rows: puzzle.size().rows(),
            cols: puzzle.size().cols(),
            title: puzzle.title(),
            author: puzzle.author(),
            grid: puzzle.squares().rows().map(|row| row.iter().map(Square::letter).collect()).collect(),
            entries: entries.collect(),
        }
    }
}

/// Writes a value as one line of JSON. A closed pipe stays an `io::Error`, so that `main` knows it.
pub(crate) fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}
