//! Gives each seed its own fill of a small grid. Polishing alone would lead them all to the one best fill, so one word
//! is first drawn by lot.

use std::ops::ControlFlow;

use crosshunt_core::random::Random;

use super::{Finding, Plan, Problem, Watch, Words, candidates, find, polish};

/// With fewer words than this for its longest slot, a grid has too few fills to pass over the best.
const LEAST_CHOICE: usize = 100;
/// Only the best third of the words are drawn, and no more than this.
const MOST_LOTS: usize = 1200;
const MOST_DRAWS: usize = 40;
/// The best of so many is taken.
const FILLS: usize = 16;
const WORK_FOR_A_DRAW: u64 = 5_000_000;

/// A fill that scores at least as much as this one, and depends on the seed.
pub(crate) fn polish_by_lot(problem: &Problem, words: Words, plan: &Plan, watch: Watch) -> Words {
    let choices = (0..problem.slots.len()).map(|slot| (slot, candidates(problem, slot).unwrap_or_default()));
    let widest =
        choices.max_by_key(|(_, choice)| choice.len()).filter(|(_, choice)| choice.len() >= LEAST_CHOICE);
    let Some((slot, choice)) = widest.filter(|_| plan.work > 0) else {
        return polish(problem, words, plan, watch);
    };

    // Each seed takes its own stretch of the same order, so that seeds near one another draw different words.
    let mut lots = choice[..(choice.len() / 3).min(MOST_LOTS)].to_vec();
    Random::new(0).shuffle(&mut lots);
    let first = (plan.seed.wrapping_mul(MOST_DRAWS as u64) % lots.len() as u64) as usize;
    let mut random = Random::new(plan.seed);
    let drawn = lots.iter().cycle().skip(first).take(MOST_DRAWS).filter_map(|&word| {
        let problem = problem.with_word(slot, word);
        let plan = Plan { seed: random.bits(), work: WORK_FOR_A_DRAW, threads: 1 };
        match find(&problem, &plan, &mut |_| ControlFlow::Continue(())) {
            (Finding::Filled(words), _) => Some((problem, words)),
            _ => None,
        }
    });
    let starts: Vec<_> = drawn.take(FILLS).collect();
    if starts.is_empty() {
        return polish(problem, words, plan, watch);
    }
    let (count, mut best) = (starts.len(), words);
    let plan = Plan { work: plan.work / count as u64, ..*plan };
    for (index, (pinned, start)) in starts.into_iter().enumerate() {
        let found = polish(&pinned, start, &plan, &mut |done| watch((index as f64 + done) / count as f64));
        if problem.total_score(&found) > problem.total_score(&best) {
            best = found;
        }
    }
    best
}
