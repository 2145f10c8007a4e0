//! Opens a puzzle file for its clues to be edited, and gives any board its texts.

use crosshunt_core::{Clue, Coord, Entry, Puzzle, Rules};
use crosshunt_files::{Assignment, Handout, PuzzleFile};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::lists::List;

/// The `OpenedPuzzle` in a file of any format.
#[wasm_bindgen(js_name = openPuzzle)]
pub fn open_puzzle(bytes: &[u8]) -> Result<String, JsError> {
    let file = PuzzleFile::read(bytes)?;
    let puzzle = file.puzzle();
    let described = |entry: &Entry| json!({ "name": entry.id().to_string(), "answer": puzzle.written_answer(entry), "clue": entry.clue().text() });
    let opened = json!({
        "ipuz": file.unstarted(puzzle.clone()).to_ipuz()?,
        "language": file.language(),
        "warnings": file.warnings(),
        "title": puzzle.title(),
        "author": puzzle.author(),
        "entries": puzzle.entries().iter().map(described).collect::<Value>(),
    });
    Ok(opened.to_string())
}

#[derive(Deserialize)]
struct Finishing {
    boards: Vec<String>,
    texts: Texts,
    title: String,
    author: String,
    handout: Handout,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Texts {
    List(List),
    /// One for each entry, in order.
    Clues(Vec<String>),
}

/// The `Finished` puzzles of a `Finishing`.
#[wasm_bindgen]
pub fn finish(finishing: &str) -> Result<String, JsError> {
    let Finishing { boards, texts, title, author, handout } = serde_json::from_str(finishing)?;
    let rules = handout.rules_on_screen();
    let files = boards.iter().map(|board| PuzzleFile::from_ipuz(board)).collect::<Result<Vec<_>, _>>()?;
    let boards = files.iter().map(PuzzleFile::puzzle);
    let clued: Vec<Puzzle> = match texts {
        Texts::List(list) => {
            let (list, _) = list.read()?;
            boards.map(|board| list.clued(board)).collect()
        }
        Texts::Clues(clues) => boards.map(|board| edited(board, &clues, rules)).collect::<Result<_, _>>()?,
    };
    let finished = |(file, puzzle): (&PuzzleFile, Puzzle)| {
        file.unstarted(puzzle.with_title(&title).with_author(&author)).with_language(handout.language)
    };
    let files: Vec<_> = files.iter().zip(clued).map(finished).collect();
    let puzzles = files.iter().map(PuzzleFile::to_ipuz).collect::<Result<Vec<_>, _>>()?;
    let assignments: Vec<_> = files.iter().map(|file| Assignment::new(&handout, file)).collect();
    let links = assignments.iter().map(Assignment::to_link).collect::<Result<Vec<_>, _>>()?;
    let first = assignments.first().ok_or(JsError::new("there is no board"))?.file().puzzle();
    Ok(json!({ "puzzles": puzzles, "rules": rules, "links": links, "words": first.entries().len(), "squares": squares(first) }).to_string())
}

/// The board was not made for a game that hides its words, so its author must hear if it cannot be played.
fn edited(board: &Puzzle, clues: &[String], rules: Rules) -> Result<Puzzle, JsError> {
    let puzzle = with_edited_clues(board, clues);
    Ok(if rules.takes_guesses() { puzzle } else { rules.prepare(&puzzle)? })
}

/// A clue that was not changed keeps its italics.
fn with_edited_clues(puzzle: &Puzzle, clues: &[String]) -> Puzzle {
    let mut clues = clues.iter();
    puzzle.clone().with_clues(|entry| match (entry.clue(), clues.next()) {
        (old, Some(text)) if text != old.text() => Clue::new(text)
            .with_enumeration(old.enumeration().unwrap_or_default())
            .with_continuation(old.continuation().to_vec()),
        (old, _) => old.clone(),
    })
}

/// Rows of `Square`s, as they are drawn.
fn squares(puzzle: &Puzzle) -> Value {
    let numbers = puzzle.numbers();
    let square = |place: Coord| {
        let at = puzzle.as_drawn(place);
        let is_given = puzzle.squares()[at].is_given();
        puzzle
            .letter(at)
            .map(|letter| json!({ "letter": letter, "number": numbers[at], "isGiven": is_given }))
    };
    let row = |row| (0..puzzle.size().cols()).map(|col| square(Coord::new(row, col))).collect::<Value>();
    (0..puzzle.size().rows()).map(row).collect()
}
