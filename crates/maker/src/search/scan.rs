//! Finds the places where words can cross the layout.

use super::canvas::{Canvas, Spot};
use super::word_set::{WordSet, bits, span};

/// A search for places on lines of one axis.
pub(super) struct Scan<const N: usize> {
    pub(super) axis: usize,
    pub(super) lines: u64,
    /// The positions that a word may cover.
    pub(super) inside: u64,
    /// A word is tried only where it can reach one of these positions.
    pub(super) near: u64,
    pub(super) words: WordSet<N>,
}

impl<const N: usize> Scan<N> {
    /// Calls `found` with each legal place and its number of crossings. Returns the work done.
    pub(super) fn run(&self, canvas: &Canvas<N>, mut found: impl FnMut(Spot, usize)) -> u64 {
        let Some(shortest) = self.words.first().map(|word| canvas.lexicon.length(word)) else {
            return 0;
        };
        // Shifts by these leave the positions where a run of up to 8 squares begins.
        let shifts = [1, shortest.clamp(2, 4) - 2, shortest.clamp(4, 8) - 4];
        let mut work = 0;
        for line in bits(self.lines) {
            let usable = canvas.usable(self.axis, line) & self.inside;
            let occupied = canvas.occupied(self.axis, line);
            let roomy = shifts.iter().fold(usable, |run, shift| run & run >> shift);
            let mut starts = roomy & !(occupied << 1) & reaching(occupied & usable, usable);
            if self.near != u64::MAX {
                starts &= reaching(self.near & usable, usable);
            }
            work += 1;
            for start in bits(starts) {
                work += 1;
                self.try_start(canvas, line, start, usable >> start, occupied >> start, &mut found);
            }
        }
        work
    }

    /// Narrows the words down at each letter from `start` on. The masks begin at `start`.
    fn try_start(
        &self,
        canvas: &Canvas<N>,
        line: usize,
        start: usize,
        usable: u64,
        occupied: u64,
        found: &mut impl FnMut(Spot, usize),
    ) {
        let lexicon = canvas.lexicon;
        let room = (usable.trailing_ones() as usize).min(lexicon.longest());
        let mut words = self.words & lexicon.no_longer_than(room);
        for (earlier, index) in bits(occupied & span(0, room)).enumerate() {
            let letter = canvas.cutting_tile(self.axis, line, start + index).letter;
            words = words & lexicon.with_letter(letter, index);
            if words.is_empty() {
                return;
            }
            // A word that stops here must leave an empty square before the next letter.
            let gap = (occupied >> index >> 1).trailing_zeros() as usize;
            (words & lexicon.no_longer_than(room.min(index + gap))).iter().for_each(|word| {
                found(Spot::new(word, self.axis, line, start, lexicon.length(word)), earlier + 1);
            });
        }
    }
}

/// The squares from which a run of `usable` ones leads up to a target.
fn reaching(mut targets: u64, mut usable: u64) -> u64 {
    for shift in [1, 2, 4, 8, 16] {
        targets |= usable & targets >> shift;
        usable &= usable >> shift;
    }
    targets
}
