//! What is still possible: the letters of each cell and the words of each slot, kept consistent with each other.

use multiversion::multiversion;

use super::candidates::{Candidates, Mark, Store};
use super::forms::Settled;
use super::letters::Letters;
use super::problem::{Place, Problem, Words};
use crate::dictionary::{Score, WIDEST_READ, WordId};

/// Some slot has no word left.
#[derive(Clone, Copy)]
pub(super) struct DeadEnd;

#[derive(Clone)]
pub(super) struct State<'a, L> {
    pub(super) problem: &'a Problem<'a>,
    /// By cell.
    pub(super) letters: Vec<L>,
    /// By slot.
    pub(super) candidates: Vec<Candidates>,
    pub(super) store: Store,
    /// By cell, how often it has led to a dead end of late.
    pub(super) blame: Vec<f32>,
    /// The least that the scores of all the words must add up to.
    pub(super) least_total: u32,
    /// Whether two forms of one word have been a dead end. If not, that rule has ruled out nothing.
    pub(super) has_met_forms: bool,

    /// The slots whose cells have lost letters since they were last revised.
    queue: Vec<usize>,
    is_queued: Vec<bool>,
    /// By slot and position, those letters.
    lost: Vec<Vec<L>>,
    settled: Settled,
    /// Copies of `letters` and `candidates` to go back to, and the heights of `store` and `settled`.
    saved: (Vec<L>, Vec<Candidates>, Vec<(Mark, usize)>),
}

impl<'a, L: Letters> State<'a, L> {
    /// It is not yet [consistent](Self::propagate).
    pub(super) fn new(problem: &'a Problem<'a>) -> Self {
        let mut store = Store::default();
        let candidates = problem.slots.iter().map(|slot| {
            let excluded = problem.excluded.iter().filter(|(length, _)| *length == slot.cells.len());
            store.first_words(slot.table.count_from(problem.min_score), excluded.map(|&(_, word)| word))
        });
        let mut state = Self {
            problem,
            letters: vec![L::all(problem.alphabet_size); problem.cells.len()],
            candidates: candidates.collect(),
            store,
            blame: vec![1.0; problem.cells.len()],
            least_total: 0,
            has_met_forms: false,
            settled: Settled::none(problem.slots.len()),
            queue: (0..problem.slots.len()).collect(),
            is_queued: vec![true; problem.slots.len()],
            lost: problem.slots.iter().map(|slot| vec![L::NONE; slot.cells.len()]).collect(),
            saved: Default::default(),
        };
        for (cell, given) in problem.cells.iter().enumerate().filter_map(|(cell, it)| Some((cell, it.given?)))
        {
            state.restrict(cell, L::only(given));
        }
        state
    }

    pub(super) fn save(&mut self) {
        self.saved.0.extend_from_slice(&self.letters);
        self.saved.1.extend_from_slice(&self.candidates);
        self.saved.2.push((self.store.preserve(), self.settled.count()));
        self.store.work += self.letters.len() as u64;
    }

    /// Goes back to the last state that was saved, and forgets it.
    pub(super) fn restore(&mut self) {
        fn take_back<T: Copy>(saved: &mut Vec<T>, into: &mut [T]) {
            let start = saved.len() - into.len();
            into.copy_from_slice(&saved[start..]);
            saved.truncate(start);
        }
        take_back(&mut self.saved.0, &mut self.letters);
        take_back(&mut self.saved.1, &mut self.candidates);
        let (mark, settled) = self.saved.2.pop().expect("a state was saved");
        self.store.go_back(mark);
        self.settled.go_back(settled);
    }

    /// Leaves a cell only those of its letters that are also in this set.
    #[inline(always)]
    pub(super) fn restrict(&mut self, cell: usize, letters: L) {
        for place in self.problem.cells[cell].places {
            self.note_loss(place, self.letters[cell] & !letters);
        }
        self.letters[cell] = self.letters[cell] & letters;
    }

    #[inline(always)]
    fn note_loss(&mut self, Place { slot, position }: Place, lost: L) {
        self.lost[slot][position] = self.lost[slot][position] | lost;
        self.enqueue(slot);
    }

    #[inline(always)]
    fn enqueue(&mut self, slot: usize) {
        if !std::mem::replace(&mut self.is_queued[slot], true) {
            self.queue.push(slot);
        }
    }

    /// Revises slots until each word has only possible letters, and each letter is in a word of both its slots.
    pub(super) fn propagate(&mut self) -> Result<(), DeadEnd> {
        let result = propagate_with_best_instructions(self);
        for slot in self.queue.drain(..) {
            self.is_queued[slot] = false;
            self.lost[slot].fill(L::NONE);
        }
        result.and_then(|()| self.refuse_two_forms())
    }

