//! Reads a file or a theme into rows, and rows into words.

use std::collections::HashSet;

use crosshunt_core::{Size, Warning, giveaway};
use crosshunt_files::{Language, MAX_BYTES, PuzzleReader};
use crosshunt_maker::{
    Doubt, Level, ListChoices, ListPair, ListReader, ListReading, ListTable, Maker, RowRole, Theme, WordList,
};
use crosshunt_wasm_boundary::{from_js, to_js};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

/// More columns, or more values of one, than a menu can usefully offer.
const MOST_IN_A_MENU: usize = 60;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ListLimits {
    max_bytes: usize,
    max_copies: usize,
    min_side: usize,
    max_side: usize,
    levels: Vec<u8>,
    usual_level: u8,
    puzzle_extensions: Vec<&'static str>,
    witty_themes: Vec<&'static str>,
}

/// The limits of the program.
#[wasm_bindgen(unchecked_return_type = "ListLimits")]
pub fn limits() -> JsValue {
    to_js(&ListLimits {
        max_bytes: MAX_BYTES,
        max_copies: Maker::MAX_COPIES,
        min_side: Size::MIN_CLASSIC_SIDE,
        max_side: Size::MAX_SIDE,
        levels: Level::all().map(Level::number).collect(),
        usual_level: Level::default().number(),
        puzzle_extensions: PuzzleReader::EXTENSIONS.to_vec(),
        witty_themes: Theme::all()
            .iter()
            .filter(|theme| theme.is_witty())
            .map(|theme| theme.name())
            .collect(),
    })
}

/// What the author has said about a list, instead of leaving it to be worked out.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub(crate) struct ReadingChoices {
    encoding: Option<String>,
    sheet: Option<String>,
    separator: Option<String>,
    title_row: Option<bool>,
    header: Option<bool>,
    word_column: Option<String>,
    clue_column: Option<String>,
    filter: Option<(String, String)>,
    used_lines: Option<Vec<usize>>,
    keeps_trimmings: Option<bool>,
}

#[derive(Serialize, TS)]
pub(crate) struct ReadList<'a> {
    title: &'a str,
    #[ts(type = "ListPair[]")]
    pairs: Vec<ListPair>,
    #[ts(type = "ListReading")]
    reading: &'a ListReading,
    summary: String,
    #[ts(type = "Warning[]")]
    notes: &'a [Warning],
    sheets: Vec<String>,
    #[ts(inline)]
    columns: Vec<Column>,
}

#[derive(Serialize, TS)]
struct Column {
    name: String,
    heading: Option<String>,
    values: Vec<String>,
}

/// All the text of a file, whatever it is about.
#[wasm_bindgen(js_name = textOfFile)]
pub fn text_of_file(bytes: &[u8]) -> Result<String, JsError> {
    Ok(crosshunt_maker::text_of_file(bytes)?)
}

/// Reads a file as a table.
#[wasm_bindgen(js_name = readList, unchecked_return_type = "ReadList")]
pub fn read_list(
    bytes: &[u8],
    #[wasm_bindgen(unchecked_param_type = "ReadingChoices")] chosen: &JsValue,
) -> Result<JsValue, JsError> {
    let chosen: ReadingChoices = from_js(chosen)?;
    let mut choices = ListChoices::default();
    choices.encoding = chosen.encoding.as_deref().map(str::parse).transpose()?;
    choices.sheet = chosen.sheet;
    choices.separator = chosen.separator;
    choices.title_row = chosen.title_row;
    choices.word_column = chosen.word_column;
    choices.clue_column = chosen.clue_column;
    choices.filters.extend(chosen.filter);
    choices.used_lines = chosen.used_lines.unwrap_or_default();
    choices.keeps_trimmings = chosen.keeps_trimmings.unwrap_or_default();
    let table = ListReader::new().header(chosen.header).table(bytes, &choices)?;
    let width = table.rows().iter().map(|row| row.cells.len()).max().unwrap_or(0);
    Ok(to_js(&ReadList {
        title: table.title(),
        pairs: table.pairs(),
        reading: table.reading(),
        summary: table.summary(),
        notes: table.reading_notes(),
        sheets: table.sheets().to_vec(),
        columns: (0..width.min(MOST_IN_A_MENU)).map(|index| column(&table, index)).collect(),
    }))
}

fn column(table: &ListTable, index: usize) -> Column {
    let cells = |roles: &'static [RowRole]| {
        let rows = table.rows().iter().filter(|row| roles.contains(&row.role));
        rows.filter_map(move |row| row.cells.get(index)).filter(|cell| !cell.is_empty())
    };
    let mut seen = HashSet::new();
    let values = cells(&[RowRole::Words, RowRole::Filtered]).filter(|&cell| seen.insert(cell));
    Column {
        name: ListTable::column_name(index),
        heading: cells(&[RowRole::Header]).next().cloned(),
        values: values.take(MOST_IN_A_MENU).cloned().collect(),
    }
}

#[derive(Serialize, TS)]
pub(crate) struct ReadTheme {
    title: String,
    #[ts(type = "ListPair[]")]
    pairs: Vec<ListPair>,
}

/// Reads the file of a theme.
#[wasm_bindgen(js_name = readTheme, unchecked_return_type = "ReadTheme")]
pub fn read_theme(file: &str) -> JsValue {
    let list = Theme::list_in(file);
    let pairs = (1..).zip(list.words()).map(|(line, word)| ListPair {
        line,
        word: word.written().to_owned(),
        clue: word.clue().text().to_owned(),
    });
    to_js(&ReadTheme { title: list.title().to_owned(), pairs: pairs.collect() })
}

/// The rows that are in use, and how their words are spelt.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct EditedList {
    #[ts(type = "ListPair[]")]
    pairs: Vec<ListPair>,
    #[ts(type = "string | null")]
    language: Option<Language>,
    folds_accents: bool,
}

impl EditedList {
    fn reader(&self) -> ListReader {
        ListReader::new().language(self.language).fold_accents(self.folds_accents)
    }

    pub(crate) fn read(&self) -> Result<WordList, JsError> {
        Ok(self.reader().read_edited(&self.pairs)?)
    }
}

#[derive(Serialize, TS)]
pub(crate) struct CheckedList {
    /// One for each pair.
    answers: Vec<String>,
    #[ts(type = "Warning[]")]
    notes: Vec<Warning>,
    #[ts(type = "Doubt[]")]
    doubts: Vec<Doubt>,
}

/// What each row's word becomes.
#[wasm_bindgen(js_name = checkList, unchecked_return_type = "CheckedList")]
pub fn check_list(
    #[wasm_bindgen(unchecked_param_type = "EditedList")] list: &JsValue,
) -> Result<JsValue, JsError> {
    let list: EditedList = from_js(list)?;
    let answers = list.pairs.iter().map(|pair| list.reader().answer_for(&pair.word)).collect();
    Ok(to_js(&CheckedList {
        answers,
        notes: list.read()?.advised_notes().to_vec(),
        doubts: list.reader().doubts(&list.pairs),
    }))
}

/// For each answer and its clue, the clue with the answer blanked out, if it holds it.
#[wasm_bindgen(unchecked_return_type = "(string | null)[]")]
pub fn giveaways(
    #[wasm_bindgen(unchecked_param_type = "[string, string][]")] entries: &JsValue,
) -> Result<JsValue, JsError> {
    let blanked = |(answer, clue): &(String, String)| {
        giveaway::holds_answer(clue, answer).then(|| giveaway::with_answer_blanked(clue, answer))
    };
    Ok(to_js(&from_js::<Vec<_>>(entries)?.iter().map(blanked).collect::<Vec<_>>()))
}
