//! A newspaper's kind of grid that holds as many of the maker's words as it can.

use std::ops::ControlFlow;

use crosshunt_core::{Size, Warning};
use crosshunt_files::{Language, PuzzleFile};
use crosshunt_fill::{Dictionary, Fill, Filler, Style};
use crosshunt_wasm_boundary::{from_js, to_js};
use serde::{Deserialize, Serialize};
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

#[derive(Serialize, TS)]
pub(crate) struct MadeGrid {
    /// With spellings and enumerations, and no clues.
    ipuz: String,
    /// The answers that were left out.
    unplaced: Vec<String>,
    #[ts(type = "Warning[]")]
    warnings: Vec<Warning>,
}

#[wasm_bindgen]
extern "C" {
    /// Is told how far on the search is, from 0 to 1, and of each grid that is worth showing on the way.
    #[derive(Debug)]
    pub type GridWatcher;
    #[wasm_bindgen(method)]
    pub(crate) fn report(this: &GridWatcher, share: f64);
    #[wasm_bindgen(method)]
    pub(crate) fn show(this: &GridWatcher, grid: JsValue);
}

impl MadeGrid {
    fn of(fill: &Fill) -> Result<Self, JsError> {
        if let Some(trouble) = fill.trouble() {
            return Err(JsError::new(&trouble.to_string()));
        }
        let ipuz = PuzzleFile::new(fill.puzzle().clone()).to_ipuz()?;
        Ok(Self { ipuz, unplaced: fill.unplaced().to_vec(), warnings: fill.warnings().to_vec() })
    }
}

/// Makes the grid, and fills the rest of it with the built-in words, as a personal list of `WORD;SCORE` lines amends
/// them. It also fails if no grid was found.
#[wasm_bindgen(js_name = gridAround, unchecked_return_type = "MadeGrid")]
pub fn grid_around(
    #[wasm_bindgen(unchecked_param_type = "GridRequest")] request: &JsValue,
    personal: &str,
    #[wasm_bindgen(unchecked_param_type = "{ report(share: number): void; show(grid: MadeGrid): void }")]
    watcher: &GridWatcher,
) -> Result<JsValue, JsError> {
    let GridRequest { words, keep, size, style, language, seed, effort } = from_js(request)?;
    let size = size.map(|(rows, cols)| Size::new(rows, cols)).transpose()?;
    let mut dictionary = Dictionary::new();
    crate::add_built_in(&mut dictionary, language)?;
    if !personal.is_empty() {
        dictionary.add(personal)?;
    }
    let watch = |now: crosshunt_fill::Progress| {
        watcher.report(now.done());
        ControlFlow::Continue(())
    };
    let preview = |fill: &Fill| MadeGrid::of(fill).into_iter().for_each(|grid| watcher.show(to_js(&grid)));
    let filler =
        Filler::new(&dictionary, seed).style(style.into()).effort(effort).watch(&watch).preview(&preview);
    Ok(to_js(&MadeGrid::of(&filler.design(size, &keep, &words)?)?))
}
