//! One chain of simulated annealing: it takes steps, keeps or undoes each, and remembers its best layout.

use std::cmp::Reverse;

use crosshunt_core::random::Random;

use super::builder::Builder;
use super::canvas::Spot;
use super::goal::{Goal, Rank};
use super::lexicon::Lexicon;
use super::tuning::{
    KEPT_WEIGHT, Phase, STEPS_PER_WORD_BETWEEN_UPDATES, UNPLACED_WEIGHT_GAIN, WEIGHT_DECAY_DIVISOR,
    WINDOW_CHOICE_NOISE, WINDOW_UNDERSIZE_PENALTY, work,
};
use super::window::{CORNERS, Shape, Window, area};

/// A copy of a layout, with its rank.
#[derive(Clone, Default)]
pub(super) struct RankedLayout {
    pub(super) rank: Rank,
    pub(super) spots: Vec<Spot>,
}

/// How a chain is doing beside others. The fields compare in order, and greater is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing {
    /// The effective area of its best layout, if that is complete.
    best_area: Option<Reverse<usize>>,
    /// The score of its current layout, without the weight that words have gained in this chain alone.
    score: i32,
}

#[derive(Clone)]
pub(super) struct Chain<'a, const N: usize> {
    builder: Builder<'a, N>,
    random: Random,
    goal: Goal,
    phase: Phase,
    /// The shapes that the window may take.
    shapes: Vec<Shape>,
    best: RankedLayout,
    temperature: i32,
    crossing_score: i32,
    /// By word.
    weights: Vec<i32>,
    steps_since_weight_update: usize,
}

impl<'a, const N: usize> Chain<'a, N> {
    /// A chain that starts from a greedy layout.
    pub(super) fn new(lexicon: &'a Lexicon<N>, goal: Goal, phase: Phase, random: Random) -> Self {
        let mut chain = Self {
            builder: Builder::new(lexicon, Window::centred(goal.limit()), phase.tuning()),
            random,
            goal,
            phase,
            shapes: vec![goal.limit()],
            best: RankedLayout::default(),
            temperature: 0,
            crossing_score: 0,
            weights: vec![0; lexicon.count()],
            steps_since_weight_update: 0,
        };
        chain.enter(phase);
        chain.builder.recreate(0, &chain.weights, &mut chain.random);
        chain.builder.commit();
        chain.record_if_best();
        chain
    }

    pub(super) fn best(&self) -> &RankedLayout {
        &self.best
    }

    pub(super) fn standing(&self) -> Standing {
        let canvas = self.builder.canvas();
        let words_score: i32 = canvas.placed().iter().map(|word| self.base_weight(word)).sum();
        let crossings_score = self.crossing_score * canvas.crossing_count() as i32;
        Standing {
            best_area: self.best.rank.effective_area().map(Reverse),
            score: words_score + crossings_score,
        }
    }

    /// Carries on from where another chain is, with this chain's own random numbers.
    pub(super) fn continue_from(&mut self, other: &Self) {
        let random = self.random.clone();
        self.clone_from(other);
        self.random = random;
    }

    /// Carries on from a complete layout.
    pub(super) fn restart_from(&mut self, layout: &RankedLayout, phase: Phase) {
        self.builder.load(&layout.spots);
        self.best.clone_from(layout);
        self.enter(phase);
        self.shrink_window();
    }

