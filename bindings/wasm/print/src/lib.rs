//! Sheets and downloads for the web app's maker. It is the largest module, and the last to be fetched.
//!
//! `web/src/maker/engine/print-worker.ts` is its only caller, and gives the JSON its types. Each function fails
//! as the one that it calls does, or if its JSON is not of that type. Nothing is decided here.

#![expect(clippy::missing_errors_doc, reason = "the crate says it once")]

use crosshunt_core::{Puzzle, Rules};
use crosshunt_formats::{Exporter, FileKind, Handout, Key, Paper, Printer, PuzzleFile, Sheet};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Job {
    /// As ipuz, one for each copy.
    puzzles: Vec<String>,
    rules: String,
    language: String,
    instructions: String,
    word_bank: bool,
    lower_case: bool,
    may_reveal: bool,
    #[serde(with = "PaperName")]
    paper: Paper,
    #[serde(with = "KeyName")]
    key: Key,
    large_print: bool,
    qr_codes: Vec<Vec<Vec<bool>>>,
}

#[derive(Deserialize)]
#[serde(remote = "Paper", rename_all = "lowercase")]
enum PaperName {
    A4,
    Letter,
}

#[derive(Deserialize)]
#[serde(remote = "Key", rename_all = "lowercase")]
enum KeyName {
    With,
    Without,
    Only,
}

/// Puzzles, and how they are to be handed out.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Sheets {
    first: PuzzleFile,
    copies: Vec<Puzzle>,
    printer: Printer,
    exporter: Exporter,
}

/// A file to download.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Download {
    /// Its contents.
    pub bytes: Vec<u8>,
    /// What it could not hold.
    pub warnings: Vec<String>,
}

#[wasm_bindgen]
impl Sheets {
    /// The sheets of a `Job`.
    #[wasm_bindgen(constructor)]
    pub fn new(job: &str) -> Result<Self, JsError> {
        let job: Job = serde_json::from_str(job)?;
        let rules = Rules::try_named(&job.rules)?;
        let files =
            job.puzzles.iter().map(|ipuz| PuzzleFile::from_ipuz(ipuz)).collect::<Result<Vec<_>, _>>()?;
        let mut handout = Handout::default();
        handout.language = (!job.language.is_empty()).then(|| job.language.parse()).transpose()?;
        handout.instructions = job.instructions;
        handout.word_bank = job.word_bank;
        handout.lower_case = job.lower_case;
        let printer = Printer::new()
            .paper(job.paper)
            .key(job.key)
            .sheet(Sheet::for_rules(rules))
            .large_print(job.large_print)
            .qr_codes(job.qr_codes);
        Ok(Self {
            copies: files.iter().map(|file| file.puzzle().clone()).collect(),
            first: files.into_iter().next().ok_or(JsError::new("there is no puzzle"))?,
            printer: printer.with_handout(&handout),
            exporter: Exporter::new().handout(handout).rules(rules).may_reveal(job.may_reveal),
        })
    }

    /// The characters that need another font.
    #[wasm_bindgen(js_name = lackingCharacters)]
    pub fn lacking_characters(&self) -> Result<String, JsError> {
        Ok(self.printer.lacking_characters(self.first.puzzle())?)
    }

    /// Adds a font that has been [unpacked](unpack_font).
    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&mut self, font: Vec<u8>) {
        self.printer = std::mem::take(&mut self.printer).spare_font(font);
    }

    /// JSON with the `count` of the pages, the `svgs` of the first so many, and the `warnings`.
    pub fn pages(&self, most: usize) -> Result<String, JsError> {
        let pages = self.printer.pages(&self.copies)?;
        let svgs = pages.svgs().take(most).collect::<Result<Vec<_>, _>>()?;
        Ok(json!({ "count": pages.count(), "svgs": svgs, "warnings": pages.warnings() }).to_string())
    }

    /// The file that a name's extension asks for. A picture may have the clues or be the grid alone.
    pub fn write(&self, name: &str, with_clues: bool) -> Result<Download, JsError> {
        let exporter = self.exporter.clone().printer(self.printer.clone().with_clues(with_clues));
        let written = exporter
            .other_copies(self.copies[1..].to_vec())
            .write(&self.first, FileKind::from_name(name)?)?;
        Ok(Download { bytes: written.bytes().to_vec(), warnings: written.warnings().to_vec() })
    }
}

/// A WOFF2 font as TrueType.
#[wasm_bindgen(js_name = unpackFont)]
pub fn unpack_font(woff2: &[u8]) -> Result<Vec<u8>, JsError> {
    wuff::decompress_woff2(woff2).map_err(|_| JsError::new("a font was damaged on its way here"))
}
