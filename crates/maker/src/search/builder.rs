//! The two halves of a step: ruin takes words out of a layout, and recreate adds whatever fits.
//!
//! Whether to keep the result is for the caller to decide. It also holds the weights and the random
//! numbers, and lends them to each call.

use crosshunt_core::random::Random;

use super::bitset::{WordSet, first_adjacent_pair, with_neighbours};
use super::candidates::{Candidates, Region};
use super::canvas::{AXES, Canvas, SIDE, Spot, other_axis};
use super::lexicon::Lexicon;
use super::pieces::Pieces;
use super::tuning::{FORCE_RATE, FORCE_TRIES, REMOVE_ANOTHER_RATE, Tuning, work};
use super::window::{Shape, Window};

const ALL_LINES: u64 = u64::MAX;

/// What a ruin has changed, so that recreating need not look at the whole layout.
#[derive(Clone, Copy, Default)]
struct RuinEffects<const N: usize> {
    /// The words that crossed those taken out, and any forced in. Each piece that is left has one.
    affected_words: WordSet<N>,
    /// The lines of each axis on which room may have opened.
    opened_lines: [u64; 2],
    /// Where the first word was taken from. It may not go back, or most steps would undo themselves.
    forbidden: Spot,
}

impl<const N: usize> RuinEffects<N> {
    /// Opens the lines through a word and all round it. For a word across row 3, in columns 2 to 4, they
    /// are the rows `..###..` and the columns `.#####.`.
    fn open_around(&mut self, spot: Spot) {
        self.opened_lines[spot.axis()] |= with_neighbours(spot.line());
        self.opened_lines[other_axis(spot.axis())] |= spot.span() | spot.ends();
    }

    fn open_everywhere(&mut self) {
        self.opened_lines = [ALL_LINES; 2];
    }
}

/// A way to force a word in.
#[derive(Clone, Copy)]
struct ForcedSpot<const N: usize> {
    spot: Spot,
    in_the_way: WordSet<N>,
    lost_weight: i32,
}

/// A layout in the making.
#[derive(Clone)]
pub(super) struct Builder<'a, const N: usize> {
    canvas: Canvas<'a, N>,
    window: Window,
    tuning: &'static Tuning,
    work: u64,
    effects: RuinEffects<N>,
    // These two last for one step, and are held here to save allocating them again.
    pieces: Pieces<N>,
    candidates: Candidates,
}

impl<'a, const N: usize> Builder<'a, N> {
    /// An empty layout. [`Self::recreate`] gives it its first words.
    pub(super) fn new(lexicon: &'a Lexicon<N>, window: Window, tuning: &'static Tuning) -> Self {
        Self {
            canvas: Canvas::new(lexicon),
            window,
            tuning,
            work: 0,
            effects: RuinEffects::default(),
            pieces: Pieces::default(),
            candidates: Candidates::default(),
        }
    }

