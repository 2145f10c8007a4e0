use std::fmt;

use super::{Hunt, islands};
use crate::{Coord, Entry, Puzzle, Seen, Size};

/// What hunt tells its player, beyond the mask.
#[derive(Clone, Copy)]
pub struct HuntView<'a> {
    hunt: &'a Hunt,
    puzzle: &'a Puzzle,
}

/// A word that may be named. Its place is not told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HuntClue<'a> {
    length: usize,
    text: &'a str,
}

impl<'a> HuntClue<'a> {
    /// The number of squares.
    pub fn length(self) -> usize {
        self.length
    }

    /// The clue, which is empty if the word has none.
    pub fn text(self) -> &'a str {
        self.text
    }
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
        islands::count(self.puzzle)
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

    /// The words that may be named. They are sorted by length and clue, so the order tells no place.
    pub fn clues(self) -> Vec<HuntClue<'a>> {
        let clue = |entry: &'a Entry| HuntClue { length: entry.length(), text: entry.clue().text() };
        let mut clues: Vec<_> = self.hunt.clued(self.puzzle).map(clue).collect();
        clues.sort_unstable_by_key(|clue| (clue.length, clue.text));
        clues
    }

    /// The square that a hint has shown, until the board changes.
    pub fn hint(self) -> Option<Coord> {
        self.hunt.hint
    }

    pub(super) fn size(self) -> Size {
        self.puzzle.size()
    }

    pub(super) fn seen(self, at: Coord) -> Seen<'a> {
        self.hunt.board.seen(self.puzzle, at)
    }

    pub(super) fn was_chosen(self, at: Coord) -> bool {
        self.hunt.chosen[at]
    }
}

/// It leaves out the answers, as a derived one would not.
impl fmt::Debug for HuntView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HuntView")
            .field("par", &self.par())
            .field("lengths", &self.lengths())
            .finish_non_exhaustive()
    }
}
