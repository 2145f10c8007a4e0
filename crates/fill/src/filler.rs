//! The [`Filler`]: its settings, and how much work it gives to each stage of a fill.

use std::fmt;
use std::num::NonZero;
use std::ops::ControlFlow;

use crosshunt_core::{Puzzle, Size, parallel};

use crate::SHORTEST_WORD;
use crate::grid::{self, OpenGrid};
use crate::pattern::Designer;
use crate::search::{self, Finding, Plan, Problem, Words};
use crate::{Dictionary, Fill, FillError, Outcome, Trouble};

/// Work is counted in units of about a nanosecond on one core. This much is spent before giving up.
const PATIENCE: f64 = 40e9;
/// Or so many patterns are tried, if that comes first.
const PATTERNS: f64 = 160.0;
/// For raising the score.
const POLISH: f64 = 1.6e9;
/// With no more empty squares than a mini has, a twentieth of that finds much the same.
const MINI_SQUARES: usize = 25;
/// More than a day's work, and little enough that no count of it overflows.
const MAX_EFFORT: f64 = 1e6;

/// Fills grids. The same grid, words, settings and version give the same fill on every machine.
///
/// ```
/// use crosshunt_core::{Grid, Puzzle, Size, Square};
/// use crosshunt_fill::{Dictionary, Filler, Outcome};
///
/// let mut dictionary = Dictionary::new();
/// dictionary.add("cab\nore\nwed\ncow\nare\nbed")?;
/// let grid = Puzzle::new(Grid::filled(Size::new(3, 3)?, Square::new(Square::UNKNOWN)?));
///
/// assert_eq!(Filler::new(&dictionary, 1).fill(&grid)?.words().len(), 6);
/// assert_eq!(Filler::new(&dictionary, 1).ban("cow").fill(&grid)?.outcome(), Outcome::Impossible);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Filler<'a> {
    pub(crate) dictionary: &'a Dictionary,
    seed: u64,
    effort: f64,
    threads: Option<NonZero<usize>>,
    min_score: u16,
    banned: Vec<String>,
    watch: Option<&'a dyn Fn(Progress) -> ControlFlow<()>>,
}

/// What a filler is doing, and the share of the steps for it that it has taken.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Progress {
    /// Looking for a first fill. At 1 it gives up.
    Searching(f64),
    /// Raising the score, or trying words to suggest.
    Improving(f64),
}

impl Progress {
    /// The share, from 0 to 1.
    pub fn done(self) -> f64 {
        let (Self::Searching(done) | Self::Improving(done)) = self;
        done
    }
}

impl<'a> Filler<'a> {
    /// The fewest rows or columns of a grid that is [built](Self::build).
    pub const MIN_SIDE: usize = SHORTEST_WORD;

    /// A filler that may use any word of the dictionary.
    pub fn new(dictionary: &'a Dictionary, seed: u64) -> Self {
        Self { dictionary, seed, effort: 1.0, threads: None, min_score: 0, banned: Vec::new(), watch: None }
    }

    /// Multiplies the steps that raise the score: 0 stops at the first fill, and 1 takes about a second on two
    /// cores. Above 1 it also puts off giving up.
    #[must_use]
    pub fn effort(self, effort: f64) -> Self {
        Self { effort: effort.clamp(0.0, MAX_EFFORT), ..self }
    }

    /// Limits the threads, which changes the time taken and never the result.
    #[must_use]
    pub fn threads(self, threads: Option<NonZero<usize>>) -> Self {
        Self { threads, ..self }
    }

    /// Leaves out the words that score less than this.
    #[must_use]
    pub fn min_score(self, min_score: Option<u16>) -> Self {
        Self { min_score: min_score.unwrap_or(0), ..self }
    }

    /// Leaves out a word.
    #[must_use]
    pub fn ban(mut self, word: &str) -> Self {
        self.banned.push(word.to_owned());
        self
    }

