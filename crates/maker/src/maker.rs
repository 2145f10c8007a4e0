use std::collections::HashSet;
use std::num::NonZero;
use std::ops::ControlFlow;

use crosshunt_core::{Size, text};

use crate::placement::{self, Task};
use crate::random::Random;
use crate::{Layout, Unplaced, Word, WordList, islands, layout, search};

/// The words to draw from a theme for a crossword, without a size and with one.
const THEME_WORDS: usize = 20;
const SQUARES_PER_THEME_WORD: usize = 11;

/// Up to this many copies each get the whole effort. More share as much between them.
const FULL_EFFORT_COPIES: f64 = 5.0;
const MAX_FAILED_COPIES: usize = 40;

/// Lays words out as a crossword. The same list, settings and version give the same layout on every
/// machine.
#[derive(Clone, Debug)]
pub struct Maker {
    size: Option<Size>,
    seed: u64,
    effort: f64,
    threads: Option<NonZero<usize>>,
    islands: bool,
    keep: Vec<String>,
    count: Option<NonZero<usize>>,
}

/// Why no layout was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MakeError {
    /// This word was to be kept, but the list does not have it.
    #[error("\"{}\" must be kept, but it is not in the list", text::printable(.0))]
    NotInList(String),
    /// This word was to be kept, but it could not be placed.
    #[error("{0} must be kept, but it could not be placed ({1})")]
    NotKept(String, Unplaced),
    /// Every word is too short or too long.
    #[error("no word fits: each needs at least 2 letters, and must fit a {0} board")]
    NothingFits(Size),
    /// More copies were asked for than this many.
    #[error(
        "only {0} different layouts of the same words were found: ask for fewer, or give more words or more room"
    )]
    TooFewLayouts(usize),
}

impl Maker {
    /// A maker of compact, roughly square crosswords.
    pub fn new(seed: u64) -> Self {
        Self { size: None, seed, effort: 1.0, threads: None, islands: false, keep: Vec::new(), count: None }
    }

    /// Sets the board that the words must fit.
    #[must_use]
    pub fn size(self, size: Option<Size>) -> Self {
        Self { size, ..self }
    }

    /// Multiplies the steps of the search. At 1 it takes up to about a second on two cores.
    #[must_use]
    pub fn effort(self, effort: f64) -> Self {
        Self { effort, ..self }
    }

    /// Limits the threads, which changes the time taken and never the result.
    #[must_use]
    pub fn threads(self, threads: Option<NonZero<usize>>) -> Self {
        Self { threads, ..self }
    }

    /// Scatters small crossing groups over the whole board, for the uncovering games.
    #[must_use]
    pub fn islands(self, islands: bool) -> Self {
        Self { islands, ..self }
    }

    /// Marks a word of the list that must be in the layout.
    #[must_use]
    pub fn keep(mut self, word: &str) -> Self {
        self.keep.push(word.to_owned());
        self
    }

    /// Draws this many words from the list at random, the kept ones first.
    #[must_use]
    pub fn count(self, count: Option<NonZero<usize>>) -> Self {
        Self { count, ..self }
    }

    /// Makes a layout.
    ///
    /// # Errors
    /// See [`MakeError`].
    pub fn make(&self, list: &WordList) -> Result<Layout, MakeError> {
        self.make_watched(list, |_| ControlFlow::Continue(()))
    }

