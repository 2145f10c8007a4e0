//! The part of the canvas that words may use. Moving it is much cheaper than moving every word.

use crosshunt_core::random::Random;

use super::bitset::span;
use super::canvas::{AXES, SIDE, Spot, other_axis};

/// A number of rows and of columns, which is the number of lines on each axis.
pub(super) type Shape = [usize; 2];

pub(super) fn area([rows, cols]: Shape) -> usize {
    rows * cols
}

/// The edge that stays put on an axis when a window changes shape.
#[derive(Clone, Copy)]
pub(super) enum Edge {
    /// The top or the left.
    First,
    /// The bottom or the right.
    Last,
}

/// An edge for each axis.
pub(super) type Corner = [Edge; 2];

pub(super) const CORNERS: [Corner; 4] = [
    [Edge::First, Edge::First],
    [Edge::First, Edge::Last],
    [Edge::Last, Edge::First],
    [Edge::Last, Edge::Last],
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Window {
    /// By axis.
    first_line: [usize; 2],
    shape: Shape,
}

impl Window {
    pub(super) fn centred(shape: Shape) -> Self {
        Self { first_line: shape.map(|lines| (SIDE - lines) / 2), shape }
    }

    /// The smallest window around these lines of each axis.
    ///
    /// The lines `..##.#` have 2 zeros below them and 58 above, so the window starts at line 2, and
    /// ends before line 64 - 58 = 6.
    pub(super) fn around(lines: [u64; 2]) -> Self {
        let first_line = lines.map(|mask| mask.trailing_zeros() as usize);
        let end_line = lines.map(|mask| SIDE - mask.leading_zeros() as usize);
        Self { first_line, shape: AXES.map(|axis| end_line[axis] - first_line[axis]) }
    }

    pub(super) fn shape(self) -> Shape {
        self.shape
    }

    pub(super) fn first_line(self, axis: usize) -> usize {
        self.first_line[axis % 2]
    }

    /// The lines of an axis that are inside.
    pub(super) fn lines(self, axis: usize) -> u64 {
        span(self.first_line(axis), self.shape[axis % 2])
    }

    /// The positions that are inside on a line of this axis, which are the lines of the other axis.
    pub(super) fn positions(self, axis: usize) -> u64 {
        self.lines(other_axis(axis))
    }

    pub(super) fn holds(self, spot: Spot) -> bool {
        let has_line = self.lines(spot.axis()) & (1 << spot.line()) != 0;
        has_line && spot.span() & !self.positions(spot.axis()) == 0
    }

    /// This window moved by one line, or changed to a shape next to its own among `shapes`.
    pub(super) fn nudged(mut self, shapes: &[Shape], random: &mut Random) -> Self {
        let keeps_shape = shapes.len() == 1 || random.coin();
        if keeps_shape {
            let axis = usize::from(random.coin());
            if random.coin() {
                self.first_line[axis] += 1;
            } else {
                self.first_line[axis] -= 1;
            }
            return self.kept_on_canvas();
        }
        let current = shapes.iter().position(|&shape| shape == self.shape).unwrap_or(0);
        let next =
            if random.coin() { current.saturating_sub(1) } else { (current + 1).min(shapes.len() - 1) };
        let corner = AXES.map(|_| if random.coin() { Edge::First } else { Edge::Last });
        self.reshaped(shapes[next], corner)
    }

    /// This window with another shape, and one corner where it was.
    pub(super) fn reshaped(self, shape: Shape, corner: Corner) -> Self {
        let first_line = AXES.map(|axis| match corner[axis] {
            Edge::First => self.first_line[axis],
            Edge::Last => (self.first_line[axis] + self.shape[axis]).saturating_sub(shape[axis]),
        });
        Self { first_line, shape }.kept_on_canvas()
    }

    /// Moves the window off the canvas's outermost lines, which must stay empty.
    fn kept_on_canvas(self) -> Self {
        let first_line = AXES.map(|axis| self.first_line[axis].clamp(1, SIDE - 1 - self.shape[axis]));
        Self { first_line, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::bitset::mask;
    use crate::search::canvas::ACROSS;

    #[test]
    fn a_window_runs_from_the_first_line_to_the_last() {
        let window = Window::around([mask("..##.#"), mask(".###")]);
        assert_eq!(window.lines(ACROSS), mask("..####"));
        assert_eq!(window.shape(), [4, 3]);

        let holds = |row, col| window.holds(Spot::new(0, ACROSS, row, col, 3));
        assert!(holds(2, 1) && holds(5, 1));
        assert!(!holds(6, 1) && !holds(2, 2));
    }
}
