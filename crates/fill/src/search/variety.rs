//! Gives each seed its own fill of a small grid. Polishing alone would lead them all to the one best fill, so one word
//! is first drawn by lot.

use std::ops::ControlFlow;

use crosshunt_core::random::Random;

use super::{Finding, Plan, Problem, Watch, Words, candidates, find, polish};
use crate::dictionary::WordId;

/// With fewer words than this for its longest slot, a grid has too few fills to pass over the best.
const LEAST_CHOICE: usize = 100;
/// Only the best third of the words are drawn, and no more than this.
const MOST_LOTS: usize = 4000;
/// The words are shared out among so many seeds. With more, fills would repeat less often and score less.
const SHARES: usize = 100;
const LEAST_SHARE: usize = 8;
/// A seed whose share has no fill draws on, up to so many words.
const MOST_DRAWS: usize = 120;
/// The best of so many is taken.
const MOST_FILLS: usize = 16;
const WORK_FOR_A_DRAW: u64 = 5_000_000;

/// A fill that scores at least as much as this one, and depends on the seed.
pub(crate) fn polish_by_lot(problem: &Problem, words: Words, plan: &Plan, watch: Watch) -> Words {
    let choices = (0..problem.slots.len()).map(|slot| (slot, candidates(problem, slot).unwrap_or_default()));
    let widest =
        choices.max_by_key(|(_, choice)| choice.len()).filter(|(_, choice)| choice.len() >= LEAST_CHOICE);
    let Some((slot, choice)) = widest.filter(|_| plan.work > 0) else {
        return polish(problem, words, plan, watch);
    };

    let starts = drawn_fills(problem, slot, &choice, plan.seed);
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

/// Fills that each have a drawn word in this slot, with the problem of keeping it there.
fn drawn_fills<'a>(
    problem: &Problem<'a>,
    slot: usize,
    choice: &[WordId],
    seed: u64,
) -> Vec<(Problem<'a>, Words)> {
    // Seeds near one another take their own shares of one order, and so draw different words.
    let mut lots = choice[..(choice.len() / 3).min(MOST_LOTS)].to_vec();
    Random::new(seed / SHARES as u64).shuffle(&mut lots);
    let first = (seed % SHARES as u64) as usize * lots.len() / SHARES;
    let share = (lots.len() / SHARES).max(LEAST_SHARE);
    lots.rotate_left(first);

    let (mut fills, mut random) = (Vec::new(), Random::new(seed));
    for (drawn, &word) in lots.iter().take(MOST_DRAWS).enumerate() {
        if fills.len() == MOST_FILLS || (drawn >= share && !fills.is_empty()) {
            break;
        }
        let pinned = problem.with_word(slot, word);
        let plan = Plan { seed: random.bits(), work: WORK_FOR_A_DRAW, threads: 1 };
        if let (Finding::Filled(words), _) = find(&pinned, &plan, &mut |_| ControlFlow::Continue(())) {
            fills.push((pinned, words));
        }
    }
    fills
}
