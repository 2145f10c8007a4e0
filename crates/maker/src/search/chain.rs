//! One chain of simulated annealing.

use std::cmp::Reverse;

use super::builder::Builder;
use super::canvas::Spot;
use super::goal::{Goal, Rank};
use super::lexicon::Lexicon;
use super::tuning::{FADE, FORCE_RATE, KEPT, NEGLECT, Phase, SLACK, STEPS_A_WORD_BETWEEN_REVIEWS};
use super::window::{Shape, Window};
use super::word_set::WordSet;
use crate::random::Random;

/// A layout worth remembering.
#[derive(Clone, Default)]
pub(super) struct Record {
    pub(super) rank: Rank,
    pub(super) spots: Vec<Spot>,
}

#[derive(Clone)]
pub(super) struct Chain<'a, const N: usize> {
    builder: Builder<'a, N>,
    goal: Goal,
    phase: Phase,
    /// The shapes that the window may take.
    shapes: Vec<Shape>,
    best: Record,
    temperature: i32,
    crossing: i32,
    steps_since_review: usize,
}

impl<'a, const N: usize> Chain<'a, N> {
    pub(super) fn new(lexicon: &'a Lexicon<N>, goal: Goal, phase: Phase, random: Random) -> Self {
        let mut chain = Self {
            builder: Builder::new(lexicon, Window::centred(goal.limit), phase.tuning(), random),
            goal,
            phase,
            shapes: vec![goal.limit],
            best: Record::default(),
            temperature: 0,
            crossing: 0,
            steps_since_review: 0,
        };
        chain.enter(phase);
        chain.builder.recreate(0);
        chain.builder.canvas.commit();
        chain.take_stock();
        chain
    }

    pub(super) fn best(&self) -> &Record {
        &self.best
    }

    /// How promising the chain is now, compared with others at the same point.
    pub(super) fn promise(&self) -> impl Ord + use<N> {
        let canvas = &self.builder.canvas;
        let words: i32 = canvas.placed.iter().map(|word| self.base_weight(word)).sum();
        (self.best.rank.bulk, words + self.crossing * canvas.crossings as i32)
    }

    /// Carries on from where another chain is, with this chain's own luck.
    pub(super) fn follow(&mut self, leader: &Self) {
        let random = self.builder.random.clone();
        self.clone_from(leader);
        self.builder.random = random;
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.builder.tuning = phase.tuning();
        for word in 0..self.builder.weights.len() {
            self.builder.weights[word] = self.base_weight(word);
        }
    }

    /// Carries on from a layout that has every word.
    pub(super) fn restart_from(&mut self, record: &Record, phase: Phase) {
        let canvas = &mut self.builder.canvas;
        canvas.placed.iter().for_each(|word| canvas.toggle(canvas.spot(word)));
        record.spots.iter().for_each(|&spot| canvas.toggle(spot));
        canvas.commit();
        self.best.clone_from(record);
        self.enter(phase);
        self.tighten();
    }

    fn base_weight(&self, word: usize) -> i32 {
        let (lexicon, tuning) = (self.builder.canvas.lexicon, self.builder.tuning);
        // Once every word has been in, all are needed alike.
        let is_kept = lexicon.kept.contains(word) && self.best.rank.bulk.is_none();
        tuning.word
            + tuning.letter * lexicon.length(word) as i32
            + if is_kept { KEPT / lexicon.kept.len().isqrt() as i32 } else { 0 }
    }

    /// Does about this much work, at a point of the search from 0 to 100.
    pub(super) fn run(&mut self, work: u64, percent: i32) {
        let now = |[start, end]: [i32; 2]| start + (end - start) * percent / 100;
        (self.temperature, self.crossing) =
            (now(self.builder.tuning.temperature), now(self.builder.tuning.crossing));
        let until = self.builder.work + work;
        while self.builder.work < until {
            self.step();
            if self.phase == Phase::Cram {
                self.review_weights();
            }
        }
    }

