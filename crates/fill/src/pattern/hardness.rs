//! Estimates how hard the worst parts of a sketch will be to fill.
//!
//! The number of fills to be expected is the product of the numbers of words for the slots, times the chance that two
//! words agree for each crossing. Its logarithm is a sum, which can be shared out among the squares as their freedom,
//! and a part of the grid whose squares add up to little has few fills.

use crosshunt_core::{Direction, Size};

use super::blocks::Run;
use super::layout::{Changes, Layout};
use super::odds::Odds;

/// In place of a slot's odds, for a square that is not empty or has no slot one way.
const NO_ODDS: u32 = u32::MAX;
/// How far the part around a square reaches.
const REACH: usize = 2;
const WEIGHT_OF_FARTHEST: f32 = 0.3;
/// A part is no trouble to fill if it has this much freedom, and so much more for each empty square.
const FREEDOM_FOR_A_PART: f32 = 6.0;
const FREEDOM_FOR_A_SQUARE: f32 = 0.3;
/// The lack of freedom in a part that costs 1.
const UNIT: f32 = 9.0;

/// What one slot makes of a square.
#[derive(Clone, Copy)]
struct Share {
    odds: u32,
    lack: f32,
}

impl Share {
    const NONE: Self = Self { odds: NO_ODDS, lack: 0.0 };
    /// Of a slot that no word fits. It is so much that little else matters.
    const DEAD_END: Self = Self { odds: NO_ODDS, lack: 5.0 };
}

#[derive(Clone)]
pub(super) struct Hardness {
    size: Size,
    /// By square, across and down.
    shares: Vec<[Share; 2]>,
    /// By square with a margin all round, the freedom that it is short of.
    lack: Vec<f32>,
}

impl Hardness {
    /// Of a grid that is all blocks.
    pub(super) fn blank(size: Size) -> Self {
        let lack = vec![0.0; (size.rows() + 2 * REACH) * (size.cols() + 2 * REACH)];
        Self { size, shares: vec![[Share::NONE; 2]; size.area()], lack }
    }

    fn width(&self) -> usize {
        self.size.cols() + 2 * REACH
    }

    /// Becomes the hardness of a layout that has changed from an old one. Unless dead ends are allowed, it stops at a
    /// slot that no word fits, or a square on which two slots cannot agree.
    pub(super) fn follow(
        &mut self,
        old: &Self,
        layout: &Layout,
        changes: &Changes,
        odds: &mut Odds,
        allows_dead_ends: bool,
    ) -> Option<()> {
        let size = layout.size();
        let mut found = Vec::with_capacity(changes.come.len());
        for &(run, _) in changes.come.iter().filter(|(_, is_wanted)| !is_wanted) {
            let slot = odds.of(squares(run, size.cols()).map(|square| layout.letter(square)));
            (slot.is_some() || allows_dead_ends).then(|| found.push((run, slot)))?;
        }

        self.shares.copy_from_slice(&old.shares);
        self.lack.copy_from_slice(&old.lack);
        let width = self.width();
        let corner = REACH * width + REACH;
        for &(run, _) in &changes.gone {
            for (square, place) in squares(run, size.cols()).zip(squares(run, width)) {
                self.shares[square][run.direction as usize] = Share::NONE;
                self.lack[corner + place] = 0.0;
            }
        }
        for &(run, slot) in &found {
            let mut next = slot.map_or(NO_ODDS, |slot| slot.first_square);
            for square in squares(run, size.cols()) {
                self.shares[square][run.direction as usize] = match slot {
                    None => Share::DEAD_END,
                    Some(_) if layout.letter(square).is_some() => continue,
                    Some(slot) => Share { odds: next, lack: FREEDOM_FOR_A_SQUARE / 2.0 - slot.share },
                };
                next = next.saturating_add(1);
            }
        }
        for &(run, _) in &changes.come {
            odds.work += 20 * run.length as u64;
            for (square, place) in squares(run, size.cols()).zip(squares(run, width)) {
                let [across, down] = self.shares[square];
                let disagreement = match [across.odds, down.odds] {
                    [NO_ODDS, _] | [_, NO_ODDS] => 0.0,
                    both => {
                        odds.disagreement(both).or(allows_dead_ends.then_some(2.0 * Share::DEAD_END.lack))?
                    }
                };
                self.lack[corner + place] = across.lack + down.lack + disagreement;
            }
        }
        Some(())
    }

    /// Each square is judged with those around it, and the worst count for by far the most.
    pub(super) fn total(&self, sums: &mut Vec<f32>) -> f32 {
        /// So many are worked out side by side, and added up in the same order on every machine.
        const LANES: usize = 8;
        let blur = |[a, b, c, d, e]: [f32; 5]| b + c + d + WEIGHT_OF_FARTHEST * (a + e);
        let (width, count) = (self.width(), self.size.rows() * self.width());
        let [a, b, c, d, e] = std::array::from_fn(|row| &self.lack[row * width..][..count]);
        sums.clear();
        sums.extend((0..count).map(|at| blur([a[at], b[at], c[at], d[at], e[at]])));
        sums.resize(count.next_multiple_of(LANES) + 2 * REACH, 0.0);
        let mut totals = [0.0; LANES];
        for sums in sums.array_windows::<{ LANES + 2 * REACH }>().step_by(LANES) {
            for (at, total) in totals.iter_mut().enumerate() {
                let lack = blur([sums[at], sums[at + 1], sums[at + 2], sums[at + 3], sums[at + 4]])
                    + FREEDOM_FOR_A_PART;
                let lack = if lack > 0.0 { lack } else { 0.0 };
                *total += lack * lack * lack;
            }
        }
        totals.iter().sum::<f32>() / (UNIT * UNIT * UNIT)
    }
}

/// Their indices in rows of this width.
fn squares(run: Run, width: usize) -> impl Iterator<Item = usize> + Clone {
    let (line_step, step) = if run.direction == Direction::Across { (width, 1) } else { (1, width) };
    (run.start..run.end()).map(move |along| run.line * line_step + along * step)
}
