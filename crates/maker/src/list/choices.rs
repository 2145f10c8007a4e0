//! What a user may say about a list, instead of leaving it to be worked out.

use crosshunt_files::Encoding;

/// The parts of a [`ListReading`](super::ListReading) that are not to be worked out.
///
/// A column is named by its heading, by its letter, or by its number from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListChoices {
    /// The encoding of text that has no byte-order mark.
    pub encoding: Option<Encoding>,
    /// A sheet's name, or its number from 1.
    pub sheet: Option<String>,
    /// What stands between a word and its clue: any text, or one of `tab`, `space`, `spaces`,
    /// `every-space`, `brackets`, `part-of-speech`, `newline`, `labels`, `key`, `series` and `none`.
    /// A lone `,`, `;` or `|` means CSV.
    pub separator: Option<String>,
    /// Whether the first row is a title.
    pub title_row: Option<bool>,
    /// The column of the words, or `all` if every cell is a word.
    pub word_column: Option<String>,
    /// The column of the clues, or `none`.
    pub clue_column: Option<String>,
    /// Columns and values. A row is read only if, in each column named here, it has one of the values.
    pub filters: Vec<(String, String)>,
    /// Lines that are entries, though they would be left out or joined to the line above.
    pub used_lines: Vec<usize>,
    /// Whether words keep their articles, endings, parts of speech, pronunciations and footnote marks.
    pub keeps_trimmings: bool,
}

impl ListChoices {
    /// Everything that names a column, and so may be a heading.
    pub(super) fn column_names(&self) -> impl Iterator<Item = &str> {
        let filtered = self.filters.iter().map(|(column, _)| column);
        self.word_column.iter().chain(&self.clue_column).chain(filtered).map(String::as_str)
    }
}

/// Whether what a user typed names a heading, a sheet or a value. Case and spacing do not count.
pub(super) fn is_same_name(typed: &str, name: &str) -> bool {
    use crosshunt_core::text::{composed, one_line};

    let plain = |text| composed(&one_line(text)).to_lowercase();
    plain(typed) == plain(name)
}
