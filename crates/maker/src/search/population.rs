//! Runs several chains in rounds. Between rounds, the worse half may carry on from the better half.

use std::cmp::Reverse;

use crosshunt_core::parallel;
use crosshunt_core::random::Random;

use super::chain::{Chain, RankedLayout};
use super::goal::Goal;
use super::lexicon::Lexicon;
use super::tuning::Phase;
use crate::task::Watch;

/// Fixed, so that the result never depends on the threads. Fewer and longer chains do no better.
const CHAINS: usize = 8;
/// A round is one percent of the search.
const ROUNDS: i32 = 100;
/// If no layout is complete after this many rounds, the chains settle for filling the board.
const ROUNDS_TO_COMPLETE: i32 = 50;
/// After this many, a complete layout stops shrinking and only gains crossings.
const ROUNDS_TO_SHRINK: i32 = 92;
/// Once a layout is complete, the worse chains are replaced only this often, and not after every round.
const ROUNDS_BETWEEN_REPLACEMENTS: i32 = 3;
/// The most work for a chain between two reports of progress: some milliseconds.
const MAX_SLICE_WORK: u64 = 400_000;
/// With less work than this for a chain in a round, starting threads would take longer than doing it.
const MIN_THREADED_WORK: u64 = 2000;

/// What one search is to do.
pub(super) struct Plan {
    pub(super) goal: Goal,
    pub(super) first_phase: Phase,
    /// Whether to stop after [`ROUNDS_TO_COMPLETE`], instead of filling, if no layout is complete.
    pub(super) stop_if_incomplete: bool,
    /// For all the chains together.
    pub(super) work: u64,
    pub(super) threads: usize,
}

/// The best layout that any chain finds.
pub(super) fn run<const N: usize>(
    lexicon: &Lexicon<N>,
    plan: &Plan,
    random: &mut Random,
    watch: Watch,
) -> RankedLayout {
    let new_chain = |_| Chain::new(lexicon, plan.goal, plan.first_phase, Random::new(random.bits()));
    let mut chains: Vec<_> = (0..CHAINS).map(new_chain).collect();
    let mut best = RankedLayout::default();

    let round_work = plan.work / (CHAINS as u64 * ROUNDS as u64) + 1;
    let slices = round_work.div_ceil(MAX_SLICE_WORK);
    let slice_work = round_work / slices;
    let threads = if round_work < MIN_THREADED_WORK { 1 } else { plan.threads.min(CHAINS) };

    for round in 0..ROUNDS {
        for slice in 1..=slices {
            parallel::map(&mut chains, threads, |chain| chain.run(slice_work, round));
            for chain in &chains {
                if chain.best().rank > best.rank {
                    best.clone_from(chain.best());
                }
            }
            let share_of_round = slice as f64 / slices as f64;
            let progress = (f64::from(round) + share_of_round) / f64::from(ROUNDS);
            if watch(progress).is_break() {
                return best;
            }
        }

        let rounds_done = round + 1;
        let is_complete = best.rank.is_complete();
        if !is_complete && rounds_done == ROUNDS_TO_COMPLETE {
            if plan.stop_if_incomplete {
                break;
            }
            for chain in &mut chains {
                chain.enter(Phase::Fill);
            }
        } else if is_complete && rounds_done == ROUNDS_TO_SHRINK {
            for chain in &mut chains {
                chain.restart_from(&best, Phase::AddCrossings);
            }
        } else if !is_complete || rounds_done % ROUNDS_BETWEEN_REPLACEMENTS == 0 {
            replace_worse_half(&mut chains);
        }
    }
    best
}

fn replace_worse_half<const N: usize>(chains: &mut [Chain<N>]) {
    chains.sort_by_cached_key(|chain| Reverse(chain.standing()));
    let (better_half, worse_half) = chains.split_at_mut(CHAINS / 2);
    for (worse, better) in worse_half.iter_mut().zip(better_half) {
        worse.continue_from(better);
    }
}
