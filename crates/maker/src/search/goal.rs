//! What makes one layout better than another.

use std::cmp::Reverse;

use crosshunt_core::Size;

use super::canvas::Canvas;
use super::window::{Shape, Window};

/// The board that a layout must fit.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) limit: Shape,
    /// Whether to keep the layout roughly square, as when no size was asked for.
    square: bool,
    longest_word: usize,
}

/// How good a layout is. The fields compare in order, and greater is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    kept: usize,
    words: usize,
    /// Only once every word is in.
    pub(super) bulk: Option<Reverse<usize>>,
    crossings: usize,
    area: Reverse<usize>,
}

impl Goal {
    pub(super) fn new(size: Option<Size>, longest_word: usize) -> Self {
        let limit = size.unwrap_or(Size::MAX);
        Self { limit: [limit.rows(), limit.cols()], square: size.is_none(), longest_word }
    }

    /// The rank of a layout, if it is better than `best`. Most are not, and are not even measured.
    pub(super) fn rank_if_above<const N: usize>(self, canvas: &Canvas<N>, best: Rank) -> Option<Rank> {
        let is_complete = canvas.words == canvas.lexicon.count();
        let mut rank = Rank {
            kept: (canvas.placed & canvas.lexicon.kept).len(),
            words: canvas.words,
            bulk: is_complete.then_some(Reverse(0)),
            crossings: canvas.crossings,
            area: Reverse(0),
        };
        if rank <= best {
            return None;
        }
        let shape = Window::around(canvas.extent()).shape;
        rank.bulk = is_complete.then(|| Reverse(self.bulk(shape)));
        rank.area = Reverse(shape[0] * shape[1]);
        (rank > best).then_some(rank)
    }

    /// The area of a shape. One that should be square, and is needlessly long, counts as 5 by 4.
    fn bulk(self, [rows, cols]: Shape) -> usize {
        let (short, long) = (rows.min(cols), rows.max(cols));
        if self.square && long > self.longest_word {
            long * short.max((4 * long).div_ceil(5))
        } else {
            long * short
        }
    }

    /// The largest shapes with no more than this bulk that hold the longest word, from flat to tall.
    pub(super) fn shapes_within(self, bulk: usize) -> impl Iterator<Item = Shape> {
        let fits = move |shape: Shape| shape[0] <= self.limit[0] && self.bulk(shape) <= bulk;
        (1..=self.limit[0])
            .filter_map(move |rows| {
                (1..=self.limit[1]).rev().map(|cols| [rows, cols]).find(|&shape| fits(shape))
            })
            .filter(move |&[rows, cols]| !fits([rows + 1, cols]) && rows.max(cols) >= self.longest_word)
    }
}
