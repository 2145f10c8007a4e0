//! Clues for the web app's maker. It is fetched only when they are asked for.
//!
//! Each function fails if an argument is not of its type. Nothing is decided here.

#![expect(clippy::missing_errors_doc, reason = "the crate says it once")]

use crosshunt_clues::{ClueKind, ClueWriter, WordNet};
use crosshunt_files::Language;
use crosshunt_wasm_boundary::{from_js, to_js};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

crosshunt_wasm_boundary::declare!("clues": ClueRequest, Suggested, NamedPicture);

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct ClueRequest {
    #[ts(type = r#""definitions" | "pictures" | "jumbles" | "gaps""#)]
    kind: ClueKind,
    words: Vec<String>,
    #[ts(type = "string | null")]
    language: Option<Language>,
    are_related: bool,
}

impl ClueRequest {
    fn writer<'a>(&self) -> ClueWriter<'a> {
        ClueWriter::new(self.kind).language(self.language).related(self.are_related)
    }

    fn words(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).collect()
    }
}

#[derive(Serialize, TS)]
struct Suggested<'a> {
    /// The one that may be used unasked.
    best: Option<&'a str>,
    clues: &'a [String],
}

#[derive(Serialize, TS)]
struct NamedPicture {
    picture: &'static str,
    name: &'static str,
}

/// What clues are written from.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Clues(Option<WordNet>);

#[wasm_bindgen]
impl Clues {
    /// The built-in ones.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the pack that the app's build made and compressed.

    #[wasm_bindgen(js_name = addWordNet)]
    pub fn add_wordnet(&mut self, mut compressed: &[u8]) -> Result<(), JsError> {
        let mut pack = Vec::new();
        brotli_decompressor::BrotliDecompress(&mut compressed, &mut pack)?;
        self.0 = Some(WordNet::from_pack(String::from_utf8(pack)?));
        Ok(())
    }

    /// The suggestions for each word.
    #[wasm_bindgen(unchecked_return_type = "Suggested[]")]
    pub fn suggest(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ClueRequest")] request: &JsValue,
    ) -> Result<JsValue, JsError> {
        let request: ClueRequest = from_js(request)?;
        let found = request.writer().wordnet(self.0.as_ref()).suggest(&request.words());
        Ok(to_js(
            &found.iter().map(|it| Suggested { best: it.best(), clues: it.clues() }).collect::<Vec<_>>(),
        ))
    }
}

/// Whether there can be definitions for the words.
#[wasm_bindgen(js_name = isEnglish)]
pub fn is_english(
    #[wasm_bindgen(unchecked_param_type = "ClueRequest")] request: &JsValue,
) -> Result<bool, JsError> {
    let request: ClueRequest = from_js(request)?;
    Ok(request.writer().is_english(&request.words()))
}

/// The pictures whose names start so.
#[wasm_bindgen(js_name = searchPictures, unchecked_return_type = "NamedPicture[]")]
pub fn search_pictures(query: &str, language: &str) -> JsValue {
    let found = crosshunt_clues::search_pictures(query, language.parse().ok());
    to_js(&found.iter().map(|it| NamedPicture { picture: it.picture, name: it.name }).collect::<Vec<_>>())
}
