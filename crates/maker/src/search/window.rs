use super::canvas::{SIDE, Spot};
use super::word_set::span;
use crate::random::Random;

/// Rows and columns, indexed by axis.
pub(super) type Shape = [usize; 2];

/// The part of the canvas that words may use. Moving it is much cheaper than moving every word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Window {
    first: [usize; 2],
    pub(super) shape: Shape,
}

impl Window {
    pub(super) fn centred(shape: Shape) -> Self {
        Self { first: shape.map(|lines| (SIDE - lines) / 2), shape }
    }

    /// The smallest window around the lines of [`Canvas::extent`](super::canvas::Canvas::extent).
    pub(super) fn around(extent: [u64; 2]) -> Self {
        let first = extent.map(|lines| lines.trailing_zeros() as usize);
        Self { first, shape: [0, 1].map(|axis| SIDE - extent[axis].leading_zeros() as usize - first[axis]) }
    }

    pub(super) fn first(self, axis: usize) -> usize {
        self.first[axis % 2]
    }

    /// The lines of an axis that are inside, which are also the positions on the other axis.
    pub(super) fn lines(self, axis: usize) -> u64 {
        span(self.first[axis % 2], self.shape[axis % 2])
    }

    pub(super) fn holds(self, spot: Spot) -> bool {
        self.lines(spot.axis()) >> spot.line() & 1 == 1 && spot.span() & !self.lines(spot.axis() ^ 1) == 0
    }

    /// This window moved by one line, or changed to the shape next to its own among `shapes`.
    pub(super) fn nudged(mut self, shapes: &[Shape], random: &mut Random) -> Self {
        let mut coin = || random.coin();
        if shapes.len() == 1 || coin() {
            let first = &mut self.first[usize::from(coin())];
            *first = if coin() { *first + 1 } else { *first - 1 };
            return self.kept_on_canvas();
        }
        let index = shapes.iter().position(|&shape| shape == self.shape).unwrap_or(0);
        let index = if coin() { index.saturating_sub(1) } else { (index + 1).min(shapes.len() - 1) };
        self.reshaped(shapes[index], [coin(), coin()])
    }

    /// This window with another shape. On each axis the near edge stays put, or else the far one.
    pub(super) fn reshaped(self, shape: Shape, keep_near_edge: [bool; 2]) -> Self {
        let first = |axis: usize| match keep_near_edge[axis] {
            true => self.first[axis],
            false => (self.first[axis] + self.shape[axis]).saturating_sub(shape[axis]),
        };
        Self { first: [0, 1].map(first), shape }.kept_on_canvas()
    }

    fn kept_on_canvas(self) -> Self {
        Self { first: [0, 1].map(|axis| self.first[axis].clamp(1, SIDE - 1 - self.shape[axis])), ..self }
    }
}
