//! The [`Maker`]: its settings, which words of a list it takes, and how it makes one layout.

mod copies;

use std::num::NonZero;
use std::ops::ControlFlow;

use crosshunt_core::parallel::thread_count;
use crosshunt_core::random::Random;
use crosshunt_core::{Advice, LayoutKind, Puzzle, Setting, Size, text};

use crate::deduce::Recipe;
use crate::layout::Need;
use crate::task::{self, Task, Watch};
use crate::{Layout, Level, Reason, Word, WordList, deduce, in_pieces, islands, search};

/// More than a day's work, and little enough that no count of steps overflows.
const MAX_EFFORT: f64 = 1e6;

/// The words to draw from a theme for a crossword with no size.
const THEME_WORDS: usize = 20;
/// With a size, one word is drawn for this many squares.
const SQUARES_PER_THEME_WORD: usize = 11;

/// A board for deduce is grown from so many words of a long list. More would only be slower.
const MOST_WORDS_TO_CHOOSE_FROM: usize = 18;

/// Lays words out as a crossword. The same list, settings and version give the same layout on every
/// machine.
///
/// ```
/// use crosshunt_core::Size;
/// use crosshunt_maker::{ListReader, Maker};
///
/// let list = ListReader::new().read_text("tiger, zebra, otter, horse, mouse, snake")?;
/// let maker = Maker::new(7).size(Some(Size::new(8, 10)?)).keep("zebra").effort(0.1);
/// let layout = maker.make(&list)?;
///
/// let puzzle = layout.puzzle();
/// assert!(puzzle.size().rows() <= 8 && puzzle.size().cols() <= 10);
/// assert!(puzzle.entries().iter().any(|entry| puzzle.answer(entry) == "ZEBRA"));
/// assert_eq!(maker.make(&list)?, layout);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Maker {
    size: Option<Size>,
    seed: u64,
    effort: f64,
    threads: Option<NonZero<usize>>,
    islands: bool,
    pieces: bool,
    deduce: Option<Level>,
    keep: Vec<String>,
    count: Option<NonZero<usize>>,
    unlike: Vec<Puzzle>,
}

impl Maker {
    /// A maker of compact, roughly square crosswords.
    pub fn new(seed: u64) -> Self {
        Self {
            size: None,
            seed,
            effort: 1.0,
            threads: None,
            islands: false,
            pieces: false,
            deduce: None,
            keep: Vec::new(),
            count: None,
            unlike: Vec::new(),
        }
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

    /// Puts in the words that cannot join the rest, as separate groups: as few as it can, close together.
    /// Islands and deduce are not changed by it.
    #[must_use]
    pub fn pieces(self, pieces: bool) -> Self {
        Self { pieces, ..self }
    }

    /// Makes a board for deduce at this level: a crossword with enough words showing for the others to be
    /// found by reasoning. A list of up to 24 words is wanted whole, and from a longer one it takes 6 to 10.
    /// Effort, threads and islands then make no difference.
    #[must_use]
    pub fn deduce(self, level: Option<Level>) -> Self {
        Self { deduce: level, ..self }
    }

    /// Makes the kind of board that a game needs. Only deduce has levels.
    #[doc(hidden)]
    #[must_use]
    pub fn kind(self, kind: LayoutKind, level: Level) -> Self {
        self.islands(kind == LayoutKind::Islands).deduce((kind == LayoutKind::Deducible).then_some(level))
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

    /// Has [`Maker::make_copies`] start with a grid that is none of these, if it can find one with as many words.
    #[must_use]
    pub fn unlike(self, unlike: Vec<Puzzle>) -> Self {
        Self { unlike, ..self }
    }

    /// Makes a layout.
    ///
    /// # Errors
    /// No word fits the board, or a word to keep is not in the list or could not be placed.
    pub fn make(&self, list: &WordList) -> Result<Layout, MakeError> {
        self.lay_out(list, None, &mut |_| ControlFlow::Continue(()))
    }

    /// The layout of a board that this maker made of this list earlier, which says again why words were left out.
    ///
    /// # Errors
    /// As for [`Maker::make`].
    pub fn layout_of(&self, list: &WordList, board: &Puzzle) -> Result<Layout, MakeError> {
        self.lay_out(list, Some(board), &mut |_| ControlFlow::Continue(()))
    }

    /// It searches, unless the board is `known`.
    fn lay_out(&self, list: &WordList, known: Option<&Puzzle>, watch: Watch) -> Result<Layout, MakeError> {
        if let Some(level) = self.deduce {
            return self.make_deducible(list, known, level);
        }
        let size = self.board_for(list);
        let limit = size.unwrap_or(Size::MAX);
        let mut random = Random::new(self.seed);
        let kept = self.kept_words(list)?;
        let wanted = match self.count_to_draw(list, limit) {
            Some(count) => draw_words(list, count, &kept, limit, &mut random),
            None => list.words().iter().collect(),
        };
        let words: Vec<&Word> = wanted.iter().copied().filter(|word| fits_by_length(word, limit)).collect();
        if words.is_empty() {
            return Err(MakeError(Cause::NothingFits(limit)));
        }

        let task = Task {
            words: task::letters_of(&words),
            kept: words.iter().map(|word| kept.contains(word)).collect(),
            size,
            effort: self.effort,
        };
        let mut arrangement = || {
            if self.islands {
                islands::lay_out(&task, &mut random, watch)
            } else if self.pieces {
                in_pieces::lay_out(&task, thread_count(self.threads), &mut random, watch)
            } else {
                search::lay_out(&task, thread_count(self.threads), &mut random, watch)
            }
        };

        let puzzle =
            known.cloned().unwrap_or_else(|| arrangement().to_puzzle(&words)).with_title(list.title());
        let need = if self.islands || self.pieces { Need::Room } else { Need::Crossing };
        require_kept(Layout::new(puzzle, &words, &wanted, limit, need), &kept)
    }

    fn make_deducible(
        &self,
        list: &WordList,
        known: Option<&Puzzle>,
        level: Level,
    ) -> Result<Layout, MakeError> {
        let mut random = Random::new(self.seed);
        let kept = self.kept_words(list)?;
        let mut recipe = level.recipe();
        let wanted = match self.count {
            Some(count) => {
                draw_words(list, count.get(), &kept, self.size.unwrap_or(recipe.size), &mut random)
            }
            None => list.words().iter().collect(),
        };
        if self.count.is_some() || wanted.len() <= Recipe::MOST_WORDS {
            recipe = recipe.for_words(&wanted);
        }
        if let Some(size) = self.size {
            (recipe.size, recipe.may_grow) = (size, false);
        }

        let mut words = wanted.clone();
        words.retain(|word| fits_by_length(word, recipe.size));
        if words.is_empty() {
            return Err(MakeError(Cause::NothingFits(recipe.size)));
        }
        random.shuffle(&mut words);
        words.sort_by_key(|word| !kept.contains(word));
        let kept_count = words.iter().filter(|word| kept.contains(word)).count();
        recipe.words = recipe.words.max(kept_count);
        words.truncate(MOST_WORDS_TO_CHOOSE_FROM.max(recipe.words));

        let grow = || deduce::board(&words, kept_count, &recipe, &mut random);
        let puzzle = known.cloned().unwrap_or_else(grow).with_title(list.title());
        // A theme is only a stock to choose from, so the words that were not chosen are not missed.
        let wanted = if list.is_theme && self.count.is_none() { &kept } else { &wanted };
        let size = puzzle.size();
        let need = if puzzle.entries().len() < recipe.words { Need::Crossing } else { Need::ToBeChosen };
        require_kept(Layout::new(puzzle, &words, wanted, size, need), &kept)
    }

    /// The size asked for. Islands from a theme, with no size or count, get the board of a daily.
    fn board_for(&self, list: &WordList) -> Option<Size> {
        let is_like_a_daily = list.is_theme && self.islands && self.count.is_none();
        self.size.or(is_like_a_daily.then_some(Size::STANDARD))
    }

    fn kept_words<'a>(&self, list: &'a WordList) -> Result<Vec<&'a Word>, MakeError> {
        let find =
            |written: &String| list.find(written).ok_or_else(|| MakeError(Cause::NotInList(written.clone())));
        self.keep.iter().map(find).collect()
    }

