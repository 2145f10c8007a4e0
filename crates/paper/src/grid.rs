//! What each square of a printed grid shows, whether it is then drawn or becomes a table.

use std::ops::Range;

use crosshunt_core::{Coord, Direction, Puzzle, Shade, TOUCHING_PICTURE, View, label};
use crosshunt_files::{Handout, MessageBox, Sheet, presentation};

use crate::drawing::grey;
use crate::message;

const BLOCK_GREY: Shade = grey(40);
const HOLE_GREY: Shade = grey(170);
/// Behind the letters of a board that hides its words' places.
const WORD_GREY: Shade = grey(228);

/// Which letters are printed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Letters {
    Given,
    All,
}

/// A grid, ready to be printed at any size.
#[derive(Clone)]
pub(crate) struct Picture {
    /// From the top, and each from the left.
    pub(crate) rows: Vec<Vec<Cell>>,
    /// Whether numbers go on the right, and bars that end an across word on the left.
    pub(crate) is_right_to_left: bool,
    /// Whether the letters leave room above them for numbers.
    pub(crate) is_numbered: bool,
}

/// A square, or a place beside one.
#[derive(Clone, Default)]
pub(crate) struct Cell {
    pub(crate) is_outlined: bool,
    pub(crate) fill: Option<Shade>,
    pub(crate) is_circled: bool,
    /// By direction.
    pub(crate) has_bar_after: [bool; 2],
    pub(crate) number: Option<usize>,
    /// Its place in a secret message.
    pub(crate) message_number: Option<usize>,
    /// A letter if the cell is outlined, and otherwise a label or a count.
    pub(crate) text: String,
    pub(crate) is_bold: bool,
    /// Whether its text is a sign that fills it.
    pub(crate) is_sign: bool,
}

impl Cell {
    /// The size of the text, as a share of a square.
    pub(crate) fn text_size(&self) -> f32 {
        match (self.is_sign, self.is_outlined) {
            (true, _) => 1.0,
            (_, true) => 0.56,
            _ => 0.48,
        }
    }

    /// The size of the number in a square with this side.
    pub(crate) fn number_size(side: f32) -> f32 {
        (0.27 * side).max(5.0)
    }
}

impl Picture {
    /// The grid of a game: with counts at its edges if the game has them, and otherwise numbered.
    pub(crate) fn of(
        puzzle: &Puzzle,
        game: View,
        letters: Letters,
        handout: &Handout,
        message: &[MessageBox],
    ) -> Self {
        let of_hunt = game.hunt().map(|hunt| [hunt.row_counts(), hunt.col_counts()]);
        match of_hunt.or_else(|| game.deduce().map(|deduce| [deduce.row_counts(), deduce.col_counts()])) {
            Some(counts) => Self::counted(puzzle, letters, handout, counts),
            None => Self::crossword(puzzle, letters, handout, message),
        }
    }

    /// A newspaper's grid with its blocks in black, or on a worksheet only the letter squares of a free-form one.
    fn crossword(puzzle: &Puzzle, letters: Letters, handout: &Handout, message: &[MessageBox]) -> Self {
        let is_free_form = handout.sheet_on_paper() == Sheet::Crossword && presentation::is_free_form(puzzle);
        let span = |line_of: fn(Coord) -> usize| -> Range<usize> {
            let drawn = || puzzle.size().coords().filter(|&at| !is_free_form || puzzle.letter(at).is_some());
            drawn().map(line_of).min().unwrap_or(0)..drawn().map(line_of).max().unwrap_or(0) + 1
        };
        let numbers = puzzle.numbers();
        // A message has grey squares of its own.
        let hole_grey = if message.is_empty() { HOLE_GREY } else { BLOCK_GREY };
        let cell = |at: Coord| {
            let fill = match &puzzle.squares()[at] {
                square if square.is_letter() => {
                    let cell = letter_cell(puzzle, at, letters, handout);
                    let message_number = message::number_of(message, puzzle.size().index_of(at));
                    let fill = cell.fill.or(message_number.map(|_| message::GREY));
                    return Cell { number: numbers[at], message_number, fill, ..cell };
                }
                _ if is_free_form => is_walled_in(puzzle, at).then_some(hole_grey),
                square => (!square.is_void()).then_some(BLOCK_GREY),
            };
            Cell { is_outlined: fill.is_some(), fill, ..Cell::default() }
        };
        let cols = span(Coord::col);
        let row = |row| from_left(puzzle, cols.clone().map(|col| cell(Coord::new(row, col))));
        Self {
            rows: span(Coord::row).map(row).collect(),
            is_right_to_left: puzzle.is_right_to_left(),
            is_numbered: true,
        }
    }

