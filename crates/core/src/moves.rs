use crate::Coord;

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Choose a square. It is text because an invalid coordinate is a move too.
    Dig(String),
    /// Take back the last move.
    Undo,
}

impl Move {
    /// The move that chooses this square.
    pub fn dig(at: Coord) -> Self {
        Self::Dig(at.to_string())
    }
}
