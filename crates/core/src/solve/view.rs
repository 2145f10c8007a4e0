use super::Solve;
use crate::{Coord, Grid, Guess, Mark, Puzzle};

/// What a solver sees: the empty puzzle, and their own letters.
#[derive(Clone, Copy, Debug)]
pub struct SolveView<'a> {
    solve: &'a Solve,
}

impl<'a> SolveView<'a> {
    pub(crate) fn new(solve: &'a Solve) -> Self {
        Self { solve }
    }

    /// The shape, the marks and the clues. Every letter in it is `?`.
    pub fn blank(self) -> &'a Puzzle {
        &self.solve.blank
    }

    /// What is written in each square, given letters included.
    pub fn guesses(self) -> &'a Grid<Guess> {
        &self.solve.guesses
    }

    /// Whether a square can be written in. Blocks, given letters and revealed ones cannot.
    pub fn is_open(self, at: Coord) -> bool {
        self.solve.is_open(at)
    }

    /// The number of squares that have nothing in them yet.
    pub fn empty_squares(self) -> usize {
        self.guesses().iter().filter(|&(at, guess)| self.is_open(at) && guess.is_empty()).count()
    }

    /// The number of squares that the solver asked to see.
    pub fn revealed(self) -> usize {
        self.guesses().iter().filter(|(_, guess)| guess.mark() == Mark::Revealed).count()
    }
}
