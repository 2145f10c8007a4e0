//! A pattern of blocks that looks the same upside down, as a row of bits for each row of squares.

use std::ops::Range;

use crosshunt_core::{Coord, Direction, Size};

/// Bit `c` of row `r` is set if that square is open. Rows past the last are empty.
type Rows = [u64; Size::MAX_SIDE + 2];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Blocks {
    pub(super) size: Size,
    open: Rows,
}

/// The squares of one word.
pub(super) struct Run {
    pub(super) direction: Direction,
    /// Its row or its column.
    pub(super) line: usize,
    pub(super) span: Range<usize>,
}

impl Run {
    pub(super) fn squares(&self) -> impl Iterator<Item = Coord> {
        self.span.clone().map(|along| match self.direction {
            Direction::Across => Coord::new(self.line, along),
            Direction::Down => Coord::new(along, self.line),
        })
    }
}

impl Blocks {
    pub(super) fn none(size: Size) -> Self {
        Self {
            size,
            open: std::array::from_fn(|row| if row < size.rows() { (1 << size.cols()) - 1 } else { 0 }),
        }
    }

    pub(super) fn is_open(&self, at: Coord) -> bool {
        self.size.contains(at) && self.open[at.row()] >> at.col() & 1 == 1
    }

    pub(super) fn opposite(&self, at: Coord) -> Coord {
        Coord::new(self.size.rows() - 1 - at.row(), self.size.cols() - 1 - at.col())
    }

    /// Changes a square and its opposite.
    pub(super) fn set(&mut self, at: Coord, is_open: bool) {
        for at in [at, self.opposite(at)] {
            self.open[at.row()] = self.open[at.row()] & !(1 << at.col()) | u64::from(is_open) << at.col();
        }
    }

    /// Blocks each square that is in a run of one or two, and then those that this leaves in one.
    pub(super) fn close_short_runs(&mut self) {
        loop {
            let before = self.open;
            let three_down_from = |row: usize| before[row] & before[row + 1] & before[row + 2];
            for (row, open) in self.open[..self.size.rows()].iter_mut().enumerate() {
                let three_across = *open & *open >> 1 & *open >> 2;
                let in_word_down =
                    (row.saturating_sub(2)..=row).fold(0, |any, top| any | three_down_from(top));
                *open = (three_across | three_across << 1 | three_across << 2) & in_word_down;
            }
            if self.open == before {
                return;
            }
        }
    }

    /// Whether the open squares are in one piece, which reaches every row and column.
    pub(super) fn is_whole(&self) -> bool {
        let rows = &self.open[..self.size.rows()];
        let columns_reached = rows.iter().fold(0, |any, row| any | row).count_ones() as usize;
        columns_reached == self.size.cols() && !rows.contains(&0) && is_one_piece(&self.open)
    }

    /// Whether a solver can get everywhere by passages that are two squares wide.
    pub(super) fn has_wide_passages(&self) -> bool {
        is_one_piece(&two_by_twos(&self.open))
    }

    pub(super) fn count(&self) -> usize {
        self.size.area() - ones(&self.open)
    }

    /// The squares of four blocks.
    pub(super) fn clumps(&self) -> usize {
        let all = Self::none(self.size).open;
        ones(&two_by_twos(&std::array::from_fn(|row| all[row] & !self.open[row])))
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = Run> {
        let rows = &self.open[..self.size.rows()];
        let column = move |col: usize| rows.iter().rev().fold(0, |bits, row| bits << 1 | row >> col & 1);
        let across = rows.iter().enumerate().flat_map(|(row, &bits)| runs_in(Direction::Across, row, bits));
        across.chain((0..self.size.cols()).flat_map(move |col| runs_in(Direction::Down, col, column(col))))
    }
}

fn runs_in(direction: Direction, line: usize, mut bits: u64) -> impl Iterator<Item = Run> {
    std::iter::from_fn(move || {
        let start = (bits != 0).then(|| bits.trailing_zeros())?;
        let end = start + (bits >> start).trailing_ones();
        bits &= !0 << end;
        Some(Run { direction, line, span: start as usize..end as usize })
    })
}

fn ones(rows: &Rows) -> usize {
    rows.iter().map(|row| row.count_ones() as usize).sum()
}

/// The top left corner of each 2x2 square of set bits.
fn two_by_twos(rows: &Rows) -> Rows {
    std::array::from_fn(|row| {
        let both = rows[row] & rows.get(row + 1).unwrap_or(&0);
        both & both >> 1
    })
}

/// Floods the set bits from the first.
fn is_one_piece(rows: &Rows) -> bool {
    let Some(first) = rows.iter().position(|&row| row != 0) else { return false };
    let mut reached: Rows = [0; _];
    reached[first] = 1 << rows[first].trailing_zeros();
    loop {
        let before = reached;
        for row in (0..Size::MAX_SIDE).chain((0..Size::MAX_SIDE).rev()).filter(|&row| rows[row] != 0) {
            let beside = reached[row] << 1 | reached[row] >> 1;
            reached[row] |= (beside | reached[row.saturating_sub(1)] | reached[row + 1]) & rows[row];
        }
        if reached == before {
            return reached == *rows;
        }
    }
}
