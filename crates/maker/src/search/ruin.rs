//! The three ways to start a step: take words out, move the window, or force a word in.

use super::builder::Builder;
use super::canvas::{SIDE, Spot};
use super::tuning::{FORCE_TRIES, SPREAD_RATE};
use super::window::Window;
use super::word_set::{WordSet, bits};

impl<const N: usize> Builder<'_, N> {
    /// Takes out a word, and sometimes others that are linked to it.
    pub(super) fn ruin(&mut self) {
        let mut least_crossed = (usize::MAX, 0);
        for _ in 0..self.tuning.tournament {
            let word = self.any_placed();
            let crossings = self.canvas.crossed(self.canvas.spot(word)).count_ones() as usize;
            if crossings < least_crossed.0 {
                least_crossed = (crossings, word);
            }
        }
        self.wound.forbidden = self.canvas.spot(least_crossed.1);
        self.remove(least_crossed.1);
        while self.happens(SPREAD_RATE)
            && let Some(word) = self.any_of(self.wound.loose_ends & self.canvas.placed)
        {
            self.remove(word);
        }
    }

    /// Moves the window, and takes out the words that it leaves behind.
    pub(super) fn move_window(&mut self, window: Window) {
        for axis in 0..2 {
            let gained = window.lines(axis) & !self.window.lines(axis);
            if gained != 0 {
                self.wound.opened[axis] |= gained;
                self.wound.opened[axis ^ 1] = u64::MAX;
            }
        }
        self.window = window;
        self.work += self.canvas.words as u64 / 4;
        for word in self.canvas.placed.iter() {
            if !window.holds(self.canvas.spot(word)) {
                self.remove(word);
            }
        }
    }

    /// Puts an unplaced word across the layout where little is in its way, and takes that out.
    pub(super) fn force(&mut self, word: usize) {
        let lexicon = self.canvas.lexicon;
        let letters = lexicon.letters(word);
        let mut best: Option<(i32, Spot, WordSet<N>)> = None;
        for _ in 0..FORCE_TRIES {
            let host = self.any_placed();
            let host = self.canvas.spot(host);
            let offset = self.random.below(host.length());
            let shared = lexicon.letters(host.word())[offset];
            self.work += 1;
            for index in (0..letters.len().min(host.line())).filter(|&index| letters[index] == shared) {
                let spot = Spot::new(
                    word,
                    host.axis() ^ 1,
                    host.start() + offset,
                    host.line() - index,
                    letters.len(),
                );
                if spot.start() + spot.length() < SIDE && self.window.holds(spot) {
                    let in_the_way = self.in_the_way(spot);
                    let cost = self.weigh(in_the_way);
                    self.work += 3;
                    if best.is_none_or(|(least, ..)| cost < least) {
                        best = Some((cost, spot, in_the_way));
                    }
                }
            }
        }
        let Some((_, spot, in_the_way)) = best else { return };
        in_the_way.iter().for_each(|other| self.remove(other));
        // A word that lay along the spot may have hidden a letter beside it.
        if self.canvas.is_clear(spot) {
            self.canvas.toggle(spot);
            self.wound.loose_ends.insert(word);
            self.note_opening(spot);
        }
    }

    fn in_the_way(&self, spot: Spot) -> WordSet<N> {
        let (canvas, axis, line) = (&self.canvas, spot.axis(), spot.line());
        let letters = canvas.lexicon.letters(spot.word());
        let agrees = |&position: &usize| {
            canvas.cutting_tile(axis, line, position).letter == letters[position - spot.start()]
        };
        let alone = bits(canvas.crossed(spot))
            .filter(agrees)
            .fold(spot.span(), |alone, position| alone ^ 1 << position);

        let mut words = canvas.words_cutting(axis, line, alone | spot.ends())
            | canvas.words_along(axis, line, spot.span() | spot.ends());
        for beside in [line - 1, line + 1] {
            words =
                words | canvas.words_cutting(axis, beside, alone) | canvas.words_along(axis, beside, alone);
        }
        words
    }

    pub(super) fn remove(&mut self, word: usize) {
        if !self.canvas.placed.contains(word) {
            return;
        }
        let spot = self.canvas.spot(word);
        self.wound.loose_ends = self.wound.loose_ends | self.canvas.links(word);
        self.note_opening(spot);
        self.canvas.toggle(spot);
        self.work += 6;
        // Two letters left side by side would spell something that is not a word.
        while let left = self.canvas.crossed(spot)
            && let Some(first) = bits(left & left >> 1).next()
        {
            let position = first + self.random.below(2);
            self.remove(self.canvas.cutting_tile(spot.axis(), spot.line(), position).word.into());
        }
    }

    fn note_opening(&mut self, spot: Spot) {
        self.wound.opened[spot.axis()] |= 0b111 << (spot.line() - 1);
        self.wound.opened[spot.axis() ^ 1] |= spot.span() | spot.ends();
    }
}
