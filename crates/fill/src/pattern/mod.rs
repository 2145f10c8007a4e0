//! Designs a pattern of blocks around theme entries, trying one after another until one can be filled.
//!
//! `theme` places the entries, and `annealing` moves the other `blocks` to lower their `cost`.

mod annealing;
mod blocks;
mod cost;
mod theme;

use std::cmp::Reverse;
use std::ops::ControlFlow;

use crosshunt_core::random::Random;
use crosshunt_core::{Direction, Grid, Puzzle, Size, Square, parallel};

use crate::SHORTEST_WORD;
use crate::dictionary::{Dictionary, Score};
use crate::error::Cause;
use crate::grid::{self, OpenGrid};
use crate::search::{self, Finding, Plan, Watch};
use cost::{PatternCosts, Style};
use theme::Theme;

/// Most places for short theme entries on a small grid leave no pattern.
const PLACINGS_TO_TRY: usize = 500;
const BATCH: usize = 16;
const SMALL_GRID: usize = 8 * 8;
/// A pattern that takes more than this to fill would not be filled well.
const FILLING_WORK_PER_SQUARE: u64 = 500_000;
/// After each so many failures, patterns may have more words and more blocks.
const FAILURES_TO_LOOSEN: usize = 4;
/// After each so many, they may have words that score less.
const FAILURES_TO_LOWER_SCORES: usize = 16;

pub(crate) struct Designer<'a> {
    dictionary: &'a Dictionary,
    min_score: Score,
    banned: Vec<String>,
    size: Size,
    theme: Theme,
}

pub(crate) struct Attempt {
    pub(crate) pattern: Puzzle,
    min_score: Score,
    /// Picks the word that a small grid with no theme starts from.
    lot: Option<u64>,
    pub(crate) finding: Finding,
    work: u64,
}

impl<'a> Designer<'a> {
    pub(crate) fn new(
        dictionary: &'a Dictionary,
        min_score: Score,
        banned: &[String],
        size: Size,
        theme: &[impl AsRef<str>],
    ) -> Result<Self, Cause> {
        if size.rows().min(size.cols()) < SHORTEST_WORD {
            return Err(Cause::TooSmall(size));
        }
        let theme = Theme::new(theme, size, dictionary.alphabet())?;
        let ends = theme.ends().map(|end| dictionary.alphabet().text(end));
        let banned = banned.iter().cloned().chain(ends).collect();
        Ok(Self { dictionary, min_score, banned, size, theme })
    }

    /// The first pattern that was filled, or else the last that was tried.
    pub(crate) fn design(&self, plan: &Plan, most_failures: f64, watch: Watch) -> Result<Attempt, Cause> {
        let mut random = Random::new(plan.seed);
        let is_filled =
            |attempt: &Option<Attempt>| matches!(attempt, Some(Attempt { finding: Finding::Filled(_), .. }));
        let (mut work, mut failures, mut done) = (0, 0, 0.0);
        loop {
            let batch: Vec<_> =
                (failures..failures + BATCH).map(|failures| (failures, random.bits())).collect();
            let attempt = |&(failures, seed): &_| self.attempt(failures, &mut Random::new(seed));
            let attempts = parallel::until(&batch, plan.threads, attempt, is_filled, || watch(done));
            let is_cut_short = attempts.len() < BATCH;
            failures += BATCH;
            work += attempts.iter().flatten().map(|attempt| attempt.work).sum::<u64>();
            done = f64::max(work as f64 / plan.work as f64, failures as f64 / most_failures);
            let last = attempts.into_iter().flatten().last().ok_or(Cause::NoRoom(self.size))?;
            if is_cut_short || done >= 1.0 || matches!(last.finding, Finding::Filled(_)) {
                return Ok(last);
            }
        }
    }

