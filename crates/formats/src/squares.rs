//! What the readers share in building a grid: judging its answers, and drawing its bars.

use crosshunt_core::{Coord, Direction, Grid, Square};

use crate::ReadError;

pub(crate) fn letter(at: Coord, text: &str) -> Result<Square, ReadError> {
    Square::new(text).map_err(|cause| ReadError::at_square(at, cause))
}

/// Whether an absent solution has been filled with one symbol. A few Xs could be a real answer.
pub(crate) fn is_filler<'a>(letters: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_all = |filler| letters.clone().all(|letter| letter == filler);
    is_all("?") || letters.clone().count() > 3 && ["X", "-", " "].into_iter().any(is_all)
}

/// The squares of a grid in which `None` is an open square whose answer the file does not give.
pub(crate) fn require_answers(squares: &Grid<Option<Square>>) -> Result<Grid<Square>, ReadError> {
    let open: Vec<_> =
        squares.iter().filter(|(_, square)| square.as_ref().is_none_or(Square::is_letter)).collect();
    if !open.is_empty() && is_filler(open.iter().filter_map(|(_, square)| square.as_ref()?.letter())) {
        return Err(ReadError::no_answers());
    }
    require_complete(squares)
}

/// The same, for a file whose letters are known to be meant.
pub(crate) fn require_complete(squares: &Grid<Option<Square>>) -> Result<Grid<Square>, ReadError> {
    let unfinished =
        |at| ReadError::at_square(at, "this square has no answer, so the puzzle cannot be played");
    Grid::try_from_fn(squares.size(), |at| squares[at].clone().ok_or_else(|| unfinished(at)))
}

#[derive(Clone, Copy)]
pub(crate) enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

/// A bar belongs to the square before it, whichever of the two a file declares it on.
pub(crate) fn draw_bar(squares: &mut Grid<Square>, at: Coord, side: Side) {
    let (direction, steps_back) = match side {
        Side::Top => (Direction::Down, 1),
        Side::Right => (Direction::Across, 0),
        Side::Bottom => (Direction::Down, 0),
        Side::Left => (Direction::Across, 1),
    };
    if let Some(before) = at.back(direction, steps_back) {
        squares[before] = squares[before].clone().with_bar_after(direction, true);
    }
}
