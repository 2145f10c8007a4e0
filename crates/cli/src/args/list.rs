//! The options that say how a word list is read, for every command that reads one.

use crosshunt_formats::{Encoding, Language};
use crosshunt_maker::{ListChoices, ListReader};

use super::Clues;
use super::values::{filter, yes_or_no};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Word list")]
pub(crate) struct ListOptions {
    /// The sheet of a workbook [default: the first with anything on it]
    #[arg(long, value_name = "NAME|N")]
    from_sheet: Option<String>,
    /// What stands between a word and its clue: any text, or tab, space, spaces, every-space, brackets, part-of-speech, newline, labels, key, series or none
    #[arg(long, allow_hyphen_values = true)]
    separator: Option<String>,
    /// Whether the first row is a title
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no(), hide_possible_values = true)]
    title_row: Option<bool>,
    /// Whether the list has a header row
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no(), hide_possible_values = true)]
    header: Option<bool>,
    /// The column of the words: a heading, a letter, a number, or all
    #[arg(long, value_name = "COLUMN")]
    word_column: Option<String>,
    /// The column of the clues: a heading, a letter, a number, or none
    #[arg(long, value_name = "COLUMN")]
    clue_column: Option<String>,
    /// Read only the rows with this value in this column; may be repeated
    #[arg(long = "where", value_name = "COLUMN=VALUE", value_parser = filter)]
    filters: Vec<(String, String)>,
    /// Read these lines as entries, though they were left out or joined to the line above
    #[arg(long, value_name = "N,N", value_delimiter = ',')]
    use_lines: Vec<usize>,
    /// Leave articles, endings, parts of speech, pronunciations and footnote marks on
    #[arg(long)]
    keep_trimmings: bool,
    #[command(flatten)]
    pub(crate) clues: Clues,
    /// The language, such as tr or el, for making capitals and for a sheet's or a page's own words
    #[arg(long, value_name = "TAG")]
    pub(crate) language: Option<Language>,
    /// Make CAFÉ into CAFE
    #[arg(long)]
    pub(crate) fold_accents: bool,
    /// Leave spaces and punctuation in the answers, as letters
    #[arg(long)]
    pub(crate) keep_punctuation: bool,
}

impl ListOptions {
    pub(crate) fn reader(&self) -> ListReader {
        ListReader::new()
            .header(self.header)
            .language(self.language)
            .fold_accents(self.fold_accents)
            .keep_punctuation(self.keep_punctuation)
    }

    pub(crate) fn is_about_a_file(&self) -> bool {
        let &Self { clues, language, fold_accents, keep_punctuation, .. } = self;
        *self != Self { clues, language, fold_accents, keep_punctuation, ..Self::default() }
    }

    pub(crate) fn choices(&self, encoding: Option<Encoding>) -> ListChoices {
        let mut choices = ListChoices::default();
        choices.encoding = encoding;
        choices.sheet.clone_from(&self.from_sheet);
        choices.separator.clone_from(&self.separator);
        choices.title_row = self.title_row;
        choices.word_column.clone_from(&self.word_column);
        choices.clue_column.clone_from(&self.clue_column);
        choices.filters.clone_from(&self.filters);
        choices.used_lines.clone_from(&self.use_lines);
        choices.keeps_trimmings = self.keep_trimmings;
        choices
    }
}
