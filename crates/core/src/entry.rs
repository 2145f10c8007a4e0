use std::fmt;

use crate::{Clue, Coord, Direction, Grid, Square, classic};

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
        let direction = match way.trim_start_matches([' ', '-']).to_ascii_lowercase().as_str() {
            "a" | "across" => Direction::Across,
            "d" | "down" => Direction::Down,
            _ => return None,
        };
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
        let initial = match self.direction {
            Direction::Across => 'A',
            Direction::Down => 'D',
        };
        write!(f, "{}{initial}", self.number)
    }
}

/// The place and clue of a word: a run of two or more letters. The answer stays in the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    id: EntryId,
    start: Coord,
    length: usize,
    pub(crate) clue: Clue,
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
}

/// Finds and numbers the entries of a grid, and sorts them by name.
pub(crate) fn find_entries(squares: &Grid<Square>) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for start in squares.size().coords() {
        let number = entries.last().map_or(1, |entry| entry.id.number + 1);
        for direction in Direction::BOTH {
            let (first, length) = classic::run_through(squares, start, direction);
            if first == start && length > 1 {
                entries.push(Entry {
                    id: EntryId::new(number, direction),
                    start,
                    length,
                    clue: Clue::default(),
                });
            }
        }
    }
    entries.sort_by_key(Entry::id);
    entries
}
