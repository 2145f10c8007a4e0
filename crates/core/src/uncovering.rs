use crate::classic::{self, POINTS_PER_LETTER};
use crate::{Coord, Grid, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cover {
    Covered,
    Missed,
    Showing,
}

/// The mask of a game in which words are uncovered. It is all that the classic rules need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Uncovering {
    pub(crate) mask: Grid<Cover>,
    /// The letters that the last move uncovered.
    pub(crate) fresh: Vec<Coord>,
    pub(crate) score: usize,
    pub(crate) misses: usize,
    pub(crate) hidden_letters: usize,
}

impl Uncovering {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let squares = puzzle.squares();
        let mask = Grid::from_fn(puzzle.size(), |at| {
            if squares[at].is_given() { Cover::Showing } else { Cover::Covered }
        });
        let hidden_letters =
            squares.iter().filter(|(_, square)| square.is_letter() && !square.is_given()).count();
        Self { mask, fresh: Vec::new(), score: 0, misses: 0, hidden_letters }
    }

    pub(crate) fn is_showing(&self, at: Coord) -> bool {
        self.mask[at] == Cover::Showing
    }

    /// Makes the classic move, and returns its message.
    pub(crate) fn dig(&mut self, puzzle: &Puzzle, coord: &str) -> String {
        let turn = classic::dig(puzzle.squares(), |at| self.is_showing(at), coord);
        self.show(turn.opened().iter().copied());
        if let Some(at) = turn.missed().filter(|&at| self.mask[at] != Cover::Missed) {
            self.mask[at] = Cover::Missed;
            self.misses += 1;
        }
        turn.message().to_owned()
    }

    /// Makes these letters show, as the whole effect of a move.
    pub(crate) fn show(&mut self, squares: impl IntoIterator<Item = Coord>) {
        self.fresh.clear();
        for at in squares {
            if !self.is_showing(at) {
                self.mask[at] = Cover::Showing;
                self.fresh.push(at);
            }
        }
        self.score += POINTS_PER_LETTER * self.fresh.len();
        self.hidden_letters -= self.fresh.len();
    }
}