    /// Has the calling thread tell `watch` of progress, many times a second. If it breaks, the result is the
    /// best so far.
    #[must_use]
    pub fn watch(self, watch: &'a dyn Fn(Progress) -> ControlFlow<()>) -> Self {
        Self { watch: Some(watch), ..self }
    }

    /// Fills the empty squares of a grid, with no word twice. Entries that are given whole need not be in the
    /// dictionary.
    ///
    /// # Errors
    /// An empty square is in no entry.
    pub fn fill(&self, grid: &Puzzle) -> Result<Fill, FillError> {
        grid::refuse_lone_squares(grid)?;
        let grid = self.open(grid);
        Ok(match self.first_fill(&grid) {
            Ok((words, _)) => self.polished(&grid, words),
            Err((outcome, trouble)) => grid.unfilled(outcome, trouble),
        })
    }

    /// Makes a pattern of blocks and fills it. The pattern is symmetric and connected, has no word under three
    /// letters, and has the theme entries across, in symmetric places.
    ///
    /// # Errors
    /// The size is under 3x3, or the theme entries cannot be placed in it.
    pub fn build(&self, size: Size, theme: &[impl AsRef<str>]) -> Result<Fill, FillError> {
        let designer = Designer::new(self.dictionary, self.min_score, &self.banned, size, theme)?;
        let watch = &mut |done| self.report(Progress::Searching(done));
        let attempt = designer.design(&self.plan(self.at_least(PATIENCE)), self.at_least(PATTERNS), watch)?;
        let grid = designer.grid_of(&attempt);
        Ok(match &attempt.finding {
            Finding::Filled(words) => self.polished(&grid, words.clone()),
            // Another pattern might have done, so nothing is proved.
            Finding::Impossible(_) | Finding::GaveUp(_) => {
                grid.unfilled(Outcome::GaveUp, Trouble::of_design())
            }
        })
    }

    pub(crate) fn open<'g>(&'g self, grid: &'g Puzzle) -> OpenGrid<'g> {
        OpenGrid::new(grid, self.dictionary, self.min_score, &self.banned)
    }

    /// The words, and the work that they took.
    pub(crate) fn first_fill(&self, grid: &OpenGrid) -> Result<(Words, u64), (Outcome, Trouble)> {
        if let Some(trouble) = Trouble::of_entries_without_words(grid) {
            return Err((Outcome::Impossible, trouble));
        }
        let plan = self.plan(self.at_least(PATIENCE));
        match search::find(&grid.problem, &plan, &mut |done| self.report(Progress::Searching(done))) {
            (Finding::Filled(words), work) => Ok((words, work)),
            (Finding::Impossible(blame), _) => {
                Err((Outcome::Impossible, Trouble::of_worst_part(grid, &blame)))
            }
            (Finding::GaveUp(blame), _) => Err((Outcome::GaveUp, Trouble::of_worst_part(grid, &blame))),
        }
    }

    fn polished(&self, grid: &OpenGrid, words: Words) -> Fill {
        let plan = self.plan(self.effort * polish_for(&grid.problem));
        grid.filled(&search::polish(&grid.problem, words, &plan, &mut |done| {
            self.report(Progress::Improving(done))
        }))
    }

    pub(crate) fn plan(&self, work: f64) -> Plan {
        let threads = parallel::thread_count(self.threads);
        Plan { seed: self.seed, work: work as u64, threads }
    }

    /// Work in proportion to the effort, but never less than the usual.
    pub(crate) fn at_least(&self, work: f64) -> f64 {
        work * self.effort.max(1.0)
    }

    pub(crate) fn report(&self, progress: Progress) -> ControlFlow<()> {
        self.watch.map_or(ControlFlow::Continue(()), |watch| watch(progress))
    }
}

fn polish_for(problem: &Problem) -> f64 {
    let empty = problem.cells.iter().filter(|cell| cell.given.is_none()).count();
    if empty > MINI_SQUARES { POLISH } else { POLISH / 20.0 }
}

impl fmt::Debug for Filler<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Filler")
            .field("seed", &self.seed)
            .field("effort", &self.effort)
            .finish_non_exhaustive()
    }
}
