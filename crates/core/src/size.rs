use std::fmt;

use crate::Coord;
use crate::coord::LABELS;

/// The rows and columns of a board: at least 1x1 and at most 35x35.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    cols: usize,
}

/// A board was too small or too large.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has {least} to {} rows and columns, not {rows}x{cols}", Size::MAX_SIDE)]
pub struct SizeError {
    rows: i128,
    cols: i128,
    least: usize,
}

impl Size {
    /// The most rows or columns: one for each label.
    pub const MAX_SIDE: usize = LABELS.len();
    /// The fewest rows or columns of a new board in the classic game.
    pub const MIN_CLASSIC_SIDE: usize = 10;
    /// 35x35.
    pub const MAX: Self = Self { rows: Self::MAX_SIDE, cols: Self::MAX_SIDE };
    /// 15x15, the size of a newspaper crossword.
    pub const STANDARD: Self = Self { rows: 15, cols: 15 };

    /// Any size that a puzzle may have.
    ///
    /// # Errors
    /// A side is 0 or more than 35.
    pub fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        Self::at_least(1, rows as i128, cols as i128)
    }

    /// The size of a new board in the classic game, from numbers that a user gave.
    ///
    /// # Errors
    /// A side is less than 10 or more than 35.
    pub fn classic(rows: i64, cols: i64) -> Result<Self, SizeError> {
        Self::at_least(Self::MIN_CLASSIC_SIDE, rows.into(), cols.into())
    }

    fn at_least(least: usize, rows: i128, cols: i128) -> Result<Self, SizeError> {
        let side = |n| usize::try_from(n).ok().filter(|n| (least..=Self::MAX_SIDE).contains(n));
        match (side(rows), side(cols)) {
            (Some(rows), Some(cols)) => Ok(Self { rows, cols }),
            _ => Err(SizeError { rows, cols, least }),
        }
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols
    }

    /// The number of squares.
    pub const fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Whether a square is on the board.
    pub const fn contains(self, at: Coord) -> bool {
        at.row() < self.rows && at.col() < self.cols
    }

    /// Reads a coordinate as [`Coord::parse`] does, if it is on the board.
    pub fn coord(self, text: &str) -> Option<Coord> {
        Coord::parse(text).filter(|&at| self.contains(at))
    }

    /// Every square, in reading order.
    pub fn coords(self) -> impl Iterator<Item = Coord> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Coord::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
