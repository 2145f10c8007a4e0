use std::ops::{BitAnd, BitOr, Sub};

/// A set of up to `64 * N` words, by their index in the lexicon.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct WordSet<const N: usize>([u64; N]);

impl<const N: usize> WordSet<N> {
    pub(super) const EMPTY: Self = Self([0; N]);

    pub(super) fn of(word: usize) -> Self {
        let mut set = Self::EMPTY;
        set.toggle(word);
        set
    }

    pub(super) fn toggle(&mut self, word: usize) {
        self.0[word / 64 % N] ^= 1 << (word % 64);
    }

    pub(super) fn insert(&mut self, word: usize) {
        self.0[word / 64 % N] |= 1 << (word % 64);
    }

    pub(super) fn contains(&self, word: usize) -> bool {
        self.0[word / 64 % N] >> (word % 64) & 1 == 1
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, bits| any | bits) == 0
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    pub(super) fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        (0..N).flat_map(move |block| bits(self.0[block]).map(move |bit| block * 64 + bit))
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|block| combine(self.0[block], other.0[block])))
    }
}

impl<const N: usize> Default for WordSet<N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const N: usize> FromIterator<usize> for WordSet<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(words: I) -> Self {
        let mut set = Self::EMPTY;
        words.into_iter().for_each(|word| set.insert(word));
        set
    }
}

impl<const N: usize> BitAnd for WordSet<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const N: usize> BitOr for WordSet<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const N: usize> Sub for WordSet<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

/// The positions of the set bits, from the lowest.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// `length` set bits from position `start`.
pub(super) fn span(start: usize, length: usize) -> u64 {
    ((1 << length) - 1) << start
}
