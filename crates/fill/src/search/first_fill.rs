//! Finds a fill, or proves that there is none.
//!
//! Most grids yield to a few short descents, each of which starts afresh and knows better where the trouble is.
//! After those the choices are split into branches, as in hybrid best-first search (Allouche and others, 2015): a
//! descent that runs out leaves the branches that it did not try, and the next descents take the widest of those.
//! That jumps about as restarts do, but repeats nothing, and branches can be searched side by side.

use std::ops::ControlFlow;

use crosshunt_core::parallel;
use crosshunt_core::random::Random;

use super::branches::Branches;
use super::descent::{Choice, Ending, LetterChoice};
use super::letters::Letters;
use super::problem::{Problem, Words};
use super::state::State;
use super::{Plan, Watch};

/// Good words are only a little preferred, since polishing will see to those.
const SCORE_POWER: u32 = 2;
const NOISE: f32 = 0.3;

/// The short descents.
mod restarts {
    /// For all of them.
    pub(super) const WORK: u64 = 50_000_000;
    pub(super) const FIRST_DEAD_ENDS: f32 = 300.0;
    pub(super) const GROWTH: f32 = 1.3;
    pub(super) const BLAME_KEPT: f32 = 0.95;
}

/// The batches of branches. They start small, so that little is wasted on a grid that is nearly filled.
mod batches {
    pub(super) const MOST_BRANCHES: usize = 64;
    pub(super) const FIRST_DEAD_ENDS: f32 = 1000.0;
    pub(super) const MOST_DEAD_ENDS: f32 = 5000.0;
    pub(super) const GROWTH: f32 = 1.05;
    pub(super) const BLAME_KEPT: f32 = 0.8;
}

pub(crate) enum Finding {
    Filled(Words),
    Impossible(Failure),
    GaveUp(Failure),
}

pub(crate) struct Failure {
    /// For each cell.
    pub(crate) blame: Vec<f32>,
    /// Whether the rule on forms of one word ruled out anything.
    pub(crate) has_met_forms: bool,
}

impl Failure {
    fn of<L>(state: &State<L>) -> Self {
        Self { blame: state.blame.clone(), has_met_forms: state.has_met_forms }
    }
}

/// One descent, for a caller with many problems to try. It gives any fill, and the work.
pub(super) fn find_quickly<L: Letters>(
    problem: &Problem,
    dead_ends: u32,
    random: &mut Random,
) -> (Option<Words>, u64) {
    let mut state = State::<L>::new(problem);
    let letter_choice = LetterChoice::new(problem.top_score(), SCORE_POWER, NOISE);
    match state.descend(dead_ends, &letter_choice, random) {
        Ending::Filled(words) => (Some(words), state.store.work),
        Ending::Exhausted | Ending::Stopped(_) => (None, state.store.work),
    }
}

pub(super) fn find<L: Letters>(problem: &Problem, plan: &Plan, watch: Watch) -> (Finding, u64) {
    let mut root = State::<L>::new(problem);
    let mut random = Random::new(plan.seed);
    let letter_choice = LetterChoice::new(problem.top_score(), SCORE_POWER, NOISE);
    let mut dead_ends = restarts::FIRST_DEAD_ENDS;
    while root.store.work < plan.work.min(restarts::WORK) {
        match root.descend(dead_ends as u32, &letter_choice, &mut random) {
            Ending::Filled(words) => return (Finding::Filled(words), root.store.work),
            Ending::Exhausted => return (Finding::Impossible(Failure::of(&root)), root.store.work),
            Ending::Stopped(_) => dead_ends *= restarts::GROWTH,
        }
        fade(&mut root.blame, restarts::BLAME_KEPT);
    }
    let mut branching = Branching { root, letter_choice, random, open: Branches::new() };
    (branching.search(plan, watch), branching.root.store.work)
}

fn fade(blame: &mut [f32], kept: f32) {
    blame.iter_mut().for_each(|blame| *blame = 1.0 + (*blame - 1.0) * kept);
}

struct Branching<'a, L> {
    root: State<'a, L>,
    letter_choice: LetterChoice,
    random: Random,
    open: Branches,
}

impl<L: Letters> Branching<'_, L> {
    fn search(&mut self, plan: &Plan, watch: Watch) -> Finding {
        self.open.add(Vec::new());
        let mut dead_ends = batches::FIRST_DEAD_ENDS;
        let mut batch_size = 1;
        while !self.open.is_empty() {
            if self.root.store.work >= plan.work {
                return Finding::GaveUp(Failure::of(&self.root));
            }
            if let ControlFlow::Break(finding) = self.search_batch(batch_size, dead_ends as u32, plan, watch)
            {
                return finding;
            }
            batch_size = (batch_size + 1).min(batches::MOST_BRANCHES);
            dead_ends = (dead_ends * batches::GROWTH).min(batches::MOST_DEAD_ENDS);
        }
        let failure = Failure::of(&self.root);
        if self.open.has_dropped_any() { Finding::GaveUp(failure) } else { Finding::Impossible(failure) }
    }

    /// Every descent of a batch starts from the same blame, so the threads make no difference.
    fn search_batch(
        &mut self,
        size: usize,
        dead_ends: u32,
        plan: &Plan,
        watch: Watch,
    ) -> ControlFlow<Finding> {
        let batch = std::iter::from_fn(|| self.open.take_widest()).take(size);
        let batch: Vec<_> = batch.map(|choices| (choices, self.random.bits())).collect();
        let descend = |(choices, seed): &(Vec<Choice>, u64)| {
            let mut state = self.root.clone();
            choices.iter().for_each(|&choice| state.make(choice));
            let ending = state.descend(dead_ends, &self.letter_choice, &mut Random::new(*seed));
            (ending, Failure::of(&state), state.store.work)
        };
        let done = self.root.store.work as f64 / plan.work as f64;
        let mut is_stopped = false;
        let results = parallel::until(
            &batch,
            plan.threads,
            descend,
            |(ending, ..)| matches!(ending, Ending::Filled(_)),
            || watch(done).map_break(|()| is_stopped = true),
        );

        let (blame_before, work_before) = (self.root.blame.clone(), self.root.store.work);
        for ((mut choices, _), (ending, Failure { blame, has_met_forms }, work)) in
            batch.into_iter().zip(results)
        {
            self.root.store.work += work - work_before;
            self.root.has_met_forms |= has_met_forms;
            for (total, (now, before)) in self.root.blame.iter_mut().zip(blame.iter().zip(&blame_before)) {
                *total += now - before;
            }
            match ending {
                Ending::Filled(words) => return ControlFlow::Break(Finding::Filled(words)),
                Ending::Exhausted => {}
                Ending::Stopped(path) => {
                    for choice in path {
                        if choice.has_it {
                            self.open.add([&choices[..], &[choice.opposite()]].concat());
                        }
                        choices.push(choice);
                    }
                    self.open.add(choices);
                }
            }
        }
        fade(&mut self.root.blame, batches::BLAME_KEPT);
        if is_stopped {
            ControlFlow::Break(Finding::GaveUp(Failure::of(&self.root)))
        } else {
            ControlFlow::Continue(())
        }
    }
}
