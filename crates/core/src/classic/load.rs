use std::fmt::Display;

use crate::{Coord, Direction, Size, text};

/// A word could not be loaded onto a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot load \"{}\": {}", text::printable(word), text::printable(cause))]
pub struct LoadError {
    word: String,
    cause: String,
}

impl LoadError {
    pub(crate) fn new(word: &str, cause: impl Display) -> Self {
        Self { word: word.to_owned(), cause: cause.to_string() }
    }
}

/// Pairs the `letters` of `word` with their squares, from `coord` rightwards for `H` or down for `V`.
///
/// The caller splits the word, because a square is a byte in C++ and a code point in Python.
///
/// # Errors
/// The coordinate is not on the board, the direction is neither `H` nor `V`, or the word does not fit.
pub fn lay_word<L>(
    size: Size,
    coord: &str,
    word: &str,
    letters: impl IntoIterator<Item = L>,
    direction: &str,
) -> Result<Vec<(Coord, L)>, LoadError> {
    let Some(start) = size.coord(coord) else {
        let corner = Coord::new(size.rows() - 1, size.cols() - 1);
        let cause =
            format!("\"{coord}\" is not a coordinate on a {size} board, which runs from 11 to {corner}");
        return Err(LoadError::new(word, cause));
    };
    let (direction, room, edge) = match direction {
        "H" => (Direction::Across, size.cols() - start.col(), "right"),
        "V" => (Direction::Down, size.rows() - start.row(), "bottom"),
        other => return Err(LoadError::new(word, format!("the direction is H or V, not \"{other}\""))),
    };
    let laid: Vec<_> = (0..).map(|steps| start.forward(direction, steps)).zip(letters).collect();
    if laid.len() > room {
        let cause = format!(
            "from {start} it runs off the {edge} edge of a {size} board (it has {} letters, and there is room for {room})",
            laid.len()
        );
        return Err(LoadError::new(word, cause));
    }
    Ok(laid)
}
