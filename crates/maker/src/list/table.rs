//! A list as it was read: its cells, the reading, and the words that follow from them.

use crosshunt_core::Warning;
use crosshunt_core::text::quoted;

use super::arrangement::{self, with_role};
use super::cells::{self, Source, listed};
use super::text::Separator;
use super::{ColumnPair, ListError, ListPair, ListReading, ListRow, RowRole, require_words};
use crate::{Word, WordList};

/// The cells of a list, and how they were read. [`ListReader::table`](super::ListReader::table) gives one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListTable {
    rows: Vec<ListRow>,
    reading: ListReading,
    sheets: Vec<String>,
    list: WordList,
    reading_notes: Vec<Warning>,
}

impl ListTable {
    pub(super) fn new(Source { rows, reading, sheets, notes, .. }: Source, list: WordList) -> Self {
        Self { rows, reading, sheets, list, reading_notes: notes }
    }

    /// `A` for column 0, and `AA` for column 26.
    pub fn column_name(column: usize) -> String {
        cells::column_name(column)
    }

    /// The rows that have any text.
    pub fn rows(&self) -> &[ListRow] {
        &self.rows
    }

    /// How the rows were read.
    pub fn reading(&self) -> &ListReading {
        &self.reading
    }

    /// The names of all the sheets of a spreadsheet. Hidden ones come last.
    pub fn sheets(&self) -> &[String] {
        &self.sheets
    }

    /// The words, of which there may be none.
    pub fn words(&self) -> &[Word] {
        self.list.words()
    }

    /// What was doubtful, merged or passed over. Show these to the list's author.
    pub fn notes(&self) -> &[String] {
        self.list.notes()
    }

    /// The same with their lines and their advice.
    pub fn advised_notes(&self) -> &[Warning] {
        self.list.advised_notes()
    }

    /// The words and clues as they were written, for an editor to [read again](super::ListReader::read_edited).
    pub fn pairs(&self) -> Vec<ListPair> {
        arrangement::pairs(&self.rows, &self.reading.columns).map(ListPair::from).collect()
    }

    /// The notes that reading those again would not give: on the file, its rows and its columns.
    pub fn reading_notes(&self) -> &[Warning] {
        &self.reading_notes
    }

    /// The title above the words, or an empty string.
    pub fn title(&self) -> &str {
        self.list.title()
    }

    /// The reading in one line: `UTF-8, split at commas, no header, words in column A, clues in column B`.
    pub fn summary(&self) -> String {
        let reading = &self.reading;
        let filtered = with_role(&self.rows, RowRole::Filtered).count();
        let columns = |what: &str, pick: fn(&ColumnPair) -> Option<usize>| {
            let columns: Vec<_> = reading.columns.iter().filter_map(pick).collect();
            let names = listed(columns.iter().map(|&column| self.described(column)));
            match columns.len() {
                0 => format!("no {what}"),
                1 => format!("{what} in column {names}"),
                _ => format!("{what} in columns {names}"),
            }
        };
        let parts = [
            reading.encoding.clone(),
            reading.sheet.as_deref().map(|name| format!("sheet {}", quoted(name))),
            reading.separator.as_deref().map(|name| Separator::named(name).described()),
            reading.title_line.map(|line| format!("title on line {line}")),
            Some(reading.header_line.map_or("no header".to_owned(), |line| format!("header on line {line}"))),
            Some(columns("words", |pair| Some(pair.word))),
            Some(columns("clues", |pair| pair.clue)),
            (filtered > 0)
                .then(|| format!("{} filtered out", crosshunt_core::text::counted(filtered, "row"))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn described(&self, column: usize) -> String {
        let header = with_role(&self.rows, RowRole::Header).next();
        match header.map_or("", |row| row.cell(column)) {
            "" => Self::column_name(column),
            heading => format!("{} {}", Self::column_name(column), quoted(heading)),
        }
    }

    /// The table with [these clues](WordList::with_missing_clues) for its words. Its cells stay as they were.
    #[must_use]
    pub fn with_missing_clues(self, clue_for: impl FnMut(usize) -> Option<String>) -> Self {
        Self { list: self.list.with_missing_clues(clue_for), ..self }
    }

    /// The list to make a puzzle from.
    ///
    /// # Errors
    /// It has no words.
    pub fn into_list(self) -> Result<WordList, ListError> {
        require_words(self.list)
    }
}
