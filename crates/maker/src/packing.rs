//! Packs the separate pieces of a layout onto one board. They never touch, not even at a corner.

use std::cmp::{self, Reverse};

use crosshunt_core::random::Random;
use crosshunt_core::{Coord, Size};

use crate::task::{Arrangement, Placement, Task, area_as_square};

/// Pieces to add to boards of each width, over all the orders that are tried.
const PIECES_TO_TRY: usize = 120;

pub(crate) struct Packing<'a> {
    task: &'a Task,
    size: Size,
    /// For each row, a bit for each square that holds a letter or is next to one.
    taken: Vec<u64>,
    pieces: Vec<Vec<Placement>>,
}

impl<'a> Packing<'a> {
    pub(crate) fn new(task: &'a Task, size: Size) -> Self {
        Self { task, size, taken: vec![0; size.rows()], pieces: Vec::new() }
    }

    pub(crate) fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    pub(crate) fn word_count(&self) -> usize {
        self.pieces.iter().map(Vec::len).sum()
    }

    /// Puts a piece as high as it goes, turned if that is higher. Returns whether it had room.
    pub(crate) fn add(&mut self, piece: &[Placement]) -> bool {
        let upright = Arrangement::cropped(&self.task.words, piece.to_vec());
        let turned = upright.transposed();
        let with_room = |piece: Arrangement| {
            let letters = self.letters_by_row(&piece);
            Some((self.first_room(&letters, piece.size)?, letters, piece))
        };
        let options = [upright, turned].into_iter().filter_map(with_room);
        let highest =
            options.min_by_key(|(corner, _, piece)| (corner.row() + piece.size.rows(), corner.col()));
        let Some((corner, letters, piece)) = highest else { return false };

        for (row, mask) in (corner.row()..).zip(letters) {
            let mask = mask << corner.col();
            for taken in self.taken.iter_mut().take(row + 2).skip(row.saturating_sub(1)) {
                *taken |= mask << 1 | mask | mask >> 1;
            }
        }
        let moved = |place: Placement| Placement {
            start: Coord::new(place.start.row() + corner.row(), place.start.col() + corner.col()),
            ..place
        };
        self.pieces.push(piece.placements.into_iter().map(moved).collect());
        true
    }

    fn letters_by_row(&self, piece: &Arrangement) -> Vec<u64> {
        let mut rows = vec![0; piece.size.rows()];
        for place in &piece.placements {
            for at in (0..self.task.words[place.word].len()).map(|index| place.square(index)) {
                rows[at.row()] |= 1 << at.col();
            }
        }
        rows
    }

    /// The first place, in reading order, for the top left corner of a piece.
    fn first_room(&self, letters: &[u64], piece: Size) -> Option<Coord> {
        self.size.coords().find(|corner| {
            let is_clear = |(taken, letters): (&u64, &u64)| taken & (letters << corner.col()) == 0;
            corner.row() + piece.rows() <= self.size.rows()
                && corner.col() + piece.cols() <= self.size.cols()
                && self.taken[corner.row()..].iter().zip(letters).all(is_clear)
        })
    }

    fn arrangement(&self) -> Arrangement {
        Arrangement::cropped(&self.task.words, self.pieces.concat())
    }
}

/// The same pieces in the least room that is found, by packing them to each width in several orders.
pub(crate) fn tightest(packing: Packing, random: &mut Random) -> Arrangement {
    let room =
        |layout: &Arrangement| (area_as_square(layout.size.rows(), layout.size.cols()), layout.size.area());
    let mut best = packing.arrangement();
    let Packing { task, size, mut pieces, .. } = packing;
    pieces.sort_by_key(|piece| Reverse(piece.len()));
    for _ in 0..PIECES_TO_TRY.div_ceil(pieces.len()) {
        for narrower in (1..=size.cols()).filter_map(|cols| Size::new(size.rows(), cols).ok()) {
            let mut packing = Packing::new(task, narrower);
            if pieces.iter().all(|piece| packing.add(piece)) {
                best = cmp::min_by_key(best, packing.arrangement(), room);
            }
        }
        random.shuffle(&mut pieces);
    }
    best.wide_if_free(task)
}
