//! Sheets and downloads for the web app's maker. It is the largest module, and the last to be fetched.
//!
//! Each function fails as the one that it calls does, or if an argument is not of its type. Nothing is decided here.

#![expect(clippy::missing_errors_doc, reason = "the crate says it once")]

use crosshunt_formats::{Exporter, FileKind, Handout, Key, Printer, PuzzleFile};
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
        Ok(Download { bytes: written.bytes().to_vec(), warnings: written.warnings().to_vec() })
    }
}

/// A WOFF2 font as TrueType.
#[wasm_bindgen(js_name = unpackFont)]
pub fn unpack_font(woff2: &[u8]) -> Result<Vec<u8>, JsError> {
    wuff::decompress_woff2(woff2).map_err(|_| JsError::new("a font was damaged on its way here"))
}