    /// How many words to draw at random, unless the whole list is wanted.
    fn count_to_draw(&self, list: &WordList, limit: Size) -> Option<usize> {
        if let Some(count) = self.count {
            return Some(count.get());
        }
        if !list.is_theme {
            return None;
        }
        let suitable = if self.islands {
            islands::word_count_for(limit)
        } else {
            self.size.map_or(THEME_WORDS, |size| size.area() / SQUARES_PER_THEME_WORD)
        };
        Some(suitable.max(1))
    }
}

fn require_kept(layout: Layout, kept: &[&Word]) -> Result<Layout, MakeError> {
    match layout.unplaced().iter().find(|unplaced| kept.contains(&unplaced.word())) {
        Some(missing) => Err(MakeError(Cause::NotKept(missing.word().answer().to_owned(), missing.reason()))),
        None => Ok(layout),
    }
}

fn fits_by_length(word: &Word, limit: Size) -> bool {
    Reason::by_length(word, limit).is_none()
}

/// Draws every kept word, and others at random up to `count`. They stay in the order of the list.
fn draw_words<'a>(
    list: &'a WordList,
    count: usize,
    kept: &[&Word],
    limit: Size,
    random: &mut Random,
) -> Vec<&'a Word> {
    let words = list.words();
    let is_kept = |index: usize| kept.contains(&&words[index]);

    let mut order: Vec<usize> = (0..words.len()).collect();
    random.shuffle(&mut order);
    // Kept words come first, and those that cannot fit come last.
    order.sort_by_cached_key(|&index| (!is_kept(index), !fits_by_length(&words[index], limit)));
    let kept_count = order.iter().take_while(|&&index| is_kept(index)).count();
    order.truncate(count.max(kept_count));

    order.sort_unstable();
    order.into_iter().map(|index| &words[index]).collect()
}

/// Why no layout was made. The message names the cause, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct MakeError(Cause);

impl MakeError {
    /// A setting that would help.
    pub fn advice(&self) -> Option<Advice> {
        let (Cause::TooFewLayouts(found) | Cause::TooMuchText(found)) = self.0 else { return None };
        Some(Setting::Copies(found).which("makes those"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("\"{}\" must be kept, but it is not in the list", text::printable(.0))]
    NotInList(String),
    #[error("{0} must be kept, but it could not be placed ({1})")]
    NotKept(String, Reason),
    #[error("no word fits: each needs at least 2 letters, and must fit a {0} board")]
    NothingFits(Size),
    #[error("these words have too few different layouts (only {0}): add words, or give them more room")]
    TooFewLayouts(usize),
    #[error("the clues of all the copies pass the limit of {limit} MB", limit = crosshunt_files::MAX_TEXT_IN_COPIES / 1_000_000)]
    TooMuchText(usize),
}
