//! What a solver has written in a square, and what they have been told about it.

use crate::{Square, text};

/// What a solver has put in a square.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guess {
    letter: String,
    pencil: bool,
    mark: Mark,
}

/// What a solver has been told about a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// Nothing.
    #[default]
    Unchecked,
    /// It was checked, and is right.
    Right,
    /// It was checked, and is wrong.
    Wrong,
    /// It is the answer, which the solver asked to see.
    Revealed,
}

impl Guess {
    /// An unchecked guess in pen and in capitals. It is empty if the text could not be a square's letter.
    pub fn new(letter: &str) -> Self {
        let capitals: String = letter.chars().map(capital).collect();
        let square = Square::new(&capitals).unwrap_or(Square::BLOCK);
        Self { letter: square.letter().unwrap_or_default().to_owned(), ..Self::default() }
    }

    /// This guess in pencil or in pen.
    #[must_use]
    pub fn with_pencil(self, pencil: bool) -> Self {
        Self { pencil: pencil && !self.is_empty(), ..self }
    }

    /// This guess with a mark. An empty one takes none.
    #[must_use]
    pub fn with_mark(self, mark: Mark) -> Self {
        if self.is_empty() { self } else { Self { mark, ..self } }
    }

    /// The letter, or several for a rebus, or an empty string.
    pub fn letter(&self) -> &str {
        &self.letter
    }

    /// Whether nothing is written.
    pub fn is_empty(&self) -> bool {
        self.letter.is_empty()
    }

    /// Whether more than one grapheme is written.
    pub fn is_rebus(&self) -> bool {
        text::graphemes(&self.letter).nth(1).is_some()
    }

    /// Whether the solver was unsure.
    pub fn is_pencil(&self) -> bool {
        self.pencil
    }

    /// What the solver has been told.
    pub fn mark(&self) -> Mark {
        self.mark
    }
}

/// The capital of a letter, unless that is two letters, as for `ß`. They would turn a guess into a rebus.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(capital), None) => capital,
        _ => letter,
    }
}
