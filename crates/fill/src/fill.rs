//! What a filler gives back.

use std::fmt;

use crosshunt_core::{EntryId, Puzzle, Warning};

use crate::{Trouble, grid};

/// A grid that has been filled, or else the reason why it has not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fill {
    pub(crate) grid: Puzzle,
    pub(crate) puzzle: Puzzle,
    pub(crate) outcome: Outcome,
    pub(crate) words: Vec<ScoredWord>,
    pub(crate) trouble: Option<Trouble>,
    pub(crate) unplaced: Vec<String>,
    pub(crate) warnings: Vec<Warning>,
}

/// How a search ended. It prints as `filled`, `impossible` or `gave up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every square has a letter.
    Filled,
    /// It is certain that these words cannot fill the grid.
    Impossible,
    /// The search ran out of steps, or was stopped.
    GaveUp,
}

/// A word of the dictionary in an entry of the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoredWord {
    /// Where it goes.
    pub entry: EntryId,
    /// Its letters.
    pub answer: String,
    /// Its score in the dictionary.
    pub score: u16,
}

impl Fill {
    pub(crate) fn filled(grid: Puzzle, puzzle: Puzzle, mut words: Vec<ScoredWord>) -> Self {
        words.sort_by_key(|word| word.score);
        let (unplaced, warnings) = Default::default();
        Self { grid, puzzle, outcome: Outcome::Filled, words, trouble: None, unplaced, warnings }
    }

    pub(crate) fn failed(grid: Puzzle, outcome: Outcome, trouble: Trouble) -> Self {
        Self { outcome, trouble: Some(trouble), ..Self::filled(grid.clone(), grid, Vec::new()) }
    }

    /// The puzzle, which keeps its empty squares unless it was filled.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The grid before it was filled, which for one that was built is its pattern and the user's words.
    pub fn grid(&self) -> &Puzzle {
        &self.grid
    }

    /// How the search ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The words that the filler chose, weakest first. Entries that were given whole are not among them.
    pub fn words(&self) -> &[ScoredWord] {
        &self.words
    }

    /// The few of those words that an editor should look at first.
    pub fn weakest(&self) -> &[ScoredWord] {
        const MOST: usize = 5;
        &self.words[..self.words.len().div_ceil(3).min(MOST)]
    }

    /// The mean score of the words that were chosen, if there are any.
    pub fn mean_score(&self) -> Option<f64> {
        let total: f64 = self.words.iter().map(|word| f64::from(word.score)).sum();
        (!self.words.is_empty()).then(|| total / self.words.len() as f64)
    }

    /// The answers that were given whole more than once. The filler itself repeats none.
    pub fn repeats(&self) -> Vec<String> {
        grid::repeats(&self.puzzle)
    }

    /// The answers that were preferred and are not in the grid, in the order given.
    pub fn unplaced(&self) -> &[String] {
        &self.unplaced
    }

    /// What is unusual about a grid that was designed, and why any word could not go in it.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Where the search failed, if it did.
    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Filled => "filled",
            Self::Impossible => "impossible",
            Self::GaveUp => "gave up",
        })
    }
}
