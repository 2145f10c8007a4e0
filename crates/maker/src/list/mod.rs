//! Word lists, as people save and type them.
//!
//! Text or a spreadsheet becomes rows of cells. The rows become a title and pairs of a word and a
//! clue, and those become [`Word`]s.

mod columns;
mod headings;
mod rows;
mod sheet;
mod table;
mod typed;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt::Display;

use crosshunt_core::{Clue, text};

use crate::Word;
use crate::word::Spelling;
use rows::Row;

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

/// Why a list could not be read. The message names the cause and the place, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ListError(String);

impl ListError {
    fn new(cause: impl Display) -> Self {
        Self(text::printable(&cause.to_string()).into_owned())
    }

    fn too_many_words() -> Self {
        Self::new(format_args!("a list holds at most {} words, and this one has more", WordList::MAX_WORDS))
    }
}

/// Reads word lists. It works out the separator, the header and the order of the columns.
#[derive(Clone, Copy, Debug, Default)]
pub struct ListReader {
    header: Option<bool>,
    spelling: Spelling,
}

impl ListReader {
    /// A reader that keeps accents, and turns spaces and punctuation into enumerations.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says whether the list has a header row, instead of leaving that to be worked out.
    #[must_use]
    pub fn header(self, header: Option<bool>) -> Self {
        Self { header, ..self }
    }

    /// Makes CAFÉ into CAFE.
    #[must_use]
    pub fn fold_accents(mut self, fold: bool) -> Self {
        self.spelling.fold_accents = fold;
        self
    }

    /// Leaves spaces and punctuation in the answers, as letters.
    #[must_use]
    pub fn keep_punctuation(mut self, keep: bool) -> Self {
        self.spelling.keep_punctuation = keep;
        self
    }

    /// Reads plain text, CSV or TSV.
    ///
    /// # Errors
    /// There are no words or too many, or a quotation mark is never closed.
    pub fn read_text(self, text: &str) -> Result<WordList, ListError> {
        let mut notes = Vec::new();
        let rows = typed::split(text, &mut notes)?;
        self.read_rows(rows, notes)
    }

    /// Reads the first sheet with anything on it, from an .xlsx or .ods file.
    ///
    /// # Errors
    /// The file is damaged, or there are no words or too many.
    pub fn read_spreadsheet(self, bytes: &[u8]) -> Result<WordList, ListError> {
        let mut notes = Vec::new();
        let rows = sheet::read(bytes, &mut notes)?;
        self.read_rows(rows, notes)
    }

    fn read_rows(self, rows: Vec<Row>, mut notes: Vec<String>) -> Result<WordList, ListError> {
        let table = table::interpret(&rows, self.header, &mut notes);
        if table.pairs.len() > WordList::MAX_WORDS {
            return Err(ListError::too_many_words());
        }
        let dotted_i = table.pairs.iter().any(|pair| pair.word.contains(['ı', 'İ']));
        let spelling = Spelling { dotted_i, ..self.spelling };

        let mut words: Vec<Word> = Vec::new();
        let mut seen = HashMap::new();
        for columns::Pair { line, word: written, clue } in table.pairs {
            let bare = if spelling.keep_punctuation { None } else { without_aside(written) };
            let word = spelling.word(bare.as_deref().unwrap_or(written), clue);
            if word.answer.is_empty() {
                let cause = if written.is_empty() { "a clue but no word" } else { "no letters in its word" };
                notes.push(format!("line {line} has {cause}, and was left out"));
                continue;
            }
            // So many words in an answer are often a clue that was not set apart from it.
            let is_doubtful = rows::token_count(written) > rows::token_count(clue).max(2);
            if bare.is_some() || is_doubtful {
                notes.push(format!("line {line}: \"{}\" was read as {}", excerpt(written), word.answer));
            }
            match seen.entry(word.answer.clone()) {
                Entry::Vacant(slot) => {
                    slot.insert((words.len(), line));
                    words.push(word);
                }
                Entry::Occupied(slot) => {
                    let (index, first_line) = *slot.get();
                    let clue = merge(&words[index].clue, &word.clue);
                    words[index].clue = clue;
                    notes.push(format!(
                        "line {line}: {} is also on line {first_line}, and they were merged",
                        word.answer
                    ));
                }
            }
        }
        if words.is_empty() {
            return Err(ListError::new("the list has no words"));
        }
        let notes = notes.iter().map(|note| text::one_line(note)).collect();
        Ok(WordList { title: text::one_line(&table.title), words, spelling, is_theme: false, notes })
    }
}

/// `run` from `run (verb)`.
fn without_aside(written: &str) -> Option<String> {
    let (before, rest) = written.split_once('(')?;
    let bare = [before, rest.split_once(')')?.1].concat();
    bare.contains(char::is_alphanumeric).then_some(bare)
}

/// Keeps both clues of a word that is listed twice.
fn merge(first: &Clue, second: &Clue) -> Clue {
    let text = match (first.text(), second.text()) {
        (first, second) if first.contains(second) => first.to_owned(),
        ("", second) => second.to_owned(),
        (first, second) => format!("{first} / {second}"),
    };
    Clue::new(&text).with_enumeration(first.enumeration().or(second.enumeration()).unwrap_or_default())
}

/// The start of a text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(50) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
