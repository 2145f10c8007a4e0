use crate::Word;
use crate::word::Spelling;

/// Words to make a puzzle from. No two have the same answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    pub(crate) title: String,
    pub(crate) words: Vec<Word>,
    pub(crate) spelling: Spelling,
    /// A theme is a stock to draw from, where any other list is wanted whole.
    pub(crate) is_theme: bool,
    pub(crate) notes: Vec<String>,
}

impl WordList {
    /// The most words in a list.
    pub const MAX_WORDS: usize = 20_000;

    /// The title above the words, or an empty string.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The words, in the order of the list.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// What was assumed, merged or passed over in reading. Show these to the list's author.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
