//! Searches for other ways to fit a word bank into its grid, by backtracking.
//!
//! A *slot* is the squares of one word. Slots and words share their indices: word 3 belongs in slot 3.

use std::collections::{BTreeSet, HashMap};

use crate::{Entry, Puzzle};

/// The squares in which another way to fit the words differs from the right one. Giving any of them rules it out.
pub(super) type Rival = BTreeSet<usize>;

/// The words that may be tested against slots in one attempt, and in all. An attempt that runs out counts as a
/// rival, which may cost a needless letter but never leaves a second solution.
const STEPS_PER_ATTEMPT: usize = 3_000_000;
const STEPS_IN_ALL: usize = 150_000_000;

pub(super) struct Fitting {
    /// The right letter of each square, as a number.
    letters: Vec<usize>,
    slots: Vec<Vec<usize>>,
    /// What is certain with no more letters given.
    start: State,
    steps: usize,
}

#[derive(Clone)]
struct State {
    /// By square.
    written: Vec<Option<usize>>,
    /// Each empty slot, with the words that may still go there.
    open: Vec<(usize, Vec<usize>)>,
}

enum Attempt {
    Fits(Vec<Option<usize>>),
    Fails,
    RanOut,
}

impl Fitting {
    /// The other entries have clues, so their letters are known.
    pub(super) fn new(puzzle: &Puzzle, unclued: &[&Entry]) -> Self {
        let mut alphabet = HashMap::new();
        let mut number = |letter| {
            let next = alphabet.len();
            *alphabet.entry(letter).or_insert(next)
        };
        let letters: Vec<usize> =
            puzzle.squares().iter().map(|(_, square)| number(square.letter())).collect();
        let squares_of =
            |entry: &Entry| -> Vec<usize> { entry.squares().map(|at| puzzle.size().index_of(at)).collect() };

        let is_given = puzzle.squares().iter().map(|(_, square)| square.is_given());
        let mut written: Vec<_> = is_given.zip(&letters).map(|(is, &letter)| is.then_some(letter)).collect();
        let is_clued = |entry: &&Entry| unclued.iter().all(|other| other.id() != entry.id());
        for square in puzzle.entries().iter().filter(is_clued).flat_map(squares_of) {
            written[square] = Some(letters[square]);
        }

        let slots: Vec<_> = unclued.iter().map(|entry| squares_of(entry)).collect();
        let as_long_as = |slot: usize| -> Vec<usize> {
            (0..slots.len()).filter(|&word| slots[word].len() == slots[slot].len()).collect()
        };
        let open = (0..slots.len()).map(|slot| (slot, as_long_as(slot))).collect();
        Self { letters, slots, start: State { written, open }, steps: 0 }
    }

    /// Some of the rivals that remain with these squares given. If there are none, no rival remains.
    pub(super) fn rivals(&mut self, given: &[usize]) -> Vec<Rival> {
        let mut state = self.start.clone();
        for &square in given {
            state.written[square] = Some(self.letters[square]);
        }
        self.narrow(&mut state);

        let mut rivals = Vec::new();
        let mut is_doubtful = vec![false; self.slots.len()];
        while let Some((slot, words)) = tightest(state.open.iter().filter(|(slot, _)| !is_doubtful[*slot])) {
            match words.into_iter().find_map(|word| self.rival_with(&state, slot, word)) {
                Some(rival) => {
                    is_doubtful[slot] = true;
                    rivals.push(rival);
                }
                None => state = self.placed(state, slot, slot),
            }
        }
        if given.is_empty() {
            self.start = state;
        }
        rivals.sort();
        rivals.dedup();
        rivals
    }

    /// A rival that has this word in this slot.
    fn rival_with(&mut self, state: &State, slot: usize, word: usize) -> Option<Rival> {
        let changed = self.spelt_in(slot, word).filter(|&(square, letter)| letter != self.letters[square]);
        let in_slot: Rival = changed.map(|(square, _)| square).collect();
        if in_slot.is_empty() {
            return None;
        }
        let limit = (self.steps + STEPS_PER_ATTEMPT).min(STEPS_IN_ALL);
        let state = self.placed(state.clone(), slot, word);
        match self.complete(state, limit) {
            Attempt::Fits(written) => {
                let differs = |&square: &usize| written[square].is_some_and(|it| it != self.letters[square]);
                Some((0..written.len()).filter(differs).collect())
            }
            Attempt::Fails => None,
            Attempt::RanOut => Some(in_slot),
        }
    }

    fn complete(&mut self, state: State, limit: usize) -> Attempt {
        let Some((slot, mut words)) = tightest(state.open.iter()) else {
            return Attempt::Fits(state.written);
        };
        // The right word comes first, so that a rival differs in as little as it can.
        words.sort_by_key(|&word| word != slot);
        for word in words {
            if self.steps > limit {
                return Attempt::RanOut;
            }
            let next = self.placed(state.clone(), slot, word);
            match self.complete(next, limit) {
                Attempt::Fails => {}
                other => return other,
            }
        }
        Attempt::Fails
    }

    fn placed(&mut self, mut state: State, slot: usize, word: usize) -> State {
        for (square, letter) in self.spelt_in(slot, word) {
            state.written[square] = Some(letter);
        }
        state.open.retain(|&(other, _)| other != slot);
        for (_, words) in &mut state.open {
            words.retain(|&other| other != word);
        }
        self.narrow(&mut state);
        state
    }

    /// Keeps for each slot only the words that agree with what is written.
    fn narrow(&mut self, State { written, open }: &mut State) {
        self.steps += written.len();
        for (slot, words) in open {
            self.steps += words.len();
            let agrees = |(square, letter): (usize, usize)| written[square].is_none_or(|it| it == letter);
            words.retain(|&word| self.spelt_in(*slot, word).all(agrees));
        }
    }

    /// Each square of a slot, with the letter that this word would put there.
    fn spelt_in(&self, slot: usize, word: usize) -> impl Iterator<Item = (usize, usize)> {
        let letters = self.slots[word].iter().map(|&square| self.letters[square]);
        self.slots[slot].iter().copied().zip(letters)
    }
}

/// The slot with the fewest words left, and those words.
fn tightest<'a>(open: impl Iterator<Item = &'a (usize, Vec<usize>)>) -> Option<(usize, Vec<usize>)> {
    open.min_by_key(|(_, words)| words.len()).cloned()
}
