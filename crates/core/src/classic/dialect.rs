/// One of the two published forms of the game. They differ only in the text around the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// The four Python functions.
    Python,
    /// The C++ class.
    Cpp,
}

impl Dialect {
    /// The player of the C++ form who gave no name.
    pub const DEFAULT_PLAYER: &str = "Tom Swift";

    /// The first line of a frame. Only the C++ form names the player.
    pub fn title(self, player: &str) -> String {
        match self {
            Self::Python => "Python Crossword Puzzle...".to_owned(),
            Self::Cpp => format!("C++ Crossword Puzzle... By: {player}"),
        }
    }

    /// What stands for the last move before there is one.
    pub fn no_move_yet(self) -> &'static str {
        match self {
            Self::Python => "N/A",
            Self::Cpp => "NA",
        }
    }

    /// The empty lines after a move's frame. In Python the caller prints them.
    pub fn gap(self) -> &'static str {
        match self {
            Self::Python => "\n",
            Self::Cpp => "\n\n",
        }
    }
}
