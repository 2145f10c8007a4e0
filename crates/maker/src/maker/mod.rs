mod copies;
mod draw;
mod error;

use std::num::NonZero;
use std::ops::ControlFlow;
use std::thread;

use crosshunt_core::Size;

use crate::random::Random;
use crate::task::{self, Task, Watch};
use crate::{Layout, Reason, Word, WordList, islands, placement, search};
pub use error::MakeError;
use error::Shortfall;

/// More than a day's work, and little enough that no count of steps overflows.
const MAX_EFFORT: f64 = 1e6;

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

    /// Multiplies the steps of the search. At 1 it takes up to about a second on two cores. It is
    /// held between 0 and a million.
    #[must_use]
    pub fn effort(self, effort: f64) -> Self {
        Self { effort: effort.clamp(0.0, MAX_EFFORT), ..self }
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
    /// No word fits the board, or a word to keep is not in the list or could not be placed.
    pub fn make(&self, list: &WordList) -> Result<Layout, MakeError> {
        self.make_watched(list, &mut |_| ControlFlow::Continue(()))
    }

    fn make_watched(&self, list: &WordList, watch: Watch) -> Result<Layout, MakeError> {
        let size =
            self.size.or((list.is_theme && self.islands && self.count.is_none()).then_some(Size::STANDARD));
        let limit = size.unwrap_or(Size::MAX);
        let mut random = Random::new(self.seed);
        let kept = self.kept_words(list)?;
        let wanted = self.draw(list, &kept, limit, &mut random);
        let words: Vec<&Word> =
            wanted.iter().copied().filter(|word| Reason::by_length(word, limit).is_none()).collect();
        if words.is_empty() {
            return Err(MakeError(Shortfall::NothingFits(limit)));
        }

        let task = Task {
            words: task::spell(&words),
            kept: words.iter().map(|word| kept.contains(word)).collect(),
            size,
            effort: self.effort,
        };
        let (placements, size) = if self.islands {
            islands::lay_out(&task, &mut random, watch)
        } else {
            let threads = self.threads.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
            search::lay_out(&task, threads, &mut random, watch)
        };

        let puzzle = placement::puzzle(&words, &placements, size).with_title(list.title());
        let layout = Layout::new(puzzle, &wanted, limit, !self.islands);
        match layout.unplaced().iter().find(|left| kept.contains(&&left.word)) {
            Some(left) => Err(MakeError(Shortfall::NotKept(left.word.answer.clone(), left.reason))),
            None => Ok(layout),
        }
    }
}
