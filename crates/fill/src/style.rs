//! The kinds of pattern that a filler can design.

use std::fmt;

use crosshunt_core::Size;

/// How closely the words of a grid are woven. It prints as `dense` or `lattice`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// The American kind, in which every letter is in two words.
    #[default]
    Dense,
    /// The British kind, in which every other letter is. Its rows and its columns are odd in number.
    Lattice,
}

/// How the blocks of a grid match one another. It prints as `rotational`, `mirror` or `none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// The pattern is the same upside down.
    #[default]
    Rotational,
    /// Its left is the mirror image of its right.
    Mirror,
    /// They need not match.
    None,
}

impl Style {
    /// The most that a newspaper's grid of this size has.
    pub(crate) fn most_blocks(self, size: Size) -> usize {
        let in_225_squares = if self == Self::Lattice { 78 } else { 42 };
        in_225_squares * size.area() / 225
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dense => "dense",
            Self::Lattice => "lattice",
        })
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::None => "none",
        })
    }
}
