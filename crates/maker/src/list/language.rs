//! Capitals as a language makes them.

use std::borrow::Cow;
use std::str::FromStr;

use icu_casemap::CaseMapper;
use icu_locale_core::{LanguageIdentifier, subtags};

use super::ListError;

/// The language of a list, parsed from a tag such as `tr` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(subtags::Language);

impl Language {
    /// In Turkish the capital of `i` is `İ`, and Greek capitals have no accents.
    pub(super) fn capitals(self, word: &str) -> Cow<'_, str> {
        CaseMapper::new().uppercase_to_string(word, &self.0.into())
    }
}

impl FromStr for Language {
    type Err = ListError;

    fn from_str(tag: &str) -> Result<Self, ListError> {
        let tag = tag.replace('_', "-").parse::<LanguageIdentifier>();
        tag.map(|tag| Self(tag.language)).map_err(|_| ListError::new("give a tag such as tr, el or pt-BR"))
    }
}

/// Advice for words of no stated language, if one that they seem to be in would give other capitals.
pub(super) fn advice<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Option<&'static str> {
    let any_has = |letters: &str| words.clone().any(|word| word.contains(|c| letters.contains(c)));
    if any_has("ıİğĞ") && any_has("i") {
        Some("the capital of i was taken to be I (for Turkish, --language tr makes it İ)")
    } else {
        any_has("άέήίόύώ").then_some("accents were kept on Greek capitals (--language el takes them off)")
    }
}
