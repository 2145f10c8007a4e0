//! Places and directions on a board, and the labels that name them.

use std::fmt;

/// The names of the rows and of the columns, in order. There is no `0`.
pub(crate) const LABELS: &str = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The name of a row or column counted from 0, or `?` past the largest board.
pub fn label(index: usize) -> char {
    LABELS.as_bytes().get(index).map_or('?', |&byte| byte.into())
}

/// The place of a square. Coordinates sort in reading order and print as two labels, such as `2A`.
///
/// ```
/// use crosshunt_core::{Coord, Direction};
///
/// let at = Coord::parse("2A").unwrap();
/// assert_eq!((at.row(), at.col()), (1, 9));
/// assert_eq!(at.forward(Direction::Down, 2).to_string(), "4A");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord {
    row: usize,
    col: usize,
}

impl Coord {
    /// The square at a row and a column, both counted from 0.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Reads exactly two upper-case labels, row first.
    pub fn parse(text: &str) -> Option<Self> {
        let index = |byte: u8| LABELS.bytes().position(|label| label == byte);
        match *text.as_bytes() {
            [row, col] => Some(Self::new(index(row)?, index(col)?)),
            _ => None,
        }
    }

    /// Reads a coordinate as people type it: `2a`, `2,A`, `2 A` and `[2,A]` are all `2A`.
    pub fn parse_loosely(text: &str) -> Option<Self> {
        let is_padding = |c: char| c.is_whitespace() || "[](),".contains(c);
        Self::parse(&text.replace(is_padding, "").to_ascii_uppercase())
    }

    /// The row, counted from 0.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, counted from 0.
    pub const fn col(self) -> usize {
        self.col
    }

    /// `[2,A]`, as messages name a square.
    pub(crate) fn bracketed(self) -> String {
        format!("[{},{}]", label(self.row), label(self.col))
    }

    /// The square `steps` further on, which may be off the board.
    pub const fn forward(self, direction: Direction, steps: usize) -> Self {
        match direction {
            Direction::Across => Self::new(self.row, self.col.saturating_add(steps)),
            Direction::Down => Self::new(self.row.saturating_add(steps), self.col),
        }
    }

    /// The square `steps` back, unless that is past the top or the left edge.
    pub fn back(self, direction: Direction, steps: usize) -> Option<Self> {
        Some(match direction {
            Direction::Across => Self::new(self.row, self.col.checked_sub(steps)?),
            Direction::Down => Self::new(self.row.checked_sub(steps)?, self.col),
        })
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", label(self.row), label(self.col))
    }
}

/// The way a word reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

impl Direction {
    /// Across, then down.
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// Reads `A`, `across`, `D` or `down`, in either case.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text.to_ascii_lowercase().as_str() {
            "a" | "across" => Some(Self::Across),
            "d" | "down" => Some(Self::Down),
            _ => None,
        }
    }

    /// `A` or `D`.
    #[doc(hidden)]
    pub fn initial(self) -> char {
        match self {
            Self::Across => 'A',
            Self::Down => 'D',
        }
    }

    /// `across` or `down`.
    pub(crate) fn in_lower_case(self) -> &'static str {
        match self {
            Self::Across => "across",
            Self::Down => "down",
        }
    }

    /// The direction that crosses this one.
    pub const fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Across => "Across",
            Self::Down => "Down",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strict_form_is_two_upper_case_labels() {
        assert_eq!(Coord::parse("2A"), Some(Coord::new(1, 9)));
        assert_eq!(Coord::parse("ZZ"), Some(Coord::new(34, 34)));
        for text in ["a1", "01", " 1", "1", "", "11\n", "é"] {
            assert_eq!(Coord::parse(text), None, "{text:?}");
        }
    }

    #[test]
    fn the_loose_form_ignores_case_and_padding() {
        for text in ["2a", "2,A", "2 A", "[2,A]", " (2, a) "] {
            assert_eq!(Coord::parse_loosely(text), Some(Coord::new(1, 9)), "{text:?}");
        }
        assert_eq!(Coord::parse_loosely("2,10"), None);
    }
}
