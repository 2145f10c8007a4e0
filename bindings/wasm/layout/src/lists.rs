//! Reads a file or a theme into rows, and rows into words.

use std::collections::HashSet;

use crosshunt_core::Size;
use crosshunt_files::{MAX_BYTES, PuzzleReader};
use crosshunt_maker::{
    Level, ListChoices, ListNote, ListPair, ListReader, ListTable, Maker, RowRole, Theme, WordList,
};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// More columns, or more values of one, than a menu can usefully offer.
const MOST_IN_A_MENU: usize = 60;

/// The `Limits`.
#[wasm_bindgen]
pub fn limits() -> String {
    json!({
        "maxBytes": MAX_BYTES,
        "maxCopies": Maker::MAX_COPIES,
        "minSide": Size::MIN_CLASSIC_SIDE,
        "maxSide": Size::MAX_SIDE,
        "levels": Level::all().map(Level::number).collect::<Vec<_>>(),
        "usualLevel": Level::default().number(),
        "puzzleExtensions": PuzzleReader::EXTENSIONS,
    })
    .to_string()
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Choices {
    encoding: Option<String>,
    sheet: Option<String>,
    separator: Option<String>,
    title_row: Option<bool>,
    header: Option<bool>,
    word_column: Option<String>,
    clue_column: Option<String>,
    filter: Option<(String, String)>,
}

/// The `ReadList` of a file, given the `Choices`.
#[wasm_bindgen(js_name = readList)]
pub fn read_list(bytes: &[u8], choices: &str) -> Result<String, JsError> {
    let chosen: Choices = serde_json::from_str(choices)?;
    let mut choices = ListChoices::default();
    choices.encoding = chosen.encoding.as_deref().map(str::parse).transpose()?;
    choices.sheet = chosen.sheet;
    choices.separator = chosen.separator;
    choices.title_row = chosen.title_row;
    choices.word_column = chosen.word_column;
    choices.clue_column = chosen.clue_column;
    choices.filters.extend(chosen.filter);
    let table = ListReader::new().header(chosen.header).table(bytes, &choices)?;
    let width = table.rows().iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let read = json!({
        "title": table.title(),
        "pairs": table.pairs(),
        "reading": table.reading(),
        "summary": table.summary(),
        "notes": table.reading_notes(),
        "sheets": table.sheets(),
        "columns": (0..width.min(MOST_IN_A_MENU)).map(|index| column(&table, index)).collect::<Value>(),
    });
    Ok(read.to_string())
}

fn column(table: &ListTable, index: usize) -> Value {
    let cells = |roles: &'static [RowRole]| {
        let rows = table.rows().iter().filter(|row| roles.contains(&row.role));
        rows.filter_map(move |row| row.cells.get(index)).filter(|cell| !cell.is_empty())
    };
    let mut seen = HashSet::new();
    let values = cells(&[RowRole::Words, RowRole::Filtered]).filter(|&cell| seen.insert(cell));
    json!({
        "name": ListTable::column_name(index),
        "heading": cells(&[RowRole::Header]).next(),
        "values": values.take(MOST_IN_A_MENU).collect::<Vec<_>>(),
    })
}

/// The `title` and the `pairs` of a theme, given its file.
#[wasm_bindgen(js_name = readTheme)]
pub fn read_theme(file: &str) -> String {
    let list = Theme::list_in(file);
    let pairs = (1..).zip(list.words()).map(|(line, word)| ListPair {
        line,
        word: word.written().to_owned(),
        clue: word.clue().text().to_owned(),
    });
    json!({ "title": list.title(), "pairs": pairs.collect::<Vec<_>>() }).to_string()
}

/// The rows that are in use, and how their words are spelt.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct List {
    pairs: Vec<ListPair>,
    language: Option<String>,
    folds_accents: bool,
}

impl List {
    fn reader(&self) -> Result<ListReader, JsError> {
        Ok(ListReader::new()
            .language(self.language.as_deref().map(str::parse).transpose()?)
            .fold_accents(self.folds_accents))
    }

    pub(crate) fn read(&self) -> Result<(WordList, Vec<ListNote>), JsError> {
        Ok(self.reader()?.read_edited(&self.pairs)?)
    }
}

/// The `answers` of a `List`, one for each pair, and the `notes` on them.
#[wasm_bindgen(js_name = checkList)]
pub fn check_list(list: &str) -> Result<String, JsError> {
    let list: List = serde_json::from_str(list)?;
    let (reader, (_, notes)) = (list.reader()?, list.read()?);
    let answers: Vec<_> = list.pairs.iter().map(|pair| reader.answer_for(&pair.word)).collect();
    Ok(json!({ "answers": answers, "notes": notes }).to_string())
}
