//! Moves blocks about to lower a pattern's cost, by simulated annealing (Kirkpatrick and others, 1983).

use crosshunt_core::random::Random;
use crosshunt_core::{Coord, Direction};

use super::blocks::Blocks;
use super::cost::PatternCosts;
use super::theme::Placing;

const STEPS_PER_SQUARE: usize = 500;
/// The work of a step, for each square.
const STEP_WORK: usize = 15;
/// Only grids larger than 21x21 are held back by this.
const MOST_WORK: usize = 1_500_000_000;
/// The mean rise in cost that is accepted, at the start and at the end.
const HOT: f32 = 2.0;
const COLD: f32 = 0.1;

/// The best pattern that was met, and the work that it took.
pub(super) fn anneal(placing: &Placing, costs: &mut PatternCosts, random: &mut Random) -> (Blocks, u64) {
    let area = placing.blocks.size.area();
    let steps = (STEPS_PER_SQUARE * area).min(MOST_WORK / (STEP_WORK * area));
    let mut present = (costs.cost(&placing.blocks), placing.blocks);
    let mut best = present;
    for step in 0..steps {
        let left = 1.0 - step as f32 / steps as f32;
        let temperature = COLD + HOT * left * left;
        let blocks = changed(present.1, random);
        if blocks == present.1 || !placing.allows(&blocks) {
            continue;
        }
        let cost = costs.cost(&blocks);
        if cost < present.0 + temperature * random.exponential_share() {
            present = (cost, blocks);
            if cost < best.0 {
                best = present;
            }
        }
    }
    (best.1, (steps * area * STEP_WORK) as u64)
}

/// Adds a block, or takes away a line of them and perhaps adds one near where it was.
fn changed(mut blocks: Blocks, random: &mut Random) -> Blocks {
    let size = blocks.size;
    let any_square = |random: &mut Random| Coord::new(random.below(size.rows()), random.below(size.cols()));
    if blocks.count() == 0 || random.below(4) == 0 {
        blocks.set(any_square(random), false);
    } else {
        let at = std::iter::repeat_with(|| any_square(random))
            .find(|&at| !blocks.is_open(at))
            .expect("there is no end");
        open_line(&mut blocks, at, random);
        let mut near = |index: usize, side: usize| (index + random.below(5)).saturating_sub(2).min(side - 1);
        let near = Coord::new(near(at.row(), size.rows()), near(at.col(), size.cols()));
        if random.below(4) > 0 {
            blocks.set(near, false);
        }
    }
    blocks.close_short_runs();
    blocks
}

/// Blocks that run in from an edge can only go all together.
fn open_line(blocks: &mut Blocks, at: Coord, random: &mut Random) {
    let before = *blocks;
    blocks.set(at, true);
    if let Some(&direction) = Direction::BOTH.get(random.below(3)) {
        let is_block = |at: &Coord| before.size.contains(*at) && !before.is_open(*at);
        let forward = (1..).map(|steps| at.forward(direction, steps)).take_while(is_block);
        let back = (1..).map_while(|steps| at.back(direction, steps)).take_while(is_block);
        forward.chain(back).for_each(|at| blocks.set(at, true));
    }
}
