//! Which squares a puzzle's rules show at the start. That can take seconds, so a worker finds them, and the page
//! is handed their indices.

use crosshunt_core::{Puzzle, Rules};
use crosshunt_files::{Assignment, PuzzleFile};
use crosshunt_play::usual_rules;
use wasm_bindgen::prelude::*;

/// For a puzzle, under its usual rules unless others are named.
///
/// # Errors
/// The rules cannot play it.
#[wasm_bindgen(js_name = squaresShownInFile)]
pub fn squares_shown_in_file(ipuz: &str, rules: Option<String>) -> Result<Vec<usize>, JsError> {
    let (file, rules) = file_and_rules(ipuz, rules)?;
    squares_shown(file.puzzle(), rules)
}

/// For the unpacked text of a link.
///
/// # Errors
/// The rules cannot play it.
#[wasm_bindgen(js_name = squaresShownInLink)]
pub fn squares_shown_in_link(rules: &str, text: &str) -> Result<Vec<usize>, JsError> {
    let assignment = Assignment::from_link(text, Rules::try_named(rules)?)?;
    squares_shown(assignment.file().puzzle(), assignment.rules())
}

fn squares_shown(puzzle: &Puzzle, rules: Rules) -> Result<Vec<usize>, JsError> {
    let prepared = rules.prepare(puzzle)?;
    let given = prepared.squares().iter().filter(|(_, square)| square.is_given());
    Ok(given.map(|(at, _)| puzzle.size().index_of(at)).collect())
}

pub(crate) fn showing(puzzle: &Puzzle, squares: &[usize]) -> Puzzle {
    puzzle.with_given(squares.iter().filter_map(|&index| puzzle.size().coords().nth(index)))
}

pub(crate) fn file_and_rules(ipuz: &str, rules: Option<String>) -> Result<(PuzzleFile, Rules), JsError> {
    let file = PuzzleFile::from_ipuz(ipuz)?;
    let rules = rules.map_or(Ok(usual_rules(file.puzzle())), |name| Rules::try_named(&name))?;
    Ok((file, rules))
}
