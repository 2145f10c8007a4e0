//! Raises the score of a fill, by large neighbourhood search (Shaw, 1998): clear some cells around a weak word, and
//! search for another way to fill them.

use std::collections::VecDeque;

use crosshunt_core::parallel;
use crosshunt_core::random::Random;

use super::descent::{Ending, LetterChoice};
use super::letters::Letters;
use super::problem::{Problem, Words};
use super::state::State;
use super::{Plan, Watch};
use crate::dictionary::WordId;

const SCORE_POWER: u32 = 12;
const NOISE: f32 = 0.5;
const DEAD_ENDS: u32 = 200;
const REFILLS_SIDE_BY_SIDE: usize = 8;
/// At first a refill may lose about this share of the top score, so as to get out of a rut. At the end, none.
const FIRST_TEMPERATURE: f32 = 0.35;
/// The number of cells to clear. It grows when they prove to have no better fill, and shrinks when it is not known.
const FIRST_SIZE: f32 = 20.0;
const GROWTH: f32 = 1.03;
const SHRINKAGE: f32 = 0.99;

pub(super) fn polish<L: Letters>(problem: &Problem, mut words: Words, plan: &Plan, watch: Watch) -> Words {
    let letter_choice = LetterChoice::new(problem.top_score(), SCORE_POWER, NOISE);
    let mut random = Random::new(plan.seed);
    let mut best = words.clone();
    let (mut size, mut work) = (FIRST_SIZE, 0);
    let perfect: u32 = problem.slots.iter().map(|slot| u32::from(slot.table.score(0))).sum();
    while work < plan.work && problem.total_score(&best) < perfect {
        let done = work as f64 / plan.work as f64;
        if watch(done).is_break() {
            break;
        }
        let temperature = f32::from(problem.top_score()) * FIRST_TEMPERATURE * (1.0 - done as f32);
        let seeds: [u64; REFILLS_SIDE_BY_SIDE] = std::array::from_fn(|_| random.bits());
        let attempt = Attempt { problem, words: &words, letter_choice: &letter_choice, size, temperature };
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
            }
        }
    }
    best
}

/// Refills that were found side by side can all stand, unless they change the same slot or their words clash.
fn apply(problem: &Problem, words: &mut Words, changes: &[(usize, WordId)], is_changed: &mut [bool]) {
    let clashes = |&(slot, word): &(usize, WordId)| {
        let has_rival =
            |other: usize| is_changed[other] && problem.clash((slot, word), (other, words[other]));
        is_changed[slot] || (0..words.len()).any(has_rival)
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
    letter_choice: &'a LetterChoice,
    /// About how many cells to clear.
    size: f32,
    /// The mean loss of score that is allowed.
    temperature: f32,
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
        state.least_total =
            old_total.saturating_sub((self.temperature * random.exponential_share()) as u32).max(1);
        let mut found = None;
        let growth = loop {
            match state.descend(DEAD_ENDS, self.letter_choice, random) {
                Ending::Filled(words) => {
                    state.least_total = part.total_score(&words) + 1;
                    found = Some(words);
                }
                _ if found.is_some() => break 1.0,
                Ending::Exhausted => break GROWTH,
                Ending::Stopped(_) => break SHRINKAGE,
            }
        };
        let new = found.unwrap_or(old);
        let gain = i64::from(part.total_score(&new)) - i64::from(old_total);
        let changes = slots.into_iter().zip(new).filter(|&(slot, word)| word != self.words[slot]).collect();
        Refill { changes, gain, work: state.store.work + 50 * self.problem.cells.len() as u64, growth }
    }

    /// The worst of a few.
    fn weak_slot(&self, random: &mut Random) -> usize {
        const DRAWN: usize = 8;
        let drawn = (0..DRAWN).map(|_| random.below(self.words.len()));
        drawn.min_by_key(|&slot| self.problem.slots[slot].table.score(self.words[slot])).unwrap_or(0)
    }

    /// A patch that grows from cell to neighbouring cell, starting with this slot.
    fn cells_around(&self, slot: usize, random: &mut Random) -> Vec<bool> {
        /// The next cell is any of the nearest so many, which varies the shape.
        const NEAREST: usize = 8;
        let Problem { slots, cells, .. } = self.problem;
        let mut is_free = vec![false; cells.len()];
        let mut is_reached = vec![false; cells.len()];
        let mut edge = VecDeque::from(slots[slot].cells.clone());
        edge.iter().for_each(|&cell| is_reached[cell] = true);
        let mut wanted = (self.size * (0.75 + 0.5 * random.fraction())) as usize;
        while wanted > 0 && !edge.is_empty() {
            let at = random.below(edge.len().min(NEAREST));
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
