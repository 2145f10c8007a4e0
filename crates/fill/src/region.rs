//! Fills one part of a grid, in one way after another, and leaves the rest empty.

use crosshunt_core::random::Random;
use crosshunt_core::{Coord, Entry, Puzzle, Warning};

use crate::dictionary::Letter;
use crate::grid::{self, OpenGrid};
use crate::search::{Problem, Words};
use crate::{Fill, Filler, Outcome, Trouble};

/// For a fill of the whole grid, after which the region is filled for itself.
const PATIENCE_WITH_THE_REST: f64 = 2e9;
/// So many tries are made at a fill that differs from the earlier ones.
const TRIES: usize = 12;
/// Each gets this many times the work of the first fill, and no less than a twentieth of a second.
const WORK_FACTOR: u64 = 4;
const LEAST_WORK: u64 = 50_000_000;

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Filler<'_> {
    /// Fills the empty squares of a region, with other letters than it has in any of the `earlier` grids. They are part
    /// of a fill of the whole grid, unless a warning says otherwise.
    pub fn fill_region(&self, grid: &Puzzle, region: &[Coord], earlier: &[Puzzle]) -> Fill {
        let region: Vec<_> = region.iter().copied().filter(|&at| grid::is_empty(grid, at)).collect();
        let whole = self.open(grid);
        if let Some((words, work)) = self.fill_within(&whole, PATIENCE_WITH_THE_REST) {
            return self.another_fill(&whole, words, work, &region, earlier);
        }
        let near = OpenGrid::of_some(grid, &self.vocabulary, |entry| grid::touches(entry, &region));
        match self.first_fill(&near) {
            Ok((words, work)) => Fill {
                warnings: vec![Warning::new("no fill was found for the rest of the grid")],
                ..self.another_fill(&near, words, work, &region, earlier)
            },
            Err((outcome, trouble)) => Fill::failed(grid.clone(), outcome, trouble),
        }
    }

    fn another_fill(
        &self,
        grid: &OpenGrid,
        first: Words,
        work: u64,
        region: &[Coord],
        earlier: &[Puzzle],
    ) -> Fill {
        let mut random = Random::new(self.seed);
        for _ in 0..TRIES {
            let mut problem = grid.problem.clone();
            for word in earlier.iter().filter_map(|fill| self.word_of(fill, grid, region, &mut random)) {
                problem.exclude(&word);
            }
            let mut filler = self.clone();
            filler.seed = random.bits();
            let found = match earlier {
                [] => Some(first.clone()),
                _ => {
                    filler.words_within(&problem, (WORK_FACTOR * work).max(LEAST_WORK) as f64).map(|it| it.0)
                }
            };
            let Some(words) = found else { continue };
            let fill = grid.filled_at(&filler.polished_near(grid, &problem, words, region), region);
            let is_new = |other: &Puzzle| region.iter().any(|&at| other.letter(at) != fill.puzzle.letter(at));
            if earlier.iter().all(is_new) {
                return fill;
            }
        }
        Fill::failed(grid.puzzle.clone(), Outcome::GaveUp, Trouble::of_no_other())
    }

    /// One of the words that an earlier fill has in the region, by lot.
    fn word_of(
        &self,
        fill: &Puzzle,
        grid: &OpenGrid,
        region: &[Coord],
        random: &mut Random,
    ) -> Option<Vec<Letter>> {
        let is_chosen = |entry: &&Entry| grid::touches(entry, region) && !grid::is_open(fill, entry);
        let chosen: Vec<_> = grid.entries.iter().copied().filter(is_chosen).collect();
        self.vocabulary.dictionary.alphabet().spell(&fill.answer(random.pick(&chosen)?))
    }

    /// Raises the score of the entries that touch some squares. The others only show that there is a fill.
    pub(crate) fn polished_near(
        &self,
        grid: &OpenGrid,
        problem: &Problem,
        mut words: Words,
        squares: &[Coord],
    ) -> Words {
        let mut is_free = vec![false; problem.cells.len()];
        let near = grid.entries.iter().filter(|entry| grid::touches(entry, squares));
        near.flat_map(|entry| entry.squares())
            .filter_map(|at| grid.cell(at))
            .for_each(|cell| is_free[cell] = true);
        let (part, slots) = problem.part(&words, &is_free);
        if !slots.is_empty() {
            let better = self.polished(
                &part,
                slots.iter().map(|&slot| words[slot]).collect(),
                grid.puzzle.size(),
                0.0,
            );
            slots.iter().zip(better).for_each(|(&slot, word)| words[slot] = word);
        }
        words
    }
}
