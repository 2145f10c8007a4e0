//! The mask of a game that hides its words: which squares are covered, missed or showing.

use super::Board;
use crate::classic::{self, EMPTY, MISS, Turn};
use crate::outcome::Reply;
use crate::{Coord, Effect, Entry, Grid, Puzzle, Seen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cover {
    Covered,
    Missed,
    Showing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Mask {
    covers: Grid<Cover>,
    just_uncovered: Vec<Coord>,
    uncovered_letters: usize,
    hidden_letters: usize,
    misses: usize,
}

impl Mask {
    /// Only the given letters show.
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let squares = puzzle.squares();
        let cover = |at| if squares[at].is_given() { Cover::Showing } else { Cover::Covered };
        let hidden = squares.iter().filter(|(_, square)| square.is_letter() && !square.is_given());
        Self {
            covers: Grid::from_fn(puzzle.size(), cover),
            just_uncovered: Vec::new(),
            uncovered_letters: 0,
            hidden_letters: hidden.count(),
            misses: 0,
        }
    }

    /// Makes the classic move at a coordinate, which may be invalid.
    pub(super) fn dig(&mut self, puzzle: &Puzzle, coord: &str) -> Reply {
        let turn = classic::dig(puzzle.squares(), |at| self.is_showing(at), coord);
        self.take_turn(&turn)
    }

    /// Makes the classic move at a square of the board.
    pub(super) fn dig_at(&mut self, puzzle: &Puzzle, at: Coord) -> Reply {
        let turn = classic::dig_at(puzzle.squares(), |at| self.is_showing(at), at);
        self.take_turn(&turn)
    }

    fn take_turn(&mut self, turn: &Turn) -> Reply {
        self.uncover(turn.opened().iter().copied());
        if let Some(at) = turn.missed()
            && self.covers[at] != Cover::Missed
        {
            self.covers[at] = Cover::Missed;
            self.misses += 1;
        }
        let effect = if self.just_uncovered.is_empty() { Effect::Missed } else { Effect::Found };
        let dug = turn.missed().or(turn.opened().first().copied());
        Reply::new(effect, dug, turn.message().to_owned())
    }

    /// Makes these letters show. They are all that this move uncovers.
    pub(super) fn uncover(&mut self, letters: impl IntoIterator<Item = Coord>) {
        self.just_uncovered.clear();
        for at in letters {
            if !self.is_showing(at) {
                self.covers[at] = Cover::Showing;
                self.just_uncovered.push(at);
            }
        }
        self.uncovered_letters += self.just_uncovered.len();
        self.hidden_letters -= self.just_uncovered.len();
    }

    /// Records a move that uncovers nothing.
    pub(super) fn uncover_nothing(&mut self) {
        self.just_uncovered.clear();
    }

    pub(super) fn is_showing(&self, at: Coord) -> bool {
        self.covers[at] == Cover::Showing
    }

    /// A word is hidden until all of its letters show.
    pub(super) fn hides(&self, entry: &Entry) -> bool {
        !entry.squares().all(|at| self.is_showing(at))
    }

    /// The letters still hidden in each row.
    pub(super) fn row_counts(&self, puzzle: &Puzzle) -> Vec<usize> {
        self.counts(puzzle, puzzle.size().rows(), Coord::row)
    }

    /// The letters still hidden in each column.
    pub(super) fn col_counts(&self, puzzle: &Puzzle) -> Vec<usize> {
        self.counts(puzzle, puzzle.size().cols(), Coord::col)
    }

    fn counts(&self, puzzle: &Puzzle, lines: usize, line_of: fn(Coord) -> usize) -> Vec<usize> {
        let mut counts = vec![0; lines];
        for (at, square) in puzzle.squares().iter() {
            if square.is_letter() && !self.is_showing(at) {
                counts[line_of(at)] += 1;
            }
        }
        counts
    }
}

impl Board for Mask {
    fn seen<'a>(&self, puzzle: &'a Puzzle, at: Coord) -> Seen<'a> {
        match (self.covers.get(at), puzzle.letter(at)) {
            (Some(Cover::Showing), Some(letter)) => Seen::Letter(letter),
            (Some(Cover::Missed), _) => Seen::Miss,
            _ => Seen::Covered,
        }
    }

    fn write_row(&self, puzzle: &Puzzle, row: usize, text: &mut String) {
        for (cover, square) in self.covers.row(row).iter().zip(puzzle.squares().row(row)) {
            match cover {
                Cover::Covered => text.push(EMPTY),
                Cover::Missed => text.push(MISS),
                Cover::Showing => match square.letter().map(str::as_bytes) {
                    // Pushing one byte is faster than copying so short a string.
                    Some(&[byte]) if byte.is_ascii() => text.push(byte.into()),
                    _ => text.extend(square.initial()),
                },
            }
        }
    }

    /// Given letters are not among them.
    fn scoring_letters(&self) -> usize {
        self.uncovered_letters
    }

    fn is_done(&self, _: &Puzzle) -> bool {
        self.hidden_letters == 0
    }

    fn just_uncovered(&self) -> &[Coord] {
        &self.just_uncovered
    }

    fn misses(&self) -> usize {
        self.misses
    }
}
