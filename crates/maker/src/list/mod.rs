//! Word lists, as people save and type them.
//!
//! Text or a spreadsheet becomes rows of cells. The rows become a title and pairs of a word and a
//! clue, and those become words.

mod columns;
mod error;
mod headings;
mod rows;
mod sheet;
mod table;
mod typed;
mod words;

use crosshunt_core::text;

use crate::WordList;
use crate::word::Spelling;
use columns::Pair;
pub use error::ListError;
use rows::Row;
use table::Table;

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
        self.read_rows(&rows, notes)
    }

    /// Reads the first sheet with anything on it, from an .xlsx or .ods file.
    ///
    /// # Errors
    /// The file is damaged, or there are no words or too many.
    pub fn read_spreadsheet(self, bytes: &[u8]) -> Result<WordList, ListError> {
        let mut notes = Vec::new();
        let rows = sheet::read(bytes, &mut notes)?;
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
        let pairs =
            (1..=WordList::MAX_WORDS + 1).zip(pairs).map(|(line, (word, clue))| Pair { line, word, clue });
        self.read_table(&Table { title: String::new(), pairs: pairs.collect() }, Vec::new())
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

        let words = words::spell(&table.pairs, spelling, &mut notes);
        if words.is_empty() {
            return Err(ListError::new("the list has no words"));
        }
        let notes = notes.iter().map(|note| text::one_line(note)).collect();
        Ok(WordList { title: text::one_line(&table.title), words, spelling, is_theme: false, notes })
    }
}
