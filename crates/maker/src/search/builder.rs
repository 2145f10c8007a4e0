use super::canvas::{Canvas, Spot};
use super::lexicon::Lexicon;
use super::pieces::Pieces;
use super::recreate::Candidate;
use super::tuning::Tuning;
use super::window::Window;
use super::word_set::WordSet;
use crate::random::Random;

/// A layout in the making. A step is one call from `ruin.rs`, and then [`Builder::recreate`].
#[derive(Clone)]
pub(super) struct Builder<'a, const N: usize> {
    pub(super) canvas: Canvas<'a, N>,
    pub(super) window: Window,
    pub(super) tuning: &'static Tuning,
    /// The score of each word.
    pub(super) weights: Vec<i32>,
    pub(super) random: Random,
    /// A count of operations, each weighted by its rough cost. It stands in for time.
    pub(super) work: u64,
    pub(super) wound: Wound<N>,
    // These two are kept between steps only for their memory.
    pub(super) pieces: Pieces<N>,
    pub(super) candidates: Vec<Candidate>,
}

/// What a ruin has done, for the recreation to mend.
#[derive(Clone, Copy, Default)]
pub(super) struct Wound<const N: usize> {
    /// The words that crossed those taken out. Each piece that is left has one.
    pub(super) loose_ends: WordSet<N>,
    /// The lines of each axis on which room may have opened.
    pub(super) opened: [u64; 2],
    /// A place that may not be taken again, or most steps would undo themselves.
    pub(super) forbidden: Spot,
}

impl<'a, const N: usize> Builder<'a, N> {
    pub(super) fn new(
        lexicon: &'a Lexicon<N>,
        window: Window,
        tuning: &'static Tuning,
        random: Random,
    ) -> Self {
        Self {
            canvas: Canvas::new(lexicon),
            window,
            tuning,
            weights: vec![0; lexicon.count()],
            random,
            work: 0,
            wound: Wound::default(),
            pieces: Pieces::default(),
            candidates: Vec::new(),
        }
    }

    pub(super) fn weigh(&self, words: WordSet<N>) -> i32 {
        words.iter().map(|word| self.weights[word]).sum()
    }

    /// True so many times in 1000.
    pub(super) fn happens(&mut self, rate: usize) -> bool {
        self.random.happens(rate)
    }

    pub(super) fn any_of(&mut self, words: WordSet<N>) -> Option<usize> {
        words.iter().nth(self.random.below(words.len()))
    }

    /// Between steps the canvas is never empty.
    pub(super) fn any_placed(&mut self) -> usize {
        loop {
            let word = self.random.below(self.canvas.lexicon.count());
            self.work += u64::from(N > 4);
            if self.canvas.placed.contains(word) {
                return word;
            }
        }
    }
}
