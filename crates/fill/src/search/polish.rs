//! Raises the score of a fill, by large neighbourhood search (Shaw, 1998): clear some cells around a weak word, and
//! search for another way to fill them.

use super::descent::{Ending, Taste};
use super::letters::Letters;
use super::problem::{Problem, Words};
use super::state::State;
use super::{Plan, Watch, knob};
use crate::dictionary::WordId;
use crate::parallel;
use crate::random::Random;

pub(super) fn polish<L: Letters>(problem: &Problem, mut words: Words, plan: &Plan, watch: Watch) -> Words {
    let taste = Taste::new(problem.top_score(), knob!(PPOW, 8.0) as u32, knob!(PNOISE, 0.5));
    let mut random = Random::new(plan.seed);
    let mut best = words.clone();
    let mut size = knob!(SIZE, 20.0);
    let (mut work, mut work_at_best) = (0, 0);
    let perfect: u32 = problem.slots.iter().map(|slot| u32::from(slot.table.score(0))).sum();
    while work < plan.work && problem.total_score(&best) < perfect {
        let done = work as f64 / plan.work as f64;
        if watch(done).is_break() {
            break;
        }
        let temperature = f32::from(problem.top_score())
            * (knob!(T0, 0.2) * (1.0 - done as f32) + knob!(T1, 0.0) * done as f32);
        let dead_ends = (knob!(PDEAD, 200.0)
            * (1.0 + knob!(STALL, 0.0) * (work - work_at_best) as f32 / plan.work as f32))
            as u32;
        let seeds: Vec<_> = (0..knob!(PBATCH, 8.0) as usize).map(|_| random.bits()).collect();
        let attempt = Attempt { problem, words: &words, taste: &taste, size, temperature, dead_ends };
        let mut refills =
            parallel::map(&seeds, plan.threads, |&seed| attempt.refill::<L>(&mut Random::new(seed)));

        let mut is_changed = vec![false; words.len()];
        refills.sort_by_key(|refill| -refill.gain);
        for refill in refills {
            work += refill.work;
            size = (size * refill.growth).clamp(4.0, 4.0 * problem.cells.len() as f32);
            apply(problem, &mut words, &refill.changes, &mut is_changed);
            if problem.total_score(&words) > problem.total_score(&best) {
                best.clone_from(&words);
                work_at_best = work;
            }
        }
    }
    best
}

/// Refills that were found side by side can all stand, unless they change the same slot or bring the same word.
fn apply(problem: &Problem, words: &mut Words, changes: &[(usize, WordId)], is_changed: &mut [bool]) {
    let length = |slot: usize| problem.slots[slot].cells.len();
    let clashes = |&(slot, word): &(usize, WordId)| {
        let has_word =
            |other: usize| is_changed[other] && words[other] == word && length(other) == length(slot);
        is_changed[slot] || (0..words.len()).any(has_word)
    };
    if !changes.iter().any(clashes) {
        for &(slot, word) in changes {
            (words[slot], is_changed[slot]) = (word, true);
        }
    }
}

struct Attempt<'a> {
    problem: &'a Problem<'a>,
    words: &'a Words,
    taste: &'a Taste,
    /// About how many cells to clear.
    size: f32,
    /// The mean loss of score that is allowed.
    temperature: f32,
    dead_ends: u32,
}

struct Refill {
    /// Slots and their new words.
    changes: Vec<(usize, WordId)>,
    gain: i64,
    work: u64,
    /// What to multiply the size by.
    growth: f32,
}

impl Attempt<'_> {
    fn refill<L: Letters>(&self, random: &mut Random) -> Refill {
        let weak = self.weak_slot(random);
        let (mut part, slots) = self.problem.part(self.words, &self.cells_around(weak, random));
        let old: Words = slots.iter().map(|&slot| self.words[slot]).collect();
        part.excluded.push((self.problem.slots[weak].cells.len(), self.words[weak]));

        let mut state = State::<L>::new(&part);
        let old_total = part.total_score(&old);
        state.least_total = old_total.saturating_sub((self.temperature * random.exponential()) as u32).max(1);
        let mut found = None;
        let growth = loop {
            match state.descend(self.dead_ends, self.taste, random) {
                Ending::Filled(words) => {
                    state.least_total = part.total_score(&words) + 1;
                    found = Some(words);
                }
                Ending::Exhausted => break if found.is_some() { 1.0 } else { knob!(UP, 1.02) },
                Ending::Stopped(_) => break if found.is_some() { 1.0 } else { knob!(DOWN, 0.99) },
            }
        };
        let new = found.unwrap_or(old);
        let gain = i64::from(part.total_score(&new)) - i64::from(old_total);
        let changes = slots.into_iter().zip(new).filter(|&(slot, word)| word != self.words[slot]).collect();
        Refill { changes, gain, work: state.store.work + 20 * self.problem.cells.len() as u64, growth }
    }

    /// The worst of a few.
    fn weak_slot(&self, random: &mut Random) -> usize {
        let drawn = (0..knob!(DRAW, 4.0) as usize).map(|_| random.below(self.words.len()));
        drawn.min_by_key(|&slot| self.problem.slots[slot].table.score(self.words[slot])).unwrap_or(0)
    }

    /// A patch that grows from cell to neighbouring cell, starting in this slot.
    fn cells_around(&self, slot: usize, random: &mut Random) -> Vec<bool> {
        let Problem { slots, cells, .. } = self.problem;
        let mut is_free = vec![false; cells.len()];
        let mut is_reached = vec![false; cells.len()];
        let own = &slots[slot].cells;
        let mut edge: std::collections::VecDeque<usize> = if random.fraction() < knob!(WHOLE, 0.5) {
            own.iter().copied().collect()
        } else {
            [own[random.below(own.len())]].into()
        };
        edge.iter().for_each(|&cell| is_reached[cell] = true);
        let mut wanted = (self.size * (1.0 + knob!(VAR, 0.5) * (random.fraction() - 0.5))) as usize;
        while wanted > 0 && !edge.is_empty() {
            let at = random.below(edge.len().min(knob!(RAG, 3.0) as usize));
            let cell = edge.remove(at).expect("it is in the queue");
            is_free[cell] = cells[cell].given.is_none();
            wanted -= usize::from(is_free[cell]);
            for place in cells[cell].places {
                let beside = [place.position.wrapping_sub(1), place.position + 1];
                for &next in beside.iter().filter_map(|&position| slots[place.slot].cells.get(position)) {
                    if !std::mem::replace(&mut is_reached[next], true) {
                        edge.push_back(next);
                    }
                }
            }
        }
        is_free
    }
}
