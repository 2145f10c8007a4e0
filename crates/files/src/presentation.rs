//! How a puzzle is shown to its solver, alike on paper and on a web page.

use crosshunt_core::{Entry, Puzzle, Square, text};

/// Whether a puzzle is words on an empty ground, and not a newspaper's pattern of few or symmetric blocks.
pub fn is_free_form(puzzle: &Puzzle) -> bool {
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lengths {
    /// Every one.
    Always,
    /// Only where the author gave it, or there is no clue.
    AsGiven,
}

impl Lengths {
    /// A newspaper's grid is left as its author made it.
    pub fn usual_for(puzzle: &Puzzle) -> Self {
        if is_free_form(puzzle) { Self::Always } else { Self::AsGiven }
    }
}

/// An entry's clue as it is listed, with the marks of its italics.
pub fn clue_with_length(puzzle: &Puzzle, entry: &Entry, lengths: Lengths) -> String {
    let line = puzzle.marked_clue_line(entry);
    let line = if line.is_empty() {
        format!("({})", entry.length())
    } else if lengths == Lengths::Always && !entry.clue().states_lengths() {
        format!("{line} ({})", entry.length())
    } else {
        line
    };
    with_lengths_from_the_right(&line).unwrap_or(line)
}

/// A clue in Hebrew or Arabic, with marks of direction that keep its lengths at its end, even after a word in
/// Latin letters.
fn with_lengths_from_the_right(line: &str) -> Option<String> {
    let (clue, lengths) =
        text::split_enumeration(line).filter(|&(clue, _)| text::is_right_to_left([clue]))?;
    let written = &line[clue.len()..];
    // The first of several goes on the right, where its word is. One alone stays whole.
    let marked = if lengths.len() > 1 {
        written.replace(',', ",\u{200F}").replace('-', "-\u{200F}")
    } else {
        format!("\u{200E}{written}\u{200E}")
    };
    Some(format!("{}\u{200F} {marked}", clue.trim_end()))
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
            (Clue::new("חתול כמו Tom"), "חתול כמו Tom\u{200F} \u{200E}(3)\u{200E}"),
            (Clue::new("חיה (1,2)"), "חיה\u{200F} (1,\u{200F}2)"),
            (Clue::new("Film (1984)"), "Film (1984) (3)"),
        ] {
            let puzzle = file.puzzle().clone().with_clues(|_| clue.clone());
            assert_eq!(clue_with_length(&puzzle, &puzzle.entries()[0], Lengths::Always), listed);
        }
    }
}
