use super::{Board, POINTS_PER_LETTER, run_through};
use crate::{Coord, Direction};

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
