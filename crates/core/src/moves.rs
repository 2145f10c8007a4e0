//! Moves and their text form, in which they are saved.
//!
//! The text is a verb and its arguments. Each [`Verb`] is defined once, and a rule set lists those that
//! it has.

use std::fmt::{self, Display};

use crate::typing::Script;
use crate::{Coord, DeduceMove, EntryId, Rules};

/// One thing that a player does. It prints in the form that [`Move::parse`] reads.
///
/// ```
/// use crosshunt_core::{Coord, Move};
///
/// let chosen = Move::parse("WRITE 2a X").unwrap();
/// assert_eq!(chosen, Move::Write(Coord::new(1, 9), "X".into()));
/// assert_eq!(chosen.to_string(), "write 2A X");
/// ```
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
    /// A move that only deduce has.
    #[doc(hidden)]
    Deduce(DeduceMove),
}

/// The squares that a check or a reveal covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// `square 23`
    Square(Coord),
    /// `1A`. If it is part of a linked answer, the move is made as `Linked`.
    Entry(EntryId),
    /// `grid`
    Grid,
    /// `linked 1A`: every entry of the answer that this one is part of.
    Linked(EntryId),
}

/// The first word of a move, and how to read the rest.
pub(crate) struct Verb {
    pub(crate) word: &'static str,
    pub(crate) read: fn(arguments: &str) -> Option<Move>,
    /// How many of the words that follow it in a script are its arguments.
    pub(crate) count_arguments: fn(Script) -> usize,
}

pub(crate) const DIG: Verb =
    Verb { word: "dig", read: |coord| Some(Move::Dig(coord.into())), count_arguments: |_| 1 };
pub(crate) const NAME: Verb =
    Verb { word: "name", read: |word| Some(Move::Name(word.into())), count_arguments: |_| 1 };
pub(crate) const HINT: Verb =
    Verb { word: "hint", read: |rest| rest.is_empty().then_some(Move::Hint), count_arguments: |_| 0 };
pub(crate) const ANSWER: Verb = Verb {
    word: "answer",
    read: |arguments| {
        let (entry, letters) = first_word(arguments);
        Some(Move::Answer(EntryId::parse(entry)?, letters.into()))
    },
    count_arguments: |_| 2,
};
pub(crate) const WRITE: Verb =
    Verb { word: "write", read: |rest| square_and_letter(rest, Move::Write), count_arguments: |_| 2 };
pub(crate) const PENCIL: Verb =
    Verb { word: "pencil", read: |rest| square_and_letter(rest, Move::Pencil), count_arguments: |_| 2 };
pub(crate) const CHECK: Verb = Verb {
    word: "check",
    read: |scope| Scope::parse(scope).map(Move::Check),
    count_arguments: Scope::count_words,
};
pub(crate) const REVEAL: Verb = Verb {
    word: "reveal",
    read: |scope| Scope::parse(scope).map(Move::Reveal),
    count_arguments: Scope::count_words,
};
const UNDO: Verb =
    Verb { word: "undo", read: |rest| rest.is_empty().then_some(Move::Undo), count_arguments: |_| 0 };
const REDO: Verb =
    Verb { word: "redo", read: |rest| rest.is_empty().then_some(Move::Redo), count_arguments: |_| 0 };

impl Rules {
    pub(crate) fn verbs(self) -> impl Iterator<Item = &'static Verb> {
        let undoing: &[Verb] = if self.may_undo() { &[UNDO, REDO] } else { &[] };
        self.profile().verbs.iter().chain(undoing)
    }
}

fn square_and_letter(arguments: &str, make: fn(Coord, String) -> Move) -> Option<Move> {
    let (square, letter) = first_word(arguments);
    Some(make(Coord::parse_loosely(square)?, letter.into()))
}

pub(crate) fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

impl Move {
    /// The move that chooses this square.
    pub fn dig(at: Coord) -> Self {
        Self::Dig(at.to_string())
    }

    /// Reads a move's text form. Its first word may be in either case.
    pub fn parse(text: &str) -> Option<Self> {
        let (word, arguments) = first_word(text);
        let verbs = Rules::all().iter().flat_map(|rules| rules.verbs());
        verbs.filter(|verb| verb.word.eq_ignore_ascii_case(word)).find_map(|verb| (verb.read)(arguments))
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dig(coord) => write!(f, "{} {coord}", DIG.word),
            Self::Name(word) => write!(f, "{} {word}", NAME.word),
            Self::Hint => f.write_str(HINT.word),
            Self::Answer(id, letters) => write!(f, "{} {id} {letters}", ANSWER.word),
            Self::Write(at, letter) => write!(f, "{} {at} {letter}", WRITE.word),
            Self::Pencil(at, letter) => write!(f, "{} {at} {letter}", PENCIL.word),
            Self::Check(scope) => write!(f, "{} {scope}", CHECK.word),
            Self::Reveal(scope) => write!(f, "{} {scope}", REVEAL.word),
            Self::Undo => f.write_str(UNDO.word),
            Self::Redo => f.write_str(REDO.word),
            Self::Deduce(own) => own.fmt(f),
        }
    }
}

impl Scope {
    const SQUARE: &str = "square";
    const LINKED: &str = "linked";
    const GRID: &str = "grid";
    const ALL: &str = "all";

    fn parse(text: &str) -> Option<Self> {
        match first_word(&text.to_ascii_lowercase()) {
            ("" | Self::GRID | Self::ALL, "") => Some(Self::Grid),
            (Self::SQUARE, square) => Coord::parse_loosely(square).map(Self::Square),
            (Self::LINKED, entry) => EntryId::parse(entry).map(Self::Linked),
            _ => EntryId::parse(text).map(Self::Entry),
        }
    }

    fn count_words(script: Script) -> usize {
        match script.word(0).as_str() {
            Self::SQUARE | Self::LINKED => 2,
            Self::GRID | Self::ALL => 1,
            // In `check 2D TOY` the entry belongs to its answer, and the check is of the whole grid.
            _ => {
                let is_answered = !script.is_entry(1) && !script.starts_a_line(1);
                usize::from(script.is_entry(0) && !is_answered)
            }
        }
    }
}

impl Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(at) => write!(f, "{} {at}", Self::SQUARE),
            Self::Entry(id) => write!(f, "{id}"),
            Self::Linked(id) => write!(f, "{} {id}", Self::LINKED),
            Self::Grid => f.write_str(Self::GRID),
        }
    }
}
