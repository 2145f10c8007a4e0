//! The word bank, which lists the answers that have no clue, and the letters that leave them one way to fit.

mod fewest;
mod rivals;

use serde::Serialize;

use crate::{Entry, Puzzle, text};
use fewest::fewest_squares;
use rivals::Fitting;

/// After this many rounds, the letters that have been chosen stay, so that each later round settles more.
const ROUNDS_OF_RECHOOSING: usize = 60;

/// An answer in a word bank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Word {
    /// As its author wrote it.
    pub written: String,
    /// In squares.
    pub length: usize,
}

/// Whether the solver could not find an entry's answer without being shown it.
pub fn is_unclued(puzzle: &Puzzle, entry: &Entry) -> bool {
    entry.clue().text().is_empty() && puzzle.pointer_from(entry).is_none()
}

/// The entries that [are unclued](is_unclued).
pub(crate) fn unclued(puzzle: &Puzzle) -> Vec<&Entry> {
    puzzle.entries().iter().filter(|entry| is_unclued(puzzle, entry)).collect()
}

/// The bank of a puzzle: its unclued answers, or all of them.
pub fn of(puzzle: &Puzzle, lists_all: bool) -> Vec<Word> {
    words(puzzle, puzzle.entries().iter().filter(|entry| lists_all || is_unclued(puzzle, entry)))
}

/// These entries' answers, in an order that tells no place.
pub(crate) fn words<'a>(puzzle: &Puzzle, entries: impl IntoIterator<Item = &'a Entry>) -> Vec<Word> {
    let word = |entry: &Entry| Word { written: puzzle.written_answer(entry), length: entry.length() };
    let mut words: Vec<Word> = entries.into_iter().map(word).collect();
    words.sort_by_cached_key(|word| (text::comparable(&word.written), word.written.clone()));
    // With no clues, length is the solver's first way in.
    if !puzzle.has_clues() {
        words.sort_by_key(|word| word.length);
    }
    words
}

/// The puzzle with as few more letters given as leave its [`unclued`] words one way to fit.
///
/// Each round finds *rivals*, which are other ways to fit the words, and chooses the fewest squares that
/// contradict every rival found so far. It ends when those squares leave no rival.
pub(crate) fn settled(puzzle: &Puzzle) -> Puzzle {
    let (unclued, clued): (Vec<_>, Vec<_>) =
        puzzle.entries().iter().partition(|entry| is_unclued(puzzle, entry));
    if unclued.is_empty() {
        return puzzle.clone();
    }
    let mut fitting = Fitting::new(puzzle, &unclued, &clued);
    let (mut rivals, mut given) = (Vec::new(), Vec::new());
    for round in 0.. {
        let found = fitting.rivals(&given);
        if found.is_empty() {
            break;
        } else if round < ROUNDS_OF_RECHOOSING {
            rivals.extend(found);
            given = fewest_squares(&rivals);
        } else {
            given.extend(fewest_squares(&found));
        }
    }
    let coords: Vec<_> = puzzle.size().coords().collect();
    puzzle.with_given(given.into_iter().map(|square| coords[square]))
}
