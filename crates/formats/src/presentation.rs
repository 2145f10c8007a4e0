//! How a puzzle is shown to its solver, alike on paper and on a web page.

use crosshunt_core::{Entry, Puzzle, text};

/// The answers that have no clue, or all of them, sorted so that their order tells no place. Also a
/// warning, if they were not asked for.
pub(crate) fn word_bank(puzzle: &Puzzle, all: bool) -> (Vec<String>, Option<String>) {
    let is_linked = |entry: &Entry| {
        puzzle.entries().iter().any(|other| other.clue().continuation().contains(&entry.id()))
    };
    let listed =
        puzzle.entries().iter().filter(|entry| all || entry.clue().text().is_empty() && !is_linked(entry));
    let mut words: Vec<String> = listed.map(|entry| puzzle.answer(entry)).collect();
    // With no clues, length is the solver's first way in.
    let by_length = !puzzle.has_clues();
    words.sort_by_cached_key(|word| {
        (by_length.then(|| text::graphemes(word).count()), text::comparable(word))
    });
    let warning = match words.len() {
        _ if all => None,
        0 => None,
        _ if by_length => Some("there are no clues, so the words are listed in a word bank".to_owned()),
        _ => Some(format!("words without a clue are listed in a word bank: {}", words.join(", "))),
    };
    (words, warning)
}

/// Whether a puzzle is words on an empty ground, and not a newspaper's pattern of few or symmetric blocks.
pub(crate) fn is_free_form(puzzle: &Puzzle) -> bool {
    let is_letter: Vec<bool> = puzzle.squares().iter().map(|(_, square)| square.is_letter()).collect();
    let blocks =
        puzzle.squares().iter().filter(|(_, square)| !square.is_letter() && !square.is_void()).count();
    let is_symmetric = is_letter.iter().eq(is_letter.iter().rev());
    let percent = 100 * blocks / is_letter.len();
    percent >= if is_symmetric { 45 } else { 28 }
}

/// A newspaper's grid has enumerations only where its author gave them. A free-form one always has.
pub(crate) fn clue_with_length(puzzle: &Puzzle, entry: &Entry, is_free_form: bool) -> String {
    let line = puzzle.clue_line(entry);
    let has_length = line.strip_suffix(')').is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit()));
    if line.is_empty() || is_free_form && !has_length {
        format!("{line} ({})", entry.length()).trim_start().to_owned()
    } else {
        line
    }
}
