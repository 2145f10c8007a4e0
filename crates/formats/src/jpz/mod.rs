//! Reads Crossword Compiler's XML, plain or zipped.

mod xml;

use std::collections::HashMap;
use std::io::{Cursor, Read};

use crosshunt_core::{Clue, Coord, EntryId, Grid, Guess, Mark, Puzzle, Size, Square};

use crate::reading::{self, ClueCollector, Side};
use crate::{MAX_BYTES, PuzzleFile, ReadError};
use xml::Element;

const BAR_ATTRIBUTES: [(&str, Side); 4] = [
    ("top-bar", Side::Top),
    ("right-bar", Side::Right),
    ("bottom-bar", Side::Bottom),
    ("left-bar", Side::Left),
];

pub(crate) fn recognises(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("<?xml") || (text.starts_with('<') && text.contains("<crossword-compiler"))
}

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The one file in the archive, passing over the folders and hidden files that archivers add.
pub(crate) fn unzip(bytes: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(ReadError::damaged)?;
    let mut contents = None;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(ReadError::damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        if part.is_dir() || name.split('/').any(|step| step.starts_with('.') || step == "__MACOSX") {
            continue;
        }
        if contents.is_some() {
            return Err(ReadError::new("this zip file holds several files, so it is not a .jpz puzzle"));
        }
        let mut bytes = Vec::new();
        part.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(ReadError::damaged)?;
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::too_large());
        }
        contents = Some(bytes);
    }
    contents.ok_or_else(|| ReadError::damaged("the zip file is empty"))
}

pub(crate) fn read(text: &str) -> Result<PuzzleFile, ReadError> {
    let document = Element::parse(text)?;
    let Some(root) = document.elements().next() else {
        return Err(ReadError::damaged("it is cut off before the puzzle"));
    };
    let Some(container) = root.child("rectangular-puzzle") else {
        return Err(ReadError::new("this is XML, but not a .jpz puzzle: it has no <rectangular-puzzle>"));
    };
    let crossword = find_crossword(container)?;
    let grid = crossword.child("grid").ok_or_else(|| ReadError::damaged("it has no <grid>"))?;
    let cells = read_cells(grid)?;

    let metadata = |name: &str| container.child("metadata").map(|all| all.text_of(name)).unwrap_or_default();
    let mut notes = vec![container.text_of("instructions"), metadata("description")];
    notes.dedup();
    let puzzle = Puzzle::new(read_squares(&cells)?)
        .with_title(&metadata("title"))
        .with_author(&metadata("creator"))
        .with_copyright(&metadata("copyright"))
        .with_notes(&notes.join("\n"));

    let mut collector = ClueCollector::new(puzzle);
    read_clues(crossword, &mut collector)?;
    let guesses = Grid::from_fn(cells.size(), |at| cells[at].map(read_guess).unwrap_or_default());
    Ok(collector.finish()?.with_progress(&guesses, read_seconds(root).unwrap_or(0)))
}

/// A sudoku or a word search has an element of its own name in the place of `<crossword>`.
fn find_crossword(container: &Element) -> Result<&Element, ReadError> {
    if let Some(crossword) = container.child("crossword") {
        return Ok(crossword);
    }
    match container.elements().find(|element| element.child("grid").is_some()) {
        Some(other) => Err(ReadError::other_kind(&other.name)),
        None => Err(ReadError::damaged("it has no <crossword>")),
    }
}

fn is_set(element: &Element, attribute: &str) -> bool {
    matches!(element.attribute(attribute), Some("true" | "1"))
}

/// The `<cell>` of each square that has one.
fn read_cells(grid: &Element) -> Result<Grid<Option<&Element>>, ReadError> {
    let side = |attribute: &str| {
        let length = grid.attribute(attribute).and_then(|text| text.trim().parse().ok());
        length.ok_or_else(|| ReadError::damaged("its <grid> has no width or no height"))
    };
    let size = Size::new(side("height")?, side("width")?).map_err(ReadError::new)?;
    let mut cells = Grid::filled(size, None);
    for (number, cell) in (1..).zip(grid.children("cell")) {
        // A picture or a block may cover a range of squares.
        let Some(squares) = squares_of(cell, size) else {
            return Err(ReadError::damaged(format_args!("<cell> number {number} is not on the grid")));
        };
        for at in squares {
            cells[at] = Some(cell);
        }
    }
    Ok(cells)
}

