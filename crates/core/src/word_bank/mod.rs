//! The word bank, which lists the answers that have no clue, and the letters that leave them one way to fit.

mod fewest;
mod rivals;

use serde::Serialize;

use crate::{Entry, Puzzle, sorting, text};
use fewest::fewest_squares;
use rivals::Fitting;

/// After this many rounds, the letters that have been chosen stay, so that each later round settles more.
const ROUNDS_OF_RECHOOSING: usize = 60;

/// Which of a puzzle's answers are in its word bank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listed {
    /// Those without a clue.
    #[default]
    Unclued,
    /// None, because its author means the entries without a clue to be worked out, as a prize word is.
    Nothing,
    /// Every one.
    All,
}

/// An answer in a word bank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BankWord"))]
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

/// Whether the solver has only the bank to go by for an entry.
pub fn stands_in_for_clue(puzzle: &Puzzle, entry: &Entry) -> bool {
    puzzle.listed() != Listed::Nothing && is_unclued(puzzle, entry)
}

/// Whether an entry was left without a clue on purpose, and so must not be told.
pub fn is_secret(puzzle: &Puzzle, entry: &Entry) -> bool {
    puzzle.listed() == Listed::Nothing && is_unclued(puzzle, entry)
}

/// The bank of a puzzle, in an order that tells no place.
pub fn of(puzzle: &Puzzle) -> Vec<Word> {
    let is_listed = |entry: &&Entry| puzzle.listed() == Listed::All || stands_in_for_clue(puzzle, entry);
    let word = |entry: &Entry| Word { written: puzzle.written_answer(entry), length: entry.length() };
    let mut words: Vec<Word> = puzzle.entries().iter().filter(is_listed).map(word).collect();
    sorting::sort_by_key(&mut words, |word| (text::comparable(&word.written), word.written.clone()));
    // With no clues, length is the solver's first way in.
    if !puzzle.has_clues() {
        sorting::sort_by_key(&mut words, |word| word.length);
    }
    words
}

/// The puzzle with as few more letters given as leave the unclued words of its bank one way to fit.
///
/// Each round finds *rivals*, which are other ways to fit the words, and chooses the fewest squares that
/// contradict every rival found so far. It ends when those squares leave no rival.
pub(crate) fn settled(puzzle: &Puzzle) -> Puzzle {
    let (unclued, clued): (Vec<_>, Vec<_>) =
        puzzle.entries().iter().partition(|entry| stands_in_for_clue(puzzle, entry));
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
