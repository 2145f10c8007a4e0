use std::ops::{Index, IndexMut};

use crate::{Coord, Size};

/// One value for each square of a board. Like a slice, it panics when indexed out of range.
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
        &self.values[row * self.size.cols()..][..self.size.cols()]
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
        at.row() * self.size.cols() + at.col()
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
