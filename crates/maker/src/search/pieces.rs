//! The connected pieces that a layout falls into when words are taken out.

use super::canvas::Canvas;
use super::word_set::WordSet;

#[derive(Clone, Copy)]
struct Growth<const N: usize> {
    members: WordSet<N>,
    frontier: WordSet<N>,
}

#[derive(Clone, Default)]
pub(super) struct Pieces<const N: usize> {
    sets: Vec<WordSet<N>>,
    growing: Vec<Growth<N>>,
}

impl<const N: usize> Pieces<N> {
    /// Finds the pieces, given at least one word of each. Returns the work done.
    ///
    /// They grow from all the seeds at once, and the last one left is simply the rest. So the cost
    /// is that of the smaller pieces, or of the shortest way round.
    pub(super) fn find(&mut self, canvas: &Canvas<N>, seeds: WordSet<N>) -> u64 {
        self.sets.clear();
        self.growing.clear();
        seeds
            .iter()
            .map(WordSet::of)
            .for_each(|seed| self.growing.push(Growth { members: seed, frontier: seed }));
        let (mut rest, mut turn, mut work) = (canvas.placed, 0, 0);
        while self.growing.len() > 1 {
            turn = if turn + 1 < self.growing.len() { turn + 1 } else { 0 };
            let Growth { members, frontier } = self.growing[turn];
            let frontier =
                frontier.iter().fold(WordSet::EMPTY, |next, word| next | canvas.links(word)) - members;
            work += 1;
            if frontier.is_empty() {
                self.growing.retain(|growth| (growth.members & members).is_empty());
                self.sets.push(members);
                rest = rest - members;
                continue;
            }
            let grown = Growth { members: members | frontier, frontier };
            let meets =
                |&other: &usize| other != turn && !(self.growing[other].members & grown.members).is_empty();
            if let Some(other) = (0..self.growing.len()).find(meets) {
                let other = &mut self.growing[other];
                *other =
                    Growth { members: other.members | grown.members, frontier: other.frontier | frontier };
                self.growing.swap_remove(turn);
            } else {
                self.growing[turn] = grown;
            }
        }
        self.sets.extend(Some(rest).filter(|rest| !rest.is_empty()));
        work
    }

    pub(super) fn is_whole(&self) -> bool {
        self.sets.len() <= 1
    }

    /// Gives up the smallest piece, if it has at most this many words and is not the only one.
    pub(super) fn take_smallest(&mut self, most_words: usize) -> Option<WordSet<N>> {
        if self.is_whole() {
            return None;
        }
        let (words, index) = self.sets.iter().map(WordSet::len).zip(0..).min()?;
        (words <= most_words).then(|| self.sets.swap_remove(index))
    }

    /// How many of the pieces these words are in.
    pub(super) fn touched_by(&self, words: WordSet<N>) -> usize {
        self.sets.iter().filter(|&&piece| !(piece & words).is_empty()).count()
    }

    /// Records a word that was just placed, which makes one piece of those that it crosses.
    pub(super) fn join(&mut self, word: usize, crossed: WordSet<N>) {
        if self.is_whole() {
            return;
        }
        let mut joined = WordSet::of(word);
        self.sets.retain(|&piece| {
            let stays_apart = (piece & crossed).is_empty();
            if !stays_apart {
                joined = joined | piece;
            }
            stays_apart
        });
        self.sets.push(joined);
    }
}