    /// It waits until all else is consistent, since most words that are settled do not last that long.
    fn refuse_two_forms(&mut self) -> Result<(), DeadEnd> {
        let Problem { slots, forms: Some(forms), .. } = self.problem else { return Ok(()) };
        for (index, slot) in slots.iter().enumerate() {
            if self.candidates[index].count > 1 || self.settled.has(index) {
                continue;
            }
            self.store.work += 100;
            if let Err(other) = self.settled.add(index, slot.table.word(self.best_word(index)), forms) {
                self.has_met_forms = true;
                for cells in [&slot.cells, &slots[other].cells] {
                    cells.iter().for_each(|&cell| self.blame[cell] += 1.0 / cells.len() as f32);
                }
                return Err(DeadEnd);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn revise_all(&mut self) -> Result<(), DeadEnd> {
        loop {
            // The slot with the fewest words is the quickest to revise, and the likeliest to have none.
            while let Some(next) =
                (0..self.queue.len()).min_by_key(|&at| self.candidates[self.queue[at]].count)
            {
                let slot = self.queue.swap_remove(next);
                self.is_queued[slot] = false;
                match self.lost[slot].len() {
                    ..=8 => self.revise::<8>(slot)?,
                    9..=16 => self.revise::<16>(slot)?,
                    _ => self.revise::<WIDEST_READ>(slot)?,
                }
            }
            if self.least_total > 0 {
                self.drop_words_that_score_too_little()?;
            }
            if self.queue.is_empty() {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn revise<const N: usize>(&mut self, index: usize) -> Result<(), DeadEnd> {
        let slot = &self.problem.slots[index];
        let mut allowed = [!L::NONE; N];
        slot.cells.iter().zip(&mut allowed).for_each(|(&cell, allowed)| *allowed = self.letters[cell]);
        let found = self.store.revise(&mut self.candidates[index], slot.table, &allowed, &self.lost[index]);
        if self.candidates[index].count == 0 {
            return Err(self.blame_changed_cells(index));
        }
        self.lost[index].fill(L::NONE);
        for (position, &cell) in slot.cells.iter().enumerate() {
            let lost = allowed[position] & !found[position];
            if lost != L::NONE {
                self.letters[cell] = found[position];
                let places = self.problem.cells[cell].places;
                let crossing = places[usize::from(places[0].slot == index)];
                if crossing.slot != index {
                    self.note_loss(crossing, lost);
                }
            }
        }
        if self.candidates[index].count == 1 {
            self.forbid_repeat(index);
        }
        Ok(())
    }

    fn blame_changed_cells(&mut self, slot: usize) -> DeadEnd {
        if self.lost[slot].iter().all(|&lost| lost == L::NONE) {
            // It has lost its last word to another slot.
            self.lost[slot].fill(!L::NONE);
        }
        let changed = self.lost[slot].iter().filter(|&&lost| lost != L::NONE).count();
        for (&cell, lost) in self.problem.slots[slot].cells.iter().zip(&mut self.lost[slot]) {
            if std::mem::replace(lost, L::NONE) != L::NONE {
                self.blame[cell] += 1.0 / changed as f32;
            }
        }
        DeadEnd
    }

    /// Takes a settled word from the other slots that have few. Any other is caught here if it settles on it too.
    fn forbid_repeat(&mut self, settled: usize) {
        const FEW_WORDS: u32 = 8;
        let (word, length) = (self.store.best(self.candidates[settled]), self.lost[settled].len());
        self.store.work += self.candidates.len() as u64;
        for slot in 0..self.candidates.len() {
            if slot != settled
                && self.lost[slot].len() == length
                && self.candidates[slot].count <= FEW_WORDS
                && self.store.drop_if_listed(&mut self.candidates[slot], word)
            {
                self.enqueue(slot);
            }
        }
    }

    /// A word is no use if the total would fall short even with the best word in every other slot.
    #[inline(always)]
    fn drop_words_that_score_too_little(&mut self) -> Result<(), DeadEnd> {
        let best_score =
            |state: &Self, slot: usize| state.problem.slots[slot].table.score(state.best_word(slot));
        let best_total: u32 = (0..self.candidates.len()).map(|slot| u32::from(best_score(self, slot))).sum();
        let slack = best_total.checked_sub(self.least_total).ok_or(DeadEnd)?;
        self.store.work += 10 * self.candidates.len() as u64;
        for slot in 0..self.candidates.len() {
            let (least, count) =
                (u32::from(best_score(self, slot)).saturating_sub(slack), self.candidates[slot].count);
            let table = self.problem.slots[slot].table;
            if count > 1 && u32::from(table.score(self.store.worst(self.candidates[slot]))) < least {
                self.store.cut(&mut self.candidates[slot], table.count_from(least as Score));
                self.enqueue(slot);
            }
        }
        Ok(())
    }

    fn best_word(&self, slot: usize) -> WordId {
        self.store.best(self.candidates[slot])
    }

    /// The fill, once every cell has one letter.
    pub(super) fn words(&self) -> Words {
        (0..self.candidates.len()).map(|slot| self.best_word(slot)).collect()
    }
}

/// The words of a slot that suit their crossings, or else the blame of each cell if some slot has none.
pub(super) fn candidates<L: Letters>(problem: &Problem, slot: usize) -> Result<Vec<WordId>, Vec<f32>> {
    let mut state = State::<L>::new(problem);
    match state.propagate() {
        Ok(()) => {
            Ok(state.store.words(state.candidates[slot]).filter(|&it| !problem.bars(slot, it)).collect())
        }
        Err(DeadEnd) => Err(state.blame),
    }
}

pub(super) fn letter_counts<L: Letters>(problem: &Problem) -> Result<Vec<usize>, Vec<f32>> {
    let mut state = State::<L>::new(problem);
    match state.propagate() {
        Ok(()) => Ok(state.letters.iter().map(|letters| letters.count() as usize).collect()),
        Err(DeadEnd) => Err(state.blame),
    }
}

/// It is compiled twice, and the processor picks. All that it calls in its loops must be inlined to gain by that.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn propagate_with_best_instructions<L: Letters>(state: &mut State<'_, L>) -> Result<(), DeadEnd> {
    state.revise_all()
}
