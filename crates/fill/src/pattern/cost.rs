//! Judges a sketch: how far its pattern is from a newspaper's, how hard it will be to fill, and which words it has.

use crosshunt_core::Direction;

use super::blocks::{Blocks, Run, Shape};
use super::hardness::Hardness;
use super::layout::{Changes, Layout};
use super::odds::Odds;
use super::sketch::Sketch;
use super::wanted::Wanted;
use crate::vocabulary::Vocabulary;
use crate::{SHORTEST_WORD, Style};

/// The cost of each fault.
mod penalty {
    pub(super) const NARROW_PASSAGE: f32 = 5.0;
    pub(super) const RIVAL_TO_THEME: f32 = 2.0;
    pub(super) const WORD_TOO_MANY: f32 = 3.0;
    pub(super) const BLOCK_TOO_MANY: f32 = 3.0;
    pub(super) const CLUMP_OF_BLOCKS: f32 = 1.5;
    pub(super) const MOSTLY_UNCROSSED: f32 = 1.0;
}

/// A word that must be in is worth this many that need not.
const WORTH_OF_REQUIRED: f32 = 6.0;

/// What is asked of a pattern, and how much each thing matters.
#[derive(Clone, Copy)]
pub(super) struct Aims {
    pub(super) most_words: usize,
    pub(super) most_blocks: usize,
    /// The cost of each block, of each word of three letters, and of each long word too few.
    pub(super) block: f32,
    pub(super) short_word: f32,
    pub(super) long_word: f32,
    /// Without it, grids are eased by blocks that add no word, which constructors call cheaters.
    pub(super) word_to_spare: f32,
    /// How much it matters that the pattern is easy to fill.
    pub(super) caution: f32,
    /// The gain from each wanted word that is placed.
    pub(super) wanted_word: f32,
    /// No other entry across should be as long as this one, or it would be taken for part of the theme.
    pub(super) shortest_theme_entry: Option<usize>,
}

impl Aims {
    /// A newspaper's. Each step of `allowance` permits a few more words and blocks.
    pub(super) fn of_newspaper(Shape { size, style, .. }: Shape, allowance: usize) -> Self {
        let is_lattice = style == Style::Lattice;
        let in_225_squares = if is_lattice { 32 } else { 78 } + 2 * allowance;
        let one_in_each_line = (size.rows() + size.cols()).div_ceil(if is_lattice { 2 } else { 1 });
        Self {
            most_words: (in_225_squares * size.area() / 225).max(one_in_each_line),
            most_blocks: style.most_blocks(size) + allowance.saturating_sub(2) * size.area() / 100,
            block: if is_lattice { 0.2 } else { 0.5 },
            short_word: if is_lattice { 1.0 } else { 0.2 },
            long_word: 1.0,
            word_to_spare: 0.5,
            caution: 0.05,
            wanted_word: 0.0,
            shortest_theme_entry: None,
        }
    }
}

/// What is known of one sketch.
#[derive(Clone)]
struct Verdict {
    layout: Layout,
    hardness: Hardness,
    /// All its runs, the long ones, and the cost of those that have a fault of their own, in hundredths.
    tally: [i32; 3],
    /// The cost of its blocks, and of any narrow passage.
    of_blocks: [f32; 2],
}

impl Verdict {
    fn blank(shape: Shape) -> Self {
        Self {
            layout: Layout::blank(shape),
            hardness: Hardness::blank(shape.size),
            tally: [0; 3],
            of_blocks: [0.0; 2],
        }
    }
}

