//! Designs a pattern of blocks, and fills it.
//!
//! A `sketch` is `blocks` with some `wanted` words in them. `annealing` changes it to lower its `cost`, which counts
//! its `hardness` by the `odds` of the slots in its `layout`, and a `draft` is a sketch that has been filled. `around_theme` moves only
//! the blocks, once `theme` has placed the words, and `around_list` moves both.

mod annealing;
mod around_list;
mod around_theme;
mod blocks;
mod cost;
mod draft;
mod hardness;
mod layout;
mod odds;
mod sketch;
mod theme;
mod wanted;

use std::ops::ControlFlow;

use crosshunt_core::{Grid, Puzzle, Size, Square};

use crate::dictionary::WordId;
use crate::search::{Plan, Problem, Words};
use crate::vocabulary::Vocabulary;
pub(crate) use around_theme::around_theme;
pub(crate) use blocks::Shape;
use draft::{Draft, Drafter};
use sketch::Sketch;
pub(crate) use theme::Theme;
pub(crate) use wanted::Wanted;

/// Words with less than this share of the top score are left out, unless no pattern can be filled without them.
const WEAK_SCORE: f32 = 0.25;

/// A pattern with the user's words in it, and its fill if one was found.
#[derive(Clone)]
pub(crate) struct Design<'a> {
    drafter: Drafter<'a>,
    draft: Result<Draft, Sketch>,
}

impl<'a> Design<'a> {
    /// The same design, as the start of one around a list. Any words that it has are the first of the list.
    pub(crate) fn wanting(self, wanted: &'a [Wanted], vocabulary: &Vocabulary<'a>) -> Self {
        let mut vocabulary = vocabulary.above(WEAK_SCORE);
        vocabulary.min_score = vocabulary.min_score.min(self.drafter.vocabulary.min_score);
        Self { drafter: Drafter { vocabulary, wanted }, ..self }
    }

    /// With as many more of the list's words as are found room for. `watch` is told how far on the search is, and of
    /// each design that has more.
    pub(crate) fn with_more_words(
        self,
        plan: &Plan,
        patience: u64,
        watch: &mut dyn FnMut(f64, Option<Self>) -> ControlFlow<()>,
    ) -> Self {
        let with = |draft| Self { drafter: self.drafter.clone(), draft: Ok(draft) };
        let Ok(first) = self.draft.clone() else { return self };
        with(around_list::improve(&self.drafter, first, plan, patience, &mut |done, draft| {
            watch(done, draft.cloned().map(with))
        }))
    }

    pub(crate) fn is_filled(&self) -> bool {
        self.draft.is_ok()
    }

    /// How many of the user's words it has.
    pub(crate) fn words_in(&self) -> usize {
        self.sketch().placed.len()
    }

    pub(crate) fn size(&self) -> Size {
        self.sketch().blocks.shape.size
    }

    fn sketch(&self) -> &Sketch {
        self.draft.as_ref().map_or_else(|sketch| sketch, |draft| &draft.sketch)
    }

    /// Its slots are the entries that are not the user's, in order. The words are its fill.
    pub(crate) fn problem(&self) -> Option<(Problem<'a>, Words)> {
        let draft = self.draft.as_ref().ok()?;
        Some((self.drafter.problem_of(&draft.sketch), draft.words.iter().map(|&(_, word)| word).collect()))
    }

    /// With the user's words, and those of a fill of its [problem](Self::problem) if there are any.
    pub(crate) fn puzzle(&self, words: &[WordId]) -> Puzzle {
        let (sketch, alphabet) = (self.sketch(), self.drafter.vocabulary.dictionary.alphabet());
        let (size, mut letters) = (sketch.blocks.shape.size, sketch.letters(self.drafter.wanted));
        for (run, &word) in sketch.slots().into_iter().zip(words) {
            for (at, &letter) in run.squares().zip(self.drafter.table(run).word(word)) {
                letters[size.index_of(at)] = Some(letter);
            }
        }
        let square = |at| {
            let symbol = letters[size.index_of(at)].map_or(Square::UNKNOWN, |letter| alphabet.symbol(letter));
            Square::new(symbol).ok().filter(|_| sketch.blocks.is_open(at)).unwrap_or(Square::BLOCK)
        };
        Puzzle::new(Grid::from_fn(size, square))
    }
}
