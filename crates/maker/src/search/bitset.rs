//! Sets held as bits: masks of positions, and sets of words.
//!
//! Throughout the search a mask is drawn as it lies on the board, with bit 0 on the left and `#` for a
//! set bit. So `.##..` is `0b00110`, `<< 1` moves the picture right, and `>> 1` moves it left.

use std::ops::{BitAnd, BitOr, Sub};

/// The positions of the set bits, from the lowest: `.#..##` gives 1, 4 and 5.
///
/// Subtracting 1 clears the lowest set bit and sets those below it, so an AND drops just that bit:
///
/// ```text
/// mask        .#..##
/// mask - 1    #...##
/// both        ....##
/// ```
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// `length` set bits from position `start`. For `span(2, 3)`:
///
/// ```text
/// 1 << 3      ...#.
/// minus 1     ###..
/// << 2        ..###
/// ```
pub(super) fn span(start: usize, length: usize) -> u64 {
    ((1 << length) - 1) << start
}

/// A position above 0 and those on either side: for 3, `###` moved right by 2 is `..###`.
pub(super) fn with_neighbours(position: usize) -> u64 {
    0b111 << (position - 1)
}

/// The first position whose bit and the next are both set. Here it is 3:
///
/// ```text
/// mask        .#.##.
/// mask >> 1   #.##..
/// both        ...#..
/// ```
pub(super) fn first_adjacent_pair(mask: u64) -> Option<usize> {
    bits(mask & (mask >> 1)).next()
}

/// A set of up to `64 * N` words, by their index in the lexicon. Word 70 is bit 6 of block 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct WordSet<const N: usize> {
    blocks: [u64; N],
}

impl<const N: usize> WordSet<N> {
    pub(super) const EMPTY: Self = Self { blocks: [0; N] };

    pub(super) fn of(word: usize) -> Self {
        let mut set = Self::EMPTY;
        set.insert(word);
        set
    }

    pub(super) fn toggle(&mut self, word: usize) {
        self.blocks[Self::block_of(word)] ^= Self::bit_of(word);
    }

    pub(super) fn insert(&mut self, word: usize) {
        self.blocks[Self::block_of(word)] |= Self::bit_of(word);
    }

    pub(super) fn contains(&self, word: usize) -> bool {
        self.blocks[Self::block_of(word)] & Self::bit_of(word) != 0
    }

    pub(super) fn is_empty(&self) -> bool {
        // One test at the end is faster than a branch for each block.
        self.blocks.iter().fold(0, |union, block| union | block) == 0
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.blocks.iter().map(|block| block.count_ones() as usize).sum()
    }

    pub(super) fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    /// The words in order of index. In hot code prefer `for_each`, which compiles to two plain loops.
    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        (0..N).flat_map(move |block| bits(self.blocks[block]).map(move |bit| block * 64 + bit))
    }

    /// The sum of `weights[word]` over the words.
    pub(super) fn total(self, weights: &[i32]) -> i32 {
        self.iter().map(|word| weights[word]).sum()
    }

    /// The remainder changes nothing, but it saves a bounds check.
    fn block_of(word: usize) -> usize {
        word / 64 % N
    }

    fn bit_of(word: usize) -> u64 {
        1 << (word % 64)
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self { blocks: std::array::from_fn(|block| operation(self.blocks[block], other.blocks[block])) }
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
        for word in words {
            set.insert(word);
        }
        set
    }
}

impl<const N: usize> BitAnd for WordSet<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl<const N: usize> BitOr for WordSet<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl<const N: usize> Sub for WordSet<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

/// The mask that a picture such as `.##..` shows.
#[cfg(test)]
pub(super) fn mask(picture: &str) -> u64 {
    picture.match_indices('#').map(|(position, _)| 1 << position).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_come_from_the_lowest() {
        assert_eq!(mask(".##.."), 0b00110);
        assert_eq!(bits(mask(".#..##")).collect::<Vec<_>>(), [1, 4, 5]);
        assert_eq!(bits(0).next(), None);
    }

    #[test]
    fn runs_of_bits_are_made() {
        assert_eq!(span(2, 3), mask("..###"));
        assert_eq!(with_neighbours(3), mask("..###"));
    }

    #[test]
    fn only_bits_side_by_side_are_a_pair() {
        assert_eq!(first_adjacent_pair(mask(".#.##.")), Some(3));
        assert_eq!(first_adjacent_pair(mask(".#.#.#")), None);
    }

    #[test]
    fn a_set_of_words_spans_its_blocks() {
        assert_eq!(WordSet::<2>::of(70).blocks, [0, 1 << 6]);
        let words: WordSet<2> = [70, 3, 64].into_iter().collect();
        assert_eq!((words - WordSet::of(64)).iter().collect::<Vec<_>>(), [3, 70]);
    }
}
