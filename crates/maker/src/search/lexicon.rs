use super::word_set::WordSet;
use crate::task::Letter;

/// The words of one search, shortest first, indexed so that "which words fit here" is a few ANDs.
pub(super) struct Lexicon<const N: usize> {
    words: Vec<Vec<Letter>>,
    pub(super) all: WordSet<N>,
    /// The words that must be in the layout.
    pub(super) kept: WordSet<N>,
    longest: usize,
    by_letter_and_index: Vec<WordSet<N>>,
    by_most_length: [WordSet<N>; 64],
}

impl<const N: usize> Lexicon<N> {
    pub(super) fn new(words: Vec<Vec<Letter>>, is_kept: impl Fn(usize) -> bool) -> Self {
        debug_assert!(words.is_sorted_by_key(Vec::len) && words.len() <= 64 * N);
        let longest = words.last().map_or(0, Vec::len);
        let alphabet = words.iter().flatten().max().map_or(0, |&last| last as usize + 1);
        let (mut all, mut kept) = (WordSet::EMPTY, WordSet::EMPTY);
        let mut by_letter_and_index = vec![WordSet::EMPTY; alphabet * longest];
        let mut by_most_length = [WordSet::EMPTY; 64];
        for (word, letters) in words.iter().enumerate() {
            all.insert(word);
            if is_kept(word) {
                kept.insert(word);
            }
            for (index, &letter) in letters.iter().enumerate() {
                by_letter_and_index[letter as usize * longest + index].insert(word);
            }
            by_most_length[letters.len()..].iter_mut().for_each(|set| set.insert(word));
        }
        Self { words, all, kept, longest, by_letter_and_index, by_most_length }
    }

    pub(super) fn count(&self) -> usize {
        self.words.len()
    }

    pub(super) fn letters(&self, word: usize) -> &[Letter] {
        &self.words[word]
    }

    pub(super) fn length(&self, word: usize) -> usize {
        self.words[word].len()
    }

    pub(super) fn longest(&self) -> usize {
        self.longest
    }

    /// The words with `letter` at `index`, which is less than [`Self::longest`].
    pub(super) fn with_letter(&self, letter: Letter, index: usize) -> WordSet<N> {
        self.by_letter_and_index[letter as usize * self.longest + index]
    }

    pub(super) fn no_longer_than(&self, length: usize) -> WordSet<N> {
        self.by_most_length[length % 64]
    }
}