/// The squares that an element's `x` and `y` name, if all of them are on the grid.
fn squares_of(element: &Element, size: Size) -> Option<Vec<Coord>> {
    let rows = indexes(element.attribute("y")?, size.rows())?;
    let cols = indexes(element.attribute("x")?, size.cols())?;
    Some(rows.iter().flat_map(|&row| cols.iter().map(move |&col| Coord::new(row, col))).collect())
}

/// The file counts from 1, and a range may run either way: `3` is index 2, and `3-1` is 2, 1 and 0.
fn indexes(range: &str, count: usize) -> Option<Vec<usize>> {
    let index = |text: &str| {
        let number: usize = text.trim().parse().ok()?;
        (1..=count).contains(&number).then(|| number - 1)
    };
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let first = index(first)?;
    let last = index(last)?;
    Some(if first <= last { (first..=last).collect() } else { (last..=first).rev().collect() })
}

fn read_squares(cells: &Grid<Option<&Element>>) -> Result<Grid<Square>, ReadError> {
    let squares = Grid::try_from_fn(cells.size(), |at| match cells[at] {
        Some(cell) => read_square(at, cell),
        None => Ok(Some(Square::VOID)),
    })?;
    let mut squares = reading::require_answers(&squares)?;
    for (at, cell) in cells.iter() {
        for (attribute, side) in BAR_ATTRIBUTES {
            if cell.is_some_and(|cell| is_set(cell, attribute)) {
                reading::add_bar(&mut squares, at, side);
            }
        }
    }
    Ok(squares)
}

/// `None` is a square without an answer.
fn read_square(at: Coord, cell: &Element) -> Result<Option<Square>, ReadError> {
    let kind = cell.attribute("type").unwrap_or_default();
    let answer = cell.attribute("solution").unwrap_or_default();
    match kind {
        "void" => Ok(Some(Square::VOID)),
        "block" => Ok(Some(Square::BLOCK)),
        "clue" if answer.is_empty() => Ok(Some(Square::BLOCK)),
        _ if answer.is_empty() => Ok(None),
        _ => {
            let is_circled = cell.attribute("background-shape") == Some("circle");
            let is_given = is_set(cell, "hint") || kind == "clue";
            Ok(Some(reading::letter_square(at, answer)?.with_circle(is_circled).with_given(is_given)))
        }
    }
}

fn read_guess(cell: &Element) -> Guess {
    let status = cell.attribute("solve-status");
    Guess::new(cell.attribute("solve-state").unwrap_or_default().trim())
        .with_pencil(status == Some("pencil"))
        .with_mark(if status == Some("revealed") { Mark::Revealed } else { Mark::Unchecked })
}

fn read_seconds(root: &Element) -> Option<u64> {
    let timer = root.child("applet-settings")?.child("timer")?;
    timer.attribute("initial-value")?.parse().ok()
}

/// A `<clue>` names a `<word>` by its id, and that names the squares.
fn read_clues(crossword: &Element, collector: &mut ClueCollector) -> Result<(), ReadError> {
    let mut entries_by_word = HashMap::new();
    for word in crossword.children("word") {
        let id = word.attribute("id").unwrap_or_default();
        entries_by_word.insert(id, entries_of_word(word, id, collector)?);
    }

    for element in crossword.children("clues").flat_map(|list| list.children("clue")) {
        // A pointer such as "See 5", which follows from the link itself.
        if element.attribute("is-link").is_some() {
            continue;
        }
        let word = element.attribute("word").and_then(|id| entries_by_word.get(id));
        let mut entries = word.into_iter().flatten().copied();
        let first = entries.next();
        let clue = Clue::new(&element.text())
            .with_enumeration(element.attribute("format").unwrap_or_default())
            .with_continuation(entries.collect());
        collector.add(element.attribute("number").unwrap_or("?"), first, clue);
    }
    Ok(())
}

/// A linked answer has several entries, and a word of one square has none.
fn entries_of_word(word: &Element, id: &str, collector: &ClueCollector) -> Result<Vec<EntryId>, ReadError> {
    let puzzle = collector.puzzle();
    let parts = [word].into_iter().chain(word.children("cells")).filter(|part| part.attribute("x").is_some());
    let off_the_grid = || ReadError::damaged(format_args!("word {id} is not on the grid"));
    let mut squares = Vec::new();
    for part in parts.take(puzzle.size().area()) {
        squares.extend(squares_of(part, puzzle.size()).ok_or_else(off_the_grid)?);
    }
    if squares.len() < 2 {
        return Ok(Vec::new());
    }
    match collector.entries_along(&squares) {
        Some(entries) if entries.len() <= puzzle.entries().len() => Ok(entries),
        _ => Err(ReadError::other_kind(format_args!("word {id} does not run along its grid"))),
    }
}
