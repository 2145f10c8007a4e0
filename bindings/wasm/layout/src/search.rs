//! Lays out a list.

use std::num::NonZero;
use std::ops::ControlFlow;

use crosshunt_core::{LayoutKind, Rules, Size};
use crosshunt_files::PuzzleFile;
use crosshunt_maker::{Layout, LeftOut, Level, Maker, Remedy, Word};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::lists::List;

#[wasm_bindgen]
extern "C" {
    /// Is told how far on the search is, from 0 to 1.
    #[derive(Debug)]
    pub type Progress;

    #[wasm_bindgen(method)]
    fn report(this: &Progress, share: f64);
}

#[derive(Deserialize)]
struct Search {
    list: List,
    rules: String,
    seed: u64,
    size: Option<(usize, usize)>,
    pieces: bool,
    keep: Vec<String>,
    level: Option<u8>,
    copies: NonZero<usize>,
    /// Boards that have been seen, as ipuz.
    unlike: Vec<String>,
}

/// The `boards` of a `Search`, as ipuz, and the words that are `leftOut`.
#[wasm_bindgen(js_name = layOut)]
pub fn lay_out(search: &str, effort: f64, progress: &Progress) -> Result<String, JsError> {
    let search: Search = serde_json::from_str(search)?;
    let kind = Rules::try_named(&search.rules)?.layout();
    let size = search.size.map(|(rows, cols)| Size::new(rows, cols)).transpose()?;
    let level = search
        .level
        .map_or(Some(Level::default()), Level::new)
        .ok_or(JsError::new("there is no such level"))?;
    let maker = Maker::new(search.seed).kind(kind, level).size(size).pieces(search.pieces).effort(effort);
    let maker = search.keep.iter().fold(maker, |maker, word| maker.keep(word));
    let seen = search.unlike.iter().map(|ipuz| PuzzleFile::from_ipuz(ipuz).map(|file| file.puzzle().clone()));
    let maker = maker.unlike(seen.collect::<Result<_, _>>()?);
    let layouts = maker.make_copies(&search.list.read()?.0, search.copies, |share| {
        progress.report(share);
        ControlFlow::Continue(())
    })?;

    let ipuz = |layout: &Layout| PuzzleFile::new(layout.puzzle().clone()).to_ipuz();
    let boards = layouts.iter().map(ipuz).collect::<Result<Vec<_>, _>>()?;
    let left_out = layouts[0].left_out(size, kind == LayoutKind::Crossword);
    Ok(json!({ "boards": boards, "leftOut": left_out.into_iter().map(described).collect::<Value>() })
        .to_string())
}

fn described(LeftOut { reason, words, remedy, may_be_kept }: LeftOut) -> Value {
    let (remedy, side) = match remedy {
        Remedy::LongerWord => ("longerWord", None),
        Remedy::ShorterWord => ("shorterWord", Some(Size::MAX_SIDE)),
        Remedy::LargerBoard(side) => ("largerBoard", Some(side)),
        Remedy::ShorterList => ("shorterList", None),
        Remedy::Keep => ("keep", None),
        Remedy::Pieces => ("pieces", None),
        Remedy::AnotherWord => ("anotherWord", None),
    };
    let answers: Vec<_> = words.into_iter().map(Word::answer).collect();
    json!({ "reason": reason.to_string(), "answers": answers, "remedy": remedy, "side": side, "mayBeKept": may_be_kept })
}
