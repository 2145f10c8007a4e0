//! Changes a sketch to lower its cost, by simulated annealing (Kirkpatrick and others, 1983).

use crosshunt_core::random::Random;

use super::blocks::Run;
use super::cost::Judge;
use super::sketch::Sketch;
use super::wanted::Wanted;

/// For a change that comes to nothing.
const LEAST_STEP_WORK: u64 = 250;

/// Of 1000 changes, so many move only blocks. Of 1000 others, so many take a word out.
const BLOCK_MOVES: usize = 300;
const REMOVALS: usize = 10;

/// A walk from sketch to sketch.
pub(super) struct Walk<'a> {
    pub(super) sketch: Sketch,
    pub(super) cost: f32,
    pub(super) random: Random,
    pub(super) work: u64,
    judge: Judge<'a>,
    /// The words that it may put in and take out. If there are none, it moves only blocks.
    movable: &'a [Wanted],
    runs: Vec<Run>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(sketch: Sketch, mut judge: Judge<'a>, movable: &'a [Wanted], seed: u64) -> Self {
        let (cost, runs) = (judge.start_from(&sketch), sketch.blocks.runs());
        Self { sketch, cost, random: Random::new(seed), work: 0, judge, movable, runs }
    }

    /// Cools from one temperature to another in so much work, and ends at the best sketch that it met. A temperature
    /// is the mean rise in cost that is accepted.
    pub(super) fn anneal(&mut self, hot: f32, cold: f32, work: u64) {
        let end = self.work + work;
        let mut best = (self.sketch.clone(), self.cost);
        while self.work < end {
            let left = (end - self.work) as f32 / work as f32;
            if let Some((sketch, cost)) = self.propose(cold + (hot - cold) * left * left) {
                if cost < best.1 {
                    best = (sketch.clone(), cost);
                }
                self.accept(sketch, cost);
            }
        }
        self.restart(best.0, self.judge.aims.wanted_word);
    }

    /// Tries one change, and gives it if its cost is acceptable.
    pub(super) fn propose(&mut self, temperature: f32) -> Option<(Sketch, f32)> {
        self.work += LEAST_STEP_WORK;
        let random = &mut self.random;
        let sketch = if self.movable.is_empty() || random.happens(BLOCK_MOVES) {
            self.sketch.with_blocks_moved(random)?
        } else if !self.sketch.placed.is_empty() && random.happens(REMOVALS) {
            self.sketch.without(random.below(self.sketch.placed.len()))
        } else {
            self.sketch.with_word_moved(&self.runs, self.movable, random)?
        };
        let cost = self.judge.cost(&sketch, self.cost + temperature * random.exponential_share());
        self.work += self.judge.take_work();
        Some((sketch, cost?))
    }

    /// Takes the change that was proposed last.
    pub(super) fn accept(&mut self, sketch: Sketch, cost: f32) {
        self.judge.accept(&sketch);
        if !self.movable.is_empty() && sketch.blocks != self.sketch.blocks {
            self.runs = sketch.blocks.runs();
        }
        (self.sketch, self.cost) = (sketch, cost);
    }

    /// Goes on from another sketch, with another gain from each wanted word.
    pub(super) fn restart(&mut self, sketch: Sketch, wanted_word: f32) {
        self.judge.aims.wanted_word = wanted_word;
        (self.cost, self.runs) = (self.judge.start_from(&sketch), sketch.blocks.runs());
        self.sketch = sketch;
    }
}
