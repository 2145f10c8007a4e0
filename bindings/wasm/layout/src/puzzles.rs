//! Opens a puzzle file for its clues to be edited, and gives any board its texts.

use std::collections::HashMap;

use crosshunt_core::{Coord, Entry, Puzzle, Rules, Square};
use crosshunt_files::{Assignment, Handout, Language, Outline, PuzzleFile, PuzzleReader};
use crosshunt_wasm_boundary::{from_js, to_js};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::lists::EditedList;
use crate::search::{LeftOut, Search};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct OpenedPuzzle {
    ipuz: String,
    /// Whether it has empty squares, which hold `?`.
    is_unfinished: bool,
    title: String,
    author: String,
    #[ts(type = "string | null")]
    language: Option<Language>,
    #[ts(inline)]
    entries: Vec<OpenedEntry>,
    warnings: Vec<String>,
}

#[derive(Serialize, TS)]
struct OpenedEntry {
    name: String,
    answer: String,
    clue: String,
}

/// Reads a file of any format, without any solver's letters.
#[wasm_bindgen(js_name = openPuzzle, unchecked_return_type = "OpenedPuzzle")]
pub fn open_puzzle(bytes: &[u8]) -> Result<JsValue, JsError> {
    let file = PuzzleReader::new().read_at_any_stage(bytes)?;
    let puzzle = file.puzzle();
    let described = |entry: &Entry| OpenedEntry {
        name: entry.id().to_string(),
        answer: puzzle.written_answer(entry),
        clue: entry.clue().text().to_owned(),
    };
    Ok(to_js(&OpenedPuzzle {
        ipuz: file.unstarted(puzzle.clone()).to_ipuz()?,
        is_unfinished: puzzle.squares().iter().any(|(_, square)| square.letter() == Some(Square::UNKNOWN)),
        title: puzzle.title().to_owned(),
        author: puzzle.author().to_owned(),
        language: file.language(),
        entries: puzzle.entries().iter().map(described).collect(),
        warnings: file.warnings().to_vec(),
    }))
}

#[derive(Deserialize, TS)]
pub(crate) struct Finishing {
    boards: Vec<String>,
    #[ts(inline)]
    texts: Texts,
    title: String,
    author: String,
    #[ts(type = "Partial<Handout>")]
    handout: Handout,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
enum Texts {
    /// Those of the list that the boards were laid out from.
    Search(Search),
    /// Those of a list, in a grid that has other words too, whose clues go by how each is written.
    AroundList { list: EditedList, others: HashMap<String, String> },
    /// One for each entry, in order. With none, the board keeps its own.
    Clues(Vec<String>),
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Finished {
    /// As ipuz, one for each copy.
    puzzles: Vec<String>,
    #[ts(type = "SettledHandout")]
    handout: Handout,
    /// The first as a crossword, with the letter of each square, and the squares that are given.
    #[ts(type = "Outline")]
    outline: Outline,
    letters: Vec<String>,
    given: Vec<usize>,
    /// Those of each copy, across and then down.
    #[ts(inline)]
    words: Vec<Vec<FinishedWord>>,
    left_out: Vec<LeftOut>,
}

#[derive(Serialize, TS)]
struct FinishedWord {
    /// What its squares hold.
    letters: String,
    /// As its list had it.
    word: String,
    clue: String,
}

fn words_of(puzzle: &Puzzle) -> Vec<FinishedWord> {
    let word = |entry: &Entry| FinishedWord {
        letters: entry.squares().filter_map(|at| puzzle.letter(at)).collect(),
        word: puzzle.written_answer(entry),
        clue: entry.clue().text().to_owned(),
    };
    puzzle.entries().iter().map(word).collect()
}

/// Gives boards their texts, and makes them ready to hand out.
#[wasm_bindgen(unchecked_return_type = "Finished")]
pub fn finish(
    #[wasm_bindgen(unchecked_param_type = "Finishing")] finishing: &JsValue,
) -> Result<JsValue, JsError> {
    let Finishing { boards, texts, title, author, handout } = from_js(finishing)?;
    let rules = handout.rules_on_screen();
    let files = boards.iter().map(|board| PuzzleFile::from_ipuz(board)).collect::<Result<Vec<_>, _>>()?;
    let first = files.first().ok_or(JsError::new("there is no board"))?.puzzle();
    let boards = files.iter().map(PuzzleFile::puzzle);
    let (clued, left_out): (Vec<Puzzle>, _) = match texts {
        Texts::Search(search) => {
            let list = search.list.read()?;
            (boards.map(|board| list.clued(board)).collect(), search.left_out_of(&list, first)?)
        }
        Texts::AroundList { list, others } => {
            let clue_of = |entry: &Entry| match others.get(&first.written_answer(entry)) {
                Some(text) => entry.clue().edited(text),
                None => entry.clue().clone(),
            };
            (vec![list.read()?.clued(&first.clone().with_clues(clue_of))], Vec::new())
        }
        Texts::Clues(clues) => {
            (boards.map(|board| edited(board, &clues, rules)).collect::<Result<_, _>>()?, Vec::new())
        }
    };
    let finished = |(file, puzzle): (&PuzzleFile, Puzzle)| {
        file.unstarted(puzzle.with_title(&title).with_author(&author)).with_language(handout.language)
    };
    let files: Vec<_> = files.iter().zip(clued).map(finished).collect();
    let assignment = Assignment::new(&handout, &files[0]);
    let first = assignment.file().puzzle();
    let squares = || first.squares().iter();
    let index = |(at, _): (Coord, _)| first.size().index_of(at);
    Ok(to_js(&Finished {
        puzzles: files.iter().map(PuzzleFile::to_ipuz).collect::<Result<_, _>>()?,
        handout: assignment.handout().clone(),
        outline: Outline::new(first, Rules::Solve, &handout),
        letters: squares().map(|(_, square)| square.letter().unwrap_or_default().to_owned()).collect(),
        given: squares().filter(|(_, square)| square.is_given()).map(index).collect(),
        words: files.iter().map(|file| words_of(file.puzzle())).collect(),
        left_out,
    }))
}

/// The text to pack into a link to a finished puzzle.
#[wasm_bindgen]
pub fn link(
    ipuz: &str,
    #[wasm_bindgen(unchecked_param_type = "Handout")] handout: &JsValue,
) -> Result<String, JsError> {
    Ok(Assignment::new(&from_js(handout)?, &PuzzleFile::from_ipuz(ipuz)?).to_link()?)
}

/// The board was not made for a game that hides its words, so its author must hear if it cannot be played.
fn edited(board: &Puzzle, clues: &[String], rules: Rules) -> Result<Puzzle, JsError> {
    let mut clues = clues.iter();
    let puzzle = board
        .clone()
        .with_clues(|entry| entry.clue().edited(clues.next().map_or(entry.clue().text(), String::as_str)));
    Ok(if rules.takes_guesses() { puzzle } else { rules.prepare(&puzzle)? })
}
