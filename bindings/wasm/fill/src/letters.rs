//! A grid as the page has it.

use crosshunt_core::{Grid, Puzzle, Size, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::JsError;

/// Rows in which a block is `null` and an empty square is `""`.
#[derive(Deserialize, Serialize, TS)]
pub(crate) struct Letters(Vec<Vec<Option<String>>>);

impl Letters {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let letter = |square: &Square| square.letter().map(|letter| letter.replace(Square::UNKNOWN, ""));
        Self(puzzle.squares().rows().map(|row| row.iter().map(letter).collect()).collect())
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, JsError> {
        let size = Size::new(self.0.len(), self.0.first().map_or(0, Vec::len))?;
        let squares =
            Grid::try_from_fn(size, |at| match self.0[at.row()].get(at.col()).and_then(Option::as_deref) {
                None => Ok(Square::BLOCK),
                Some("") => Square::new(Square::UNKNOWN),
                Some(letter) => Square::new(letter),
            })?;
        Ok(Puzzle::new(squares))
    }
}
