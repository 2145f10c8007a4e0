//! Writes clues for bare words, offline.
//!
//! ```
//! use crosshunt_clues::{ClueKind, ClueWriter};
//!
//! let words = ["dog", "cats", "quasar"];
//! let found = ClueWriter::new(ClueKind::Definitions).suggest(&words);
//! assert_eq!(found[1].best(), Some("Pets that purr"));
//! // Rarer words need WordNet.
//! assert_eq!(found[2].best(), None);
//!
//! let found = ClueWriter::new(ClueKind::Pictures).suggest(&words);
//! assert_eq!(found[0].best(), Some("🐕"));
//! ```

#![forbid(unsafe_code)]

mod definitions;
mod letters;
mod pictures;
mod rude;
mod wordnet;

use std::collections::HashSet;

use crosshunt_files::Language;
use serde::Deserialize;

pub use pictures::{NamedPicture, search_pictures};
pub use wordnet::{WordNet, WordNetError};

/// What a clue is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ClueKind {
    /// What an English word means, in the sense that suits the rest of its list.
    Definitions,
    /// An emoji.
    Pictures,
    /// The word's letters in another order: `dgeab`.
    Jumbles,
    /// The word with some letters missing: `b__ge`.
    Gaps,
}

/// The clues that were found for one word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Suggestions {
    clues: Vec<String>,
    is_sure: bool,
}

impl Suggestions {
    /// Up to `most` different clues, in their order.
    fn first(most: usize, found: impl Iterator<Item = String>) -> Self {
        let mut seen = HashSet::new();
        let clues: Vec<String> = found.filter(|clue| seen.insert(clue.clone())).take(most).collect();
        Self { is_sure: !clues.is_empty(), clues }
    }

    /// All of them, the best first.
    pub fn clues(&self) -> &[String] {
        &self.clues
    }

    /// The best, unless it is too doubtful to be used without asking.
    pub fn best(&self) -> Option<&str> {
        self.clues.first().filter(|_| self.is_sure).map(String::as_str)
    }
}

/// Suggests clues of one kind. The same words and settings always give the same clues.
#[derive(Clone, Copy, Debug)]
pub struct ClueWriter<'a> {
    kind: ClueKind,
    language: Option<Language>,
    wordnet: Option<&'a WordNet>,
    are_related: bool,
}

impl<'a> ClueWriter<'a> {
    /// One that has only the built-in clues and pictures.
    pub fn new(kind: ClueKind) -> Self {
        Self { kind, language: None, wordnet: None, are_related: true }
    }

    /// Says which language the words are in. Otherwise that is guessed from the words that have pictures.
    #[must_use]
    pub fn language(self, language: Option<Language>) -> Self {
        Self { language, ..self }
    }

    /// Takes the definitions that are not built in from WordNet.
    #[must_use]
    pub fn wordnet(self, wordnet: Option<&'a WordNet>) -> Self {
        Self { wordnet, ..self }
    }

    /// Says whether the words may be on one subject. Those of a filled grid are not, and get their commonest senses.
    #[must_use]
    pub fn related(self, are_related: bool) -> Self {
        Self { are_related, ..self }
    }

    /// Whether there can be definitions for these words.
    pub fn is_english(&self, words: &[&str]) -> bool {
        pictures::language_of(words, self.language) == "en"
    }

    /// The suggestions for each word of a list, as it is written there.
    pub fn suggest(&self, words: &[&str]) -> Vec<Suggestions> {
        match self.kind {
            ClueKind::Definitions if self.is_english(words) => {
                definitions::suggest(words, self.wordnet, self.are_related)
            }
            ClueKind::Definitions => vec![Suggestions::default(); words.len()],
            ClueKind::Pictures => pictures::suggest(words, &pictures::language_of(words, self.language)),
            ClueKind::Jumbles => letters::jumbles(words, self.language),
            ClueKind::Gaps => letters::gaps(words, self.language),
        }
    }
}

/// The lines of one of the files in `data`, without its comments.
fn data_lines(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.starts_with("# "))
}