/// It judges a sketch by how it differs from the last that was accepted, which is far quicker than starting afresh.
pub(super) struct Judge<'a> {
    pub(super) aims: Aims,
    wanted: &'a [Wanted],
    odds: Odds<'a>,
    accepted: Verdict,
    latest: Verdict,
    changes: Changes,
    scratch: Vec<f32>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(vocabulary: &'a Vocabulary, shape: Shape, wanted: &'a [Wanted], aims: Aims) -> Self {
        let (blank, odds) = (Verdict::blank(shape), Odds::new(vocabulary));
        Self {
            aims,
            wanted,
            odds,
            accepted: blank.clone(),
            latest: blank,
            changes: Changes::default(),
            scratch: Vec::new(),
        }
    }

    /// The work that it has done since it was last asked.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.odds.work)
    }

    /// Accepts any sketch, and gives its cost.
    pub(super) fn start_from(&mut self, sketch: &Sketch) -> f32 {
        self.accepted = Verdict::blank(sketch.blocks.shape);
        let cost = self.cost(sketch, f32::INFINITY).unwrap_or(f32::INFINITY);
        std::mem::swap(&mut self.accepted, &mut self.latest);
        cost
    }

    /// Accepts the sketch that was judged last.
    pub(super) fn accept(&mut self, sketch: &Sketch) {
        std::mem::swap(&mut self.accepted, &mut self.latest);
        if self.odds.make_room() {
            self.start_from(sketch);
        }
    }

    /// Nothing if it would cost more than the limit, or its open squares are not in one piece.
    pub(super) fn cost(&mut self, sketch: &Sketch, limit: f32) -> Option<f32> {
        let Self { aims, wanted, odds, accepted, latest, changes, scratch } = self;
        let (blocks, shape) = (&sketch.blocks, sketch.blocks.shape);
        latest.layout.follow(&accepted.layout, sketch, wanted, changes);
        odds.work += 2 * shape.size.area() as u64 + 30 * changes.come.len() as u64;
        (latest.tally, latest.of_blocks) = (accepted.tally, accepted.of_blocks);
        for (runs, sign) in [(&changes.gone, -1), (&changes.come, 1)] {
            for &(run, is_wanted) in runs {
                let tally = aims.tally(run, is_wanted, shape);
                latest.tally = std::array::from_fn(|index| latest.tally[index] + sign * tally[index]);
            }
        }
        if changes.has_other_blocks {
            latest.of_blocks = [aims.of_blocks(blocks), 0.0];
        }
        let worth = |word: usize| if wanted[word].is_required { WORTH_OF_REQUIRED } else { 1.0 };
        let worth: f32 = sketch.placed.iter().map(|placed| worth(placed.word)).sum();
        let mut cost = aims.of_runs(latest.tally, shape) + latest.of_blocks[0] - aims.wanted_word * worth;
        if cost > limit {
            return None;
        }

        // Theme entries that cannot move may start with dead ends, and have to work their way out.
        let allows_dead_ends = limit.is_infinite() || aims.wanted_word == 0.0;
        latest.hardness.follow(&accepted.hardness, &latest.layout, changes, odds, allows_dead_ends)?;
        cost += aims.caution * latest.hardness.total(scratch);
        odds.work += 3 * shape.size.area() as u64;
        if changes.has_other_blocks && cost <= limit {
            odds.work += 3 * shape.size.area() as u64;
            let is_narrow = shape.style == Style::Dense && !blocks.has_wide_passages();
            latest.of_blocks[1] =
                blocks.is_whole().then_some(if is_narrow { penalty::NARROW_PASSAGE } else { 0.0 })?;
        }
        Some(cost + latest.of_blocks[1]).filter(|&cost| cost <= limit)
    }
}

impl Aims {
    fn tally(&self, run: Run, is_wanted: bool, shape: Shape) -> [i32; 3] {
        let is_long = run.length >= (shape.size.rows().max(shape.size.cols()) * 3 / 5).min(9);
        let is_rival = is_long
            && run.direction == Direction::Across
            && self.shortest_theme_entry.is_some_and(|it| run.length >= it);
        let faults = [
            (
                shape.style == Style::Lattice && run.start % 2 == 1 && run.length % 2 == 1,
                penalty::MOSTLY_UNCROSSED,
            ),
            (!is_wanted && is_rival, penalty::RIVAL_TO_THEME),
            (!is_wanted && run.length == SHORTEST_WORD, self.short_word),
        ];
        let cost: f32 = faults.iter().map(|&(is_so, cost)| if is_so { cost } else { 0.0 }).sum();
        [1, is_long.into(), (100.0 * cost) as i32]
    }

    fn of_runs(&self, [words, long_words, faults]: [i32; 3], shape: Shape) -> f32 {
        let too_many = words - self.most_words as i32;
        penalty::WORD_TOO_MANY * too_many.max(0) as f32
            + self.word_to_spare * (-too_many).max(0) as f32
            + self.long_word * (shape.size.area() as i32 / 50 - long_words).max(0) as f32
            + faults as f32 / 100.0
    }

    fn of_blocks(&self, blocks: &Blocks) -> f32 {
        let count = blocks.count();
        self.block * count as f32
            + penalty::BLOCK_TOO_MANY * count.saturating_sub(self.most_blocks) as f32
            + penalty::CLUMP_OF_BLOCKS * blocks.clumps() as f32
    }
}
