//! Designs a pattern that holds as many of a list's words as it can, by moving blocks and words together.
//!
//! It starts from a filled grid with none of them. The estimate of hardness picks out the changes that are worth trying,
//! and one is taken only if the fill can be mended around it. So there is always a whole grid to show, and the search
//! can use the luck that no estimate sees.

use std::ops::ControlFlow;

use crosshunt_core::random::Random;
use crosshunt_core::{Size, parallel};

use super::annealing::Walk;
use super::cost::{Aims, Judge};
use super::draft::{Draft, Drafter};
use super::sketch::Sketch;
use crate::Style;
use crate::search::Plan;

/// They share the work, and can run side by side.
const SEARCHES: u64 = 2;
/// The work between two reports.
const STRIDE: u64 = 100_000_000;
/// Once every word is in, so many more go to making the rest easier to fill well.
const STRIDES_TO_TIDY: usize = 4;

/// How a search weighs things, in one style.
struct Tuning {
    /// The words that a 15x15 may have beyond the usual.
    more_words: usize,
    caution: f32,
    wanted_word: f32,
    hot: f32,
    cold: f32,
}

const DENSE: Tuning = Tuning { more_words: 2, caution: 0.1, wanted_word: 6.0, hot: 1.2, cold: 0.5 };
/// A lattice is so easy to fill that little matters but finding room.
const LATTICE: Tuning = Tuning { more_words: 8, caution: 0.03, wanted_word: 10.0, hot: 3.0, cold: 1.2 };

/// Is told how far on the search is, and of any draft that has more words than those before.
pub(super) type Watch<'a> = &'a mut dyn FnMut(f64, Option<&Draft>) -> ControlFlow<()>;

/// The best draft that is found. It takes up to `patience` in place of the plan's work if a required word is missing.
pub(super) fn improve(drafter: &Drafter, first: Draft, plan: &Plan, patience: u64, watch: Watch) -> Draft {
    let mut random = Random::new(plan.seed);
    let mut searches: Vec<_> =
        (0..SEARCHES).map(|_| Search::new(drafter, first.clone(), random.bits())).collect();
    let mut best = searches[0].best.clone();
    let stride = STRIDE.min(plan.work);
    let (required, mut strides_complete) = (drafter.wanted.iter().filter(|word| word.is_required).count(), 0);
    for work in (0..).map(|strides| strides * stride) {
        let limit = if best.worth.0 < required { plan.work.max(patience) } else { plan.work };
        if work >= limit || strides_complete == STRIDES_TO_TIDY {
            break;
        }
        let done = work as f32 / limit as f32;
        let is_complete = best.worth.1 == drafter.wanted.len();
        strides_complete += usize::from(is_complete);
        let end = (work + stride) / SEARCHES;
        parallel::map(&mut searches, plan.threads, |search| {
            search.go_on(if is_complete { 1.0 } else { done }, end)
        });

        let before = best.worth;
        for search in &searches {
            if search.best.beats(&best) {
                best = search.best.clone();
            }
        }
        if watch(f64::from(done), (best.worth > before).then_some(&best.draft)).is_break() {
            break;
        }
    }
    best.draft
}

/// The number of required words, and then of all words.
fn worth(sketch: &Sketch, drafter: &Drafter) -> (usize, usize) {
    let required = sketch.placed.iter().filter(|placed| drafter.wanted[placed.word].is_required);
    (required.count(), sketch.placed.len())
}

#[derive(Clone)]
struct Found {
    draft: Draft,
    worth: (usize, usize),
    cost: f32,
}

impl Found {
    fn new(draft: Draft, cost: f32, drafter: &Drafter) -> Self {
        Self { worth: worth(&draft.sketch, drafter), draft, cost }
    }

    fn beats(&self, other: &Self) -> bool {
        (self.worth, -self.cost) > (other.worth, -other.cost)
    }
}

struct Search<'a> {
    drafter: &'a Drafter<'a>,
    walk: Walk<'a>,
    /// The fill of the walk's sketch.
    draft: Draft,
    best: Found,
    most_blocks: usize,
    tuning: Tuning,
}

impl<'a> Search<'a> {
    fn new(drafter: &'a Drafter, draft: Draft, seed: u64) -> Self {
        let shape = draft.sketch.blocks.shape;
        let usual = Aims::of_newspaper(shape, 0);
        let tuning = if shape.style == Style::Lattice { LATTICE } else { DENSE };
        let aims = Aims {
            most_words: usual.most_words
                + (tuning.more_words * shape.size.area()).div_ceil(Size::STANDARD.area()),
            block: 0.1,
            short_word: 0.1,
            long_word: 0.0,
            caution: tuning.caution,
            wanted_word: tuning.wanted_word,
            ..usual
        };
        let judge = Judge::new(&drafter.vocabulary, shape, drafter.wanted, aims);
        let walk = Walk::new(draft.sketch.clone(), judge, drafter.wanted, seed);
        Self {
            drafter,
            best: Found::new(draft.clone(), walk.cost, drafter),
            walk,
            draft,
            most_blocks: aims.most_blocks,
            tuning,
        }
    }

    /// Walks until its work comes to `end`.
    fn go_on(&mut self, done: f32, end: u64) {
        let temperature = self.tuning.hot + (self.tuning.cold - self.tuning.hot) * done;
        while self.walk.work < end {
            let Some((sketch, cost)) = self.walk.propose(temperature) else { continue };
            // Only a word that must be in is worth more blocks than a newspaper has.
            let has_too_many = sketch.blocks.count() > self.most_blocks.max(self.walk.sketch.blocks.count());
            if has_too_many && worth(&sketch, self.drafter).0 <= worth(&self.walk.sketch, self.drafter).0 {
                continue;
            }
            let (refilled, work) = self.drafter.refill(&self.draft, &sketch, &mut self.walk.random);
            self.walk.work += work;
            let Some(draft) = refilled else { continue };
            self.draft = draft;
            self.walk.accept(sketch, cost);
            let found = Found::new(self.draft.clone(), cost, self.drafter);
            if found.beats(&self.best) {
                self.best = found;
            }
        }
    }
}