    /// Starts a phase, with fresh weights.
    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.builder.set_tuning(phase.tuning());
        for word in 0..self.weights.len() {
            self.weights[word] = self.base_weight(word);
        }
    }

    /// Does about this much work, at a point of the search from 0 to 100.
    pub(super) fn run(&mut self, work: u64, percent: i32) {
        let tuning = self.phase.tuning();
        self.temperature = tuning.temperature.at(percent);
        self.crossing_score = tuning.crossing_score.at(percent);

        let until = self.builder.work() + work;
        while self.builder.work() < until {
            self.step();
            if self.phase == Phase::Shrink {
                self.update_weights_if_due();
            }
        }
    }

    fn step(&mut self) {
        let canvas = self.builder.canvas();
        let window_before = self.builder.window();
        let words_before = canvas.placed();
        let crossings_before = canvas.crossing_count();

        let lexicon = canvas.lexicon();
        let required = if self.phase == Phase::Fill { lexicon.kept() } else { lexicon.all() };
        self.builder.ruin(&self.shapes, required, &self.weights, &mut self.random);
        let small_piece_words = self.phase.tuning().small_piece_words;
        let is_connected = self.builder.recreate(small_piece_words, &self.weights, &mut self.random);

        let canvas = self.builder.canvas();
        let weight_removed = (words_before - canvas.placed()).total(&self.weights);
        let weight_added = (canvas.placed() - words_before).total(&self.weights);
        let crossings_lost = crossings_before as i32 - canvas.crossing_count() as i32;
        let loss = weight_removed - weight_added + self.crossing_score * crossings_lost;
        self.builder.add_work(work::SCORE_STEP + work::SCORE_BLOCK * N as u64);

        // The Metropolis rule: a loss is accepted with a chance of about exp(-loss / temperature).
        if is_connected && loss <= self.random.exponential(self.temperature) {
            self.builder.commit();
            self.record_if_best();
        } else {
            self.builder.roll_back(window_before);
        }
    }

    /// The weight of a word before anything that it gains by staying out.
    fn base_weight(&self, word: usize) -> i32 {
        let lexicon = self.builder.canvas().lexicon();
        let tuning = self.phase.tuning();
        let mut weight = tuning.word_weight + tuning.letter_weight * lexicon.length(word) as i32;
        // Once every word has been in, all are needed alike.
        if lexicon.kept().contains(word) && !self.best.rank.is_complete() {
            weight += KEPT_WEIGHT / lexicon.kept().len().isqrt() as i32;
        }
        weight
    }

    /// Words that stay out grow heavier, until it is worth making room for them.
    fn update_weights_if_due(&mut self) {
        let canvas = self.builder.canvas();
        self.steps_since_weight_update += 1;
        if self.steps_since_weight_update < STEPS_PER_WORD_BETWEEN_UPDATES * canvas.word_count() {
            return;
        }
        self.steps_since_weight_update = 0;
        for word in 0..self.weights.len() {
            let decay = (self.weights[word] - self.base_weight(word)) / WEIGHT_DECAY_DIVISOR;
            let gain = if canvas.is_placed(word) { 0 } else { UNPLACED_WEIGHT_GAIN };
            self.weights[word] += gain - decay;
        }
    }

    /// Records the layout if it is the best yet. If it also has every word in less room, tries for less.
    fn record_if_best(&mut self) {
        // Shrinking the window changes the layout, and the new one may be better again.
        while let Some(rank) = self.goal.rank_if_above(self.builder.canvas(), self.best.rank) {
            let has_shrunk = rank.effective_area() != self.best.rank.effective_area();
            self.best.rank = rank;
            self.best.spots.clear();
            self.best.spots.extend(self.builder.canvas().spots());
            if has_shrunk {
                if self.phase == Phase::Fill {
                    self.enter(Phase::Shrink);
                }
                self.shrink_window();
            }
        }
    }

    /// With the best layout on the canvas, and complete, moves to a window that would better it. If
    /// there is none, or only crossings are wanted now, the window just fits the layout.
    fn shrink_window(&mut self) {
        let best_area = self.best.rank.effective_area().expect("only a complete layout is shrunk");
        self.builder.fit_window_to_layout();
        let wants_less_room = self.phase == Phase::Shrink;
        self.shapes = if wants_less_room { self.goal.shapes_within(best_area - 1) } else { Vec::new() };

        let Some(window) = self.choose_window(best_area) else {
            self.shapes.push(self.builder.window().shape());
            return;
        };
        let words_checked = self.shapes.len() * self.builder.canvas().word_count();
        self.builder.add_work(words_checked as u64);
        self.builder.move_window(window, &mut self.random);
        // Every loose piece is taken out, so that the result is connected and can be kept.
        self.builder.recreate(usize::MAX, &self.weights, &mut self.random);
        self.builder.commit();
    }

    /// Tries each shape in each corner of the present window, for the one that loses least of the layout.
    fn choose_window(&mut self, best_area: usize) -> Option<Window> {
        let canvas = self.builder.canvas();
        let present = self.builder.window();
        let windows =
            self.shapes.iter().flat_map(|&shape| CORNERS.map(|corner| present.reshaped(shape, corner)));
        windows.max_by_key(|window| {
            let inside = canvas.spots().filter(|&spot| window.holds(spot));
            let weight_inside: i32 = inside.map(|spot| self.weights[spot.word()]).sum();
            let undersize = (best_area - area(window.shape())) as i32;
            let noise = self.random.below(WINDOW_CHOICE_NOISE) as i32;
            weight_inside - WINDOW_UNDERSIZE_PENALTY * undersize + noise
        })
    }
}
