use crosshunt_core::{Coord, Direction, Entry, Grid, Guess, Puzzle, Square};
use serde_json::{Map, Value, json};

use super::{LITERAL, MARKS, PROGRESS};
use crate::{PuzzleFile, html, squares};

pub(crate) fn write(file: &PuzzleFile) -> String {
    let puzzle = &file.puzzle;
    // `#` and `0` may be letters of ours. `.` and `~` never are.
    let letters = || {
        puzzle
            .squares()
            .iter()
            .flat_map(|(at, square)| square.letter().into_iter().chain([file.guesses[at].letter()]))
    };
    let block = if letters().any(|letter| letter == "#") { "." } else { "#" };
    let empty = if letters().any(|letter| letter == "0") { json!("~") } else { json!(0) };

    let grid = |cell: &dyn Fn(Coord, &Square, &str) -> Value| {
        let cells = Grid::from_fn(puzzle.size(), |at| match &puzzle.squares()[at] {
            square if square.is_void() => Value::Null,
            square => square.letter().map_or(block.into(), |letter| cell(at, square, letter)),
        });
        Value::from_iter(cells.rows())
    };
    let numbers = puzzle.numbers();
    let label = |at| numbers[at].map_or(empty.clone(), Value::from);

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
    fields.extend(
        texts
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(key, text)| (key, html::from_text(text).into())),
    );
    fields.extend([
        ("dimensions", json!({"width": puzzle.size().cols(), "height": puzzle.size().rows()})),
        ("block", block.into()),
        ("empty", empty.clone()),
        ("puzzle", grid(&|at, square, letter| styled(label(at), square, letter))),
        ("solution", grid(&|_, _, letter| letter.into())),
    ]);
    if puzzle.entries().iter().any(|entry| entry.clue().enumeration().is_some()) {
        fields.push(("showenumerations", true.into()));
    }
    let answers: Vec<_> = puzzle.squares().iter().filter_map(|(_, square)| square.letter()).collect();
    if squares::is_filler(answers.into_iter()) {
        fields.push((LITERAL, true.into()));
    }
    fields.push(("clues", clues(puzzle)));
    if file.has_guesses() || file.seconds > 0 {
        let marks: Vec<String> = file.guesses.rows().map(|row| row.iter().map(mark).collect()).collect();
        fields.push(("saved", grid(&|at, _, _| file.guesses[at].letter().into())));
        fields.push((PROGRESS, json!({"seconds": file.seconds, "marks": marks})));
    }

    let lines: Vec<_> =
        fields.iter().map(|(key, value)| format!("  \"{key}\": {}", one_row_a_line(value, 1))).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

fn styled(label: Value, square: &Square, letter: &str) -> Value {
    let mut style = Map::new();
    if square.is_circled() {
        style.insert("shapebg".into(), "circle".into());
    }
    let sides = [(Direction::Across, 'R'), (Direction::Down, 'B')];
    let barred: String =
        sides.into_iter().filter(|&(way, _)| square.has_bar_after(way)).map(|(_, side)| side).collect();
    if !barred.is_empty() {
        style.insert("barred".into(), barred.into());
    }
    let mut cell = json!({"cell": label});
    match (style.is_empty(), square.is_given()) {
        (true, false) => return label,
        (true, true) => {}
        (false, _) => cell["style"] = style.into(),
    }
    if square.is_given() {
        cell["value"] = letter.into();
    }
    cell
}

fn clues(puzzle: &Puzzle) -> Value {
    let list = |direction: Direction| {
        let entries = puzzle.entries_in(direction).iter();
        (direction.to_string(), Value::from_iter(entries.map(clue)))
    };
    Value::from_iter(Direction::BOTH.map(list))
}

fn clue(entry: &Entry) -> Value {
    let (number, clue) = (entry.id().number(), entry.clue());
    let text = html::from_text(clue.text());
    if clue.enumeration().is_none() && clue.continuation().is_empty() {
        return json!([number, text]);
    }
    let mut object = json!({"number": number, "clue": text});
    if let Some(enumeration) = clue.enumeration() {
        object["enumeration"] = enumeration.into();
    }
    if !clue.continuation().is_empty() {
        let links = clue.continuation().iter();
        object["continued"] =
            links.map(|id| json!({"direction": id.direction().to_string(), "number": id.number()})).collect();
    }
    object
}

fn mark(guess: &Guess) -> char {
    let code = MARKS.into_iter().find(|&(_, mark)| mark == guess.mark()).map_or('U', |(code, _)| code);
    if guess.is_pencil() { code.to_ascii_lowercase() } else { code }
}

/// JSON that a person can read and edit, with a line for each row of a grid and for each clue.
fn one_row_a_line(value: &Value, depth: usize) -> String {
    let (lines, open, close): (Vec<String>, _, _) = match value {
        Value::Array(rows) if rows.iter().any(|row| !row.is_string()) => {
            (rows.iter().map(Value::to_string).collect(), '[', ']')
        }
        Value::Object(lists) if lists.values().all(Value::is_array) => (
            lists
                .iter()
                .map(|(key, list)| format!("\"{key}\": {}", one_row_a_line(list, depth + 1)))
                .collect(),
            '{',
            '}',
        ),
        _ => return value.to_string(),
    };
    let indent = "  ".repeat(depth);
    format!("{open}\n{indent}  {}\n{indent}{close}", lines.join(&format!(",\n{indent}  ")))
}
