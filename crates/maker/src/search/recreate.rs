//! The second half of a step: add words greedily until none fits.

use super::builder::{Builder, Wound};
use super::canvas::Spot;
use super::scan::Scan;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    spot: Spot,
    /// The positions where it crossed words when it was found. Any more would be unchecked letters.
    crossed: u64,
    appeal: i32,
}

impl<const N: usize> Builder<'_, N> {
    /// Takes apart loose pieces of up to `crumb` words, then fills the room that there is. Returns
    /// whether the layout is in one piece.
    pub(super) fn recreate(&mut self, crumb: usize) -> bool {
        self.work += 2 * self.pieces.find(&self.canvas, self.wound.loose_ends & self.canvas.placed);
        while let Some(piece) = self.pieces.take_smallest(crumb) {
            piece.iter().for_each(|word| self.remove(word));
        }
        if self.canvas.words == 0 {
            self.plant();
        }
        if self.happens(self.tuning.far_rate) {
            self.wound.opened = [u64::MAX; 2];
        }

        self.candidates.clear();
        for axis in 0..2 {
            self.scan(axis, self.window.lines(axis) & self.wound.opened[axis], self.wound.opened[axis ^ 1]);
        }
        while let Some(spot) = self.choose() {
            self.canvas.toggle(spot);
            self.work += 6;
            self.pieces.join(spot.word(), self.canvas.links(spot.word()));
            self.scan(spot.axis() ^ 1, spot.span(), 1 << spot.line());
        }
        self.wound = Wound::default();
        self.pieces.is_whole()
    }

    /// Starts an empty canvas with one word, a kept one if there are any.
    fn plant(&mut self) {
        let lexicon = self.canvas.lexicon;
        let word = self.any_of(if lexicon.kept.is_empty() { lexicon.all } else { lexicon.kept }).unwrap_or(0);
        let (length, shape) = (lexicon.length(word), self.window.shape);
        let axis = self.random.below(2);
        let axis = if length <= shape[axis ^ 1] { axis } else { axis ^ 1 };
        let line = self.window.first(axis) + self.random.below(shape[axis]);
        let start = self.window.first(axis ^ 1) + self.random.below(shape[axis ^ 1] - length + 1);
        self.canvas.toggle(Spot::new(word, axis, line, start, length));
        self.wound.opened = [u64::MAX; 2];
    }

    fn scan(&mut self, axis: usize, lines: u64, near: u64) {
        let Self { canvas, tuning, weights, random, wound, candidates, .. } = self;
        let known = candidates.len();
        let scan = Scan { axis, lines, inside: self.window.lines(axis ^ 1), near, words: canvas.unplaced() };
        self.work += scan.run(canvas, |spot, crossings| {
            if spot != wound.forbidden {
                let appeal =
                    weights[spot.word()] + tuning.pull * crossings as i32 + random.below(tuning.noise) as i32;
                candidates.push(Candidate { spot, crossed: canvas.crossed(spot), appeal });
            }
        });
        self.work += 2 * (candidates.len() - known) as u64;
    }

    /// The best candidate that still fits. One that joins pieces comes before any other.
    fn choose(&mut self) -> Option<Spot> {
        let Self { canvas, pieces, candidates, .. } = self;
        self.work += candidates.len() as u64 / 2;
        candidates.retain(|&Candidate { spot, crossed, .. }| {
            !canvas.placed.contains(spot.word()) && canvas.crossed(spot) == crossed && canvas.is_clear(spot)
        });
        let pieces_joined = |&Candidate { spot, crossed, .. }: &Candidate| {
            if pieces.is_whole() || crossed.is_power_of_two() {
                return 1;
            }
            pieces.touched_by(canvas.words_cutting(spot.axis(), spot.line(), crossed))
        };
        candidates
            .iter()
            .max_by_key(|candidate| (pieces_joined(candidate), candidate.appeal))
            .map(|best| best.spot)
    }
}
