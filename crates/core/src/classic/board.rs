use std::fmt::Display;

use crate::{Coord, Direction, Size};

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
