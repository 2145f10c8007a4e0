//! What the readers share in hanging clues on entries.

use std::collections::HashMap;

use crosshunt_core::{Clue, Coord, Direction, EntryId, Puzzle, text};

use crate::{PuzzleFile, ReadError};

/// Where a format gives no numbers, a clue is known only by its place in the list.
pub(crate) fn check_count(found: usize, entries: usize, what: &str) -> Result<(), ReadError> {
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
