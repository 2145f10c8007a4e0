use std::fmt;

use crate::{Coord, EntryId};

/// One thing that a player does. It prints in the form that [`Move::parse`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `dig 2A`: choose a square. It is text because an invalid coordinate is a move too.
    Dig(String),
    /// `name TIGER`: in hunt, say a word whose clue shows.
    Name(String),
    /// `hint`: in hunt, ask where the par bot would dig.
    Hint,
    /// `answer 1A CAT`: in solve, fill an entry. A `.` empties its square, and `[STAR]` is a rebus.
    Answer(EntryId, String),
    /// `write 23 A`: in solve, fill one square in pen. No text empties it.
    Write(Coord, String),
    /// `pencil 23 A`: the same in pencil.
    Pencil(Coord, String),
    /// `check 1A`: in solve, mark letters as right or wrong.
    Check(Scope),
    /// `reveal 1A`: in solve, fill in the answers.
    Reveal(Scope),
    /// `undo`: take back the last move. Hunt has none.
    Undo,
    /// `redo`: make the move that was last taken back.
    Redo,
}

/// The squares that a check or a reveal covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// `square 23`
    Square(Coord),
    /// `1A`
    Entry(EntryId),
    /// `grid`
    Grid,
}

impl Move {
    /// The move that chooses this square.
    pub fn dig(at: Coord) -> Self {
        Self::Dig(at.to_string())
    }

    /// Reads a move's text form. Its first word may be in either case.
    pub fn parse(text: &str) -> Option<Self> {
        let (verb, rest) = first_word(text);
        let (place, letters) = first_word(rest);
        Some(match verb.to_ascii_lowercase().as_str() {
            "dig" => Self::Dig(rest.into()),
            "name" => Self::Name(rest.into()),
            "answer" => Self::Answer(EntryId::parse(place)?, letters.into()),
            "write" => Self::Write(Coord::parse_loosely(place)?, letters.into()),
            "pencil" => Self::Pencil(Coord::parse_loosely(place)?, letters.into()),
            "check" => Self::Check(Scope::parse(rest)?),
            "reveal" => Self::Reveal(Scope::parse(rest)?),
            "hint" if rest.is_empty() => Self::Hint,
            "undo" if rest.is_empty() => Self::Undo,
            "redo" if rest.is_empty() => Self::Redo,
            _ => return None,
        })
    }
}

impl Scope {
    fn parse(text: &str) -> Option<Self> {
        match first_word(&text.to_ascii_lowercase()) {
            ("" | "grid" | "all", "") => Some(Self::Grid),
            ("square", place) => Coord::parse_loosely(place).map(Self::Square),
            _ => EntryId::parse(text).map(Self::Entry),
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dig(coord) => write!(f, "dig {coord}"),
            Self::Name(word) => write!(f, "name {word}"),
            Self::Hint => f.write_str("hint"),
            Self::Answer(id, letters) => write!(f, "answer {id} {letters}"),
            Self::Write(at, letter) => write!(f, "write {at} {letter}"),
            Self::Pencil(at, letter) => write!(f, "pencil {at} {letter}"),
            Self::Check(scope) => write!(f, "check {scope}"),
            Self::Reveal(scope) => write!(f, "reveal {scope}"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
        }
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(at) => write!(f, "square {at}"),
            Self::Entry(id) => write!(f, "{id}"),
            Self::Grid => f.write_str("grid"),
        }
    }
}
