//! The sheet's and the page's own words, such as Across and Check, in each language of ../languages.
//!
//! A language's file is JSON. Its `sheet` and `page` each give a translation for an English text, in which
//! `{0}` and `{1}` stand for what varies. A sheet may also use the page's words.

use std::sync::OnceLock;

use crosshunt_core::{Puzzle, text};
use serde_json::Value;

use crate::Language;

macro_rules! files {
    ($($tag:literal)*) => {
        &[$(($tag, include_str!(concat!("../languages/", $tag, ".json"))),)*]
    };
}

const FILES: &[(&str, &str)] = files!("ar" "de" "el" "es" "fr" "he" "hi" "it" "ja" "pt" "ru" "th" "tr" "zh");

/// Those of one language.
#[derive(Debug)]
pub struct Wording {
    language: Option<Language>,
    /// Null for English, and for a language that has no file.
    file: &'static Value,
}

impl Wording {
    /// They are English for a language that has no file.
    pub fn of(language: Option<Language>) -> Self {
        static PARSED: [OnceLock<Value>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let index = FILES.iter().position(|(tag, _)| language.is_some_and(|language| language.is(tag)));
        let parse = |index: usize| serde_json::from_str(FILES[index].1).expect("a test reads every language");
        Self {
            language,
            file: index.map_or(&Value::Null, |index| PARSED[index].get_or_init(|| parse(index))),
        }
    }

    /// Whether they are not English.
    pub fn is_translated(&self) -> bool {
        !self.file.is_null()
    }

    /// Whether headings and lists start on the right. The language decides, or else the clues, or else the grid.
    pub fn is_right_to_left(&self, puzzle: &Puzzle) -> bool {
        if self.is_translated() || self.is_english() {
            self.file["direction"] == "rtl"
        } else if puzzle.has_clues() {
            text::is_right_to_left(puzzle.entries().iter().map(|entry| entry.clue().text()))
        } else {
            puzzle.is_right_to_left()
        }
    }

    /// For the author, if their language has no file.
    pub fn warning(&self) -> Option<String> {
        let language = self.language.filter(|_| !self.is_translated() && !self.is_english())?;
        let tags: Vec<_> = FILES.iter().map(|&(tag, _)| tag).collect();
        Some(format!(
            "its own words are in English, since they are not in {language} but only {}",
            tags.join(" ")
        ))
    }

    fn is_english(&self) -> bool {
        self.language.is_some_and(|language| language.is("en"))
    }

    /// One text.
    pub fn get(&self, english: &str) -> String {
        let translated = ["sheet", "page"].into_iter().find_map(|part| self.file[part][english].as_str());
        translated.unwrap_or(english).to_owned()
    }

    /// One text, with a value for its `{0}`.
    pub fn with(&self, english: &str, value: impl ToString) -> String {
        self.get(english).replace("{0}", &value.to_string())
    }

    /// Every translation that a sheet might use, run together.
    pub fn of_any_sheet(&self) -> String {
        let parts = ["sheet", "page"].into_iter().filter_map(|part| self.file[part].as_object());
        parts.flat_map(|texts| texts.values()).filter_map(Value::as_str).collect()
    }

    /// All the page's texts, by their English.
    pub fn of_page(&self) -> &Value {
        &self.file["page"]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_the_same_texts_and_says_where_they_come_from() {
        let files: Vec<&Value> = FILES.iter().map(|(tag, _)| Wording::of(tag.parse().ok()).file).collect();
        assert!(files.len() >= 12);
        for (file, part) in files.iter().flat_map(|file| [(file, "sheet"), (file, "page")]) {
            assert!(file["about"].as_str().unwrap().contains("Model-translated"));
            let texts = file[part].as_object().unwrap();
            assert!(texts.keys().eq(files[0][part].as_object().unwrap().keys()), "{}", file["about"]);
            for (english, translated) in texts {
                assert_eq!(
                    english.contains("{0}"),
                    translated.as_str().unwrap().contains("{0}"),
                    "{translated}"
                );
            }
        }
    }
}