    pub(super) fn canvas(&self) -> &Canvas<'a, N> {
        &self.canvas
    }

    pub(super) fn window(&self) -> Window {
        self.window
    }

    /// The work done so far.
    pub(super) fn work(&self) -> u64 {
        self.work
    }

    pub(super) fn add_work(&mut self, work: u64) {
        self.work += work;
    }

    pub(super) fn set_tuning(&mut self, tuning: &'static Tuning) {
        self.tuning = tuning;
    }

    /// Keeps the changes made so far.
    pub(super) fn commit(&mut self) {
        self.canvas.commit();
    }

    /// Takes back the changes since the last commit, and returns to the window of that time.
    pub(super) fn roll_back(&mut self, window: Window) {
        let changes = self.canvas.roll_back();
        self.work += changes as u64 * work::UNDO_CHANGE;
        self.window = window;
    }

    /// Replaces the layout with another. The window stays where it was.
    pub(super) fn load(&mut self, spots: &[Spot]) {
        for word in self.canvas.placed().iter() {
            self.canvas.toggle(self.canvas.spot(word));
        }
        for &spot in spots {
            self.canvas.toggle(spot);
        }
        self.canvas.commit();
    }

    /// Makes the window the smallest that holds the layout.
    pub(super) fn fit_window_to_layout(&mut self) {
        self.window = Window::around(self.canvas.occupied_lines());
    }

    /// The first half of a step. It moves the window or gives it another of `shapes`, or forces in one
    /// of the `required` words, or most often just takes words out.
    pub(super) fn ruin(
        &mut self,
        shapes: &[Shape],
        required: WordSet<N>,
        weights: &[i32],
        random: &mut Random,
    ) {
        if random.happens(self.tuning.window_move_rate(self.canvas.word_count())) {
            let window = self.window.nudged(shapes, random);
            self.move_window(window, random);
        } else if random.happens(FORCE_RATE)
            && let Some(word) = pick_word(required - self.canvas.placed(), random)
        {
            self.force_in(word, weights, random);
        } else {
            self.remove_some_words(random);
        }
    }

    /// Moves the window, and takes out the words that it leaves behind.
    pub(super) fn move_window(&mut self, window: Window, random: &mut Random) {
        for axis in AXES {
            let gained_lines = window.lines(axis) & !self.window.lines(axis);
            if gained_lines != 0 {
                // A new row also makes every column longer.
                self.effects.opened_lines[axis] |= gained_lines;
                self.effects.opened_lines[other_axis(axis)] = ALL_LINES;
            }
        }
        self.window = window;
        self.work += self.canvas.word_count() as u64 / work::WINDOW_CHECKS_PER_UNIT;
        for word in self.canvas.placed().iter() {
            if !window.holds(self.canvas.spot(word)) {
                self.remove(word, random);
            }
        }
    }

    /// Takes out a lightly crossed word, and sometimes others that were connected to it.
    fn remove_some_words(&mut self, random: &mut Random) {
        let mut least_crossed = Spot::default();
        let mut fewest_crossings = u32::MAX;
        for _ in 0..self.tuning.removal_sample {
            let spot = self.pick_placed(random);
            let crossings = self.canvas.crossed(spot).count_ones();
            if crossings < fewest_crossings {
                least_crossed = spot;
                fewest_crossings = crossings;
            }
        }
        self.effects.forbidden = least_crossed;
        self.remove(least_crossed.word(), random);

        while random.happens(REMOVE_ANOTHER_RATE)
            && let Some(word) = pick_word(self.effects.affected_words & self.canvas.placed(), random)
        {
            self.remove(word, random);
        }
    }

    /// Puts an unplaced word across the layout where little is in its way, and takes that out.
    fn force_in(&mut self, word: usize, weights: &[i32], random: &mut Random) {
        let Some(ForcedSpot { spot, in_the_way, .. }) = self.cheapest_forced_spot(word, weights, random)
        else {
            return;
        };
        in_the_way.iter().for_each(|other| self.remove(other, random));
        // A word that lay along the spot may have hidden a letter beside it.
        if self.canvas.is_clear(spot) {
            self.canvas.toggle(spot);
            self.effects.affected_words.insert(word);
            self.effects.open_around(spot);
        }
    }

    /// Tries `word` across letters of the layout, taken at random.
    fn cheapest_forced_spot(
        &mut self,
        word: usize,
        weights: &[i32],
        random: &mut Random,
    ) -> Option<ForcedSpot<N>> {
        let lexicon = self.canvas.lexicon();
        let letters = lexicon.letters(word);
        let mut cheapest: Option<ForcedSpot<N>> = None;
        for _ in 0..FORCE_TRIES {
            let to_cross = self.pick_placed(random);
            let offset = random.below(to_cross.length());
            let shared_letter = lexicon.letters(to_cross.word())[offset];
            let axis = other_axis(to_cross.axis());
            let line = to_cross.start() + offset;
            self.work += 1;

            // Crossing with a later letter than these would start the word off the canvas.
            let usable_letters = &letters[..letters.len().min(to_cross.line())];
            for (index, &letter) in usable_letters.iter().enumerate() {
                if letter != shared_letter {
                    continue;
                }
                let spot = Spot::new(word, axis, line, to_cross.line() - index, letters.len());
                let is_on_canvas = spot.start() + spot.length() < SIDE;
                if !is_on_canvas || !self.window.holds(spot) {
                    continue;
                }
                let in_the_way = self.canvas.words_in_the_way(spot);
                let lost_weight = in_the_way.total(weights);
                self.work += work::WEIGH_FORCED_SPOT;
                if cheapest.is_none_or(|cheapest| lost_weight < cheapest.lost_weight) {
                    cheapest = Some(ForcedSpot { spot, in_the_way, lost_weight });
                }
            }
        }
        cheapest
    }

    /// Takes out a word, if it is still there, and any others that must go with it.
    fn remove(&mut self, word: usize, random: &mut Random) {
        if !self.canvas.is_placed(word) {
            return;
        }
        let spot = self.canvas.spot(word);
        self.effects.affected_words = self.effects.affected_words | self.canvas.crossers(word);
        self.effects.open_around(spot);
        self.canvas.toggle(spot);
        self.work += work::PLACE_OR_REMOVE_WORD;

        // Two letters left side by side would spell something that is not a word.
        while let Some(first) = first_adjacent_pair(self.canvas.crossed(spot)) {
            let position = first + random.below(2);
            let crosser = self.canvas.cutting_word(spot.axis(), spot.line(), position);
            self.remove(crosser, random);
        }
    }

    /// A placed word, at random. This ends because between steps the canvas is never empty.
    fn pick_placed(&mut self, random: &mut Random) -> Spot {
        // Only in a pool of over 256 words do so many draws miss that they count as work.
        let work_per_draw = u64::from(N > 4);
        loop {
            let word = random.below(self.canvas.lexicon().count());
            self.work += work_per_draw;
            if self.canvas.is_placed(word) {
                return self.canvas.spot(word);
            }
        }
    }

    /// The second half of a step. It takes out loose pieces of up to `small_piece_words`, then adds
    /// words greedily until none fits. Returns whether the layout is in one piece.
    pub(super) fn recreate(
        &mut self,
        small_piece_words: usize,
        weights: &[i32],
        random: &mut Random,
    ) -> bool {
        let word_of_each_piece = self.effects.affected_words & self.canvas.placed();
        self.work += self.pieces.find(&self.canvas, word_of_each_piece);
        while let Some(piece) = self.pieces.take_smallest(small_piece_words) {
            piece.iter().for_each(|word| self.remove(word, random));
        }
        if self.canvas.word_count() == 0 {
            self.place_first_word(random);
        }
        if random.happens(self.tuning.full_scan_rate) {
            self.effects.open_everywhere();
        }

        self.candidates.clear();
        for axis in AXES {
            let lines = self.window.lines(axis) & self.effects.opened_lines[axis];
            let near = self.effects.opened_lines[other_axis(axis)];
            self.find_candidates(axis, lines, near, weights, random);
        }
        while let Some(spot) = self.best_candidate() {
            self.canvas.toggle(spot);
            self.work += work::PLACE_OR_REMOVE_WORD;
            self.pieces.join(spot.word(), self.canvas.crossers(spot.word()));
            // The new word's letters can be crossed in turn.
            self.find_candidates(other_axis(spot.axis()), spot.span(), 1 << spot.line(), weights, random);
        }
        self.effects = RuinEffects::default();
        self.pieces.is_connected()
    }

    /// Starts an empty canvas with one word, a kept one if there are any.
    fn place_first_word(&mut self, random: &mut Random) {
        let lexicon = self.canvas.lexicon();
        let choices = if lexicon.kept().is_empty() { lexicon.all() } else { lexicon.kept() };
        let word = pick_word(choices, random).expect("a pool is never empty");
        let length = lexicon.length(word);

        let shape = self.window.shape();
        let line_length = |axis| shape[other_axis(axis)];
        let mut axis = random.below(2);
        if length > line_length(axis) {
            axis = other_axis(axis);
        }
        let line = self.window.first_line(axis) + random.below(shape[axis]);
        let spare_squares = line_length(axis) - length;
        let start = self.window.first_line(other_axis(axis)) + random.below(spare_squares + 1);

        self.canvas.toggle(Spot::new(word, axis, line, start, length));
        self.effects.open_everywhere();
    }

    fn find_candidates(&mut self, axis: usize, lines: u64, near: u64, weights: &[i32], random: &mut Random) {
        let region = Region { axis, lines, positions: self.window.positions(axis), near };
        let score = |spot: Spot, crossings: usize| {
            if spot == self.effects.forbidden {
                return None;
            }
            let bonus = self.tuning.choice_crossing_bonus * crossings as i32;
            let noise = random.below(self.tuning.choice_noise) as i32;
            Some(weights[spot.word()] + bonus + noise)
        };
        self.work += self.candidates.find(&self.canvas, region, score);
    }

    fn best_candidate(&mut self) -> Option<Spot> {
        self.work += self.candidates.drop_stale(&self.canvas);
        self.candidates.best(&self.canvas, &self.pieces)
    }
}

fn pick_word<const N: usize>(words: WordSet<N>, random: &mut Random) -> Option<usize> {
    words.iter().nth(random.below(words.len()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::bitset::mask;
    use crate::search::canvas::ACROSS;

    #[test]
    fn room_opens_all_round_a_word() {
        let mut effects = RuinEffects::<1>::default();
        effects.open_around(Spot::new(0, ACROSS, 3, 2, 3));
        assert_eq!(effects.opened_lines, [mask("..###.."), mask(".#####.")]);
    }
}
