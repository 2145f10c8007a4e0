//! The grid filler for the web app.
//!
//! Each function fails as the one that it calls does, or if an argument is not of its type. Nothing is decided here.

#![expect(clippy::missing_errors_doc, reason = "the crate says it once")]

mod around_list;
mod board;
mod built;
mod reports;
mod tasks;

pub use around_list::{GridWatcher, grid_around};
use board::BuiltBoard;
use built::BuiltPuzzle;
pub use built::{from_ipuz, to_ipuz};
use crosshunt_core::{Size, text};
use crosshunt_files::{Decoded, Language, unpacked_list};
use crosshunt_fill::{Dictionary, DictionaryError, Fill, Filler, Report};
use crosshunt_wasm_boundary::{from_js, to_js};
use reports::{FillOutcome, Filled, GridSurvey, Offers};
use serde::{Deserialize, Serialize};
use tasks::{FillSettings, FillTask, entry_named};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

crosshunt_wasm_boundary::declare!("fill":
    GridLimits, ListFacts, EntryQuestion, BuiltBoard, board::BuiltSquare, board::SquareMark, BuiltPuzzle,
    built::BuiltEntry, FillSettings, FillTask, tasks::GridSymmetry, GridSurvey, reports::GridQuery,
    reports::QueryInstance, reports::GridTrouble, Offers, reports::OfferedWord, FillOutcome, Filled,
    around_list::GridRequest, around_list::GridStyle,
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

fn add_built_in(dictionary: &mut Dictionary, language: Option<Language>) -> Result<(), DictionaryError> {
    match language.is_some_and(Language::has_british_spellings) {
        true => dictionary.add_built_in_british(),
        false => dictionary.add_built_in(),
    }
}

/// A dictionary, and all that is done with one.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Words {
    dictionary: Dictionary,
    language: Option<Language>,
}

#[derive(Serialize, TS)]
struct ListFacts {
    count: usize,
    doubt: Option<String>,
}

/// An entry with an empty square, by its name, in its grid.
#[derive(Deserialize, TS)]
struct EntryQuestion {
    settings: FillSettings,
    board: BuiltBoard,
    entry: String,
}

#[wasm_bindgen]
impl Words {
    /// With no words yet. A language, such as `en-GB`, is that of the puzzle.
    #[wasm_bindgen(constructor)]
    pub fn new(folds_accents: bool, language: Option<String>) -> Result<Self, JsError> {
        let language: Option<Language> = language.map(|tag| tag.parse()).transpose()?;
        let empty = if folds_accents { Dictionary::folding_accents() } else { Dictionary::new() };
        Ok(Self { dictionary: empty.with_foreign_lists(language.is_some_and(|it| !it.is("en"))), language })
    }

    /// Adds the built-in words, with the spellings of the language.
    #[wasm_bindgen(js_name = addBuiltIn)]
    pub fn add_built_in(&mut self) -> Result<(), JsError> {
        Ok(add_built_in(&mut self.dictionary, self.language)?)
    }

    /// Adds a list, which may be packed.
    #[wasm_bindgen(unchecked_return_type = "ListFacts")]
    pub fn add(&mut self, bytes: &[u8]) -> Result<JsValue, JsError> {
        let list = unpacked_list(bytes, Dictionary::MAX_BYTES)?;
        let (decoded, before) = (Decoded::new(&list, None)?, self.dictionary.line_count());
        self.dictionary.add(&decoded.text)?;
        Ok(to_js(&ListFacts {
            count: self.dictionary.line_count() - before,
            doubt: decoded.doubt.map(|doubt| doubt.text),
        }))
    }

    /// Whether English words would spoil these.
    #[wasm_bindgen(js_name = isClearlyNotEnglish)]
    pub fn is_clearly_not_english(&self) -> bool {
        self.dictionary.is_clearly_not_english()
    }

    /// The score of a word, if it is here.
    pub fn score(&self, word: &str) -> Option<u16> {
        self.dictionary.score(word)
    }

    /// Looks over a puzzle, as a filler and as an editor.
    #[wasm_bindgen(unchecked_return_type = "GridSurvey")]
    pub fn survey(
        &self,
        #[wasm_bindgen(unchecked_param_type = "FillSettings")] settings: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "BuiltPuzzle")] built: &JsValue,
    ) -> Result<JsValue, JsError> {
        let file = from_js::<BuiltPuzzle>(built)?.file()?;
        let survey = from_js::<FillSettings>(settings)?.filler(&self.dictionary).survey(file.puzzle());
        Ok(to_js(&GridSurvey::new(file.puzzle(), &survey, &Report::of(file.puzzle(), &self.dictionary))))
    }

    /// The first words for an entry that pass a filter.
    #[wasm_bindgen(unchecked_return_type = "Offers")]
    pub fn offers(
        &self,
        #[wasm_bindgen(unchecked_param_type = "EntryQuestion")] question: &JsValue,
        filter: &str,
        most: usize,
    ) -> Result<JsValue, JsError> {
        let EntryQuestion { settings, board, entry } = from_js(question)?;
        let offers =
            settings.filler(&self.dictionary).offers(&board.puzzle()?, entry_named(&entry)?, filter, most);
        Ok(to_js(&Offers::of(offers)))
    }

    /// Whether the grid has a fill with each of the first few of these words.
    #[wasm_bindgen(js_name = tryOffers, unchecked_return_type = "FillOutcome[]")]
    pub fn try_offers(
        &self,
        #[wasm_bindgen(unchecked_param_type = "EntryQuestion")] question: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string[]")] answers: &JsValue,
        effort: f64,
    ) -> Result<JsValue, JsError> {
        let EntryQuestion { settings, board, entry } = from_js(question)?;
        let (filler, answers) =
            (settings.filler(&self.dictionary).effort(effort), from_js::<Vec<String>>(answers)?);
        let outcomes = filler.try_offers(&board.puzzle()?, entry_named(&entry)?, &answers);
        Ok(to_js(&outcomes.into_iter().map(FillOutcome::of).collect::<Vec<_>>()))
    }

    /// Fills a grid or a part of it, or makes one. A first fill is shown while its words are being improved.
    #[wasm_bindgen(unchecked_return_type = "Filled")]
    pub fn fill(
        &self,
        #[wasm_bindgen(unchecked_param_type = "FillSettings")] settings: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "FillTask")] task: &JsValue,
        effort: f64,
        #[wasm_bindgen(unchecked_param_type = "{ report(share: number): void; show(fill: Filled): void }")]
        watcher: &GridWatcher,
    ) -> Result<JsValue, JsError> {
        let watch = |now| watcher.watch(now);
        let preview = |fill: &Fill| watcher.show(to_js(&Filled::of(fill)));
        let filler = from_js::<FillSettings>(settings)?.filler(&self.dictionary).effort(effort);
        Ok(to_js(&Filled::of(&from_js::<FillTask>(task)?.run(filler.watch(&watch).preview(&preview))?)))
    }
}
