//! The choices that a [`Printer`](super::Printer) offers.

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 x 297 mm.
    #[default]
    A4,
    /// 8.5 x 11 inches.
    Letter,
}

/// Whether to print the answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// The puzzle, and its answers on a page of their own.
    #[default]
    With,
    /// The puzzle alone.
    Without,
    /// The answers alone.
    Only,
}

/// The game that a sheet is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sheet {
    /// A numbered grid and its clues.
    #[default]
    Crossword,
    /// Hunt for pairs. The puzzle is the player's sheet, and the key is the caller's.
    Hunt,
}
