//! The JSON that several commands share. Scripts rely on every key.

use std::io::{self, Write};

use crosshunt_core::{Entry, Puzzle, Square};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct PuzzleJson<'a> {
    rows: usize,
    cols: usize,
    title: &'a str,
    author: &'a str,
    grid: Vec<Vec<Option<&'a str>>>,
    entries: Vec<EntryJson<'a>>,
}

#[derive(Serialize)]
struct EntryJson<'a> {
    #[serde(flatten)]
    place: Place,
    answer: String,
    clue: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    enumeration: Option<&'a str>,
}

/// Where an entry is, in JSON.
#[derive(Serialize)]
pub(crate) struct Place {
    number: usize,
    direction: String,
    row: usize,
    col: usize,
}

impl Place {
    pub(crate) fn of(entry: &Entry) -> Self {
        let (id, start) = (entry.id(), entry.start());
        Self {
            number: id.number(),
            direction: id.direction().to_string().to_lowercase(),
            row: start.row(),
            col: start.col(),
        }
    }
}

impl<'a> PuzzleJson<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle) -> Self {
        let entries = puzzle.entries().iter().map(|entry| EntryJson {
            place: Place::of(entry),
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
pub(crate) fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}
