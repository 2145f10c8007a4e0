//! The rule that no two words of a fill are forms of one word.

use crate::dictionary::{Dictionary, Letter, Root};

/// The rule, for one problem.
#[derive(Clone)]
pub(crate) struct Forms<'a> {
    dictionary: &'a Dictionary,
    /// The roots of the words that stand in the grid already.
    taken: Vec<Root>,
}

impl<'a> Forms<'a> {
    pub(crate) fn new(dictionary: &'a Dictionary, taken: Vec<Root>) -> Self {
        Self { dictionary, taken }
    }

    /// Bars the forms of a word of the dictionary.
    pub(crate) fn take(&mut self, word: &[Letter]) {
        self.dictionary.add_roots(word, &mut self.taken);
    }

    pub(crate) fn bars(&self, word: &[Letter]) -> bool {
        self.dictionary.roots(word).iter().any(|root| self.taken.contains(root))
    }

    pub(crate) fn are_of_one_word(&self, first: &[Letter], second: &[Letter]) -> bool {
        Self::new(self.dictionary, self.dictionary.roots(first)).bars(second)
    }
}

/// The slots that a search has settled on a word, in order, with the roots of those words.
#[derive(Clone)]
pub(super) struct Settled {
    roots: Vec<Root>,
    /// Each with the number of roots before its own.
    slots: Vec<(usize, usize)>,
    is_settled: Vec<bool>,
}

impl Settled {
    pub(super) fn none(slots: usize) -> Self {
        Self { roots: Vec::new(), slots: Vec::new(), is_settled: vec![false; slots] }
    }

    pub(super) fn count(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn has(&self, slot: usize) -> bool {
        self.is_settled[slot]
    }

    /// It fails with the slot that has another form of the word, which is this one if the form was taken before.
    pub(super) fn add(&mut self, slot: usize, word: &[Letter], forms: &Forms) -> Result<(), usize> {
        let start = self.roots.len();
        forms.dictionary.add_roots(word, &mut self.roots);
        self.slots.push((slot, start));
        self.is_settled[slot] = true;
        let (earlier, own) = self.roots.split_at(start);
        for root in own {
            if forms.taken.contains(root) {
                return Err(slot);
            }
            if let Some(place) = earlier.iter().position(|other| other == root) {
                return Err(self.slots[self.slots.partition_point(|&(_, start)| start <= place) - 1].0);
            }
        }
        Ok(())
    }

    /// Keeps only the first so many.
    pub(super) fn go_back(&mut self, count: usize) {
        for (slot, start) in self.slots.drain(count..) {
            self.is_settled[slot] = false;
            self.roots.truncate(start);
        }
    }
}
