//! The words that a filler may choose: those of its dictionary, less what its settings leave out.

use crate::dictionary::{Dictionary, Letter, Root, Score, WordId};
use crate::search::{Forms, Problem};

#[derive(Clone)]
pub(crate) struct Vocabulary<'a> {
    pub(crate) dictionary: &'a Dictionary,
    pub(crate) min_score: Score,
    pub(crate) allows_forms: bool,
    /// Each with its length.
    banned: Vec<(usize, WordId)>,
}

impl<'a> Vocabulary<'a> {
    pub(crate) fn new(dictionary: &'a Dictionary) -> Self {
        Self { dictionary, min_score: 0, allows_forms: false, banned: Vec::new() }
    }

    pub(crate) fn ban(&mut self, word: &[Letter]) {
        self.banned.extend(self.find(word));
    }

    /// Whether two forms of one word are kept out of a grid.
    pub(crate) fn bars_forms(&self) -> bool {
        !self.allows_forms && self.dictionary.has_english_forms()
    }

    /// A word's length and its place in the table for that length.
    pub(crate) fn find(&self, word: &[Letter]) -> Option<(usize, WordId)> {
        Some((word.len(), self.dictionary.table(word.len())?.find(word)?))
    }

    /// Whether a filler may choose this word.
    pub(crate) fn has(&self, word: &str) -> bool {
        let found = self.dictionary.alphabet().spell(word).and_then(|letters| self.find(&letters));
        found.is_some_and(|found| !self.banned.contains(&found))
            && self.dictionary.score(word) >= Some(self.min_score)
    }

    /// The same without the words that score less than this share of the best.
    pub(crate) fn above(&self, share: f32) -> Self {
        let least = (share * f32::from(self.dictionary.top_score())) as Score;
        Self { min_score: self.min_score.max(least), ..self.clone() }
    }

    /// A problem with no slots yet, for a grid that has words with these roots.
    pub(crate) fn problem(&self, taken: impl FnOnce() -> Vec<Root>) -> Problem<'a> {
        let mut problem = Problem::new(self.dictionary.alphabet().len(), self.min_score, self.banned.clone());
        problem.forms = self.bars_forms().then(|| Forms::new(self.dictionary, taken()));
        problem
    }
}
