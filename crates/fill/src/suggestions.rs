//! The words for one entry that are proved to leave the grid fillable.

use std::ops::ControlFlow;

use crosshunt_core::{EntryId, Puzzle, parallel};

use crate::error::Cause;
use crate::search::{self, Finding, Plan};
use crate::{FillError, Filler, Outcome, Progress, ScoredWord, Trouble, grid};

/// For all the words that are tried.
const WORK: f64 = 6e9;
/// A word gets this many times the work that the grid took without it, and no less than a twentieth of a second.
const WORK_FACTOR: u64 = 4;
const LEAST_WORK_FOR_A_WORD: u64 = 50_000_000;
const BATCH: usize = 8;

/// The best words for one entry, each of which is part of a fill that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestions {
    /// How the search for any fill of the grid ended.
    pub outcome: Outcome,
    /// Where it failed, if it did.
    pub trouble: Option<Trouble>,
    /// Best first.
    pub words: Vec<ScoredWord>,
    /// Words that score as well as the last of those, and were neither ruled out nor found a fill in time.
    pub undecided: Vec<ScoredWord>,
}

impl Filler<'_> {
    /// Finds up to `most` words for an entry that leave the rest of the grid fillable.
    ///
    /// # Errors
    /// The entry is not in the grid or has no empty square, or an empty square is in no entry.
    pub fn suggest(&self, grid: &Puzzle, entry: EntryId, most: usize) -> Result<Suggestions, FillError> {
        grid::refuse_lone_squares(grid)?;
        if !grid::is_open(grid, grid.entry(entry).ok_or(Cause::NoSuchEntry(entry))?) {
            return Err(Cause::AlreadyFilled(entry).into());
        }
        let grid = self.open(grid);
        let (known, first_work) = match self.first_fill(&grid) {
            Ok(found) => found,
            Err((outcome, trouble)) => {
                return Ok(Suggestions {
                    outcome,
                    trouble: Some(trouble),
                    words: Vec::new(),
                    undecided: Vec::new(),
                });
            }
        };
        let slot = grid.slot_of(entry).expect("it has a word, so it is a slot");
        let all = self.plan(self.at_least(WORK));
        let each = Plan {
            work: (WORK_FACTOR * first_work).clamp(LEAST_WORK_FOR_A_WORD, all.work / 20),
            threads: 1,
            ..all
        };
        let problem = &grid.problem;
        let attempt = |&word: &_| match word == known[slot] {
            true => (Finding::Filled(known.clone()), 0),
            false => search::find(&problem.with_word(slot, word), &each, &mut |_| ControlFlow::Continue(())),
        };

        let (mut words, mut undecided, mut work) = (Vec::new(), Vec::new(), 0);
        for batch in search::candidates(problem, slot).unwrap_or_default().chunks(BATCH) {
            let done = (work as f64 / all.work as f64).max(words.len() as f64 / most as f64);
            if done >= 1.0 || self.report(Progress::Improving(done)).is_break() {
                break;
            }
            for (&word, (finding, spent)) in batch.iter().zip(parallel::map(batch, all.threads, attempt)) {
                work += spent;
                match finding {
                    _ if words.len() == most => break,
                    Finding::Filled(_) => words.push(word),
                    Finding::GaveUp(_) => undecided.push(word),
                    Finding::Impossible(_) => {}
                }
            }
        }
        if words.len() < most && !words.contains(&known[slot]) {
            words.push(known[slot]);
        }
        let scored = |words: Vec<_>| words.into_iter().map(|word| grid.scored(slot, word)).collect();
        Ok(Suggestions {
            outcome: Outcome::Filled,
            trouble: None,
            words: scored(words),
            undecided: scored(undecided),
        })
    }
}
