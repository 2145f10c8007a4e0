//! Searches for other ways to fit a word bank into its grid, by backtracking.
//!
//! A *slot* is the squares of one word. Slots and words share their indices: word 3 belongs in slot 3.

use std::collections::{BTreeSet, HashMap};

use crate::{Entry, Puzzle, sorting};

/// The squares, in order, in which another way to fit the words differs from the right one. Giving any of them
/// rules it out.
pub(super) type Rival = Vec<usize>;

/// The words that one attempt may test against slots. Most rivals are found at once, and once those are ruled out
/// the rest is easier, so the longer attempts are made only when the shorter find none.
const STEPS_PER_ATTEMPT: [usize; 2] = [4_000, 40_000];
/// After this many letters have been tested only the shorter attempts are made, and after twice as many none is.
const WORK_FOR_CARE: usize = 50_000_000;

pub(super) struct Fitting {
    /// The right letter of each square, as a number.
    letters: Vec<usize>,
    slots: Vec<Vec<usize>>,
    /// By word, a bit for each letter. Letters 64 apart share one, which only lets a few more words through.
    bits: Vec<Vec<u64>>,
    /// What is certain with no more letters given.
    start: State,
    steps: usize,
    work: usize,
}

#[derive(Clone)]
struct State {
    /// By square.
    written: Vec<Option<usize>>,
    /// Each empty slot, with the words that may still go there.
    open: Vec<(usize, Vec<usize>)>,
}

#[derive(Default)]
struct Found {
    rivals: BTreeSet<Rival>,
    undecided: BTreeSet<Rival>,
}

enum Attempt {
    Fits(Vec<Option<usize>>),
    Fails,
    RanOut,
}

impl Fitting {
    /// The letters of the `clued` entries are known.
    pub(super) fn new(puzzle: &Puzzle, unclued: &[&Entry], clued: &[&Entry]) -> Self {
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
        for square in clued.iter().copied().flat_map(squares_of) {
            written[square] = Some(letters[square]);
        }

        let slots: Vec<_> = unclued.iter().map(|entry| squares_of(entry)).collect();
        let as_long_as = |slot: usize| -> Vec<usize> {
            (0..slots.len()).filter(|&word| slots[word].len() == slots[slot].len()).collect()
        };
        let open = (0..slots.len()).map(|slot| (slot, as_long_as(slot))).collect();
        let bits_of = |slot: &Vec<usize>| slot.iter().map(|&square| 1 << (letters[square] % 64)).collect();
        let bits = slots.iter().map(bits_of).collect();
        Self { letters, slots, bits, start: State { written, open }, steps: 0, work: 0 }
    }

    /// Some of the rivals that remain with these squares given. If there are none, no rival remains.
    ///
    /// What cannot be decided in time counts as a rival. That may cost a needless letter, but never leaves a
    /// second solution.
    pub(super) fn rivals(&mut self, given: &[usize]) -> Vec<Rival> {
        let mut state = self.start.clone();
        for &square in given {
            state.written[square] = Some(self.letters[square]);
        }
        self.narrow(&mut state);

        let mut found = Found::default();
        for steps in STEPS_PER_ATTEMPT {
            found = Found::default();
            let mut is_doubtful = vec![false; self.slots.len()];
            while let Some((slot, words)) =
                tightest(state.open.iter().filter(|(slot, _)| !is_doubtful[*slot]))
            {
                is_doubtful[slot] =
                    words.into_iter().any(|word| self.may_fit(&state, slot, word, steps, &mut found));
                if !is_doubtful[slot] {
                    state = self.placed(state, slot, slot);
                } else if steps > STEPS_PER_ATTEMPT[0] && !found.rivals.is_empty() {
                    break;
                }
            }
            if !found.rivals.is_empty() || self.work > WORK_FOR_CARE {
                break;
            }
        }
        if given.is_empty() {
            self.start = state;
        }
        if !found.rivals.is_empty() {
            return found.rivals.into_iter().collect();
        }
        // One more letter often decides the others too.
        let most = if self.is_spent() { usize::MAX } else { 1 };
        found.undecided.into_iter().take(most).collect()
    }

    fn is_spent(&self) -> bool {
        self.work >= 2 * WORK_FOR_CARE
    }

    /// Whether a wrong word may fit this slot, with all the others in place too. If so, it is added to `found`.
    fn may_fit(&mut self, state: &State, slot: usize, word: usize, steps: usize, found: &mut Found) -> bool {
        let changed = self.spelt_in(slot, word).filter(|&(square, letter)| letter != self.letters[square]);
        let in_slot: Rival = changed.map(|(square, _)| square).collect();
        if in_slot.is_empty() {
            return false;
        }
        if self.is_spent() {
            found.undecided.insert(in_slot);
            return true;
        }
        let limit = self.steps + steps;
        let state = self.placed(state.clone(), slot, word);
        match self.complete(state, limit) {
            Attempt::Fits(written) => {
                let differs = |&square: &usize| written[square].is_some_and(|it| it != self.letters[square]);
                found.rivals.insert((0..written.len()).filter(differs).collect());
            }
            Attempt::RanOut => _ = found.undecided.insert(in_slot),
            Attempt::Fails => return false,
        }
        true
    }

    fn complete(&mut self, state: State, limit: usize) -> Attempt {
        let Some((slot, mut words)) = tightest(state.open.iter()) else {
            return Attempt::Fits(state.written);
        };
        // Each word that is left needs a slot, too.
        let mut has_a_slot = vec![false; self.slots.len()];
        state.open.iter().flat_map(|(_, words)| words).for_each(|&word| has_a_slot[word] = true);
        if has_a_slot.into_iter().filter(|&has| has).count() < state.open.len() {
            return Attempt::Fails;
        }
        // The right word comes first, so that a rival differs in as little as it can.
        sorting::sort_by_key(&mut words, |&word| word != slot);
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

    /// Keeps for each slot only the words that agree with what is written, and whose letters a crossing word
    /// could share.
    fn narrow(&mut self, State { written, open }: &mut State) {
        for (slot, words) in open.iter_mut() {
            self.work += words.len() * self.slots[*slot].len();
            let agrees = |(square, letter): (usize, usize)| written[square].is_none_or(|it| it == letter);
            words.retain(|&word| self.spelt_in(*slot, word).all(agrees));
        }
        let mut possible = vec![u64::MAX; written.len()];
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (slot, words) in open.iter_mut() {
                self.steps += words.len() + 1;
                let squares = &self.slots[*slot];
                self.work += (words.len() + 1) * squares.len();
                words.retain(|&word| {
                    squares.iter().zip(&self.bits[word]).all(|(&at, bit)| possible[at] & bit != 0)
                });
                for (index, &square) in squares.iter().enumerate() {
                    let letters = words.iter().fold(0, |all, &word| all | self.bits[word][index]);
                    has_changed |= letters != possible[square];
                    possible[square] = letters;
                }
                if words.is_empty() {
                    return;
                }
            }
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