    fn attempt(&self, failures: usize, random: &mut Random) -> Option<Attempt> {
        let placing = (0..PLACINGS_TO_TRY).find_map(|_| self.theme.place(random))?;
        let min_score = self.min_score.max(self.least_score_wanted(failures));
        let mut costs = PatternCosts::new(self.dictionary, min_score, &placing, self.style(failures, random));
        let (blocks, designing) = annealing::anneal(&placing, &mut costs, random);
        let square = |at| {
            let symbol = placing.letters[at]
                .map_or(Square::UNKNOWN, |letter| self.dictionary.alphabet().symbol(letter));
            Square::new(symbol).ok().filter(|_| blocks.is_open(at)).unwrap_or(Square::BLOCK)
        };
        let pattern = Puzzle::new(Grid::from_fn(self.size, square));
        if !self.are_theme_crossings_words(&pattern, min_score) {
            return None;
        }
        let lot = (self.theme.shortest().is_none() && self.size.area() <= SMALL_GRID).then(|| random.bits());
        let plan =
            Plan { seed: random.bits(), work: FILLING_WORK_PER_SQUARE * self.size.area() as u64, threads: 1 };
        let problem = self.opened(&pattern, min_score, lot).problem;
        let (finding, filling) = search::find(&problem, &plan, &mut |_| ControlFlow::Continue(()));
        Some(Attempt { pattern, min_score, lot, finding, work: designing + filling })
    }

    /// Theme entries that lie one above another can spell a whole entry, which the search would take as given.
    fn are_theme_crossings_words(&self, pattern: &Puzzle, min_score: Score) -> bool {
        let whole = pattern.entries_in(Direction::Down).iter().filter(|entry| !grid::is_open(pattern, entry));
        let is_allowed = |word: String| {
            let is_it = |banned: &String| self.dictionary.alphabet().symbols_of(banned).concat() == word;
            self.dictionary.score(&word).is_some_and(|score| score >= min_score)
                && !self.banned.iter().any(is_it)
        };
        whole.map(|entry| pattern.answer(entry)).all(is_allowed) && grid::repeats(pattern).is_empty()
    }

    /// One weak word spoils a small grid, and a small grid can do without it.
    fn least_score_wanted(&self, failures: usize) -> Score {
        let shares: &[f32] = if self.size.area() <= SMALL_GRID { &[0.6, 0.45, 0.25] } else { &[0.25] };
        let share = shares.get(failures / FAILURES_TO_LOWER_SCORES).unwrap_or(&0.0);
        (share * f32::from(self.dictionary.top_score())) as Score
    }

    /// The grid that an attempt was made on.
    pub(crate) fn grid_of<'g>(&'g self, attempt: &'g Attempt) -> OpenGrid<'g> {
        self.opened(&attempt.pattern, attempt.min_score, attempt.lot)
    }

    /// A small grid has one best fill, which every seed would find. So its longest entry is drawn by lot.
    fn opened<'g>(&'g self, pattern: &'g Puzzle, min_score: Score, lot: Option<u64>) -> OpenGrid<'g> {
        let mut grid = OpenGrid::new(pattern, self.dictionary, min_score, &self.banned);
        let longest = (0..grid.entries.len()).min_by_key(|&slot| Reverse(grid.entries[slot].length()));
        if let (Some(lot), Some(slot)) = (lot, longest) {
            let words: Vec<_> = grid.problem.matching(slot).collect();
            let best_third = words.len().div_ceil(3).max(1);
            if let Some(&word) = words.get(Random::new(lot).below(best_third)) {
                grid.problem = grid.problem.with_word(slot, word);
            }
        }
        grid
    }

    /// A newspaper's at first, and less strict as patterns fail.
    fn style(&self, failures: usize, random: &mut Random) -> Style {
        /// A 15x15 has at most 78 words.
        const WORDS_IN_225_SQUARES: usize = 78;
        let (area, one_in_each_line) = (self.size.area(), self.size.rows() + self.size.cols());
        let allowance = failures / FAILURES_TO_LOOSEN;
        Style {
            caution: 1.0 + allowance as f32,
            most_words: ((WORDS_IN_225_SQUARES + 2 * allowance) * area / 225).max(one_in_each_line),
            block: 0.25 + 0.5 * random.fraction(),
            shortest_theme_entry: self.theme.shortest(),
        }
    }
}
