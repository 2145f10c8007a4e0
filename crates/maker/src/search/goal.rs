//! What makes one layout better than another.

use std::cmp::Reverse;

use crosshunt_core::Size;

use super::canvas::Canvas;
use super::window::{Shape, Window, area};
use crate::task::area_as_square;

/// How good a layout is. The fields compare in order, and greater is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    kept_words: usize,
    words: usize,
    /// Only a complete layout has this, so until then crossings count for more than size.
    effective_area: Option<Reverse<usize>>,
    crossings: usize,
    area: Reverse<usize>,
}

impl Rank {
    /// Whether the layout has every word.
    pub(super) fn is_complete(self) -> bool {
        self.effective_area.is_some()
    }

    /// The [`Goal::effective_area`] of a complete layout.
    pub(super) fn effective_area(self) -> Option<usize> {
        self.effective_area.map(|Reverse(area)| area)
    }
}

/// The board that a layout must fit.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    limit: Shape,
    /// Whether to keep the layout roughly square, as when no size was asked for.
    prefers_square: bool,
    longest_word: usize,
}

impl Goal {
    pub(super) fn new(size: Option<Size>, longest_word: usize) -> Self {
        let limit = size.unwrap_or(Size::MAX);
        Self { limit: [limit.rows(), limit.cols()], prefers_square: size.is_none(), longest_word }
    }

    /// The largest shape allowed.
    pub(super) fn limit(self) -> Shape {
        self.limit
    }

    /// The rank of a layout, if it is better than `best`.
    pub(super) fn rank_if_above<const N: usize>(self, canvas: &Canvas<N>, best: Rank) -> Option<Rank> {
        let lexicon = canvas.lexicon();
        let is_complete = canvas.word_count() == lexicon.count();

        // Measuring a layout is slow, and most would not be the best even if they took no room.
        let upper_bound = Rank {
            kept_words: (canvas.placed() & lexicon.kept()).len(),
            words: canvas.word_count(),
            effective_area: is_complete.then_some(Reverse(0)),
            crossings: canvas.crossing_count(),
            area: Reverse(0),
        };
        if upper_bound <= best {
            return None;
        }

        let shape = Window::around(canvas.occupied_lines()).shape();
        let rank = Rank {
            effective_area: is_complete.then(|| Reverse(self.effective_area(shape))),
            area: Reverse(area(shape)),
            ..upper_bound
        };
        (rank > best).then_some(rank)
    }

    /// The area that a shape counts as. It need not be square if it is only as long as a word needs.
    fn effective_area(self, [rows, cols]: Shape) -> usize {
        let should_be_square = self.prefers_square && rows.max(cols) > self.longest_word;
        if should_be_square { area_as_square(rows, cols) } else { rows * cols }
    }

    /// The largest shapes within an effective area that hold the longest word, from flat to tall.
    pub(super) fn shapes_within(self, effective_area: usize) -> Vec<Shape> {
        let [max_rows, max_cols] = self.limit;
        let fits = |rows, cols| rows <= max_rows && self.effective_area([rows, cols]) <= effective_area;
        let mut shapes = Vec::new();
        for rows in 1..=max_rows {
            let Some(cols) = (1..=max_cols).rev().find(|&cols| fits(rows, cols)) else { continue };
            let could_be_taller = fits(rows + 1, cols);
            if !could_be_taller && rows.max(cols) >= self.longest_word {
                shapes.push([rows, cols]);
            }
        }
        shapes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_shape_counts_as_wider_unless_a_word_or_a_size_calls_for_it() {
        assert_eq!(Goal::new(None, 8).effective_area([20, 10]), 20 * 16);
        assert_eq!(Goal::new(None, 20).effective_area([20, 10]), 20 * 10);
        assert_eq!(Goal::new(Some(Size::MAX), 8).effective_area([20, 10]), 20 * 10);
    }
}
