//! The words of one length, best first, with a bitset of them for each letter in each position.

use std::cmp::Reverse;

use crosshunt_core::Size;

use super::Letter;

pub(crate) type Score = u16;
/// A word's place in its table. A lower one never has a lower score.
pub(crate) type WordId = u32;

/// The search reads a fixed number of letters from the start of a word, which may run past the last one.
pub(crate) const WIDEST_READ: usize = Size::MAX_SIDE.next_multiple_of(8);

#[derive(Clone)]
pub(crate) struct Table {
    length: usize,
    letters: Vec<Letter>,
    scores: Vec<Score>,
    alphabet_size: usize,
    /// By position, then letter, then block of 64 words.
    bitsets: Vec<u64>,
}

impl Table {
    /// Of the same word, the last stands. One with a score of 0 is left out.
    pub(super) fn new(length: usize, letters: &[Letter], scores: &[Score], alphabet_size: usize) -> Self {
        let word = |index: u32| &letters[index as usize * length..][..length];
        let mut order: Vec<u32> = (0..scores.len() as u32).collect();
        if !order.is_sorted_by(|&a, &b| word(a) < word(b)) {
            order.sort_by_key(|&index| (word(index), Reverse(index)));
            order.dedup_by_key(|index| word(*index));
        }
        let order = best_first(&order, scores);

        let blocks = order.len().div_ceil(64);
        let mut table = Self {
            length,
            letters: Vec::with_capacity(order.len() * length + WIDEST_READ),
            scores: order.iter().map(|&index| scores[index as usize]).collect(),
            alphabet_size,
            bitsets: vec![0; length * alphabet_size * blocks],
        };
        order.iter().for_each(|&index| table.letters.extend_from_slice(word(index)));
        for (block, words) in table.letters.chunks(64 * length).enumerate() {
            for position in 0..length {
                let mut by_letter = [0_u64; 256];
                for (bit, word) in words.chunks_exact(length).enumerate() {
                    by_letter[usize::from(word[position])] |= 1 << bit;
                }
                for (letter, &bits) in by_letter[..alphabet_size].iter().enumerate() {
                    table.bitsets[(position * alphabet_size + letter) * blocks + block] = bits;
                }
            }
        }
        table.letters.resize(table.letters.len() + WIDEST_READ, 0);
        table
    }

    pub(crate) fn length(&self) -> usize {
        self.length
    }

    pub(crate) fn score(&self, word: WordId) -> Score {
        self.scores[word as usize]
    }

    pub(crate) fn top_score(&self) -> Score {
        self.scores.first().copied().unwrap_or(0)
    }

    /// How many words have at least this score. They are the first so many.
    pub(crate) fn count_from(&self, least: Score) -> WordId {
        self.scores.partition_point(|&score| score >= least) as WordId
    }

    pub(crate) fn word(&self, word: WordId) -> &[Letter] {
        &self.letters[word as usize * self.length..][..self.length]
    }

    /// A word's letters, and whatever follows them up to `N`.
    #[inline(always)]
    pub(crate) fn padded_word<const N: usize>(&self, word: WordId) -> &[Letter; N] {
        let start = word as usize * self.length;
        self.letters[start..start + N].try_into().expect("the range is that long")
    }

    /// Bit `b` of block `k` is set if word `64 * k + b` has this letter there.
    #[inline(always)]
    pub(crate) fn with_letter(&self, position: usize, letter: Letter) -> &[u64] {
        let blocks = self.scores.len().div_ceil(64);
        &self.bitsets[(position * self.alphabet_size + usize::from(letter)) * blocks..][..blocks]
    }

    pub(crate) fn find(&self, letters: &[Letter]) -> Option<WordId> {
        self.matching(&letters.iter().copied().map(Some).collect::<Vec<_>>(), 0).next()
    }

    /// The words that have these letters, where there are any, and at least this score. Best first.
    pub(crate) fn matching(
        &self,
        pattern: &[Option<Letter>],
        least: Score,
    ) -> impl Iterator<Item = WordId> + use<> {
        let blocks = (0..).zip(self.blocks_matching(pattern, least));
        blocks.flat_map(|(block, bits)| words_in(block, bits))
    }

    fn blocks_matching(&self, pattern: &[Option<Letter>], least: Score) -> Vec<u64> {
        let mut blocks: Vec<_> = first_bits(self.count_from(least)).collect();
        for (position, letter) in pattern.iter().enumerate() {
            let with_letter = letter.map_or(&[][..], |letter| self.with_letter(position, letter));
            blocks.iter_mut().zip(with_letter).for_each(|(bits, with_letter)| *bits &= with_letter);
        }
        blocks
    }
}

/// The blocks of a bitset that has the first so many words.
pub(crate) fn first_bits(count: WordId) -> impl Iterator<Item = u64> {
    (0..count.div_ceil(64)).map(move |block| !0 >> (64 * (block + 1)).saturating_sub(count))
}

#[inline(always)]
pub(crate) fn words_in(block: u32, mut bits: u64) -> impl Iterator<Item = WordId> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(64 * block + bit)
    })
}

/// A counting sort, which keeps the order of words with the same score.
fn best_first(order: &[u32], scores: &[Score]) -> Vec<u32> {
    let score_of = |index: u32| usize::from(scores[index as usize]);
    let mut next_place = vec![0; usize::from(scores.iter().copied().max().unwrap_or(0)) + 1];
    order.iter().for_each(|&index| next_place[score_of(index)] += 1);
    let allowed = order.len() - next_place[0];
    let mut total = 0;
    for place in next_place.iter_mut().rev() {
        total += std::mem::replace(place, total);
    }
    let mut sorted = vec![0; order.len()];
    for &index in order {
        sorted[next_place[score_of(index)]] = index;
        next_place[score_of(index)] += 1;
    }
    sorted.truncate(allowed);
    sorted
}
