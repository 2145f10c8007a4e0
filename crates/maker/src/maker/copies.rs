//! Different layouts of the same words, so that neighbours in a class cannot copy.

use std::cell::Cell;
use std::collections::HashSet;
use std::num::NonZero;
use std::ops::ControlFlow;

use crosshunt_core::Puzzle;

use super::error::Shortfall;
use super::{MakeError, Maker};
use crate::random::Random;
use crate::{Layout, WordList};

/// Up to this many copies each get the whole effort. More share as much between them.
const FULL_EFFORT_COPIES: f64 = 5.0;
const MAX_FAILURES_IN_A_ROW: usize = 40;

impl Maker {
    /// Makes one layout, or several different ones of the same words, in less time each the more there
    /// are.
    ///
    /// `watch` is told many times a second how far on the work is, from 0 to 1. If it breaks, the result
    /// is the best so far, and has at least one layout.
    ///
    /// # Errors
    /// As for [`Maker::make`], or too few different layouts were found.
    pub fn make_copies(
        &self,
        list: &WordList,
        copies: NonZero<usize>,
        mut watch: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Vec<Layout>, MakeError> {
        let total = copies.get() as f64;
        let flow = Cell::new(ControlFlow::Continue(()));
        let mut make = |maker: &Self, list: &WordList, made: usize| {
            maker.make_watched(list, &mut |done| {
                if flow.get().is_continue() {
                    flow.set(watch((made as f64 + done) / total));
                }
                flow.get()
            })
        };
        let mut maker = Self { effort: self.effort * (FULL_EFFORT_COPIES / total).min(1.0), ..self.clone() };
        let first = make(&maker, list, 0)?;
        let same_words = words_in(first.puzzle(), list);
        maker.size = self.size.or(self.islands.then(|| first.puzzle().size()));
        // Every word must be in every copy, and one that lacks any is only a failed try.
        maker.keep.clear();

        let (mut layouts, mut failures, mut seeds) = (vec![first], 0, Random::new(self.seed));
        while layouts.len() < copies.get() && flow.get().is_continue() {
            maker.seed = seeds.bits();
            let layout = make(&maker, &same_words, layouts.len())?;
            let is_repeat = layouts.iter().any(|earlier| earlier.puzzle() == layout.puzzle());
            if layout.unplaced().is_empty() && !is_repeat {
                layouts.push(layout);
                failures = 0;
                continue;
            }
            // A short list has only a few best layouts, and a lazier search finds the next best.
            maker.effort *= if is_repeat { 0.5 } else { 1.0 };
            failures += 1;
            if failures == MAX_FAILURES_IN_A_ROW {
                return Err(MakeError(Shortfall::TooFewLayouts(layouts.len())));
            }
        }
        Ok(layouts)
    }
}

fn words_in(puzzle: &Puzzle, list: &WordList) -> WordList {
    let placed: HashSet<_> = puzzle.entries().iter().map(|entry| puzzle.answer(entry)).collect();
    let words = list.words.iter().filter(|word| placed.contains(word.answer())).cloned().collect();
    WordList { words, is_theme: false, ..list.clone() }
}
