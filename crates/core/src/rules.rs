use std::fmt;

/// A way to play a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Pick squares to uncover the words through them.
    Classic,
    /// Uncover the words in few moves, helped by counts at the edges and by clues.
    Hunt,
    /// Write answers to numbered clues.
    Solve,
}

impl Rules {
    /// Every rule set.
    pub fn all() -> &'static [Self] {
        &[Self::Classic, Self::Hunt, Self::Solve]
    }

    /// The rule set with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|rules| rules.name() == name)
    }

    /// The one word that names it, and that it prints as.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Hunt => "hunt",
            Self::Solve => "solve",
        }
    }

    /// The rules, in a few sentences for a new player.
    pub fn summary(self) -> &'static [&'static str] {
        match self {
            Self::Classic => &[
                "Words are hidden on the board.",
                "Dig a square: a hit uncovers the words through it at 5 points a letter, and a miss leaves ~.",
                "Uncover every letter to finish.",
            ],
            Self::Hunt => &[
                "The numbers at the edges count the letters still hidden in each row and column.",
                "Digging a square costs one move, and uncovers the words through it.",
                "Words that cross those show their clues: name them for free, and finish within par.",
            ],
            Self::Solve => &[
                "Write the answer to each numbered clue into the grid.",
                "Accents may be left off, and a rebus square takes its first letter.",
                "Check or reveal letters if you are stuck.",
            ],
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
