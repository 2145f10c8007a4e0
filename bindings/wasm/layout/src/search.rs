//! Lays out a list.

use std::num::NonZero;
use std::ops::ControlFlow;

use crosshunt_core::{LayoutKind, Puzzle, Rules, Size, Warning};
use crosshunt_files::PuzzleFile;
use crosshunt_maker::{Layout, Level, MakeError, Maker, Remedy, WordList};
use crosshunt_wasm_boundary::{Progress, from_js, to_js};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::lists::EditedList;

#[derive(Deserialize, TS)]
pub(crate) struct Search {
    pub(crate) list: EditedList,
    #[ts(type = "RulesName")]
    rules: Rules,
    seed: u64,
    size: Option<(usize, usize)>,
    pieces: bool,
    keep: Vec<String>,
    level: Option<u8>,
    copies: NonZero<usize>,
}

/// The words that were left out for one reason.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LeftOut {
    reason: String,
    answers: Vec<String>,
    #[ts(type = "Remedy")]
    remedy: Remedy,
    may_be_kept: bool,
}

impl Search {
    fn size(&self) -> Result<Option<Size>, JsError> {
        Ok(self.size.map(|(rows, cols)| Size::new(rows, cols)).transpose()?)
    }

    fn maker(&self) -> Result<Maker, JsError> {
        let level = self
            .level
            .map_or(Some(Level::default()), Level::new)
            .ok_or(JsError::new("there is no such level"))?;
        let maker =
            Maker::new(self.seed).kind(self.rules.layout(), level).size(self.size()?).pieces(self.pieces);
        Ok(self.keep.iter().fold(maker, |maker, word| maker.keep(word)))
    }

    /// What a board lacks. There is nothing to say of one that this search could not have found.
    pub(crate) fn left_out_of(&self, list: &WordList, board: &Puzzle) -> Result<Vec<LeftOut>, JsError> {
        let Ok(layout) = self.maker()?.layout_of(list, board) else { return Ok(Vec::new()) };
        let groups = layout.left_out(self.size()?, self.rules.layout() == LayoutKind::Crossword);
        let described = groups.into_iter().map(|group| LeftOut {
            reason: group.reason.to_string(),
            answers: group.words.iter().map(|word| word.answer().to_owned()).collect(),
            remedy: group.remedy,
            may_be_kept: group.may_be_kept,
        });
        Ok(described.collect())
    }
}

/// The boards of a search, as ipuz. `unlike` are some that have been seen. A failure with advice is thrown as a `Warning`.
#[wasm_bindgen(js_name = layOut)]
pub fn lay_out(
    #[wasm_bindgen(unchecked_param_type = "Search")] search: &JsValue,
    unlike: Vec<String>,
    effort: f64,
    progress: &Progress,
) -> Result<Vec<String>, JsValue> {
    let search: Search = from_js(search)?;
    let seen = unlike.iter().map(|ipuz| PuzzleFile::from_ipuz(ipuz).map(|file| file.puzzle().clone()));
    let maker = search.maker()?.effort(effort).unlike(seen.collect::<Result<_, _>>().map_err(JsError::from)?);
    let layouts = maker.make_copies(&search.list.read()?, search.copies, |share| {
        progress.report(share);
        ControlFlow::Continue(())
    });
    let ipuz = |layout: &Layout| PuzzleFile::new(layout.puzzle().clone()).to_ipuz();
    Ok(layouts.map_err(thrown)?.iter().map(ipuz).collect::<Result<_, _>>().map_err(JsError::from)?)
}

fn thrown(error: MakeError) -> JsValue {
    match error.advice() {
        Some(advice) => to_js(&Warning::new(error).advising(advice)),
        None => JsError::from(error).into(),
    }
}
