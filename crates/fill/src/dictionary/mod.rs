//! Scored words, kept by length. A length is indexed only when a grid first needs it.

mod alphabet;
mod line;
mod table;

use std::fmt;
use std::sync::OnceLock;

use crosshunt_core::{Size, text};

pub(crate) use alphabet::{Alphabet, Letter};
pub(crate) use table::{Score, Table, WIDEST_READ, WordId, first_bits, words_in};

/// The words that a grid is filled from, each with a score. A higher score is a better word.
///
/// ```
/// use crosshunt_fill::Dictionary;
///
/// let mut dictionary = Dictionary::new();
/// dictionary.add("ice cream;60\nOREO;45\nesne")?;
/// dictionary.add("Oreo,70\nESNE,0")?;
///
/// assert_eq!(dictionary.score("icecream"), Some(60));
/// assert_eq!(dictionary.score("OREO"), Some(70));
/// assert_eq!(dictionary.score("ESNE"), None);
/// # Ok::<(), crosshunt_fill::DictionaryError>(())
/// ```
#[derive(Clone)]
pub struct Dictionary {
    alphabet: Alphabet,
    /// By length.
    by_length: Vec<WordsOfLength>,
    line_count: usize,
}

/// The words of one length, as they were added.
#[derive(Clone, Default)]
struct WordsOfLength {
    letters: Vec<Letter>,
    scores: Vec<Score>,
    table: OnceLock<Table>,
}

impl Dictionary {
    /// The most words in all the lists of a dictionary.
    pub const MAX_WORDS: usize = 2_000_000;
    /// The largest file that is read as a list: the most words, each of 30 bytes with its score.
    pub const MAX_BYTES: usize = 64 << 20;

    /// A dictionary with no words.
    pub fn new() -> Self {
        Self {
            alphabet: Alphabet::new(false),
            by_length: vec![WordsOfLength::default(); Size::MAX_SIDE + 1],
            line_count: 0,
        }
    }

    /// The same, but one in which CAFÉ is CAFE, as it is in French crosswords.
    pub fn folding_accents() -> Self {
        Self { alphabet: Alphabet::new(true), ..Self::new() }
    }

    /// English words from SCOWL, scored from 1 to 100 by how common they are. A model-reviewed list has taken out
    /// slurs, obscenities and sexual terms, which is a filter and no guarantee.
    pub fn built_in() -> Self {
        let mut dictionary = Self::new();
        dictionary.add_built_in().expect("a test reads it");
        dictionary
    }

    /// Adds the [built-in](Self::built_in) words.
    ///
    /// # Errors
    /// There would be too many words.
    pub fn add_built_in(&mut self) -> Result<(), DictionaryError> {
        self.add(include_str!("../../dictionary/english.txt"))
    }

    /// Adds a list with a word on each line, as in `WORD;SCORE`. A word that is already here takes its new
    /// score, a missing score is 50, and 0 bans the word. Case, spaces and punctuation do not count.
    ///
    /// # Errors
    /// A line cannot be read, or there are no words, or too many words or different letters. Nothing is then added.
    pub fn add(&mut self, list: &str) -> Result<(), DictionaryError> {
        let is_too_long = |lines: usize| self.line_count + lines > Self::MAX_WORDS;
        // Counting line ends is far quicker than looking at the lines.
        if is_too_long(memchr::memchr_iter(b'\n', list.as_bytes()).count() + 1)
            && is_too_long(list.lines().filter(|line| !line::is_remark(line)).count())
        {
            return Err(DictionaryError(format!("a dictionary holds at most {} words", Self::MAX_WORDS)));
        }
        let before = self.clone();
        self.by_length.iter_mut().for_each(|of_length| of_length.table = OnceLock::new());
        self.add_lines(list).inspect_err(|_| *self = before)
    }

    fn add_lines(&mut self, list: &str) -> Result<(), DictionaryError> {
        line::refuse_scores_after_spaces(list)?;
        let mut letters = Vec::new();
        let (mut start, count_before) = (0, self.line_count);
        for (number, end) in (1..).zip(memchr::memchr_iter(b'\n', list.as_bytes()).chain([list.len()])) {
            let text = &list[start..end];
            start = end + 1;
            if let Some((capitals, score)) = line::read_plain(text.as_bytes()) {
                self.shelve(capitals.iter().map(|&capital| Alphabet::of_capital(capital)), score);
                continue;
            }
            let at_line = |cause: String| DictionaryError::at_line(number, cause);
            let Some((word, score)) = line::read(text, number == 1).map_err(at_line)? else { continue };
            self.alphabet.spell_adding(word, &mut letters).map_err(at_line)?;
            self.shelve(letters.drain(..), score);
        }
        if self.line_count == count_before {
            return Err(DictionaryError("the list has no words".to_owned()));
        }
        Ok(())
    }

    /// A word that is too long for any grid is only counted.
    fn shelve(&mut self, letters: impl ExactSizeIterator<Item = Letter>, score: Score) {
        self.line_count += 1;
        if let Some(of_length) = self.by_length.get_mut(letters.len()) {
            of_length.letters.extend(letters);
            of_length.scores.push(score);
        }
    }

    /// The score of a word, unless it is missing or banned.
    pub fn score(&self, word: &str) -> Option<u16> {
        let letters = self.alphabet.spell(word)?;
        let table = self.table(letters.len())?;
        table.find(&letters).map(|word| table.score(word))
    }

    /// The words that have been added, counting any repeats.
    #[doc(hidden)]
    pub fn line_count(&self) -> usize {
        self.line_count
    }

    pub(crate) fn top_score(&self) -> Score {
        self.by_length.iter().flat_map(|of_length| &of_length.scores).copied().max().unwrap_or(0)
    }

    pub(crate) fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub(crate) fn table(&self, length: usize) -> Option<&Table> {
        let WordsOfLength { letters, scores, table } = self.by_length.get(length).filter(|_| length > 0)?;
        Some(table.get_or_init(|| Table::new(length, letters, scores, self.alphabet.len())))
    }
}

impl Default for Dictionary {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary").field("line_count", &self.line_count).finish_non_exhaustive()
    }
}

/// Why a list could not be added. The message names the cause and the line, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DictionaryError(String);

impl DictionaryError {
    fn at_line(number: usize, cause: impl fmt::Display) -> Self {
        Self(text::printable(&format!("line {number}: {cause}")).into_owned())
    }
}
