//! Puzzles for the web app, from a file or on a new board. It is a module of its own, so that a daily does not
//! wait for it. `web/app/puzzles.ts` is its only caller.

use crosshunt_core::{Rules, Size};
use crosshunt_files::{MAX_BYTES, PuzzleFile};
use crosshunt_maker::{Level, ListReader, Theme};
use crosshunt_play::{maker_for, theme_for};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The choices for a new board and the limit for a file, as JSON.
#[wasm_bindgen]
pub fn limits() -> String {
    json!({
        "levels": Level::all().map(Level::number).collect::<Vec<_>>(),
        "usualLevel": Level::default().number(),
        "sides": (Size::MIN_CLASSIC_SIDE..=Size::MAX_SIDE).collect::<Vec<_>>(),
        "usualSide": Size::STANDARD.rows(),
        "maxBytes": MAX_BYTES,
        "listExtensions": ListReader::EXTENSIONS,
    })
    .to_string()
}

/// A file of any format, as JSON with its `ipuz` and its `warnings`.
///
/// # Errors
/// It cannot be read.
#[wasm_bindgen(js_name = readPuzzle)]
pub fn read_puzzle(bytes: &[u8]) -> Result<String, JsError> {
    let file = PuzzleFile::read(bytes)?;
    Ok(json!({ "ipuz": file.to_ipuz()?, "warnings": file.warnings() }).to_string())
}

/// What a new board is for.
#[wasm_bindgen]
#[derive(Debug)]
pub struct NewBoard {
    rules: Rules,
    level: Level,
    seed: u64,
}

#[wasm_bindgen]
impl NewBoard {
    /// A board for these rules.
    ///
    /// # Errors
    /// There are no such rules, or there is no such level.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, level: u8, seed: u32) -> Result<Self, JsError> {
        let (rules, level) =
            (Rules::try_named(rules)?, Level::new(level).ok_or(JsError::new("there is no such level"))?);
        Ok(Self { rules, level, seed: seed.into() })
    }

    /// The name of the theme to use if the player has chosen none.
    #[wasm_bindgen(js_name = usualTheme)]
    pub fn usual_theme(&self) -> String {
        theme_for(self.rules, self.level, self.seed).name().to_owned()
    }

    /// The board as ipuz, given the file of a theme.
    ///
    /// # Errors
    /// The size is not that of a new board.
    pub fn make(&self, theme: &str, rows: Option<i32>, cols: Option<i32>) -> Result<String, JsError> {
        let size = rows.zip(cols).map(|(rows, cols)| Size::classic(rows.into(), cols.into())).transpose()?;
        let layout = maker_for(self.rules, self.level, self.seed).size(size).make(&Theme::list_in(theme))?;
        Ok(PuzzleFile::new(layout.puzzle().clone()).to_ipuz()?)
    }
}
