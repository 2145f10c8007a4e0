//! Reads word lists, as people save and type them.
//!
//! [`text`] or a [`spreadsheet`] becomes one table of [`cells`]. The [`arrangement`] finds its [`title`],
//! its [`header`], its [`strays`] and its [`columns`], wherever the user's [`choices`] leave them open, and takes
//! the [`trimmings`] off. One measure, the [`likeness`] of a cell to a word, decides between separators and between
//! columns. The outcome is a [`reading`], which gives the pairs of cells that become [`words`], with any [`doubts`].

mod any_text;
mod arrangement;
mod cells;
mod choices;
mod columns;
mod doubts;
mod error;
mod furniture;
mod header;
mod headings;
mod likeness;
mod other_files;
mod reading;
mod script;
#[cfg(feature = "spreadsheets")]
mod spreadsheet;
mod strays;
mod survey;
mod table;
mod text;
mod title;
mod trimmings;
mod words;

use crosshunt_core::Warning;
use crosshunt_files::{Decoded, Language};

use crate::WordList;
use crate::word::Spelling;
pub use any_text::text_of_file;
use cells::Source;
pub use cells::{ListRow, RowRole};
pub use choices::ListChoices;
pub use doubts::Doubt;
pub use error::ListError;
pub use reading::{ColumnPair, ListReading};
pub use table::ListTable;
pub use words::ListPair;
use words::Pair;
pub(crate) use words::note_on_unclued;

/// How a zip file starts. Both .xlsx and .ods are zip files.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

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
///
/// To see how a list was read, or to overrule that, use [`ListReader::table`].
#[derive(Clone, Copy, Debug, Default)]
pub struct ListReader {
    header: Option<bool>,
    language: Option<Language>,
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

    /// Makes capitals as this language does.
    #[must_use]
    pub fn language(self, language: Option<Language>) -> Self {
        Self { language, ..self }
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
        self.table(bytes, &ListChoices::default())?.into_list()
    }

    /// Reads plain text, CSV or TSV.
    ///
    /// # Errors
    /// There are no words or too many, or a quotation mark is never closed.
    pub fn read_text(self, text: &str) -> Result<WordList, ListError> {
        let choices = &ListChoices::default();
        self.interpret(text::read(text, choices)?, choices)?.into_list()
    }

    /// Reads the first sheet with anything on it, from an .xlsx or .ods file.
    ///
    /// # Errors
    /// The file is damaged, there are no words or too many, or the feature `spreadsheets` is off.
    pub fn read_spreadsheet(self, bytes: &[u8]) -> Result<WordList, ListError> {
        let choices = &ListChoices::default();
        self.interpret(spreadsheet::read(bytes, choices)?, choices)?.into_list()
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
        let pairs = (1..).zip(pairs).map(|(line, (word, clue))| Pair { line, word, clue });
        require_words(self.list(&words::within_limit(pairs)?, "", Vec::new()))
    }

    /// The same for the [pairs of a table](ListTable::pairs) that is being edited. There may be no words.
    ///
    /// # Errors
    /// There are too many.
    pub fn read_edited(self, pairs: &[ListPair]) -> Result<WordList, ListError> {
        let pairs = pairs.iter().map(ListPair::borrowed).filter(Pair::has_text);
        Ok(self.list(&words::within_limit(pairs)?, "", Vec::new()))
    }

    /// The doubtful ones among such pairs, each with its mend.
    pub fn doubts(self, pairs: &[ListPair]) -> Vec<Doubt> {
        let pairs: Vec<_> = pairs.iter().map(ListPair::borrowed).filter(Pair::has_text).collect();
        let norm = doubts::Norm::of(&pairs);
        pairs
            .into_iter()
            .filter_map(|pair| norm.doubt(pair, &words::spell(pair, self.spelling, self.language)))
            .collect()
    }

    /// The letters that a word becomes, of which there may be none.
    pub fn answer_for(self, written: &str) -> String {
        let pair = Pair { line: 0, word: written.trim(), clue: "" };
        words::spell(pair, self.spelling, self.language).answer
    }

    /// Reads a file into its cells, and says how they are read. A table without words is no error, so that
    /// it can be looked at.
    ///
    /// ```
    /// use crosshunt_maker::{ListChoices, ListReader};
    ///
    /// let mut choices = ListChoices::default();
    /// choices.word_column = Some("Spanish".to_owned());
    /// let table = ListReader::new().table(b"English,Spanish\ndog,perro\ncat,gato\n", &choices)?;
    ///
    /// assert_eq!(table.reading().header_line, Some(1));
    /// assert_eq!(table.rows()[1].cells, ["dog", "perro"]);
    /// assert_eq!(table.into_list()?.words()[0].answer(), "PERRO");
    /// # Ok::<(), crosshunt_maker::ListError>(())
    /// ```
    ///
    /// # Errors
    /// The file is no list, is damaged or is past a limit, or a choice names what it does not have.
    pub fn table(self, bytes: &[u8], choices: &ListChoices) -> Result<ListTable, ListError> {
        if bytes.starts_with(ZIP_SIGNATURE) {
            return self.interpret(spreadsheet::read(bytes, choices)?, choices);
        }
        other_files::refuse(bytes)?;
        if choices.sheet.is_some() {
            return Err(ListError::new("this is text, so it has no sheet to choose"));
        }
        let decoded = Decoded::new(bytes, choices.encoding).map_err(ListError::new)?;
        let mut source = text::read(&decoded.text, choices)?;
        source.reading.encoding = Some(decoded.encoding.to_string());
        source.notes.splice(..0, decoded.doubt);
        self.interpret(source, choices)
    }

    fn interpret(self, source: Source, choices: &ListChoices) -> Result<ListTable, ListError> {
        let keeps_trimmings = choices.keeps_trimmings || self.spelling.keep_punctuation;
        let source = source.arranged(self.header, &ListChoices { keeps_trimmings, ..choices.clone() })?;
        let pairs = words::within_limit(arrangement::pairs(&source.rows, &source.reading.columns))?;
        let list = self.list(&pairs, &source.title(), source.notes.clone());
        Ok(ListTable::new(source, list))
    }

    /// The list has these warnings, and then those on its words.
    fn list(self, pairs: &[Pair], title: &str, mut warnings: Vec<Warning>) -> WordList {
        let title = crosshunt_core::text::one_line(title);
        let words = words::from_pairs(pairs, self.spelling, self.language, &mut warnings);
        let notes = warnings.iter().map(Warning::to_string).collect();
        WordList { title, words, spelling: self.spelling, is_theme: false, warnings, notes }
    }
}

fn require_words(list: WordList) -> Result<WordList, ListError> {
    if list.words.is_empty() { Err(ListError::new("the list has no words")) } else { Ok(list) }
}

/// Stands in for the reader of spreadsheets, so that [`ListReader`] has the same methods in every build.
#[cfg(not(feature = "spreadsheets"))]
mod spreadsheet {
    use super::{ListChoices, ListError, Source};

    pub(super) fn read(_bytes: &[u8], _choices: &ListChoices) -> Result<Source, ListError> {
        Err(ListError::new("this build cannot read spreadsheets: save the list as .csv"))
    }
}
