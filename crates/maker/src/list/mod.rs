//! Reads word lists, as people save and type them.
//!
//! Text ([`plain_text`]) or a spreadsheet ([`spreadsheet`]) becomes [`rows`] of cells. The rows become a
//! title ([`table`]) and pairs of a word and a clue ([`columns`]), and here those become words, each
//! listed once.

mod columns;
mod headings;
mod plain_text;
mod rows;
#[cfg(feature = "spreadsheets")]
mod spreadsheet;
mod table;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt::Display;

use crosshunt_core::{Clue, text};

use crate::word::Spelling;
use crate::{Word, WordList};
use columns::Pair;
use rows::{Row, excerpt, token_count};
use table::Table;

/// How a zip file starts. Both .xlsx and .ods are zip files.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// How an .xls file starts, and also an .xlsx file that has a password.
const OLD_OFFICE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// Reads word lists. It works out the separator, the header and the order of the columns.
///
/// ```
/// use crosshunt_maker::ListReader;
///
/// let file = "Clue,Word\nA place for coffee,café\nCold and sweet,ice cream\n";
/// let list = ListReader::new().fold_accents(true).read(file.as_bytes())?;
///
/// let [cafe, ice_cream] = list.words() else { panic!("the header is not a word") };
/// assert_eq!(cafe.answer(), "CAFE");
/// assert_eq!(cafe.clue().text(), "A place for coffee");
/// assert_eq!(ice_cream.answer(), "ICECREAM");
/// assert_eq!(ice_cream.clue().enumeration(), Some("3,5"));
/// # Ok::<(), crosshunt_maker::ListError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct ListReader {
    header: Option<bool>,
    spelling: Spelling,
}

impl ListReader {
    /// The extensions that mark a file as a word list and not a puzzle. A .txt file may be either.
    #[doc(hidden)]
    pub const EXTENSIONS: [&'static str; 4] = ["csv", "tsv", "xlsx", "ods"];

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

    /// Reads the bytes of a file, and tells from them whether it is a spreadsheet or text, and in which
    /// encoding.
    ///
    /// # Errors
    /// The file is neither, or as for [`Self::read_text`] and [`Self::read_spreadsheet`].
    pub fn read(self, bytes: &[u8]) -> Result<WordList, ListError> {
        if bytes.starts_with(ZIP_SIGNATURE) {
            return self.read_spreadsheet(bytes);
        }
        if bytes.starts_with(OLD_OFFICE_SIGNATURE) {
            return Err(ListError::new(
                "this is an old or password-protected Office file: save it as .xlsx or .csv",
            ));
        }
        let text = crosshunt_formats::decode_text(bytes).map_err(ListError::new)?;
        self.read_text(&text)
    }

    /// Reads plain text, CSV or TSV.
    ///
    /// # Errors
    /// There are no words or too many, or a quotation mark is never closed.
    pub fn read_text(self, text: &str) -> Result<WordList, ListError> {
        let mut notes = Vec::new();
        let rows = plain_text::read_rows(text, &mut notes)?;
        self.read_rows(&rows, notes)
    }

    /// Reads the first sheet with anything on it, from an .xlsx or .ods file.
    ///
    /// # Errors
    /// The file is damaged, there are no words or too many, or the feature `spreadsheets` is off.
    pub fn read_spreadsheet(self, bytes: &[u8]) -> Result<WordList, ListError> {
        let mut notes = Vec::new();
        let rows = spreadsheet::read_rows(bytes, &mut notes)?;
        self.read_rows(&rows, notes)
    }

    /// Takes words and their clues as they are, and guesses no title, header or order. A clue may be
    /// empty. The notes count the pairs as lines, from 1.
    ///
    /// # Errors
    /// There are no words or too many.
    pub fn read_pairs<'a>(
        self,
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<WordList, ListError> {
        // One pair too many is enough to refuse the list, even if it never ends.
        let lines = 1..=WordList::MAX_WORDS + 1;
        let pairs = lines.zip(pairs).map(|(line, (word, clue))| Pair { line, word, clue }).collect();
        self.read_table(&Table { title: String::new(), pairs }, Vec::new())
    }

    fn read_rows(self, rows: &[Row], mut notes: Vec<String>) -> Result<WordList, ListError> {
        let table = table::interpret(rows, self.header, &mut notes);
        self.read_table(&table, notes)
    }

    fn read_table(self, table: &Table, mut notes: Vec<String>) -> Result<WordList, ListError> {
        if table.pairs.len() > WordList::MAX_WORDS {
            return Err(ListError::too_many_words());
        }
        let dotted_i = table.pairs.iter().any(|pair| pair.word.contains(['ı', 'İ']));
        let spelling = Spelling { dotted_i, ..self.spelling };

        let words = distinct_words(&table.pairs, spelling, &mut notes);
        if words.is_empty() {
            return Err(ListError::new("the list has no words"));
        }
        let notes = notes.iter().map(|note| text::one_line(note)).collect();
        Ok(WordList { title: text::one_line(&table.title), words, spelling, is_theme: false, notes })
    }
}

/// Turns pairs of cells into words, and merges those with the same answer.
fn distinct_words(pairs: &[Pair], spelling: Spelling, notes: &mut Vec<String>) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut seen = HashMap::new();
    for &Pair { line, word: written, clue } in pairs {
        let unbracketed = if spelling.keep_punctuation { None } else { without_brackets(written) };
        let word = spelling.word(unbracketed.as_deref().unwrap_or(written), clue);
        if word.answer.is_empty() {
            let cause = if written.is_empty() { "a clue but no word" } else { "no letters in its word" };
            notes.push(format!("line {line} has {cause}, and was left out"));
            continue;
        }
        // So many words in an answer are often a clue that was not set apart from it.
        let is_doubtful = token_count(written) > token_count(clue).max(2);
        if unbracketed.is_some() || is_doubtful {
            notes.push(format!("line {line}: \"{}\" was read as {}", excerpt(written), word.answer));
        }
        match seen.entry(word.answer.clone()) {
            Entry::Vacant(slot) => {
                slot.insert((words.len(), line));
                words.push(word);
            }
            Entry::Occupied(slot) => {
                let (index, first_line) = *slot.get();
                let clue = merge_clues(&words[index].clue, &word.clue);
                words[index].clue = clue;
                notes.push(format!(
                    "line {line}: {} is also on line {first_line}, and they were merged",
                    word.answer
                ));
            }
        }
    }
    words
}

/// `run` from `run (verb)`.
fn without_brackets(written: &str) -> Option<String> {
    let (before, rest) = written.split_once('(')?;
    let outside = [before, rest.split_once(')')?.1].concat();
    outside.contains(char::is_alphanumeric).then_some(outside)
}

/// Keeps both clues of a word that is listed twice.
fn merge_clues(first: &Clue, second: &Clue) -> Clue {
    let text = match (first.text(), second.text()) {
        (first, second) if first.contains(second) => first.to_owned(),
        ("", second) => second.to_owned(),
        (first, second) => format!("{first} / {second}"),
    };
    Clue::new(&text).with_enumeration(first.enumeration().or(second.enumeration()).unwrap_or_default())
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

/// Stands in for the reader of spreadsheets, so that [`ListReader`] has the same methods in every build.
#[cfg(not(feature = "spreadsheets"))]
mod spreadsheet {
    use super::{ListError, Row};

    pub(super) fn read_rows(_bytes: &[u8], _notes: &mut Vec<String>) -> Result<Vec<Row>, ListError> {
        Err(ListError::new("this build cannot read spreadsheets: save the list as .csv"))
    }
}
