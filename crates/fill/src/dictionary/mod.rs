//! Scored words, kept by length. A length is indexed only when a grid first needs it.

mod alphabet;
mod form;
mod line;
mod roots;
mod table;

use std::collections::HashMap;
use std::fmt;
use std::sync::OnceLock;

use crosshunt_core::{Size, text};

use crate::SHORTEST_WORD;
pub(crate) use alphabet::{Alphabet, Letter};
use line::PlainLine;
pub(crate) use line::USUAL_SCORE;
pub(crate) use roots::Root;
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
    /// How the entries of several words are written.
    phrases: HashMap<Box<[Letter]>, Box<str>>,
    line_count: usize,
    has_built_in: bool,
    /// Whether the lists that are added are said to be in another language than English.
    has_foreign_lists: bool,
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
            phrases: HashMap::new(),
            line_count: 0,
            has_built_in: false,
            has_foreign_lists: false,
        }
    }

    /// The same, but one in which CAFÉ is CAFE, as it is in French crosswords.
    pub fn folding_accents() -> Self {
        Self { alphabet: Alphabet::new(true), ..Self::new() }
    }

    /// Says whether the lists that it is given are in another language than English. Forms of a word are told by
    /// English spelling, so they are then neither kept apart nor queried, unless it has the built-in words too.
    #[must_use]
    pub fn with_foreign_lists(self, has_foreign_lists: bool) -> Self {
        Self { has_foreign_lists, ..self }
    }

    /// English words from SCOWL with American spellings, scored from 1 to 100 by how common they are, and model-written
    /// phrases. A model-reviewed list has taken out offensive and grim words, which is a filter and no guarantee.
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
        self.add_english(include_str!("../../dictionary/american.txt"))
    }

    /// Adds the [built-in](Self::built_in) words with British spellings in place of American ones.
    ///
    /// # Errors
    /// There would be too many words.
    pub fn add_built_in_british(&mut self) -> Result<(), DictionaryError> {
        self.add_english(include_str!("../../dictionary/british.txt"))
    }

    fn add_english(&mut self, of_one_country: &str) -> Result<(), DictionaryError> {
        self.add(of_one_country)?;
        self.add(include_str!("../../dictionary/english.txt"))?;
        self.has_built_in = true;
        Ok(())
    }

    /// The words that were left out of the built-in list as offensive, in capitals.
    #[doc(hidden)]
    pub fn offensive_words() -> impl Iterator<Item = &'static str> {
        let lines = include_str!("../../dictionary/excluded.txt").lines();
        lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
    }

    /// The English words that are not inflected by rule, in lines such as `verbs: eat ate eaten, go went gone`.
    #[doc(hidden)]
    pub const IRREGULAR_FORMS: &str = roots::IRREGULAR_FORMS;

    /// The built-in phrases with their clues, in lines such as `ice cream: Frozen dessert`. Filling needs no clues, so
    /// only a program that names this has them.
    #[doc(hidden)]
    pub const CLUED_PHRASES: &str = include_str!("../../dictionary/phrases.txt");

    /// Adds a list with a word on each line, as in `WORD;SCORE`. A word that is already here takes its new
    /// score, a missing score is 50, and 0 bans the word. Case, spaces and punctuation do not count, but a
    /// phrase keeps them for its enumeration.
    /// A Hunspell dictionary gives its words without their endings. A word with `�` in it is left out.
    ///
    /// # Errors
    /// A line cannot be read, or there are no words, or too many words or different letters. Nothing is then added.
    pub fn add(&mut self, list: &str) -> Result<(), DictionaryError> {
        let is_too_long = |lines: usize| self.line_count + lines > Self::MAX_WORDS;
        // Counting line ends is far quicker than looking at the lines.
        let lines = memchr::memchr_iter(b'\n', list.as_bytes()).count() + 1;
        if is_too_long(lines) && is_too_long(list.lines().filter(|line| !line::is_remark(line)).count()) {
            return Err(DictionaryError(format!("a dictionary holds at most {} words", Self::MAX_WORDS)));
        }
        let before = self.clone();
        self.by_length.iter_mut().for_each(|of_length| of_length.table = OnceLock::new());
        self.add_lines(list, form::is_hunspell(list, lines)).inspect_err(|_| *self = before)
    }

    fn add_lines(&mut self, list: &str, is_hunspell: bool) -> Result<(), DictionaryError> {
        let (mut letters, mut suspects) = (Vec::new(), form::Suspects::default());
        let (mut start, count_before) = (0, self.line_count);
        for number in 1.. {
            let Some(rest) = list.as_bytes().get(start..) else { break };
            if let Some(line) = PlainLine::at_start_of(rest) {
                self.shelve_plain(&line);
                start += line.length + PlainLine::TAIL;
                continue;
            }
            let text = &list[start..][..memchr::memchr(b'\n', rest).unwrap_or(rest.len())];
            start += text.len() + 1;
            let at_line = |cause: String| DictionaryError::at_line(number, cause);
            let scored = if is_hunspell {
                form::hunspell_word(text).filter(|_| number > 1).map(|word| (word, USUAL_SCORE))
            } else {
                line::read(text, number == 1).map_err(at_line)?
            };
            // Without the letter that could not be decoded, it would be another word.
            let Some((word, score)) = scored.filter(|(word, _)| !word.contains(char::REPLACEMENT_CHARACTER))
            else {
                continue;
            };
            if !is_hunspell {
                suspects.look_at(number, text)?;
            }
            self.alphabet.spell_adding(word, &mut letters).map_err(at_line)?;
            if word.trim().contains(text::is_word_break) {
                self.phrases.insert(letters[..].into(), word.trim().trim_matches('"').into());
            }
            self.shelve(letters.drain(..), score);
        }
        if self.line_count == count_before {
            return Err(DictionaryError("the list has no words".to_owned()));
        }
        suspects.judge(self.line_count - count_before)
    }

    /// A word that is too long for any grid is only counted.
    fn shelve(&mut self, letters: impl ExactSizeIterator<Item = Letter>, score: Score) {
        self.line_count += 1;
        if let Some(of_length) = self.by_length.get_mut(letters.len()) {
            of_length.letters.extend(letters);
            of_length.scores.push(score);
        }
    }

    fn shelve_plain(&mut self, line: &PlainLine) {
        self.line_count += 1;
        let WordsOfLength { letters, scores, .. } = &mut self.by_length[line.length];
        let end = letters.len() + line.length;
        letters.extend_from_slice(&line.letters);
        letters.truncate(end);
        scores.push(line.score);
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

    /// Whether most of its words are in another script, or a tenth of them have accents.
    #[doc(hidden)]
    pub fn is_clearly_not_english(&self) -> bool {
        /// A shorter list with accents may be a theme, such as French dishes.
        const FEWEST_TO_JUDGE_BY_ACCENTS: usize = 200;
        let lengths = || self.by_length.iter().enumerate().skip(1);
        let words = || lengths().flat_map(|(length, of_length)| of_length.letters.chunks(length));
        let is_foreign = |&letter: &Letter| !self.alphabet.symbol(letter).is_ascii();
        let in_other_script = words().filter(|word| word.iter().all(is_foreign)).count();
        let accented = words().filter(|word| word.iter().any(is_foreign)).count();
        2 * in_other_script > self.line_count
            || (self.line_count >= FEWEST_TO_JUDGE_BY_ACCENTS && 10 * accented > self.line_count)
    }

    pub(crate) fn has_english_forms(&self) -> bool {
        self.has_built_in || !self.has_foreign_lists
    }

    /// How an entry is written, if it is several words.
    pub(crate) fn phrase(&self, letters: &[Letter]) -> Option<&str> {
        self.phrases.get(letters).map(AsRef::as_ref)
    }

    /// What an entry shares with its other forms. A phrase has the roots of its words too.
    pub(crate) fn roots(&self, letters: &[Letter]) -> Vec<Root> {
        let mut roots = Vec::new();
        self.add_roots(letters, &mut roots);
        roots
    }

    pub(crate) fn add_roots(&self, letters: &[Letter], roots: &mut Vec<Root>) {
        roots::add_roots(letters, roots);
        if let Some(phrase) = self.phrase(letters) {
            self.add_roots_of_words(phrase, roots);
        }
    }

    fn add_roots_of_words(&self, phrase: &str, roots: &mut Vec<Root>) {
        let is_slight = |word: &str| ["the", "and"].iter().any(|slight| word.eq_ignore_ascii_case(slight));
        let words = phrase.split(text::is_word_break).filter(|word| !is_slight(word));
        for word in
            words.filter_map(|word| self.alphabet.spell(word)).filter(|word| word.len() >= SHORTEST_WORD)
        {
            roots::add_roots(&word, roots);
        }
    }

    /// The roots of an entry that a user gave. If it has no spaces, as in a grid, it may be two words run together.
    pub(crate) fn roots_of_given(&self, written: &str) -> Vec<Root> {
        /// A shorter word often splits by chance, as CARPET does.
        const SHORTEST_COMPOUND: usize = 7;
        let letters = self.alphabet.spell(written).unwrap_or_default();
        let mut roots = self.roots(&letters);
        if written.contains(text::is_word_break) {
            self.add_roots_of_words(written, &mut roots);
        } else if letters.len() >= SHORTEST_COMPOUND && self.phrase(&letters).is_none() {
            let is_word = |part: &[Letter]| self.table(part.len()).is_some_and(|it| it.find(part).is_some());
            let splits = (SHORTEST_WORD..=letters.len() - SHORTEST_WORD).map(|at| letters.split_at(at));
            for (first, second) in splits.filter(|(first, second)| is_word(first) && is_word(second)) {
                roots::add_roots(first, &mut roots);
                roots::add_roots(second, &mut roots);
            }
        }
        roots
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
