//! The [`Filler`]: its settings, and how much work it gives to each stage of a fill.

use std::fmt;
use std::num::NonZero;
use std::ops::ControlFlow;

use crosshunt_core::{Puzzle, Size, parallel};

use crate::grid::{self, OpenGrid};
use crate::search::{self, Finding, Plan, Problem, Words};
use crate::vocabulary::Vocabulary;
use crate::{Dictionary, Fill, FillError, Outcome, SHORTEST_WORD, Style, Symmetry, Trouble};

/// Work is counted in units of about a nanosecond on one core. This much is spent before giving up.
pub(crate) const PATIENCE: f64 = 40e9;
/// For raising the score.
const POLISH: f64 = 1.6e9;
/// With no more empty squares than a mini has, a tenth of that finds much the same.
const MINI_SQUARES: usize = 25;
/// With so few squares, and so few of them empty, polishing finds the best fill of all.
const SMALL_GRID: usize = 8 * 8;
const FEW_SQUARES: usize = 34;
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
    pub(crate) vocabulary: Vocabulary<'a>,
    pub(crate) seed: u64,
    pub(crate) effort: f64,
    pub(crate) style: Style,
    pub(crate) symmetry: Option<Symmetry>,
    threads: Option<NonZero<usize>>,
    watch: Option<&'a dyn Fn(Progress) -> ControlFlow<()>>,
    pub(crate) preview: Option<&'a dyn Fn(&Fill)>,
}

/// What a filler is doing, and the share of the steps for it that it has taken.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Progress {
    /// Looking for a first fill. At 1 it gives up.
    Searching(f64),
    /// Raising the score, fitting in more of a list, or trying words to suggest.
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
        Self {
            vocabulary: Vocabulary::new(dictionary),
            seed,
            effort: 1.0,
            style: Style::Dense,
            symmetry: None,
            threads: None,
            watch: None,
            preview: None,
        }
    }

    /// Multiplies the steps that raise the score: 0 stops at the first fill, and 1 takes about a second on two
    /// cores. It does the same for fitting in a list. Above 1 it also puts off giving up.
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
    pub fn min_score(mut self, min_score: Option<u16>) -> Self {
        self.vocabulary.min_score = min_score.unwrap_or(0);
        self
    }

    /// Leaves out a word.
    #[must_use]
    pub fn ban(mut self, word: &str) -> Self {
        self.vocabulary.ban(&self.vocabulary.dictionary.alphabet().spell(word).unwrap_or_default());
        self
    }

    /// Lets a grid have two forms of one word, such as AREA and AREAS. With
    /// [foreign lists](Dictionary::with_foreign_lists) alone, it always may.
    #[must_use]
    pub fn allow_forms(mut self, allows_forms: bool) -> Self {
        self.vocabulary.allows_forms = allows_forms;
        self
    }

    /// The kind of pattern to [design](Self::design).
    #[must_use]
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// The symmetry of a pattern that is [designed](Self::design). By default it is rotational, unless theme entries
    /// with no size given need a mirror.
    #[must_use]
    pub fn symmetry(self, symmetry: Option<Symmetry>) -> Self {
        Self { symmetry, ..self }
    }

    /// Has the calling thread give `preview` the first fill that is found, or with a list, each whole grid that holds
    /// more of it than those before. That never changes the result.
    #[must_use]
    pub fn preview(self, preview: &'a dyn Fn(&Fill)) -> Self {
        Self { preview: Some(preview), ..self }
    }

    /// Has the calling thread tell `watch` of progress, many times a second. If it breaks, the result is the
    /// best so far.
    #[must_use]
    pub fn watch(self, watch: &'a dyn Fn(Progress) -> ControlFlow<()>) -> Self {
        Self { watch: Some(watch), ..self }
    }

    /// Fills the empty squares of a grid, with no word twice and no two forms of one. Entries that are given whole need not be in the
    /// dictionary.
    ///
    /// # Errors
    /// An empty square is in no entry.
    pub fn fill(&self, grid: &Puzzle) -> Result<Fill, FillError> {
        grid::refuse_lone_squares(grid)?;
        let grid = self.open(grid);
        Ok(match self.first_fill(&grid) {
            Ok((words, _)) => {
                self.preview.inspect(|preview| preview(&grid.filled(&words)));
                grid.filled(&self.polished(&grid.problem, words, grid.puzzle.size(), 0.0))
            }
            Err((outcome, trouble)) => Fill::failed(grid.puzzle.clone(), outcome, trouble),
        })
    }

    pub(crate) fn open<'g>(&'g self, grid: &'g Puzzle) -> OpenGrid<'g> {
        OpenGrid::new(grid, &self.vocabulary)
    }

    /// The words, and the work that they took.
    pub(crate) fn first_fill(&self, grid: &OpenGrid) -> Result<(Words, u64), (Outcome, Trouble)> {
        if let Some(trouble) = Trouble::of_entries_without_words(grid) {
            return Err((Outcome::Impossible, trouble));
        }
        let find = |problem, work| {
            search::find(problem, &self.plan(work), &mut |done| self.report(Progress::Searching(done)))
        };
        let (outcome, failure) = match find(&grid.problem, self.at_least(PATIENCE)) {
            (Finding::Filled(words), work) => return Ok((words, work)),
            (Finding::Impossible(failure), _) => (Outcome::Impossible, failure),
            (Finding::GaveUp(failure), _) => (Outcome::GaveUp, failure),
        };
        let lenient = Problem { forms: None, ..grid.problem.clone() };
        if failure.has_met_forms
            && let (Finding::Filled(words), work) = find(&lenient, self.at_least(PATIENCE) / 10.0)
        {
            let Some(pair) = grid.two_forms(&words) else { return Ok((words, work)) };
            return Err((outcome, Trouble::of_forms(pair, outcome == Outcome::Impossible)));
        }
        Err((outcome, Trouble::of_worst_part(grid, &failure.blame)))
    }

    /// Any fill that so much work finds, and the work that it took.
    pub(crate) fn fill_within(&self, grid: &OpenGrid, work: f64) -> Option<(Words, u64)> {
        grid.entries_without_words().is_empty().then(|| self.words_within(&grid.problem, work))?
    }

    pub(crate) fn words_within(&self, problem: &Problem, work: f64) -> Option<(Words, u64)> {
        match search::find(problem, &self.plan(work), &mut |done| self.report(Progress::Searching(done))) {
            (Finding::Filled(words), work) => Some((words, work)),
            (Finding::Impossible(_) | Finding::GaveUp(_), _) => None,
        }
    }

    /// The progress that it reports starts from `before`.
    pub(crate) fn polished(&self, problem: &Problem, words: Words, size: Size, before: f64) -> Words {
        let plan = self.plan(self.effort * polish_for(problem));
        let watch = &mut |done| self.report(Progress::Improving(before + done * (1.0 - before)));
        let is_small = size.area() <= SMALL_GRID && empty_squares(problem) <= FEW_SQUARES;
        if is_small {
            search::polish_by_lot(problem, words, &plan, watch)
        } else {
            search::polish(problem, words, &plan, watch)
        }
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
    if empty_squares(problem) > MINI_SQUARES { POLISH } else { POLISH / 10.0 }
}

fn empty_squares(problem: &Problem) -> usize {
    problem.cells.iter().filter(|cell| cell.given.is_none()).count()
}

impl fmt::Debug for Filler<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Filler")
            .field("seed", &self.seed)
            .field("effort", &self.effort)
            .finish_non_exhaustive()
    }
}
