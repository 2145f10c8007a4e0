//! A newspaper's kind of grid that holds as many of the maker's words as it can.

use std::ops::ControlFlow;

use crosshunt_core::Size;
use crosshunt_files::{Language, PuzzleFile};
use crosshunt_fill::{Dictionary, Fill, Filler, Progress, Style};
use crosshunt_wasm_boundary::from_js;
use serde::Deserialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

#[derive(Deserialize, TS)]
pub(crate) struct GridRequest {
    /// As they are written, such as `ice cream`.
    words: Vec<String>,
    /// Those that must be in.
    keep: Vec<String>,
    /// Rows and columns. With none, it takes a size that suits the words.
    size: Option<(usize, usize)>,
    style: GridStyle,
    #[ts(type = "string | null")]
    language: Option<Language>,
    seed: u64,
    effort: f64,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GridStyle {
    Dense,
    Lattice,
}

impl From<GridStyle> for Style {
    fn from(style: GridStyle) -> Self {
        match style {
            GridStyle::Dense => Self::Dense,
            GridStyle::Lattice => Self::Lattice,
        }
    }
}

#[wasm_bindgen]
extern "C" {
    /// Is told how far on the search is, from 0 to 1, and of each grid that is worth showing on the way.
    #[derive(Debug)]
    pub type GridWatcher;
    #[wasm_bindgen(method)]
    fn report(this: &GridWatcher, share: f64);
    #[wasm_bindgen(method)]
    pub(crate) fn show(this: &GridWatcher, grid: JsValue);
}

impl GridWatcher {
    /// A search in a worker is ended by stopping the worker, and never from here.
    pub(crate) fn watch(&self, now: Progress) -> ControlFlow<()> {
        self.report(now.done());
        ControlFlow::Continue(())
    }
}

/// With spellings and enumerations, and no clues.
fn ipuz_of(fill: &Fill) -> Result<String, JsError> {
    if let Some(trouble) = fill.trouble() {
        return Err(JsError::new(&trouble.to_string()));
    }
    Ok(PuzzleFile::new(fill.puzzle().clone()).to_ipuz()?)
}

/// Makes the grid as ipuz, and fills the rest of it with the built-in words, as a personal list of `WORD;SCORE` lines amends
/// them. It also fails if no grid was found.
#[wasm_bindgen(js_name = gridAround)]
pub fn grid_around(
    #[wasm_bindgen(unchecked_param_type = "GridRequest")] request: &JsValue,
    personal: &str,
    #[wasm_bindgen(unchecked_param_type = "{ report(share: number): void; show(ipuz: string): void }")]
    watcher: &GridWatcher,
) -> Result<String, JsError> {
    let GridRequest { words, keep, size, style, language, seed, effort } = from_js(request)?;
    let size = size.map(|(rows, cols)| Size::new(rows, cols)).transpose()?;
    let mut dictionary = Dictionary::new();
    crate::add_built_in(&mut dictionary, language)?;
    if !personal.is_empty() {
        dictionary.add(personal)?;
    }
    let watch = |now| watcher.watch(now);
    let preview = |fill: &Fill| ipuz_of(fill).into_iter().for_each(|ipuz| watcher.show(ipuz.into()));
    let filler =
        Filler::new(&dictionary, seed).style(style.into()).effort(effort).watch(&watch).preview(&preview);
    ipuz_of(&filler.design(size, &keep, &words)?)
}
