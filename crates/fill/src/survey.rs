//! A look over a grid that is being edited, quick enough to follow each key.

use crosshunt_core::{Entry, EntryId, Puzzle};

use crate::{Filler, ScoredWord, Trouble, grid, search};

/// What can be told about a grid at once, with no search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// Why it is already certain that there is no fill.
    pub trouble: Option<Trouble>,
    /// The best words that fit one entry. They suit its crossings too, unless there is trouble.
    pub words: Vec<ScoredWord>,
    /// How many there are in all.
    pub count: usize,
    /// The answers that stand more than once.
    pub repeats: Vec<String>,
    /// The entries that are whole, and are no word of the dictionary.
    pub unlisted: Vec<EntryId>,
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Filler<'_> {
    /// Looks over a grid that is being edited, and lists up to `most` words for an entry.
    pub fn survey(&self, grid: &Puzzle, entry: Option<EntryId>, most: usize) -> Survey {
        let whole = grid.entries().iter().filter(|entry| !grid::is_open(grid, entry));
        let unlisted = whole.filter(|entry| self.dictionary.score(&grid.answer(entry)).is_none());
        let unlisted = unlisted.map(Entry::id).collect();
        let (repeats, grid) = (grid::repeats(grid), self.open(grid));
        let slot = grid.entries.iter().position(|open| Some(open.id()) == entry);
        let narrowed = match Trouble::of_entries_without_words(&grid) {
            Some(trouble) => Err(trouble),
            None if grid.entries.is_empty() => Ok(Vec::new()),
            None => search::candidates(&grid.problem, slot.unwrap_or(0))
                .map_err(|blame| Trouble::of_worst_part(&grid, &blame)),
        };
        let trouble = narrowed.as_ref().err().cloned();
        let Some(slot) = slot else {
            return Survey { trouble, words: Vec::new(), count: 0, repeats, unlisted };
        };
        let fitting = narrowed.unwrap_or_else(|_| grid.problem.matching(slot).collect());
        let words = fitting.iter().take(most).map(|&word| grid.scored(slot, word)).collect();
        Survey { trouble, words, count: fitting.len(), repeats, unlisted }
    }
}