    /// Makes a layout, and tells `watch` many times a second how far on it is, from 0 to 1. If `watch`
    /// breaks, the result is the best so far.
    ///
    /// # Errors
    /// See [`MakeError`].
    pub fn make_watched(
        &self,
        list: &WordList,
        mut watch: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Layout, MakeError> {
        let size =
            self.size.or((list.is_theme && self.islands && self.count.is_none()).then_some(Size::STANDARD));
        let limit = size.unwrap_or(Size::MAX);
        let mut random = Random::new(self.seed);
        let kept = self.kept_words(list)?;
        let wanted = self.draw(list, &kept, limit, &mut random);
        let words: Vec<&Word> =
            wanted.iter().copied().filter(|word| Unplaced::by_length(word, limit).is_none()).collect();
        if words.is_empty() {
            return Err(MakeError::NothingFits(limit));
        }

        let task = Task {
            words: placement::spell(&words),
            kept: words.iter().map(|word| kept.contains(word)).collect(),
            size,
            effort: self.effort,
        };
        let (placements, size) = if self.islands {
            islands::lay_out(&task, &mut random, &mut watch)
        } else {
            let threads = self.threads.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
            search::lay_out(&task, threads, &mut random, &mut watch)
        };

        let puzzle = layout::puzzle(&words, &placements, size).with_title(list.title());
        let layout = Layout::new(puzzle, &wanted, limit, !self.islands);
        match layout.unplaced().iter().find(|(word, _)| kept.contains(&word)) {
            Some((word, reason)) => Err(MakeError::NotKept(word.answer.clone(), *reason)),
            None => Ok(layout),
        }
    }

    /// Makes different layouts of the same words, in less time each the more there are. If `watch`
    /// breaks, the result is those made so far.
    ///
    /// # Errors
    /// See [`MakeError`].
    pub fn make_copies(
        &self,
        list: &WordList,
        copies: NonZero<usize>,
        mut watch: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Vec<Layout>, MakeError> {
        let total = copies.get() as f64;
        let mut maker = Self { effort: self.effort * (FULL_EFFORT_COPIES / total).min(1.0), ..self.clone() };
        let mut is_stopped = false;
        let mut make = |maker: &Self, list: &WordList, made: usize| {
            let layout = maker.make_watched(list, |done| {
                is_stopped |= watch((made as f64 + done) / total).is_break();
                if is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            layout.map(|layout| (layout, is_stopped))
        };
        let (first, mut is_stopped) = make(&maker, list, 0)?;
        let placed: HashSet<_> =
            first.puzzle().entries().iter().map(|entry| first.puzzle().answer(entry)).collect();
        let words = list.words.iter().filter(|word| placed.contains(word.answer())).cloned().collect();
        let same_words = WordList { words, is_theme: false, ..list.clone() };
        maker.size = self.size.or(self.islands.then(|| first.puzzle().size()));

        let (mut layouts, mut failures, mut seeds) = (vec![first], 0, Random::new(self.seed));
        while layouts.len() < copies.get() && !is_stopped {
            maker.seed = seeds.bits();
            let layout;
            (layout, is_stopped) = make(&maker, &same_words, layouts.len())?;
            let is_repeat = layouts.iter().any(|earlier| earlier.puzzle() == layout.puzzle());
            if layout.unplaced().is_empty() && !is_repeat {
                layouts.push(layout);
                failures = 0;
                continue;
            }
            // A short list has only a few best layouts, and a lazier search finds the next best.
            maker.effort *= if is_repeat { 0.5 } else { 1.0 };
            failures += 1;
            if failures == MAX_FAILED_COPIES {
                return Err(MakeError::TooFewLayouts(layouts.len()));
            }
        }
        Ok(layouts)
    }

    fn kept_words<'a>(&self, list: &'a WordList) -> Result<Vec<&'a Word>, MakeError> {
        let find = |written: &String| {
            let answer = list.spelling.word(written, "").answer;
            list.words
                .iter()
                .find(|word| word.answer == answer)
                .ok_or_else(|| MakeError::NotInList(written.clone()))
        };
        self.keep.iter().map(find).collect()
    }

    /// The words to place, in the order of the list.
    fn draw<'a>(
        &self,
        list: &'a WordList,
        kept: &[&Word],
        limit: Size,
        random: &mut Random,
    ) -> Vec<&'a Word> {
        let words = list.words();
        let mut order: Vec<usize> = (0..words.len()).collect();
        let suitable = match self.size {
            _ if self.islands => islands::words_for(limit),
            Some(size) => size.area() / SQUARES_PER_THEME_WORD,
            None => THEME_WORDS,
        };
        if let Some(count) = self.count.map(NonZero::get).or(list.is_theme.then_some(suitable.max(1))) {
            random.shuffle(&mut order);
            let is_kept = |&index: &usize| kept.contains(&&words[index]);
            order.sort_by_cached_key(|index| {
                (!is_kept(index), Unplaced::by_length(&words[*index], limit).is_some())
            });
            order.truncate(count.max(order.iter().take_while(|index| is_kept(index)).count()));
            order.sort_unstable();
        }
        order.into_iter().map(|index| &words[index]).collect()
    }
}