    fn step(&mut self) {
        let (window, placed, crossings) =
            (self.builder.window, self.builder.canvas.placed, self.builder.canvas.crossings);
        self.disturb();
        let builder = &mut self.builder;
        let is_whole = builder.recreate(builder.tuning.crumb);
        let loss = builder.weigh(placed - builder.canvas.placed)
            - builder.weigh(builder.canvas.placed - placed)
            + self.crossing * (crossings as i32 - builder.canvas.crossings as i32);
        builder.work += 6 + 4 * N as u64;
        if is_whole && loss <= builder.random.exponential(self.temperature) {
            builder.canvas.commit();
            self.take_stock();
        } else {
            builder.work += 4 * builder.canvas.roll_back() as u64;
            builder.window = window;
        }
    }

    fn disturb(&mut self) {
        let builder = &mut self.builder;
        let lexicon = builder.canvas.lexicon;
        let needed: WordSet<N> = if self.phase == Phase::Fill { lexicon.kept } else { lexicon.all };
        if builder.happens(builder.tuning.slide_rate * 20 / (builder.canvas.words + 10)) {
            let window = builder.window.nudged(&self.shapes, &mut builder.random);
            builder.move_window(window);
        } else if builder.happens(FORCE_RATE)
            && let Some(word) = builder.any_of(needed - builder.canvas.placed)
        {
            builder.force(word);
        } else {
            builder.ruin();
        }
    }

    /// Words that stay out grow heavier, until it is worth making room for them.
    fn review_weights(&mut self) {
        self.steps_since_review += 1;
        if self.steps_since_review < STEPS_A_WORD_BETWEEN_REVIEWS * self.builder.canvas.words {
            return;
        }
        self.steps_since_review = 0;
        for word in 0..self.builder.weights.len() {
            let faded = (self.builder.weights[word] - self.base_weight(word)) / FADE;
            let neglect = if self.builder.canvas.placed.contains(word) { 0 } else { NEGLECT };
            self.builder.weights[word] += neglect - faded;
        }
    }

    /// Records the layout if it is the best yet. If it also has every word in less room, tries for less.
    fn take_stock(&mut self) {
        while let Some(rank) = self.goal.rank_if_above(&self.builder.canvas, self.best.rank) {
            let has_shrunk = rank.bulk != self.best.rank.bulk;
            self.best.rank = rank;
            self.best.spots.clear();
            self.best.spots.extend(self.builder.canvas.spots());
            if has_shrunk {
                if self.phase == Phase::Fill {
                    self.enter(Phase::Cram);
                }
                self.tighten();
            }
        }
    }

    /// Moves from the best layout to the window that loses least of it, among those that would better it.
    fn tighten(&mut self) {
        let Some(Reverse(bulk)) = self.best.rank.bulk else { return };
        let builder = &mut self.builder;
        let snug = Window::around(builder.canvas.extent());
        builder.window = snug;
        self.shapes.clear();
        self.shapes.extend(self.goal.shapes_within(bulk - usize::from(self.phase == Phase::Cram)));
        if self.shapes.is_empty() || self.phase == Phase::Polish {
            self.shapes.clear();
            self.shapes.push(snug.shape);
            return;
        }

        let corners = [[true, true], [true, false], [false, true], [false, false]];
        let windows =
            self.shapes.iter().flat_map(|&shape| corners.map(|corner| snug.reshaped(shape, corner)));
        let merit = |window: &Window| {
            let inside = builder.canvas.spots().filter(|&spot| window.holds(spot));
            let slack = (bulk - window.shape[0] * window.shape[1]) as i32;
            let luck = builder.random.below(1000) as i32;
            inside.map(|spot| builder.weights[spot.word()]).sum::<i32>() - SLACK * slack + luck
        };
        let window = windows.max_by_key(merit).unwrap_or(snug);
        builder.work += (self.shapes.len() * builder.canvas.words) as u64;
        builder.move_window(window);
        builder.recreate(usize::MAX);
        builder.canvas.commit();
    }
}
