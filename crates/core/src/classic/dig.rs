use std::fmt::Display;

use super::POINTS_PER_LETTER;
use crate::{Coord, Direction, Grid, Size, Square};

/// The hidden letters, however the caller stores them. It is asked only about squares on the board.
pub trait Board {
    /// The rows and columns.
    fn size(&self) -> Size;

    /// The letter at a square, if it holds one.
    fn letter(&self, at: Coord) -> Option<impl Display>;

    /// Whether a bar stops a run after this square.
    fn has_bar_after(&self, _at: Coord, _direction: Direction) -> bool {
        false
    }
}

impl Board for Grid<Square> {
    fn size(&self) -> Size {
        self.size()
    }

    fn letter(&self, at: Coord) -> Option<impl Display> {
        self[at].letter()
    }

    fn has_bar_after(&self, at: Coord, direction: Direction) -> bool {
        self[at].has_bar_after(direction)
    }
}

/// What a move does. The caller makes these changes to its mask and score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    opened: Vec<Coord>,
    missed: Option<Coord>,
    points: usize,
    message: String,
}

impl Turn {
    /// The squares to copy from the board to the mask, those that already show included.
    pub fn opened(&self) -> &[Coord] {
        &self.opened
    }

    /// The square to mark with [`MISS`](super::MISS).
    pub fn missed(&self) -> Option<Coord> {
        self.missed
    }

    /// The points to add to the score.
    pub fn points(&self) -> usize {
        self.points
    }

    /// The text that follows `Last Move: `.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// Works out the move at `coord`. `is_showing` says whether the mask holds a letter at a square.
pub fn dig(board: &impl Board, is_showing: impl Fn(Coord) -> bool, coord: &str) -> Turn {
    let (row, col) = coord.split_at(coord.chars().next().map_or(0, char::len_utf8));
    let Some(at) = board.size().coord(coord) else {
        return Turn { message: format!("[{row},{col}] is an INVALID COORDINATE"), ..Turn::default() };
    };
    let Some(letter) = board.letter(at) else {
        let message = format!("NO letter FOUND at [{row},{col}]");
        return Turn { missed: Some(at), message, ..Turn::default() };
    };

    let mut opened = vec![at];
    for direction in Direction::BOTH {
        let (first, length) = run_through(board, at, direction);
        opened.extend((0..length).map(|steps| first.forward(direction, steps)).filter(|&other| other != at));
    }
    let points = POINTS_PER_LETTER * opened.iter().filter(|&&square| !is_showing(square)).count();
    Turn { opened, missed: None, points, message: format!("FOUND '{letter}' at [{row},{col}]") }
}

/// The first square and the length of the unbroken run of letters through `at`.
pub(crate) fn run_through(board: &impl Board, at: Coord, direction: Direction) -> (Coord, usize) {
    let holds_letter = |square| board.size().contains(square) && board.letter(square).is_some();
    if !holds_letter(at) {
        return (at, 0);
    }
    let mut first = at;
    while let Some(before) = first.back(direction, 1)
        && holds_letter(before)
        && !board.has_bar_after(before, direction)
    {
        first = before;
    }
    let mut length = 1;
    while !board.has_bar_after(first.forward(direction, length - 1), direction)
        && holds_letter(first.forward(direction, length))
    {
        length += 1;
    }
    (first, length)
}
