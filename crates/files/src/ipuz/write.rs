//! Writes an ipuz document and its clues.

use crosshunt_core::word_bank::Listed;
use crosshunt_core::{Coord, Direction, Entry, text};
use serde_json::{Value, json};

use super::write_grid::GridWriter;
use super::{HIDES_UNCLUED, HTML_DETAILS, LANGUAGE, LITERAL, ORIGIN, POINTERS, PROGRESS, RIGHT_TO_LEFT};
use crate::{PuzzleFile, html, reading};

pub(crate) fn write(file: &PuzzleFile) -> String {
    let puzzle = &file.puzzle;
    let grid = GridWriter::new(file);
    // A list and not a map, which would sort them by name.
    let mut fields = vec![
        ("version", json!("http://ipuz.org/v2")),
        ("kind", json!(["http://ipuz.org/crossword#1"])),
        ("origin", json!(ORIGIN)),
    ];
    let texts = [
        ("title", puzzle.title()),
        ("author", puzzle.author()),
        ("copyright", puzzle.copyright()),
        ("notes", puzzle.notes()),
    ];
    for (key, text) in texts {
        if !text.is_empty() {
            fields.push((key, html::from_marked(text).into()));
        }
    }
    for detail in &file.details {
        let text = detail.text_for_ipuz();
        let is_html = HTML_DETAILS.contains(&detail.kind.ipuz);
        fields.push((detail.kind.ipuz, if is_html { html::from_marked(&text) } else { text }.into()));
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
    if puzzle.is_right_to_left() {
        fields.push((RIGHT_TO_LEFT, true.into()));
    }
    if puzzle.listed() == Listed::Nothing {
        fields.push((HIDES_UNCLUED, true.into()));
    }
    fields.extend(file.language.map(|language| (LANGUAGE, language.to_string().into())));
    fields.push(("clues", clue_lists(file)));
    let pointers = puzzle.entries().iter().filter(|entry| puzzle.pointer_from(entry).is_some());
    let pointers: Vec<_> = pointers.map(|entry| entry.id().to_string()).collect();
    if !pointers.is_empty() {
        fields.push((POINTERS, pointers.into()));
    }
    if file.has_guesses() || file.seconds > 0 {
        fields.push(("saved", grid.saved()));
        fields.push((PROGRESS, json!({"seconds": file.seconds, "marks": grid.marks()})));
    }

    let lines: Vec<_> = fields.iter().map(|(key, value)| format_field(key, value, 1)).collect();
    format!("{}\n", enclose('{', &lines, '}', 0))
}

fn clue_lists(file: &PuzzleFile) -> Value {
    let mut lists = json!({});
    for direction in Direction::BOTH {
        let entries = file.puzzle.entries_in(direction).iter();
        lists[direction.to_string()] = entries.map(|entry| clue(file, entry)).collect();
    }
    lists
}

/// A pair of the number and the text, unless there is more to say.
fn clue(file: &PuzzleFile, entry: &Entry) -> Value {
    let puzzle = &file.puzzle;
    let number = entry.id().number();
    let clue = entry.clue();
    let text = puzzle.pointer_from(entry).unwrap_or_else(|| html::from_marked(clue.marked_text()));
    let bare = json!({"number": number, "clue": text});
    let mut object = bare.clone();
    if let Some(spelling) = entry.spelling() {
        object["answer"] = spelling.into();
    }
    if let Some((_, explanation)) = file.clue_explanations.iter().find(|(id, _)| *id == entry.id()) {
        object["explanation"] = html::from_marked(explanation).into();
    }
    if let Some(enumeration) = clue.enumeration() {
        object["enumeration"] = text::with_lengths_parted_by(enumeration, ' ').into();
    }
    if !clue.continuation().is_empty() {
        let links = clue.continuation().iter();
        object["continued"] =
            links.map(|id| json!({"direction": id.direction().to_string(), "number": id.number()})).collect();
    }
    // Other programs would otherwise run an across word to the right of its number.
    if puzzle.is_right_to_left() {
        let cell = |place: Coord| json!([place.col() + 1, place.row() + 1]);
        object["cells"] = entry.squares().map(|at| cell(puzzle.as_drawn(at))).collect();
    }
    if object == bare { json!([number, text]) } else { object }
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
