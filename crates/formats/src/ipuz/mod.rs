//! ipuz, the open JSON format. It is also our own, and holds all that a `PuzzleFile` does.

mod clues;
mod grid;
mod read;
mod write;

pub(crate) use read::{read, recognises};
pub(crate) use write::write;

use crosshunt_core::Mark;
use serde_json::Value;

/// The key of our extension, for what ipuz has no place for: `seconds`, and a row of `marks` for each
/// row of the grid.
const PROGRESS: &str = "crosshunt:progress";
/// Set when the answers really are all `?` or `X`, which otherwise means that there are none.
const LITERAL: &str = "crosshunt:literal";
/// The letter for each mark. It is lower case where the guess is in pencil.
const MARKS: [(char, Mark); 4] =
    [('U', Mark::Unchecked), ('R', Mark::Right), ('W', Mark::Wrong), ('S', Mark::Revealed)];

/// A string or a number as text. Writers use both for labels.
fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
