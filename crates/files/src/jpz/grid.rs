//! The squares of a .jpz file.

use crosshunt_core::{Coord, Grid, Guess, Mark, Size, Square};

use super::xml::Element;
use crate::findings::Findings;
use crate::reading::{self, Side};
use crate::{ReadError, colour};

const BAR_ATTRIBUTES: [(&str, Side); 4] = [
    ("top-bar", Side::Top),
    ("right-bar", Side::Right),
    ("bottom-bar", Side::Bottom),
    ("left-bar", Side::Left),
];
const CELL_ATTRIBUTES: [&str; 14] = [
    "x",
    "y",
    "type",
    "number",
    "solution",
    "hint",
    "solve-state",
    "solve-status",
    "background-shape",
    "background-color",
    "top-bar",
    "right-bar",
    "bottom-bar",
    "left-bar",
];

pub(super) struct Cells<'a> {
    /// The `<cell>` of each square that has one, in reading order.
    cells: Grid<Option<&'a Element>>,
    pub(super) is_right_to_left: bool,
}

impl<'a> Cells<'a> {
    pub(super) fn of(crossword: &'a Element, findings: &mut Findings) -> Result<Self, ReadError> {
        let grid = crossword.child("grid").ok_or_else(|| ReadError::damaged("it has no <grid>"))?;
        let side = |attribute: &str| {
            let length = grid.attribute(attribute).and_then(|text| text.trim().parse().ok());
            length.ok_or_else(|| ReadError::damaged("its <grid> has no width or no height"))
        };
        let size = Size::new(side("height")?, side("width")?).map_err(ReadError::new)?;
        let is_right_to_left = runs_from_the_right(crossword, size);

        let mut cells = Grid::filled(size, None);
        let (mut rows, mut cols) = (0, 0);
        for (number, cell) in (1..).zip(grid.children("cell")) {
            // A picture or a block may cover a range of squares.
            let Some(places) = places_of(cell, size) else {
                return Err(ReadError::damaged(format_args!("<cell> number {number} is not on the grid")));
            };
            for place in places {
                (rows, cols) = (rows.max(place.row() + 1), cols.max(place.col() + 1));
                cells[if is_right_to_left { size.mirrored(place) } else { place }] = Some(cell);
            }
            cell.note_other_attributes(&CELL_ATTRIBUTES, findings);
            cell.note_other_children(&["clue", "arrow"], findings);
        }
        findings.compare_sizes(size.cols(), size.rows(), Size::new(rows, cols).unwrap_or(size));
        Ok(Self { cells, is_right_to_left })
    }

    pub(super) fn squares(&self, findings: &mut Findings) -> Result<Grid<Square>, ReadError> {
        let squares = Grid::try_from_fn(self.cells.size(), |at| match self.cells[at] {
            Some(cell) => read_square(at, cell),
            None => Ok(Some(Square::VOID)),
        })?;
        let mut squares = reading::require_answers(&squares, findings)?;
        for (at, cell) in self.cells.iter() {
            let Some(cell) = cell else { continue };
            let text_of = |attribute| cell.attribute(attribute).unwrap_or_default();
            if squares[at].is_letter() {
                let is_circled = reading::is_circled(text_of("background-shape"), findings);
                let shade = colour::shade(text_of("background-color"), findings);
                squares[at] = squares[at].clone().with_circle(is_circled).with_shade(shade);
            } else if text_of("type") == "block" {
                colour::note_on_block(text_of("background-color"), findings);
            }
            for (_, side) in BAR_ATTRIBUTES.into_iter().filter(|(attribute, _)| is_set(cell, attribute)) {
                reading::add_bar(&mut squares, at, side.mirrored_if(self.is_right_to_left));
            }
        }
        Ok(squares)
    }

    pub(super) fn guesses(&self) -> Grid<Guess> {
        Grid::from_fn(self.cells.size(), |at| self.cells[at].map(read_guess).unwrap_or_default())
    }
}

/// Whether some words lie in one row, and all of those start at their right ends.
fn runs_from_the_right(crossword: &Element, size: Size) -> bool {
    let starts_on_the_right = |word| match places_of_word(word, size)?[..] {
        [first, second, ..] if first.row() == second.row() => Some(first.col() > second.col()),
        _ => None,
    };
    let mut across = crossword.children("word").filter_map(starts_on_the_right).peekable();
    across.peek().is_some() && across.all(|is_from_the_right| is_from_the_right)
}

/// The places of a `<word>` in order, if all of them are on the grid.
pub(super) fn places_of_word(word: &Element, size: Size) -> Option<Vec<Coord>> {
    let parts = [word].into_iter().chain(word.children("cells")).filter(|part| part.attribute("x").is_some());
    let mut places = Vec::new();
    for part in parts {
        places.extend(places_of(part, size)?);
        // No answer can be longer, and ranges could otherwise make a short file fill the memory.
        if places.len() > 2 * size.area() {
            break;
        }
    }
    Some(places)
}

/// The places that an element's `x` and `y` name, if all of them are on the grid.
fn places_of(element: &Element, size: Size) -> Option<Vec<Coord>> {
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

/// `None` is a square without an answer.
fn read_square(at: Coord, cell: &Element) -> Result<Option<Square>, ReadError> {
    let kind = cell.attribute("type").unwrap_or_default();
    let answer = cell.attribute("solution").unwrap_or_default();
    match kind {
        "void" => Ok(Some(Square::VOID)),
        "block" => Ok(Some(Square::BLOCK)),
        "clue" if answer.is_empty() => Ok(Some(Square::BLOCK)),
        _ if answer.is_empty() => Ok(None),
        _ => Ok(Some(reading::letter_square(at, answer)?.with_given(is_set(cell, "hint") || kind == "clue"))),
    }
}

fn read_guess(cell: &Element) -> Guess {
    let status = cell.attribute("solve-status");
    Guess::new(cell.attribute("solve-state").unwrap_or_default().trim())
        .with_pencil(status == Some("pencil"))
        .with_mark(if status == Some("revealed") { Mark::Revealed } else { Mark::Unchecked })
}

fn is_set(element: &Element, attribute: &str) -> bool {
    matches!(element.attribute(attribute), Some("true" | "1"))
}
