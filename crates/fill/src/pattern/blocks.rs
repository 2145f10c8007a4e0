//! A pattern of blocks that keeps its style and its symmetry, as a row of bits for each row of squares.

use std::ops::Range;

use crosshunt_core::{Coord, Direction, Size};

use crate::{Style, Symmetry};

/// Bit `c` of row `r` stands for that square. Rows past the last are empty.
pub(super) type Rows = [u64; Size::MAX_SIDE + 2];

const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;

/// What all the patterns of one search have in common.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Shape {
    pub(crate) size: Size,
    pub(crate) style: Style,
    pub(crate) symmetry: Symmetry,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Blocks {
    pub(super) shape: Shape,
    open: Rows,
}

/// The squares of one word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Run {
    pub(super) direction: Direction,
    /// Its row or its column.
    pub(super) line: usize,
    pub(super) start: usize,
    pub(super) length: usize,
}

impl Run {
    /// A square of its line.
    pub(super) fn at(self, along: usize) -> Coord {
        match self.direction {
            Direction::Across => Coord::new(self.line, along),
            Direction::Down => Coord::new(along, self.line),
        }
    }

    pub(super) fn end(self) -> usize {
        self.start + self.length
    }

    pub(super) fn squares(self) -> impl Iterator<Item = Coord> {
        (self.start..self.end()).map(move |along| self.at(along))
    }

    /// Its squares, as bits of its line.
    pub(super) fn bits(self) -> u64 {
        ((1 << self.length) - 1) << self.start
    }

    /// The squares just before it and just after it.
    fn stops(self, size: Size) -> impl Iterator<Item = Coord> {
        let stops = self.start.checked_sub(1).into_iter().chain([self.end()]);
        stops.map(move |along| self.at(along)).filter(move |&at| size.contains(at))
    }
}

impl Shape {
    /// The square that must match this one.
    pub(super) fn opposite(self, at: Coord) -> Coord {
        match self.symmetry {
            Symmetry::Rotational => self.size.mirrored(Coord::new(self.size.rows() - 1 - at.row(), at.col())),
            Symmetry::Mirror => self.size.mirrored(at),
            Symmetry::None => at,
        }
    }

    /// The squares of a row or a column.
    pub(super) fn side(self, direction: Direction) -> usize {
        if direction == Direction::Across { self.size.cols() } else { self.size.rows() }
    }

    /// How far apart the lines are that have words.
    pub(super) fn spacing(self) -> usize {
        if self.style == Style::Lattice { 2 } else { 1 }
    }

    fn whole_row(self) -> u64 {
        (1 << self.size.cols()) - 1
    }

    /// The squares of a row that may be open.
    fn usable(self, row: usize) -> u64 {
        if row.is_multiple_of(self.spacing()) { self.whole_row() } else { self.whole_row() & EVEN_COLUMNS }
    }
}

impl Blocks {
    /// With only the blocks that its style demands.
    pub(super) fn fewest(shape: Shape) -> Self {
        let open = std::array::from_fn(|row| if row < shape.size.rows() { shape.usable(row) } else { 0 });
        Self { shape, open }
    }

    pub(super) fn rows(&self) -> &[u64] {
        &self.open[..self.shape.size.rows()]
    }

    pub(super) fn is_open(&self, at: Coord) -> bool {
        self.shape.size.contains(at) && has(&self.open, at)
    }

    /// Whether it is a block that the style does not demand.
    pub(super) fn could_open(&self, at: Coord) -> bool {
        self.shape.size.contains(at)
            && (self.shape.usable(at.row()) & !self.open[at.row()]) >> at.col() & 1 == 1
    }

    /// Changes a square and its opposite, if the style allows.
    pub(super) fn set(&mut self, at: Coord, is_open: bool) {
        for at in [at, self.shape.opposite(at)] {
            let row = self.open[at.row()] & !(1 << at.col()) | u64::from(is_open) << at.col();
            self.open[at.row()] = row & self.shape.usable(at.row());
        }
    }

    /// Opens the squares of a run, and blocks its ends.
    pub(super) fn make_room(&mut self, run: Run) {
        run.squares().for_each(|at| self.set(at, true));
        run.stops(self.shape.size).for_each(|at| self.set(at, false));
    }

    pub(super) fn has_run(&self, run: Run) -> bool {
        let line = match run.direction {
            Direction::Across => self.open[run.line],
            Direction::Down => self.column(run.line, run.start.saturating_sub(1)..run.end() + 1),
        };
        line & (run.bits() << 1 | run.bits() >> 1) == run.bits()
    }

    /// Some of the open squares of a column, as bits.
    fn column(&self, col: usize, rows: Range<usize>) -> u64 {
        rows.fold(0, |bits, row| bits | (self.open[row] >> col & 1) << row)
    }

