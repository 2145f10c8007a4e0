//! The connected pieces that a layout falls into when words are taken out.

use super::bitset::WordSet;
use super::canvas::Canvas;
use super::tuning::work;

/// A breadth-first search over one piece.
#[derive(Clone, Copy)]
struct PartialPiece<const N: usize> {
    members: WordSet<N>,
    /// The members whose crossings have not been followed yet.
    frontier: WordSet<N>,
}

#[derive(Clone, Default)]
pub(super) struct Pieces<const N: usize> {
    /// Once there is only one, it is no longer kept up to date.
    pieces: Vec<WordSet<N>>,
    /// Used only by [`Self::find`], and held here to save allocating it at every step.
    growing: Vec<PartialPiece<N>>,
}

impl<const N: usize> Pieces<N> {
    /// Finds the pieces, given at least one word of each. Returns the work done.
    ///
    /// They grow in turn from all those words, and the last one left is simply the rest. So the cost
    /// is that of the smaller pieces, or of the shortest way round.
    pub(super) fn find(&mut self, canvas: &Canvas<N>, starts: WordSet<N>) -> u64 {
        self.pieces.clear();
        self.growing.clear();
        starts.iter().for_each(|word| {
            let start = WordSet::of(word);
            self.growing.push(PartialPiece { members: start, frontier: start });
        });

        let mut rest = canvas.placed();
        let mut turn = 0;
        let mut turns_taken = 0;
        while self.growing.len() > 1 {
            turn = if turn + 1 < self.growing.len() { turn + 1 } else { 0 };
            turns_taken += 1;

            let PartialPiece { members, frontier } = self.growing[turn];
            let reached = frontier.iter().fold(WordSet::EMPTY, |words, word| words | canvas.crossers(word));
            let new_words = reached - members;
            if new_words.is_empty() {
                self.growing.retain(|partial| !partial.members.overlaps(members));
                self.pieces.push(members);
                rest = rest - members;
            } else {
                self.grow(turn, PartialPiece { members: members | new_words, frontier: new_words });
            }
        }
        if !rest.is_empty() {
            self.pieces.push(rest);
        }
        turns_taken * work::GROW_PIECE
    }

    /// Replaces a growing piece, or merges it into another that it has now reached.
    fn grow(&mut self, index: usize, grown: PartialPiece<N>) {
        let is_reached =
            |&other: &usize| other != index && self.growing[other].members.overlaps(grown.members);
        match (0..self.growing.len()).find(is_reached) {
            Some(other) => {
                let other = &mut self.growing[other];
                other.members = other.members | grown.members;
                other.frontier = other.frontier | grown.frontier;
                self.growing.swap_remove(index);
            }
            None => self.growing[index] = grown,
        }
    }

    pub(super) fn is_connected(&self) -> bool {
        self.pieces.len() <= 1
    }

    /// Gives up the smallest piece, if it has at most this many words and is not the only one.
    pub(super) fn take_smallest(&mut self, max_words: usize) -> Option<WordSet<N>> {
        if self.is_connected() {
            return None;
        }
        let sizes = self.pieces.iter().map(WordSet::len).enumerate();
        let (index, words) = sizes.min_by_key(|&(_, words)| words)?;
        (words <= max_words).then(|| self.pieces.swap_remove(index))
    }

    /// How many of the pieces these words are in.
    pub(super) fn count_holding(&self, words: WordSet<N>) -> usize {
        self.pieces.iter().filter(|piece| piece.overlaps(words)).count()
    }

    /// Records a word that was just placed, which makes one piece of those that it crosses.
    pub(super) fn join(&mut self, word: usize, crossers: WordSet<N>) {
        if self.is_connected() {
            return;
        }
        let mut joined = WordSet::of(word);
        self.pieces.retain(|&piece| {
            let is_crossed = piece.overlaps(crossers);
            if is_crossed {
                joined = joined | piece;
            }
            !is_crossed
        });
        self.pieces.push(joined);
    }
}
