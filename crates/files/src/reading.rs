//! What the readers of all formats share: judging a grid's answers, placing its bars, and attaching clues.

use std::collections::HashMap;

use crosshunt_core::{Clue, Coord, Direction, Entry, EntryId, Grid, Puzzle, Square};

use crate::ReadError;
use crate::findings::Findings;

pub(crate) const DIAGRAMLESS: &str = "it is meant to be solved without a diagram, but its blocks will show";

/// The square at `at` with this answer, or an error that names the place.
pub(crate) fn letter_square(at: Coord, answer: &str) -> Result<Square, ReadError> {
    Square::new(answer).map_err(|cause| ReadError::at_square(at, cause))
}

/// Whether these are one symbol that stands in for an absent solution. A few Xs could be a real answer.
pub(crate) fn are_placeholders(letters: &[&str]) -> bool {
    let are_all = |symbol: &str| letters.iter().all(|&letter| letter == symbol);
    are_all(Square::UNKNOWN) || (letters.len() > 3 && ["X", "-", " "].into_iter().any(are_all))
}

/// The squares of a grid in which `None` is an open square whose answer the file does not give.
pub(crate) fn require_answers(
    squares: &Grid<Option<Square>>,
    findings: &mut Findings,
) -> Result<Grid<Square>, ReadError> {
    let has_open_squares = squares.iter().any(|(_, square)| square.as_ref().is_none_or(Square::is_letter));
    let letters: Vec<&str> = squares.iter().filter_map(|(_, square)| square.as_ref()?.letter()).collect();
    if findings.is_unfinished || (has_open_squares && are_placeholders(&letters)) {
        return without_answers(squares, findings);
    }
    require_complete(squares)
}

/// The same, for a file that is known to have no answers but its given letters.
pub(crate) fn without_answers(
    squares: &Grid<Option<Square>>,
    findings: &mut Findings,
) -> Result<Grid<Square>, ReadError> {
    findings.note_no_answers()?;
    Grid::try_from_fn(squares.size(), |at| {
        squares[at].clone().map_or_else(|| letter_square(at, Square::UNKNOWN), Ok)
    })
}

/// The same, for a file whose letters are known to be meant.
pub(crate) fn require_complete(squares: &Grid<Option<Square>>) -> Result<Grid<Square>, ReadError> {
    let unfinished =
        |at| ReadError::at_square(at, "this square has no answer, so the puzzle cannot be played");
    Grid::try_from_fn(squares.size(), |at| squares[at].clone().ok_or_else(|| unfinished(at)))
}

/// The side of a square on which a file declares a bar.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    /// Which side it is once a puzzle that runs from the right is put in reading order.
    pub(crate) fn mirrored_if(self, is_right_to_left: bool) -> Self {
        match self {
            Self::Left if is_right_to_left => Self::Right,
            Self::Right if is_right_to_left => Self::Left,
            same => same,
        }
    }
}

/// Whether a shape that a file draws in a square makes it circled. Any shape singles the square out.
pub(crate) fn is_circled(shape: &str, findings: &mut Findings) -> bool {
    if !["", "circle"].contains(&shape) {
        findings.warn("shapes other than circles were drawn as circles");
    }
    !shape.is_empty()
}

/// A bar belongs to the square before it, whichever of the two a file declares it on.
pub(crate) fn add_bar(squares: &mut Grid<Square>, at: Coord, side: Side) {
    let direction = match side {
        Side::Left | Side::Right => Direction::Across,
        Side::Top | Side::Bottom => Direction::Down,
    };
    let before = match side {
        Side::Right | Side::Bottom => Some(at),
        Side::Left | Side::Top => at.back(direction, 1),
    };
    if let Some(before) = before {
        squares[before] = squares[before].clone().with_bar_after(direction, true);
    }
}

/// Where a format gives no numbers, a clue is known only by its place in the list.
pub(crate) fn check_clue_count(found: usize, entries: usize, what: &str) -> Result<(), ReadError> {
    if found == entries {
        return Ok(());
    }
    Err(ReadError::damaged(format_args!(
        "it has {found} {what} for {entries} entries, so they would land on the wrong words"
    )))
}

/// Collects the clues of a puzzle whose file names their entries.
pub(crate) struct ClueCollector<'a> {
    puzzle: Puzzle,
    clues: HashMap<EntryId, Clue>,
    /// The answers as they are written, where the file has them.
    pub(crate) spellings: HashMap<EntryId, String>,
    /// The clues with no entry of their own, as lines for the notes.
    unmatched: Vec<String>,
    pub(crate) findings: &'a mut Findings,
}

impl<'a> ClueCollector<'a> {
    pub(crate) fn new(puzzle: Puzzle, findings: &'a mut Findings) -> Self {
        Self { puzzle, clues: HashMap::new(), spellings: HashMap::new(), unmatched: Vec::new(), findings }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn entry_starting_at(&self, start: Coord, direction: Direction) -> Option<EntryId> {
        let entry = self.puzzle.entry_through(start, direction)?;
        (entry.start() == start).then(|| entry.id())
    }

    /// The entries that these squares spell out, one after another, if they are whole entries.
    pub(crate) fn entries_along(&self, mut squares: &[Coord]) -> Option<Vec<EntryId>> {
        let mut found = Vec::new();
        while let Some(&start) = squares.first() {
            let comes_next =
                |entry: &&Entry| entry.squares().eq(squares.iter().copied().take(entry.length()));
            let entry = Direction::BOTH
                .into_iter()
                .filter_map(|direction| self.puzzle.entry_through(start, direction))
                .find(comes_next)?;
            found.push(entry.id());
            squares = &squares[entry.length()..];
        }
        Some(found)
    }

    pub(crate) fn has_clue_for(&self, id: EntryId) -> bool {
        self.clues.get(&id).is_some_and(|clue| !clue.text().is_empty())
    }

    /// Adds the clue that the file calls `name`. One with no entry of its own is kept in the notes.
    pub(crate) fn add(&mut self, name: &str, entry: Option<EntryId>, clue: Clue) {
        if let Some(id) = entry
            && self.puzzle.entry(id).is_some()
            && !self.has_clue_for(id)
        {
            self.clues.insert(id, clue);
        } else if !clue.text().is_empty() {
            self.unmatched.push(format!("{name}: {}", clue.text()));
        }
    }

    /// The puzzle with its clues. Many unmatched ones mean that they were written for another grid.
    pub(crate) fn finish(mut self) -> Result<Puzzle, ReadError> {
        if let Some(first) = self.unmatched.first() {
            let count = self.unmatched.len();
            let tolerated = (self.clues.len() / 4).max(1);
            if count > tolerated {
                let cause = format!("{count} clues belong to no entry of the grid, such as \"{first}\"");
                return Err(ReadError::damaged(cause));
            }
            self.findings.warn(&format!(
                "clues with no entry of their own were moved to the notes ({count}, from \"{first}\")"
            ));
        }
        let notes = [self.puzzle.notes(), &self.unmatched.join("\n")].join("\n");
        Ok(self
            .puzzle
            .with_notes(&notes)
            .with_clues(|entry| self.clues.remove(&entry.id()).unwrap_or_default())
            .with_spellings(|entry| self.spellings.remove(&entry.id())))
    }
}