    /// Blocks each square that is short of a word of three letters in a line that has words, and then those that
    /// this leaves so.
    pub(super) fn close_short_runs(&mut self) {
        let is_lattice = self.shape.style == Style::Lattice;
        loop {
            let before = self.open;
            let three_down_from = |row: usize| before[row] & before[row + 1] & before[row + 2];
            for (row, open) in self.open[..self.shape.size.rows()].iter_mut().enumerate() {
                let three_across = *open & *open >> 1 & *open >> 2;
                let across = three_across | three_across << 1 | three_across << 2;
                let down = (row.saturating_sub(2)..=row).fold(0, |any, top| any | three_down_from(top));
                *open = match (is_lattice, row % 2) {
                    (false, _) => across & down,
                    (true, 0) => across & (down | !EVEN_COLUMNS),
                    (true, _) => down,
                };
            }
            if self.open == before {
                return;
            }
        }
    }

    /// Whether the open squares are in one piece, which reaches every row and column.
    pub(super) fn is_whole(&self) -> bool {
        let columns_reached = self.rows().iter().fold(0, |any, row| any | row);
        columns_reached == self.shape.whole_row() && !self.rows().contains(&0) && is_one_piece(self.rows())
    }

    /// Whether a solver can get everywhere by passages that are two squares wide.
    pub(super) fn has_wide_passages(&self) -> bool {
        let mut corners: Rows = [0; _];
        corners.iter_mut().zip(two_by_twos(self.rows().iter().copied())).for_each(|(row, bits)| *row = bits);
        is_one_piece(&corners[..self.rows().len()])
    }

    pub(super) fn count(&self) -> usize {
        self.shape.size.area() - ones(self.rows().iter().copied())
    }

    /// The squares of four blocks.
    pub(super) fn clumps(&self) -> usize {
        ones(two_by_twos(self.rows().iter().map(|row| self.shape.whole_row() & !row)))
    }

    /// Adds to some squares the open ones beside them.
    pub(super) fn spread(&self, squares: &mut Rows) {
        let before = *squares;
        for (row, open) in self.rows().iter().enumerate() {
            squares[row] |=
                (before[row] << 1 | before[row] >> 1 | before[row.saturating_sub(1)] | before[row + 1])
                    & open;
        }
    }

    /// Those across, and then those down.
    pub(super) fn runs(&self) -> Vec<Run> {
        let size = self.shape.size;
        let lines = |count| (0..count).step_by(self.shape.spacing());
        let across = lines(size.rows()).flat_map(|row| runs_in(Direction::Across, row, self.open[row]));
        let down = lines(size.cols())
            .flat_map(|col| runs_in(Direction::Down, col, self.column(col, 0..size.rows())));
        let mut runs = Vec::with_capacity(size.area() / 2);
        across.chain(down).for_each(|run| runs.push(run));
        runs
    }
}

pub(super) fn runs_in(direction: Direction, line: usize, mut open: u64) -> impl Iterator<Item = Run> {
    std::iter::from_fn(move || {
        let start = (open != 0).then(|| open.trailing_zeros() as usize)?;
        let length = (open >> start).trailing_ones() as usize;
        open &= !0 << (start + length);
        Some(Run { direction, line, start, length })
    })
}

/// The places of the bits that are set.
pub(super) fn bits_in(bits: u64) -> impl Iterator<Item = usize> {
    crate::dictionary::words_in(0, bits).map(|place| place as usize)
}

pub(super) fn has(squares: &Rows, at: Coord) -> bool {
    squares[at.row()] >> at.col() & 1 == 1
}

fn ones(rows: impl Iterator<Item = u64>) -> usize {
    rows.map(|row| row.count_ones() as usize).sum()
}

/// The top left corner of each 2x2 square of set bits.
fn two_by_twos(rows: impl Iterator<Item = u64> + Clone) -> impl Iterator<Item = u64> {
    rows.clone().zip(rows.skip(1)).map(|(upper, lower)| upper & lower).map(|both| both & both >> 1)
}

/// Floods the set bits from the first.
fn is_one_piece(rows: &[u64]) -> bool {
    let Some(first) = rows.iter().position(|&row| row != 0) else { return false };
    let mut reached: Rows = [0; _];
    reached[first] = 1 << rows[first].trailing_zeros();
    loop {
        let mut has_grown = false;
        for row in (0..rows.len()).chain((0..rows.len()).rev()) {
            let near = reached[row] | reached[row] >> 1 | reached[row.saturating_sub(1)] | reached[row + 1];
            let (open, near) = (rows[row], near & rows[row]);
            // The carry of an addition runs to the end of each run that has been reached.
            let now = near | (open & !(open + near));
            has_grown |= std::mem::replace(&mut reached[row], now) != now;
        }
        if !has_grown || reached[..rows.len()] == *rows {
            return reached[..rows.len()] == *rows;
        }
    }
}
