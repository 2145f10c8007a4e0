//! The words of a puzzle: their names, their places and their clues.

use std::fmt;

use serde::Serialize;

use crate::{Coord, Direction, Grid, Square, classic, italics, sorting, text};

/// The name of an entry, such as `12A`. Names sort as clue lists do: across, then down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId {
    direction: Direction,
    number: usize,
}

impl EntryId {
    /// The entry with this number in this direction.
    pub const fn new(number: usize, direction: Direction) -> Self {
        Self { direction, number }
    }

    /// Reads `12A`, `12d`, `12 down` or `12-Across`.
    pub fn parse(text: &str) -> Option<Self> {
        let (number, way) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        let direction = Direction::parse(way.trim_start_matches([' ', '-']))?;
        Some(Self::new(number.parse().ok()?, direction))
    }

    /// The number in the entry's first square.
    pub const fn number(self) -> usize {
        self.number
    }

    /// The way the entry reads.
    pub const fn direction(self) -> Direction {
        self.direction
    }
}

impl fmt::Display for EntryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.direction.initial())
    }
}

/// The place and clue of a word: a run of two or more letters. The answer stays in the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    id: EntryId,
    start: Coord,
    length: usize,
    pub(crate) clue: Clue,
    /// The answer as its author wrote it, where that is not just its letters.
    pub(crate) spelling: Option<String>,
}

impl Entry {
    /// The number and direction.
    pub fn id(&self) -> EntryId {
        self.id
    }

    /// The first square.
    pub fn start(&self) -> Coord {
        self.start
    }

    /// The number of squares.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The squares, in order.
    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Coord> + Clone + use<> {
        let (start, direction) = (self.start, self.id.direction);
        (0..self.length).map(move |steps| start.forward(direction, steps))
    }

    /// The clue, whose text may be empty.
    pub fn clue(&self) -> &Clue {
        &self.clue
    }

    /// The answer as its author wrote it, such as `don't`, if that is known and is not just its letters.
    pub fn spelling(&self) -> Option<&str> {
        self.spelling.as_deref()
    }

    /// Where the entry is, as the keys that all of Crosshunt's JSON has for that.
    #[doc(hidden)]
    pub fn place_in_json(&self) -> PlaceInJson {
        let direction = self.id.direction.in_lower_case();
        PlaceInJson { number: self.id.number, direction, row: self.start.row(), col: self.start.col() }
    }
}

#[doc(hidden)]
#[derive(Debug, Serialize)]
pub struct PlaceInJson {
    pub number: usize,
    pub direction: &'static str,
    pub row: usize,
    pub col: usize,
}

/// Finds and numbers the entries of a grid, and sorts them by name.
pub(crate) fn find_entries(squares: &Grid<Square>) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for start in squares.size().coords() {
        let number = entries.last().map_or(1, |entry| entry.id.number + 1);
        for direction in Direction::BOTH {
            let (first, length) = classic::run_through(squares, start, direction);
            if first == start && length > 1 {
                let id = EntryId::new(number, direction);
                entries.push(Entry { id, start, length, clue: Clue::default(), spelling: None });
            }
        }
    }
    sorting::sort_by_key(&mut entries, Entry::id);
    entries
}

/// What a puzzle says about an entry. All of it is plain, printable text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clue {
    text: String,
    /// The text with the marks of its [`italics`], if it has any.
    marked: Option<String>,
    enumeration: String,
    continuation: Vec<EntryId>,
}

impl Clue {
    /// A clue with this text, tidied into one line.
    pub fn new(text: &str) -> Self {
        Self { text: text::one_line(text), ..Self::default() }
    }

    /// This clue after its text has been edited. It keeps its lengths and its links, and its italics if the text is
    /// the same.
    #[must_use]
    pub fn edited(&self, text: &str) -> Self {
        if text == self.text() {
            return self.clone();
        }
        Self::new(text)
            .with_enumeration(self.enumeration().unwrap_or_default())
            .with_continuation(self.continuation().to_vec())
    }

    /// This clue with the lengths of the answer's words, such as `3,5`. Brackets around it are dropped, and
    /// `3 5` means the same.
    #[must_use]
    pub fn with_enumeration(self, enumeration: &str) -> Self {
        let enumeration = text::one_line(enumeration);
        let enumeration = text::with_lengths_parted_by(enumeration.trim_matches(['(', ')', ' ']), ',');
        Self { enumeration, ..self }
    }

    /// This clue with the later entries that its answer runs on into.
    #[must_use]
    pub fn with_continuation(self, continuation: Vec<EntryId>) -> Self {
        Self { continuation, ..self }
    }

    /// The clue itself, which is empty if the entry has none.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The marked text and then the enumeration, unless the text already ends in that.
    pub(crate) fn marked_with_enumeration(&self) -> String {
        let is_repeated = |enumeration: &&str| {
            let in_text = text::split_enumeration(&self.text).map(|(_, lengths)| lengths);
            self.text.ends_with(&format!("({enumeration})"))
                || (in_text.is_some() && in_text == text::word_lengths(enumeration))
        };
        match self.enumeration().filter(|enumeration| !is_repeated(enumeration)) {
            Some(enumeration) => format!("{} ({enumeration})", self.marked_text()).trim_start().to_owned(),
            None => self.marked_text().to_owned(),
        }
    }

    /// The lengths of the answer's words, without brackets, if the puzzle gives them.
    pub fn enumeration(&self) -> Option<&str> {
        Some(self.enumeration.as_str()).filter(|text| !text.is_empty())
    }

    /// The later entries of a linked answer, in order.
    pub fn continuation(&self) -> &[EntryId] {
        &self.continuation
    }

    /// Whether the lengths of the answer's words are given, apart from the text or at its end.
    pub fn states_lengths(&self) -> bool {
        self.enumeration().is_some() || text::split_enumeration(&self.text).is_some()
    }

    /// Whether the answer is stated to be several words, as by `(3,5)` or `(1-3)`.
    pub fn is_phrase(&self) -> bool {
        self.stated_lengths().is_some_and(|lengths| lengths.len() > 1)
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Clue {
    /// The lengths of the answer's words, as given apart from the text or at its end.
    pub fn stated_lengths(&self) -> Option<Vec<usize>> {
        match self.enumeration() {
            Some(enumeration) => text::word_lengths(enumeration),
            None => text::split_enumeration(&self.text).map(|(_, lengths)| lengths),
        }
    }

    /// A clue from text that has the marks of [`italics`].
    pub fn from_marked(marked: &str) -> Self {
        let marked = italics::one_line(marked);
        let text = italics::removed(&marked);
        Self { marked: (marked != text).then_some(marked), text, ..Self::default() }
    }

    /// The text with the marks of its [`italics`].
    pub fn marked_text(&self) -> &str {
        self.marked.as_deref().unwrap_or(&self.text)
    }
}
