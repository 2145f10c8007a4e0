//! A language, and how it makes capitals and small letters.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use icu_casemap::CaseMapper;
use icu_locale_core::{LanguageIdentifier, subtags};
use serde::{Deserialize, Serialize};

use crate::ReadError;

/// A language, parsed from a tag such as `tr` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language(subtags::Language, Option<subtags::Script>, Option<subtags::Region>);

impl Language {
    /// In Turkish the capital of `i` is `İ`, and Greek capitals have no accents.
    pub fn capitals(self, word: &str) -> Cow<'_, str> {
        CaseMapper::new().uppercase_to_string(word, &self.0.into())
    }

    /// Whether it is this language, of any country. Plain `zh` is Chinese in simplified characters.
    #[doc(hidden)]
    pub fn is(self, tag: &str) -> bool {
        let is_traditional = match (self.1, self.2) {
            (Some(script), _) => script.as_str() == "Hant",
            (None, country) => country.is_some_and(|country| ["TW", "HK", "MO"].contains(&country.as_str())),
        };
        self.0.as_str() == tag && !(tag == "zh" && is_traditional)
    }

    /// Whether it is the English of a country that spells COLOUR with a U.
    #[doc(hidden)]
    pub fn has_british_spellings(self) -> bool {
        self.is("en")
            && self
                .2
                .is_some_and(|country| ["GB", "UK", "IE", "AU", "NZ", "ZA", "IN"].contains(&country.as_str()))
    }

    /// It does without the tables of `capitals`, which a player's browser would have to fetch.
    #[doc(hidden)]
    pub fn small_letters(language: Option<Self>, word: &str) -> String {
        let has_dotless_i = language.is_some_and(|language| ["tr", "az"].contains(&language.0.as_str()));
        // `İ` would otherwise become an `i` with a second dot.
        word.replace('I', if has_dotless_i { "ı" } else { "i" }).replace('İ', "i").to_lowercase()
    }
}

impl FromStr for Language {
    type Err = ReadError;

    fn from_str(tag: &str) -> Result<Self, ReadError> {
        match tag.replace('_', "-").parse::<LanguageIdentifier>() {
            Ok(tag) => Ok(Self(tag.language, tag.script, tag.region)),
            Err(_) => Err(ReadError::new("give a tag such as tr, el or pt-BR")),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        LanguageIdentifier::from((self.0, self.1, self.2)).fmt(f)
    }
}

impl TryFrom<String> for Language {
    type Error = ReadError;

    fn try_from(text: String) -> Result<Self, ReadError> {
        text.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.to_string()
    }
}
