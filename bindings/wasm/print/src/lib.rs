//! Sheets and downloads for the web app's maker. It is the largest module, and the last to be fetched.
//!
//! Each function fails as the one that it calls does, or if an argument is not of its type. Nothing is decided here.

#![expect(clippy::missing_errors_doc, reason = "the crate says it once")]

use std::collections::BTreeSet;

use crosshunt_formats::{Exporter, FileKind, Handout, Key, Printer, PuzzleFile, Written};
use crosshunt_wasm_boundary::{from_js, to_js};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

crosshunt_wasm_boundary::declare!("print": PrintJob, PrintedPages);

#[derive(Serialize, TS)]
struct PrintedPages {
    count: usize,
    /// The first so many.
    svgs: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct PrintJob {
    /// As ipuz, one for each copy.
    puzzles: Vec<String>,
    #[ts(type = "Handout")]
    handout: Handout,
    /// Whether the answers are wanted, in place of the pupils' sheets.
    is_key: bool,
    qr_codes: Vec<Vec<Vec<bool>>>,
}

/// Puzzles, and how they are to be handed out.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Sheets {
    copies: Vec<PuzzleFile>,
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
    /// The sheets of a job.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "PrintJob")] job: &JsValue) -> Result<Self, JsError> {
        let PrintJob { puzzles, handout, is_key, qr_codes } = from_js(job)?;
        let copies = puzzles.iter().map(|ipuz| PuzzleFile::from_ipuz(ipuz)).collect::<Result<Vec<_>, _>>()?;
        if copies.is_empty() {
            return Err(JsError::new("there is no puzzle"));
        }
        let key = if is_key { Key::Only } else { Key::default() };
        let printer = Printer::new().handout(handout.clone()).key(key).qr_codes(qr_codes);
        Ok(Self { copies, printer, exporter: Exporter::new().handout(handout) })
    }

    /// The characters that need another font.
    #[wasm_bindgen(js_name = lackingCharacters)]
    pub fn lacking_characters(&self) -> Result<String, JsError> {
        Ok(self.printer.lacking_characters(&self.copies[0])?)
    }

    /// Adds a font that has been [unpacked](unpack_font).
    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&mut self, font: Vec<u8>) {
        self.printer = std::mem::take(&mut self.printer).spare_font(font);
    }

    /// The emoji that are clues.
    pub fn pictures(&self) -> Vec<String> {
        self.copies
            .iter()
            .flat_map(|copy| Printer::pictures_in(copy.puzzle()))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    /// Adds the art for one of those.
    #[wasm_bindgen(js_name = addPicture)]
    pub fn add_picture(&mut self, emoji: String, svg: String) {
        self.printer = std::mem::take(&mut self.printer).spare_picture(emoji, svg);
    }

    /// The pages, with at most so many drawn.
    #[wasm_bindgen(unchecked_return_type = "PrintedPages")]
    pub fn pages(&self, most: usize) -> Result<JsValue, JsError> {
        let pages = self.printer.pages(&self.copies)?;
        let svgs = pages.svgs().take(most).collect::<Result<Vec<_>, _>>()?;
        Ok(to_js(&PrintedPages { count: pages.count(), svgs, warnings: pages.warnings().to_vec() }))
    }

    /// The file that a name's extension asks for. A picture may have the clues or be the grid alone.
    pub fn write(&self, name: &str, with_clues: bool) -> Result<Download, JsError> {
        let exporter = self.exporter.clone().printer(self.printer.clone().with_clues(with_clues));
        let written = exporter
            .other_copies(self.copies[1..].iter().map(|copy| copy.puzzle().clone()).collect())
            .write(&self.copies[0], FileKind::from_name(name)?)?;
        Ok(Download::of(&written))
    }
}

impl Download {
    fn of(written: &Written) -> Self {
        Self { bytes: written.bytes().to_vec(), warnings: written.warnings().to_vec() }
    }
}

/// Several puzzles for one PDF.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Booklet(crosshunt_formats::Booklet);

#[wasm_bindgen]
impl Booklet {
    /// One with no puzzles yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the first copy of some sheets.
    pub fn add(&mut self, sheets: &Sheets) {
        self.0 = std::mem::take(&mut self.0).puzzle(sheets.copies[0].clone(), sheets.printer.clone());
    }

    /// The pupils' sheets, or their keys.
    pub fn write(&self, is_key: bool) -> Result<Download, JsError> {
        Ok(Download::of(&self.0.pdf(if is_key { Key::Only } else { Key::Apart })?))
    }
}

/// A WOFF2 font as TrueType.
#[wasm_bindgen(js_name = unpackFont)]
pub fn unpack_font(woff2: &[u8]) -> Result<Vec<u8>, JsError> {
    wuff::decompress_woff2(woff2).map_err(|_| JsError::new("a font was damaged on its way here"))
}
