//! The grid filler for the web app.
//!
//! Each function fails as the one that it calls does, or if an argument is not of its type. Nothing is decided here.

#![expect(clippy::missing_errors_doc, reason = "the crate says it once")]

mod letters;
mod reports;

use std::ops::ControlFlow;

use crosshunt_core::{Direction, Entry, Size, text};
use crosshunt_files::{Decoded, PuzzleFile};
use crosshunt_fill::{Dictionary, Filler};
use crosshunt_wasm_boundary::{Progress, from_js, to_js};
use letters::Letters;
use reports::{Filled, Survey};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

crosshunt_wasm_boundary::declare!("fill":
    GridLimits, Letters, FullGrid, ListFacts, FillSettings, FillTask, Survey, Filled, reports::GridEntry,
    reports::Scored, reports::GridTrouble,
);

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct GridLimits {
    max_bytes: usize,
    min_side: usize,
    max_side: usize,
}

/// The limits of the program.
#[wasm_bindgen(unchecked_return_type = "GridLimits")]
pub fn limits() -> JsValue {
    to_js(&GridLimits {
        max_bytes: Dictionary::MAX_BYTES,
        min_side: Filler::MIN_SIDE,
        max_side: Size::MAX_SIDE,
    })
}

/// What a word puts in each square.
#[wasm_bindgen(js_name = lettersOf)]
pub fn letters_of(word: &str) -> Vec<String> {
    text::letters_to_type(word)
}

#[derive(Serialize, TS)]
struct FullGrid {
    ipuz: String,
    /// Each one's name and answer.
    entries: Vec<(String, String)>,
}

/// The puzzle with these letters.
#[wasm_bindgen(js_name = fullGrid, unchecked_return_type = "FullGrid")]
pub fn full_grid(
    #[wasm_bindgen(unchecked_param_type = "Letters")] letters: &JsValue,
) -> Result<JsValue, JsError> {
    let puzzle = from_js::<Letters>(letters)?.puzzle()?;
    let entries =
        puzzle.entries().iter().map(|entry| (entry.id().to_string(), puzzle.answer(entry))).collect();
    Ok(to_js(&FullGrid { entries, ipuz: PuzzleFile::new(puzzle).to_ipuz()? }))
}

/// A dictionary, and all that is done with one.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Words(Dictionary);

#[derive(Serialize, TS)]
struct ListFacts {
    count: usize,
    doubt: Option<String>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct FillSettings {
    seed: u64,
    min_score: u16,
    banned: Vec<String>,
}

#[derive(Deserialize, TS)]
#[serde(untagged)]
enum FillTask {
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

    /// Adds a list.
    #[wasm_bindgen(unchecked_return_type = "ListFacts")]
    pub fn add(&mut self, bytes: &[u8]) -> Result<JsValue, JsError> {
        let (decoded, before) = (Decoded::new(bytes, None)?, self.0.line_count());
        self.0.add(&decoded.text)?;
        Ok(to_js(&ListFacts {
            count: self.0.line_count() - before,
            doubt: decoded.doubt.map(|doubt| doubt.text),
        }))
    }

    /// Looks over a grid, and gives the best words for the entry through the square with this index.
    #[wasm_bindgen(unchecked_return_type = "Survey")]
    pub fn survey(
        &self,
        #[wasm_bindgen(unchecked_param_type = "FillSettings")] settings: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Letters")] letters: &JsValue,
        square: usize,
        direction: usize,
        most: usize,
    ) -> Result<JsValue, JsError> {
        let puzzle = from_js::<Letters>(letters)?.puzzle()?;
        let cursor = puzzle.size().coords().nth(square).zip(Direction::BOTH.get(direction));
        let current = cursor.and_then(|(at, &direction)| puzzle.entry_through(at, direction));
        let found = self.filler(settings)?.survey(&puzzle, current.map(Entry::id), most);
        Ok(to_js(&Survey::new(found, &puzzle, current, &self.0)))
    }

    /// Fills a grid, or makes one.
    #[wasm_bindgen(unchecked_return_type = "Filled")]
    pub fn fill(
        &self,
        #[wasm_bindgen(unchecked_param_type = "FillSettings")] settings: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "FillTask")] task: &JsValue,
        effort: f64,
        progress: &Progress,
    ) -> Result<JsValue, JsError> {
        let watch = |now: crosshunt_fill::Progress| {
            progress.report(now.done());
            ControlFlow::Continue(())
        };
        let filler = self.filler(settings)?.effort(effort).watch(&watch);
        Ok(to_js(&Filled::of(&match from_js(task)? {
            FillTask::Fill { letters } => filler.fill(&letters.puzzle()?)?,
            FillTask::Build { size: (rows, cols), theme } => filler.build(Size::new(rows, cols)?, &theme)?,
        })))
    }

    fn filler(&self, settings: &JsValue) -> Result<Filler<'_>, JsError> {
        let FillSettings { seed, min_score, banned } = from_js(settings)?;
        let filler = Filler::new(&self.0, seed).min_score(Some(min_score));
        Ok(banned.iter().fold(filler, |filler, word| filler.ban(word)))
    }
}
