//! The moves that only deduce has, and their text form.

use std::fmt;

use super::known::Spot;
use crate::moves::{DIG, HINT, PENCIL, Verb, first_word};
use crate::typing::{Script, Shorthand};
use crate::{Coord, Direction, Move, Puzzle, Signs, text};

/// A move of deduce, beside a dig and a hint. [`Move::from`] makes it one that a game takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeduceMove {
    /// `place 35 A TIGER`: say where a word lies. If it does not, that is a slip.
    Place(Placement),
    /// `pencil 35 A TIGER`: try a word out. It is free, and is not checked.
    Pencil(Placement),
    /// `mark 35 full` or `mark 35 empty`: remember what a square must be.
    Mark(Coord, SquareMark),
    /// `erase 35`: take out the mark on a square, and the pencilled words through it.
    Erase(Coord),
    /// `note 3 TIGER`: write an answer beside the clue with this number. No text takes it out.
    Note(usize, String),
    /// `grey on` or `grey off`: whether screens show the squares that the rules exclude.
    #[doc(hidden)]
    Grey(bool),
}

/// What a player of deduce has marked a square as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SquareMark {
    /// It holds no letter.
    Empty,
    /// It holds some letter.
    Full,
}

/// A word, and where a player puts it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    start: Coord,
    direction: Direction,
    pub(super) letters: Vec<String>,
}

impl Placement {
    /// A word from its first square. Case, spaces and punctuation do not matter.
    pub fn new(start: Coord, direction: Direction, word: &str) -> Self {
        Self { start, direction, letters: text::letters_to_type(word) }
    }

    /// The first square.
    pub fn start(&self) -> Coord {
        self.start
    }

    /// Across or down.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The letters, in capitals.
    pub fn word(&self) -> String {
        self.letters.concat()
    }

    /// Each square, with the letter that goes there.
    pub fn squares(&self) -> impl Iterator<Item = (Coord, &str)> {
        self.spot().squares().zip(self.letters.iter().map(String::as_str))
    }

    /// The same, with its word split as this puzzle's are.
    pub(super) fn on(&self, puzzle: &Puzzle) -> Self {
        match puzzle.signs() {
            Signs::Joined => self.clone(),
            signs => Self { letters: signs.letters_to_type(&self.word()), ..*self },
        }
    }

    pub(super) fn spot(&self) -> Spot {
        Spot { start: self.start, direction: self.direction, length: self.letters.len() }
    }

    /// Whether another placement must be wrong if this one is: it is the same, or only adds accents.
    pub(super) fn rules_out(&self, other: &Self) -> bool {
        self.spot() == other.spot() && text::spells(&self.word(), &other.word())
    }

    /// Reads `35 A TIGER` or `35 down tiger`.
    fn parse(text: &str) -> Option<Self> {
        let (square, rest) = first_word(text);
        Self::parse_from(Coord::parse_loosely(square)?, rest)
    }

    /// Reads `A TIGER`, which is what a [`Move::Pencil`] holds beside its square.
    pub(super) fn parse_from(start: Coord, text: &str) -> Option<Self> {
        let (direction, word) = first_word(text);
        Some(Self::new(start, Direction::parse(direction)?, word))
    }
}

/// `35 A TIGER`
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.start, self.direction.initial(), self.word())
    }
}

const PLACE: Verb = Verb {
    word: "place",
    read: |arguments| Some(DeduceMove::Place(Placement::parse(arguments)?).into()),
    count_arguments: |_| 3,
};
const MARK: Verb = Verb { word: "mark", read: read_mark, count_arguments: |_| 2 };
const ERASE: Verb = Verb {
    word: "erase",
    read: |square| Some(DeduceMove::Erase(Coord::parse_loosely(square)?).into()),
    count_arguments: |_| 1,
};
const NOTE: Verb = Verb { word: "note", read: read_note, count_arguments: |_| 2 };
const GREY: Verb = Verb { word: "grey", read: read_grey, count_arguments: |_| 1 };

const MARKS: [(&str, SquareMark); 2] = [("empty", SquareMark::Empty), ("full", SquareMark::Full)];
const ON: &str = "on";
const OFF: &str = "off";

pub(super) const VERBS: &[Verb] =
    &[PLACE, Verb { count_arguments: |_| 3, ..PENCIL }, MARK, ERASE, NOTE, GREY, DIG, HINT];

/// `35 A TIGER` places a word, `3 TIGER` notes one, and `35` digs.
pub(super) const SHORTHAND: Shorthand =
    Shorthand { read: read_without_verb, count_words: count_words_without_verb };

fn read_without_verb(line: &str) -> Option<Move> {
    if let Some(at) = Coord::parse_loosely(line) {
        return Some(Move::dig(at));
    }
    // With one letter after the number, as in `35 A`, it is a placement that lacks its word.
    let is_note = first_word(line).1.chars().count() > 1;
    (PLACE.read)(line).or_else(|| read_note(line).filter(|_| is_note))
}

fn count_words_without_verb(script: Script) -> usize {
    let next = script.word(1);
    if Direction::parse(&next).is_some() {
        return 3;
    }
    // `35 TIGER` stays one line, so that leaving the direction out does not dig.
    let is_word = next.chars().count() > 2 && next.chars().all(char::is_alphabetic);
    if is_word && !script.starts_a_line(1) { 2 } else { 1 }
}

fn read_mark(arguments: &str) -> Option<Move> {
    let (square, name) = first_word(arguments);
    let (_, mark) = MARKS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some(DeduceMove::Mark(Coord::parse_loosely(square)?, mark).into())
}

fn read_note(arguments: &str) -> Option<Move> {
    let (number, word) = first_word(arguments);
    Some(DeduceMove::Note(number.parse().ok()?, word.to_owned()).into())
}

fn read_grey(setting: &str) -> Option<Move> {
    match setting.to_ascii_lowercase().as_str() {
        ON => Some(DeduceMove::Grey(true).into()),
        OFF => Some(DeduceMove::Grey(false).into()),
        _ => None,
    }
}

impl SquareMark {
    pub(super) fn name(self) -> &'static str {
        MARKS[self as usize].0
    }
}

impl fmt::Display for DeduceMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(placement) => write!(f, "{} {placement}", PLACE.word),
            Self::Pencil(placement) => write!(f, "{} {placement}", PENCIL.word),
            Self::Mark(at, mark) => write!(f, "{} {at} {}", MARK.word, mark.name()),
            Self::Erase(at) => write!(f, "{} {at}", ERASE.word),
            Self::Note(number, word) => write!(f, "{} {number} {word}", NOTE.word),
            Self::Grey(is_on) => write!(f, "{} {}", GREY.word, if *is_on { ON } else { OFF }),
        }
    }
}

impl DeduceMove {
    /// The move of deduce that a move is, if it is one.
    pub fn of(chosen: &Move) -> Option<&Self> {
        if let Move::Deduce(own) = chosen { Some(own) } else { None }
    }
}

impl From<DeduceMove> for Move {
    fn from(own: DeduceMove) -> Self {
        Self::Deduce(own)
    }
}
