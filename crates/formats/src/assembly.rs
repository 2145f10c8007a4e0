//! What the readers share: judging a grid's answers, drawing bars, and hanging clues on entries.

use std::collections::HashMap;

use crosshunt_core::{Clue, Coord, Direction, EntryId, Grid, Puzzle, Square, text};

use crate::{PuzzleFile, ReadError};

pub(crate) fn letter(at: Coord, text: &str) -> Result<Square, ReadError> {
    Square::new(text).map_err(|cause| ReadError::at_square(at, cause))
}

/// Whether an absent solution has been filled with one symbol. A few Xs could be a real answer.
pub(crate) fn is_filler<'a>(letters: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_all = |filler| letters.clone().all(|letter| letter == filler);
    is_all("?") || letters.clone().count() > 3 && ["X", "-", " "].into_iter().any(is_all)
}

/// The squares of a grid in which `None` is an open square whose answer the file does not give.
pub(crate) fn require_answers(squares: &Grid<Option<Square>>) -> Result<Grid<Square>, ReadError> {
    let open: Vec<_> =
        squares.iter().filter(|(_, square)| square.as_ref().is_none_or(Square::is_letter)).collect();
    if !open.is_empty() && is_filler(open.iter().filter_map(|(_, square)| square.as_ref()?.letter())) {
        return Err(ReadError::no_answers());
    }
    require_complete(squares)
}

/// The same, for a file whose letters are known to be meant.
pub(crate) fn require_complete(squares: &Grid<Option<Square>>) -> Result<Grid<Square>, ReadError> {
    let unfinished =
        |at| ReadError::at_square(at, "this square has no answer, so the puzzle cannot be played");
    Grid::try_from_fn(squares.size(), |at| squares[at].clone().ok_or_else(|| unfinished(at)))
}

#[derive(Clone, Copy)]
pub(crate) enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

/// A bar belongs to the square before it, whichever of the two a file declares it on.
pub(crate) fn draw_bar(squares: &mut Grid<Square>, at: Coord, side: Side) {
    let (direction, steps_back) = match side {
        Side::Top => (Direction::Down, 1),
        Side::Right => (Direction::Across, 0),
        Side::Bottom => (Direction::Down, 0),
        Side::Left => (Direction::Across, 1),
    };
    if let Some(before) = at.back(direction, steps_back) {
        squares[before] = squares[before].clone().with_bar_after(direction, true);
    }
}

/// Clues for the entries in each direction in order, as formats without numbers give them.
pub(crate) fn check_clue_count(found: usize, entries: usize, what: &str) -> Result<(), ReadError> {
    if found == entries {
        return Ok(());
    }
    Err(ReadError::damaged(format_args!(
        "it has {found} {what} for {entries} entries, so they would land on the wrong words"
    )))
}

/// Collects the clues of a puzzle whose file names their entries.
pub(crate) struct ClueBook {
    puzzle: Puzzle,
    clues: HashMap<EntryId, Clue>,
    strays: Vec<String>,
    warnings: Vec<String>,
}

impl ClueBook {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, clues: HashMap::new(), strays: Vec::new(), warnings: Vec::new() }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn warn(&mut self, warning: &str) {
        let warning = text::one_line(warning);
        if self.warnings.len() < 20 && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub(crate) fn entry_from(&self, start: Coord, direction: Direction) -> Option<EntryId> {
        self.puzzle
            .entry_through(start, direction)
            .filter(|entry| entry.start() == start)
            .map(|entry| entry.id())
    }

    /// The entries that these squares spell out, one after another, if they are whole entries.
    pub(crate) fn entries_along(&self, mut squares: &[Coord]) -> Option<Vec<EntryId>> {
        let mut found = Vec::new();
        while let Some(&start) = squares.first() {
            let entries = Direction::BOTH
                .into_iter()
                .filter_map(|direction| self.puzzle.entry_through(start, direction));
            let entry = entries
                .into_iter()
                .find(|entry| entry.squares().eq(squares.iter().copied().take(entry.length())))?;
            found.push(entry.id());
            squares = &squares[entry.length()..];
        }
        Some(found)
    }

    /// Adds the clue that the file calls `name`. One with no entry of its own is kept in the notes.
    pub(crate) fn add(&mut self, name: &str, entry: Option<EntryId>, clue: Clue) {
        let is_free = |id: &EntryId| self.clues.get(id).is_none_or(|earlier| earlier.text().is_empty());
        match entry.filter(|&id| self.puzzle.entry(id).is_some()).filter(is_free) {
            Some(id) => drop(self.clues.insert(id, clue)),
            None if clue.text().is_empty() => {}
            None => self.strays.push(format!("{name}: {}", clue.text())),
        }
    }

    pub(crate) fn finish(mut self) -> Result<PuzzleFile, ReadError> {
        if let Some(first) = self.strays.first() {
            let strays = self.strays.len();
            if 4 * strays > self.clues.len().max(4) {
                let cause =
                    format_args!("{strays} clues belong to no entry of the grid, such as \"{first}\"");
                return Err(ReadError::damaged(cause));
            }
            self.warn(&format!(
                "clues with no entry of their own were moved to the notes ({strays}, from \"{first}\")"
            ));
        }
        let notes = [self.puzzle.notes(), &self.strays.join("\n")].join("\n");
        let puzzle = self
            .puzzle
            .with_notes(&notes)
            .with_clues(|entry| self.clues.remove(&entry.id()).unwrap_or_default());
        Ok(PuzzleFile { warnings: self.warnings, ..PuzzleFile::new(puzzle) })
    }
}
