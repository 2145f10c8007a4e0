//! The size of a board, and a value for each of its squares.

use std::fmt;
use std::ops::{Index, IndexMut};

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

    /// A square board, for a constant.
    pub const fn square(side: usize) -> Self {
        assert!(0 < side && side <= Self::MAX_SIDE);
        Self { rows: side, cols: side }
    }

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

    /// A square's place in reading order, from 0.
    pub const fn index_of(self, at: Coord) -> usize {
        at.row() * self.cols() + at.col()
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Size {
    /// The size of a board with sides of at least `least`, from numbers that a user gave.
    ///
    /// # Errors
    /// A side is less than `least` or more than 35.
    pub fn at_least(least: usize, rows: i128, cols: i128) -> Result<Self, SizeError> {
        let side = |n| usize::try_from(n).ok().filter(|n| (least..=Self::MAX_SIDE).contains(n));
        match (side(rows), side(cols)) {
            (Some(rows), Some(cols)) => Ok(Self { rows, cols }),
            _ => Err(SizeError { rows, cols, least }),
        }
    }

    /// The square that is as far from the right as this one is from the left. One off the board stays there.
    pub const fn mirrored(self, at: Coord) -> Coord {
        if self.contains(at) { Coord::new(at.row(), self.cols - 1 - at.col()) } else { at }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// One value for each square of a board. Like a slice, it panics when indexed out of range.
///
/// ```
/// use crosshunt_core::{Coord, Grid, Size};
///
/// let mut grid = Grid::filled(Size::new(2, 3)?, '.');
/// grid[Coord::new(1, 2)] = 'A';
/// assert_eq!(grid.row(1), ['.', '.', 'A']);
/// assert_eq!(grid.get(Coord::new(2, 0)), None);
/// # Ok::<(), crosshunt_core::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with the same value everywhere.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    /// A grid whose values are made in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Coord) -> T) -> Self {
        Self { size, values: size.coords().map(value).collect() }
    }

    /// Like [`Grid::from_fn`], for values that may fail.
    ///
    /// # Errors
    /// The first that `value` returns.
    pub fn try_from_fn<E>(size: Size, value: impl FnMut(Coord) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { size, values: size.coords().map(value).collect::<Result<_, _>>()? })
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at a square, unless it is off the board.
    pub fn get(&self, at: Coord) -> Option<&T> {
        self.size.contains(at).then(|| &self[at])
    }

    /// One row, counted from 0.
    ///
    /// # Panics
    /// There is no such row.
    pub fn row(&self, row: usize) -> &[T] {
        let start = row * self.size.cols();
        &self.values[start..start + self.size.cols()]
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.cols())
    }

    /// Every square and its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Coord, &T)> {
        self.size.coords().zip(&self.values)
    }

    fn offset(&self, at: Coord) -> usize {
        assert!(self.size.contains(at), "{at:?} is off a {} grid", self.size);
        self.size.index_of(at)
    }
}

impl<T> Index<Coord> for Grid<T> {
    type Output = T;

    fn index(&self, at: Coord) -> &T {
        &self.values[self.offset(at)]
    }
}

impl<T> IndexMut<Coord> for Grid<T> {
    fn index_mut(&mut self, at: Coord) -> &mut T {
        let offset = self.offset(at);
        &mut self.values[offset]
    }
}