    /// Every square, with labels, and with the hidden letters in each row and in each column.
    fn counted(puzzle: &Puzzle, letters: Letters, handout: &Handout, counts: [Vec<usize>; 2]) -> Self {
        let [row_counts, col_counts] = counts;
        let label = |line| Cell { text: label(line).to_string(), is_bold: true, ..Cell::default() };
        let count = |count: &usize| Cell { text: count.to_string(), ..Cell::default() };
        let cell = |at| match letter_cell(puzzle, at, letters, handout) {
            // A circle or a bar would tell where a hidden word is.
            cell if cell.text.is_empty() => Cell { is_outlined: true, ..Cell::default() },
            cell => Cell { fill: cell.fill.or(Some(WORD_GREY)), ..cell },
        };
        let between = |left, cells, right| [vec![left], cells, vec![right]].concat();
        let cols = 0..col_counts.len();

        let mut rows =
            vec![between(Cell::default(), from_left(puzzle, cols.clone().map(label)), Cell::default())];
        for (row, hidden) in row_counts.iter().enumerate() {
            let cells = from_left(puzzle, cols.clone().map(|col| cell(Coord::new(row, col))));
            rows.push(between(label(row), cells, count(hidden)));
        }
        rows.push(between(Cell::default(), from_left(puzzle, col_counts.iter().map(count)), Cell::default()));
        Self { rows, is_right_to_left: puzzle.is_right_to_left(), is_numbered: false }
    }

    /// Which words may touch in deduce. It has no letters, so that it serves in every language.
    pub(crate) fn of_touching() -> Self {
        let cell = |symbol: char| match symbol {
            'A'..='Z' => Cell { is_outlined: true, fill: Some(WORD_GREY), ..Cell::default() },
            _ => Cell::default(),
        };
        let mut rows: Vec<Vec<Cell>> =
            TOUCHING_PICTURE.iter().map(|row| row.chars().map(cell).collect()).collect();
        for (col, sign) in [(0, "✓"), (9, "✗")] {
            rows[0][col] = Cell { text: sign.to_owned(), is_sign: true, ..Cell::default() };
        }
        Self { rows, is_right_to_left: false, is_numbered: false }
    }

    /// One picture of the two, with an empty row between them.
    pub(crate) fn above(&self, other: &Self) -> Self {
        let width = self.rows[0].len().max(other.rows[0].len());
        let centred = |row: &Vec<Cell>| {
            let mut centred = vec![Cell::default(); (width - row.len()) / 2];
            centred.extend_from_slice(row);
            centred.resize(width, Cell::default());
            centred
        };
        Self {
            rows: self.rows.iter().chain([&Vec::new()]).chain(&other.rows).map(centred).collect(),
            ..*self
        }
    }

    /// The width and the height, in squares.
    pub(crate) fn extent(&self) -> [f32; 2] {
        [self.rows[0].len() as f32, self.rows.len() as f32]
    }
}

fn letter_cell(puzzle: &Puzzle, at: Coord, letters: Letters, handout: &Handout) -> Cell {
    let square = &puzzle.squares()[at];
    let shows_letter = letters == Letters::All || square.is_given();
    let letter = if shows_letter { handout.cased(square.solution()) } else { String::new() };
    let ends_its_words = Direction::BOTH.into_iter().all(|way| puzzle.letter(at.forward(way, 1)).is_none());
    Cell {
        is_outlined: true,
        fill: square.shade().map(Shade::lightened),
        is_circled: square.is_circled(),
        has_bar_after: Direction::BOTH.map(|direction| square.has_bar_after(direction)),
        text: if handout.lower_case && letter == "σ" && ends_its_words { "ς".to_owned() } else { letter },
        ..Cell::default()
    }
}

/// A row's cells as they are printed, given them in reading order.
fn from_left(puzzle: &Puzzle, cells: impl DoubleEndedIterator<Item = Cell>) -> Vec<Cell> {
    if puzzle.is_right_to_left() { cells.rev().collect() } else { cells.collect() }
}

/// A gap with a letter on each side would look like a square to fill.
fn is_walled_in(puzzle: &Puzzle, at: Coord) -> bool {
    let mut sides = Direction::BOTH.into_iter().flat_map(|way| [at.back(way, 1), Some(at.forward(way, 1))]);
    sides.all(|side| side.is_some_and(|side| puzzle.letter(side).is_some()))
}
