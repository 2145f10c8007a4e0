//! Puzzles for the web app, from a file or on a new board. It is a module of its own, so that a daily does not
//! wait for it. `web/app/workers/games-worker.ts` is its only caller.

use crosshunt_core::{Rules, Size};
use crosshunt_files::{MAX_BYTES, PuzzleFile, PuzzleReader};
use crosshunt_maker::{Level, ListReader, Theme};
use crosshunt_play::{maker_for, theme_for};
use crosshunt_wasm_boundary::to_js;
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

crosshunt_wasm_boundary::declare!("make": BoardLimits, ReadPuzzle);

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct BoardLimits {
    levels: Vec<u8>,
    usual_level: u8,
    sides: Vec<usize>,
    usual_side: usize,
    max_bytes: usize,
    /// Those of files that are word lists, and not puzzles.
    list_extensions: Vec<&'static str>,
    puzzle_extensions: Vec<&'static str>,
}

#[derive(Serialize, TS)]
struct ReadPuzzle {
    ipuz: String,
    warnings: Vec<String>,
}

/// The choices for a new board, and the limit for a file.
#[wasm_bindgen(unchecked_return_type = "BoardLimits")]
pub fn limits() -> JsValue {
    to_js(&BoardLimits {
        levels: Level::all().map(Level::number).collect(),
        usual_level: Level::default().number(),
        sides: (Size::MIN_CLASSIC_SIDE..=Size::MAX_SIDE).collect(),
        usual_side: Size::STANDARD.rows(),
        max_bytes: MAX_BYTES,
        list_extensions: ListReader::EXTENSIONS.to_vec(),
        puzzle_extensions: PuzzleReader::EXTENSIONS.to_vec(),
    })
}

/// Reads a file of any format.
///
/// # Errors
/// It cannot be read.
#[wasm_bindgen(js_name = readPuzzle, unchecked_return_type = "ReadPuzzle")]
pub fn read_puzzle(bytes: &[u8]) -> Result<JsValue, JsError> {
    let file = PuzzleFile::read(bytes)?;
    Ok(to_js(&ReadPuzzle { ipuz: file.to_ipuz()?, warnings: file.warnings().to_vec() }))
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
