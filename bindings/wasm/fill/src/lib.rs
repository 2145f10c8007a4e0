//! The grid filler for the web app.
//!
//! `web/app/maker/engine/fill-worker.ts` is its only caller, and gives the JSON its types. Each function fails as
//! the one that it calls does, or if its JSON is not of that type. Nothing is decided here.

#![expect(clippy::missing_errors_doc, reason = "the crate says it once")]

mod letters;

use std::ops::ControlFlow;

use crosshunt_core::{Coord, Direction, Entry, EntryId, Size, text};
use crosshunt_files::{Decoded, PuzzleFile};
use crosshunt_fill::{Dictionary, Fill, Filler, ScoredWord, Trouble};
use letters::Letters;
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Is told how far on the search is, from 0 to 1.
    #[derive(Debug)]
    pub type Progress;

    #[wasm_bindgen(method)]
    fn report(this: &Progress, share: f64);
}

/// The `Limits`.
#[wasm_bindgen]
pub fn limits() -> String {
    json!({ "maxBytes": Dictionary::MAX_BYTES, "minSide": Filler::MIN_SIDE, "maxSide": Size::MAX_SIDE })
        .to_string()
}

/// What a word puts in each square.
#[wasm_bindgen(js_name = lettersOf)]
pub fn letters_of(word: &str) -> Vec<String> {
    text::letters_to_type(word)
}

/// The `Board` with these `Letters`.
#[wasm_bindgen]
pub fn board(letters: &str) -> Result<String, JsError> {
    let puzzle = serde_json::from_str::<Letters>(letters)?.puzzle()?;
    let described = |entry: &Entry| json!({ "name": entry.id().to_string(), "answer": puzzle.answer(entry) });
    let entries: Value = puzzle.entries().iter().map(described).collect();
    Ok(json!({ "entries": entries, "ipuz": PuzzleFile::new(puzzle).to_ipuz()? }).to_string())
}

/// A dictionary, and all that is done with one.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Words(Dictionary);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    seed: u64,
    min_score: u16,
    banned: Vec<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Task {
    Fill { letters: Letters },
    Build { size: (usize, usize), theme: Vec<String> },
}

#[wasm_bindgen]
impl Words {
    /// With no words yet.
    #[wasm_bindgen(constructor)]
    pub fn new(folds_accents: bool) -> Self {
        Self(if folds_accents { Dictionary::folding_accents() } else { Dictionary::new() })
    }

    /// Adds the built-in words.
    #[wasm_bindgen(js_name = addBuiltIn)]
    pub fn add_built_in(&mut self) -> Result<(), JsError> {
        Ok(self.0.add_built_in()?)
    }

    /// Adds a list, and gives its `ListFacts`.
    pub fn add(&mut self, bytes: &[u8]) -> Result<String, JsError> {
        let (decoded, before) = (Decoded::new(bytes, None)?, self.0.line_count());
        self.0.add(&decoded.text)?;
        Ok(json!({ "count": self.0.line_count() - before, "doubt": decoded.doubt }).to_string())
    }

    /// The `Survey` of a grid, with the best words for the entry through one square.
    pub fn survey(
        &self,
        settings: &str,
        letters: &str,
        cursor: &str,
        most: usize,
    ) -> Result<String, JsError> {
        let puzzle = serde_json::from_str::<Letters>(letters)?.puzzle()?;
        let (row, col, is_down): (usize, usize, bool) = serde_json::from_str(cursor)?;
        let direction = if is_down { Direction::Down } else { Direction::Across };
        let current = puzzle.entry_through(Coord::new(row, col), direction).map(Entry::id);
        let survey = self.filler(settings)?.survey(&puzzle, current, most);
        let described = |entry: &Entry| {
            let squares: Value = entry.squares().map(|at| json!([at.row(), at.col()])).collect();
            let (id, answer) = (entry.id(), puzzle.answer(entry));
            json!({
                "name": id.to_string(),
                "number": id.number(),
                "squares": squares,
                "answer": answer,
                "isUnlisted": survey.unlisted.contains(&id),
            })
        };
        let answer = current.and_then(|id| puzzle.entry(id)).map(|entry| puzzle.answer(entry));
        let json = json!({
            "entries": puzzle.entries().iter().map(described).collect::<Value>(),
            "current": current.map(|id| id.to_string()),
            "score": answer.and_then(|answer| self.0.score(&answer)),
            "words": scored(&survey.words),
            "count": survey.count,
            "repeats": survey.repeats,
            "trouble": survey.trouble.as_ref().map(trouble),
            "isRightToLeft": puzzle.is_right_to_left(),
        });
        Ok(json.to_string())
    }

    /// The `Filled` grid of a `Task`.
    pub fn fill(
        &self,
        settings: &str,
        task: &str,
        effort: f64,
        progress: &Progress,
    ) -> Result<String, JsError> {
        let watch = |now: crosshunt_fill::Progress| {
            progress.report(now.done());
            ControlFlow::Continue(())
        };
        let filler = self.filler(settings)?.effort(effort).watch(&watch);
        Ok(described(&match serde_json::from_str(task)? {
            Task::Fill { letters } => filler.fill(&letters.puzzle()?)?,
            Task::Build { size: (rows, cols), theme } => filler.build(Size::new(rows, cols)?, &theme)?,
        }))
    }

    fn filler(&self, settings: &str) -> Result<Filler<'_>, JsError> {
        let Settings { seed, min_score, banned } = serde_json::from_str(settings)?;
        let filler = Filler::new(&self.0, seed).min_score(Some(min_score));
        Ok(banned.iter().fold(filler, |filler, word| filler.ban(word)))
    }
}

fn described(fill: &Fill) -> String {
    let json = json!({
        "outcome": fill.outcome().to_string(),
        "given": Letters::of(fill.grid()),
        "letters": Letters::of(fill.puzzle()),
        "trouble": fill.trouble().map(trouble),
        "weakest": scored(fill.weakest()),
        "meanScore": fill.mean_score(),
    });
    json.to_string()
}

fn scored(words: &[ScoredWord]) -> Value {
    words.iter().map(|word| json!({ "answer": word.answer, "score": word.score })).collect()
}

fn trouble(trouble: &Trouble) -> Value {
    let entries: Value = trouble.entries().iter().map(EntryId::to_string).collect();
    json!({ "message": trouble.to_string(), "entries": entries })
}
