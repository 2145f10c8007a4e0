//! How a puzzle is shown to its solver, alike on paper and on a web page.

use crosshunt_core::{Entry, Puzzle, Square, text};

/// Answers that are listed for the solver, in an order that tells no place.
#[derive(Default)]
pub(crate) struct WordBank {
    pub(crate) words: Vec<String>,
    /// For the author, if there is a word bank that was not asked for.
    #[cfg_attr(
        not(any(feature = "paper", feature = "page")),
        expect(dead_code, reason = "only files have authors")
    )]
    pub(crate) warning: Option<String>,
}

impl WordBank {
    #[cfg(feature = "paper")]
    pub(crate) fn of_all(puzzle: &Puzzle) -> Self {
        Self { words: sorted_answers(puzzle, puzzle.entries().iter()), warning: None }
    }

    /// The answers that could not be found otherwise.
    pub(crate) fn of_unclued(puzzle: &Puzzle) -> Self {
        let is_linked_to = |entry: &Entry| {
            puzzle.entries().iter().any(|other| other.clue().continuation().contains(&entry.id()))
        };
        let is_unclued = |entry: &&Entry| entry.clue().text().is_empty() && !is_linked_to(entry);
        let words = sorted_answers(puzzle, puzzle.entries().iter().filter(is_unclued));
        let warning = if words.is_empty() {
            None
        } else if puzzle.has_clues() {
            Some(format!("words without a clue are listed in a word bank: {}", words.join(", ")))
        } else {
            Some("there are no clues, so the words are listed in a word bank".to_owned())
        };
        Self { words, warning }
    }
}

fn sorted_answers<'a>(puzzle: &Puzzle, entries: impl Iterator<Item = &'a Entry>) -> Vec<String> {
    let mut words: Vec<String> = entries.map(|entry| written_answer(puzzle, entry)).collect();
    words.sort_by_cached_key(|word| text::comparable(word));
    // With no clues, length is the solver's first way in.
    if !puzzle.has_clues() {
        words.sort_by_cached_key(|word| text::graphemes(word).count());
    }
    words
}

/// An entry's answer, or `CONE / CANE` where both are right.
pub(crate) fn written_answer(puzzle: &Puzzle, entry: &Entry) -> String {
    puzzle.answers(entry).join(" / ")
}

/// Whether a puzzle is words on an empty ground, and not a newspaper's pattern of few or symmetric blocks.
pub(crate) fn is_free_form(puzzle: &Puzzle) -> bool {
    let squares = || puzzle.squares().iter().map(|(_, square)| square);
    let blocks = squares().filter(|square| !square.is_letter() && !square.is_void()).count();
    let percent_blocks = 100 * blocks / puzzle.size().area();

    // Reading the squares backwards turns the grid upside down.
    let pattern: Vec<bool> = squares().map(Square::is_letter).collect();
    let is_symmetric = pattern.iter().eq(pattern.iter().rev());
    let least_percent = if is_symmetric { 45 } else { 28 };
    percent_blocks >= least_percent
}

/// Which clues are followed by the length of their answer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lengths {
    Always,
    /// Only where the author gave it, or there is no clue.
    AsGiven,
}

impl Lengths {
    /// A newspaper's grid is left as its author made it.
    pub(crate) fn usual_for(puzzle: &Puzzle) -> Self {
        if is_free_form(puzzle) { Self::Always } else { Self::AsGiven }
    }
}

/// An entry's clue as it is listed, with the marks of its italics.
pub(crate) fn clue_with_length(puzzle: &Puzzle, entry: &Entry, lengths: Lengths) -> String {
    let line = puzzle.marked_clue_line(entry);
    if line.is_empty() {
        format!("({})", entry.length())
    } else if lengths == Lengths::Always && !entry.clue().states_lengths() {
        format!("{line} ({})", entry.length())
    } else {
        line
    }
}

#[cfg(test)]
mod tests {
    use crosshunt_core::Clue;

    use super::*;
    use crate::PuzzleFile;

    #[test]
    fn a_length_is_added_unless_the_clue_states_one() {
        let file = PuzzleFile::read(b"CAT\n").unwrap();
        for (clue, listed) in [
            (Clue::new("Pet"), "Pet (3)"),
            (Clue::new("Pet (1,2)"), "Pet (1,2)"),
            (Clue::new("Pet").with_enumeration("2 words"), "Pet (2 words)"),
            (Clue::new("Film (1984)"), "Film (1984) (3)"),
        ] {
            let puzzle = file.puzzle().clone().with_clues(|_| clue.clone());
            assert_eq!(clue_with_length(&puzzle, &puzzle.entries()[0], Lengths::Always), listed);
        }
    }
}
