//! Runs the chains in rounds. Between rounds, those that lag carry on from those that lead.

use std::cmp::Reverse;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::chain::{Chain, Record};
use super::goal::Goal;
use super::lexicon::Lexicon;
use super::tuning::Phase;
use crate::random::Random;
use crate::task::Watch;

/// Fixed, so that the result never depends on the threads. Fewer and longer chains do no better.
const CHAINS: usize = 8;
const ROUNDS: i32 = 100;
/// The round by which cramming must have got every word in once, or else gives way to filling.
const LAST_CRAM_ROUND: i32 = 50;
const FIRST_POLISH_ROUND: i32 = 92;
/// The most work for a chain between two reports of progress: some milliseconds.
const SLICE: u64 = 400_000;

pub(super) struct Plan {
    pub(super) goal: Goal,
    pub(super) first_phase: Phase,
    /// Whether to stop, instead of filling, when cramming fails.
    pub(super) all_or_stop: bool,
    pub(super) work: u64,
    pub(super) threads: usize,
}

pub(super) fn run<const N: usize>(
    lexicon: &Lexicon<N>,
    plan: &Plan,
    random: &mut Random,
    watch: Watch,
) -> Record {
    let new_chain = |_| Chain::new(lexicon, plan.goal, plan.first_phase, Random::new(random.bits()));
    let mut chains: Vec<_> = (0..CHAINS).map(new_chain).collect();
    let mut best = Record::default();
    let work = plan.work / (CHAINS as u64 * ROUNDS as u64) + 1;
    let slices = work.div_ceil(SLICE);
    // Starting threads would take longer than so little work.
    let threads = if work < 2000 { 1 } else { plan.threads.min(CHAINS) };

    for round in 0..ROUNDS {
        for slice in 1..=slices {
            in_parallel(&mut chains, threads, |chain| chain.run(work / slices, round));
            for chain in &chains {
                if chain.best().rank > best.rank {
                    best.clone_from(chain.best());
                }
            }
            if watch((f64::from(round) + slice as f64 / slices as f64) / f64::from(ROUNDS)).is_break() {
                return best;
            }
        }
        match (round + 1, best.rank.bulk) {
            (LAST_CRAM_ROUND, None) if plan.all_or_stop => break,
            (LAST_CRAM_ROUND, None) => chains.iter_mut().for_each(|chain| chain.enter(Phase::Fill)),
            (FIRST_POLISH_ROUND, Some(_)) => {
                chains.iter_mut().for_each(|chain| chain.restart_from(&best, Phase::Polish))
            }
            (next, bulk) if bulk.is_none() || next % 3 == 0 => select(&mut chains),
            _ => {}
        }
    }
    best
}

fn select<const N: usize>(chains: &mut [Chain<N>]) {
    chains.sort_by_cached_key(|chain| Reverse(chain.promise()));
    let (leaders, laggards) = chains.split_at_mut(CHAINS / 2);
    laggards.iter_mut().zip(leaders).for_each(|(laggard, leader)| laggard.follow(leader));
}

fn in_parallel<T: Send>(items: &mut [T], threads: usize, work: impl Fn(&mut T) + Sync) {
    let queue = Mutex::new(items.iter_mut());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || std::iter::from_fn(next).for_each(&work);
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to give, this one does the work.
            let _ = thread::Builder::new().spawn_scoped(scope, drain);
        }
        drain();
    });
}
