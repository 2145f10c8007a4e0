//! Gives the answers of a filled grid their spellings, and their clues their enumerations.

use crosshunt_core::{Entry, Puzzle, text};

use crate::Dictionary;

/// `written` gives a user's own word as they wrote it. An enumeration or a spelling that the puzzle has already stays.
/// Unless `counts_all`, only phrases get an enumeration.
pub(crate) fn spelt<'a>(
    puzzle: Puzzle,
    dictionary: &'a Dictionary,
    written: impl Fn(&str) -> Option<&'a str>,
    counts_all: bool,
) -> Puzzle {
    let before = puzzle.clone();
    let spelling = |entry: &Entry| {
        let answer = before.answer(entry);
        let own = entry.spelling().or_else(|| written(&answer));
        let listed = || dictionary.phrase(&dictionary.alphabet().spell(&answer)?);
        own.or_else(listed).map(str::to_owned)
    };
    puzzle.with_spellings(spelling).with_clues(|entry| {
        let of_phrase = entry.spelling().and_then(text::enumeration_of_phrase);
        match of_phrase.or_else(|| counts_all.then(|| entry.length().to_string())) {
            Some(lengths) if !entry.clue().states_lengths() => {
                entry.clue().clone().with_enumeration(&lengths)
            }
            _ => entry.clue().clone(),
        }
    })
}
