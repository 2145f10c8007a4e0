//! Grids that are still to be filled: a pattern typed as text, and what other programs write in an empty square.

use crosshunt_core::{Puzzle, Square, text};

use crate::{PuzzleFile, PuzzleReader, ReadError, board, reading};

const BLOCKS: [&str; 3] = ["#", "■", "█"];
const EMPTIES: [&str; 4] = [".", "?", "_", "-"];

/// For Crosshunt's own crates.
#[doc(hidden)]
impl PuzzleReader {
    /// Reads a file for its author to go on with, whether it is finished or has empty squares.
    ///
    /// # Errors
    /// The file is damaged, past a limit, or not a crossword.
    pub fn read_at_any_stage(self, bytes: &[u8]) -> Result<PuzzleFile, ReadError> {
        let unfinished = || self.unfinished(true).read(bytes);
        match self.read(bytes) {
            Ok(file) if looks_unfinished(&file.puzzle) => Ok(unfinished().unwrap_or(file)),
            Ok(file) => Ok(file),
            Err(cause) => unfinished().map_err(|_| cause),
        }
    }
}

/// A hyphen or a space may be a real answer, but hardly in a puzzle that lacks clues.
fn looks_unfinished(puzzle: &Puzzle) -> bool {
    let lacks_clues = puzzle.entries().iter().any(|entry| puzzle.clue_line(entry).is_empty());
    let mut letters = puzzle.squares().iter().filter_map(|(_, square)| square.letter());
    let is_no_letter = |letter: &str| letter == " " || EMPTIES.contains(&letter) || BLOCKS.contains(&letter);
    puzzle.entries().is_empty() || (lacks_clues && letters.any(is_no_letter))
}

/// A line for each row, with `#` for a block, `.` for an empty square, and any letters that are given.
pub(crate) fn read_pattern(file: &str) -> Result<Puzzle, ReadError> {
    let lines = || file.lines().map(str::trim);
    let is_spaced = |line| text::graphemes(line).skip(1).step_by(2).all(|gap| gap.trim().is_empty());
    if lines().all(is_spaced) {
        let closed_up: Vec<String> = lines().map(|line| line.split_whitespace().collect()).collect();
        return board::read_with(&closed_up.join("\n"), square);
    }
    board::read_with(file, square)
}

fn square(symbol: &str) -> Result<Square, String> {
    let letter = match &text::letters_to_type(symbol).concat() {
        _ if BLOCKS.contains(&symbol) => return Ok(Square::BLOCK),
        _ if EMPTIES.contains(&symbol) => Square::new(Square::UNKNOWN),
        letter if !letter.is_empty() => Square::new(letter),
        _ => return Err(format!("\"{symbol}\" is not a letter, a # for a block or a . for an empty square")),
    };
    letter.map_err(|cause| cause.to_string())
}

/// Empties the squares of a puzzle file that only hold the place of a letter.
pub(crate) fn without_placeholders(puzzle: &Puzzle) -> Puzzle {
    let letters: Vec<_> = puzzle.squares().iter().filter_map(|(_, square)| square.letter()).collect();
    let are_all_placeholders = reading::are_placeholders(&letters);
    let is_placeholder = |letter: &str| are_all_placeholders || letter == " " || EMPTIES.contains(&letter);
    puzzle.clone().with_letters(|at| puzzle.letter(at).is_some_and(is_placeholder).then_some(Square::UNKNOWN))
}
