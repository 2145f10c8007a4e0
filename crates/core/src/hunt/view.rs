use super::{Hunt, count_islands};
use crate::{Coord, Puzzle};

/// What hunt tells its player, beyond the mask.
#[derive(Clone, Copy)]
pub struct HuntView<'a> {
    hunt: &'a Hunt,
    puzzle: &'a Puzzle,
}

impl<'a> HuntView<'a> {
    pub(crate) fn new(hunt: &'a Hunt, puzzle: &'a Puzzle) -> Self {
        Self { hunt, puzzle }
    }

    /// The moves that the bot needs, which never names a word.
    pub fn par(self) -> usize {
        self.hunt.par
    }

    /// The moves of a perfect game: one dig for each island.
    pub fn perfect(self) -> usize {
        count_islands(self.puzzle)
    }

    /// The letters still hidden in each row.
    pub fn row_counts(self) -> Vec<usize> {
        self.counts(self.puzzle.size().rows(), Coord::row)
    }

    /// The letters still hidden in each column.
    pub fn col_counts(self) -> Vec<usize> {
        self.counts(self.puzzle.size().cols(), Coord::col)
    }

    fn counts(self, lines: usize, line_of: fn(Coord) -> usize) -> Vec<usize> {
        let mut counts = vec![0; lines];
        for (at, square) in self.puzzle.squares().iter() {
            counts[line_of(at)] += usize::from(square.is_letter() && !self.hunt.board.is_showing(at));
        }
        counts
    }

    /// The lengths of the hidden words, from the shortest.
    pub fn lengths(self) -> Vec<usize> {
        let hidden = self.puzzle.entries().iter().filter(|entry| self.hunt.is_hidden(entry));
        let mut lengths: Vec<_> = hidden.map(|entry| entry.length()).collect();
        lengths.sort_unstable();
        lengths
    }

    /// The length and clue of each word that may be named. They are sorted, so the order tells no place.
    pub fn clues(self) -> Vec<(usize, &'a str)> {
        let mut clues: Vec<_> =
            self.hunt.clued(self.puzzle).map(|entry| (entry.length(), entry.clue().text())).collect();
        clues.sort_unstable();
        clues
    }

    /// Whether the player has dug this square.
    pub fn was_chosen(self, at: Coord) -> bool {
        self.hunt.chosen.get(at) == Some(&true)
    }

    /// The square that a hint has shown, until the board changes.
    pub fn hint(self) -> Option<Coord> {
        self.hunt.hint
    }
}
