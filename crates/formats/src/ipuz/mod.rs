//! ipuz, the open JSON format. It is also our own, and holds all that a `PuzzleFile` does.
//!
//! This is the document as a whole. `grid` reads and writes its squares, and `clues` its clues.

mod clues;
mod grid;

use crosshunt_core::Puzzle;
use serde_json::{Value, json};

use crate::reading::{self, ClueCollector};
use crate::{PuzzleFile, ReadError, html};
use grid::{GridReader, GridWriter};

/// The key of our extension, for what ipuz has no place for: `seconds`, and a row of `marks` for each
/// row of the grid.
const PROGRESS: &str = "crosshunt:progress";
/// Set when the answers really are all `?` or `X`, which otherwise means that there are none.
const LITERAL: &str = "crosshunt:literal";
/// Kinds that call themselves crosswords, but are not solved like one as barred and cryptic ones are.
const OTHER_KINDS: [&str; 4] = ["coded", "acrostic", "arrowword", "filippine"];

pub(crate) fn recognises(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("ipuz(") || text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub(crate) fn read(text: &str) -> Result<PuzzleFile, ReadError> {
    let root = parse(text)?;
    check_kind(&root)?;

    let grid = GridReader::new(&root)?;
    let field = |key: &str| html::html_to_text(&scalar(&root[key]).unwrap_or_default());
    let puzzle = Puzzle::new(grid.squares()?)
        .with_title(&field("title"))
        .with_author(&field("author"))
        .with_copyright(&field("copyright"))
        .with_notes(&[field("intro"), field("notes")].join("\n"));
    let mut collector = ClueCollector::new(puzzle);
    clues::read(&root["clues"], &grid.labels(), &mut collector)?;
    let seconds = root[PROGRESS]["seconds"].as_u64().unwrap_or(0);
    Ok(collector.finish()?.with_progress(&grid.guesses(), seconds))
}

/// The JSON may be wrapped in `ipuz(...)`.
fn parse(text: &str) -> Result<Value, ReadError> {
    let text = text.trim();
    let json = text.strip_prefix("ipuz(").map_or(text, |inner| inner.trim_end_matches([';', ')']));
    serde_json::from_str(json).map_err(|cause| {
        // serde_json has no other way to tell this error from the rest.
        if cause.to_string().starts_with("recursion limit") {
            ReadError::too_deep()
        } else {
            ReadError::damaged(format_args!("its JSON is invalid: {cause}"))
        }
    })
}

/// Refuses all but a plain crossword.
fn check_kind(root: &Value) -> Result<(), ReadError> {
    let kinds: Vec<&str> = match &root["kind"] {
        Value::String(kind) => vec![kind],
        list => items(list).iter().filter_map(Value::as_str).collect(),
    };
    let Some(first) = kinds.first() else {
        return Err(ReadError::new("this is JSON, but it has no \"kind\", so it is not an ipuz file"));
    };
    let refusal = |kind: &str| ReadError::other_kind(format_args!("its kind is {kind}"));
    if let Some(other) = kinds.iter().find(|kind| OTHER_KINDS.iter().any(|name| kind.contains(name))) {
        return Err(refusal(other));
    }
    if !kinds.iter().any(|kind| kind.contains("ipuz.org/crossword")) {
        return Err(refusal(first));
    }
    if is_set(&root["fakeclues"]) || is_set(&root["fakecluegroups"]) {
        return Err(ReadError::other_kind("its clues do not belong to the entries of its grid"));
    }
    clues::check_directions(&root["clues"])
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_true) => *is_true,
        Value::String(text) => text != "false",
        Value::Array(list) => !list.is_empty(),
        Value::Number(_) | Value::Object(_) => true,
    }
}

/// A string or a number as text. Writers use both for labels.
fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// The items of an array. Anything else has none.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(crate) fn write(file: &PuzzleFile) -> String {
    let puzzle = &file.puzzle;
    let grid = GridWriter::new(file);
    // A list and not a map, which would sort them by name.
    let mut fields = vec![
        ("version", json!("http://ipuz.org/v2")),
        ("kind", json!(["http://ipuz.org/crossword#1"])),
        ("origin", json!("Crosshunt")),
    ];
    let texts = [
        ("title", puzzle.title()),
        ("author", puzzle.author()),
        ("copyright", puzzle.copyright()),
        ("notes", puzzle.notes()),
    ];
    for (key, text) in texts {
        if !text.is_empty() {
            fields.push((key, html::from_text(text).into()));
        }
    }
    fields.extend([
        ("dimensions", json!({"width": puzzle.size().cols(), "height": puzzle.size().rows()})),
        ("block", grid.block.clone()),
        ("empty", grid.empty.clone()),
        ("puzzle", grid.puzzle()),
        ("solution", grid.solution()),
    ]);
    if puzzle.entries().iter().any(|entry| entry.clue().enumeration().is_some()) {
        fields.push(("showenumerations", true.into()));
    }
    let answers: Vec<_> = puzzle.squares().iter().filter_map(|(_, square)| square.letter()).collect();
    if reading::are_placeholders(&answers) {
        fields.push((LITERAL, true.into()));
    }
    fields.push(("clues", clues::write(puzzle)));
    if file.has_guesses() || file.seconds > 0 {
        fields.push(("saved", grid.saved()));
        fields.push((PROGRESS, json!({"seconds": file.seconds, "marks": grid.marks()})));
    }

    let lines: Vec<_> = fields.iter().map(|(key, value)| format_field(key, value, 1)).collect();
    format!("{}\n", enclose('{', &lines, '}', 0))
}

/// JSON that a person can read and edit, with a line for each row of a grid and for each clue.
fn format_field(key: &str, value: &Value, depth: usize) -> String {
    let text = match value {
        Value::Array(rows) if rows.iter().any(|row| !row.is_string()) => {
            let lines: Vec<_> = rows.iter().map(Value::to_string).collect();
            enclose('[', &lines, ']', depth)
        }
        Value::Object(lists) if lists.values().all(Value::is_array) => {
            let lines: Vec<_> = lists.iter().map(|(key, list)| format_field(key, list, depth + 1)).collect();
            enclose('{', &lines, '}', depth)
        }
        _ => value.to_string(),
    };
    format!("\"{key}\": {text}")
}

/// Lines between brackets that are themselves indented `depth` steps.
fn enclose(open: char, lines: &[String], close: char, depth: usize) -> String {
    let outer = "  ".repeat(depth);
    let inner = "  ".repeat(depth + 1);
    let body = lines.join(&format!(",\n{inner}"));
    format!("{open}\n{inner}{body}\n{outer}{close}")
}
