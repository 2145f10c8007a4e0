//! Words and lists of them, and how a word as it was written becomes an answer.

use crosshunt_core::{Clue, Square, Warning, text};

/// These make a `-` in an enumeration.
const HYPHENS: [char; 5] = ['-', '‐', '‑', '–', '—'];
/// These make a `,` in an enumeration.
const WORD_BREAKS: [char; 4] = [' ', '/', '_', ','];

/// An answer and its clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub(crate) answer: String,
    /// As the list has it, such as `don't`.
    pub(crate) written: String,
    pub(crate) clue: Clue,
    /// Another answer of the same length that fits the clue as well. Only themes say so.
    pub(crate) rival: Option<String>,
}

impl Word {
    /// The letters as they go into the grid.
    pub fn answer(&self) -> &str {
        &self.answer
    }

    /// The clue, with an enumeration if the answer was written as several words.
    pub fn clue(&self) -> &Clue {
        &self.clue
    }

    /// The word as the list has it, such as `don't`.
    pub fn written(&self) -> &str {
        &self.written
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = &str> {
        text::graphemes(&self.answer)
    }

    /// The number of squares that it fills.
    pub(crate) fn length(&self) -> usize {
        self.letters().count()
    }
}

/// Words to make a puzzle from. No two have the same answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    pub(crate) title: String,
    pub(crate) words: Vec<Word>,
    pub(crate) spelling: Spelling,
    /// Only some words are drawn from a theme, where any other list is wanted whole.
    pub(crate) is_theme: bool,
    pub(crate) notes: Vec<String>,
    pub(crate) warnings: Vec<Warning>,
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

    /// The same with their lines and their advice.
    pub fn advised_notes(&self) -> &[Warning] {
        &self.warnings
    }

    /// The word that this would be, had it been written in the list. A language may have given it other accents.
    pub(crate) fn find(&self, written: &str) -> Option<&Word> {
        let answer = self.spelling.word(written, "").answer;
        let is_alike = |word: &&Word| text::comparable(&word.answer) == text::comparable(&answer);
        self.words.iter().find(|word| word.answer == answer).or_else(|| self.words.iter().find(is_alike))
    }
}

/// How a word as written becomes an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spelling {
    pub(crate) fold_accents: bool,
    pub(crate) keep_punctuation: bool,
}

impl Spelling {
    /// `ice cream` becomes ICECREAM, with the enumeration `3,5`. The answer is empty if `written` has
    /// no letters.
    pub(crate) fn word(self, written: &str, clue: &str) -> Word {
        let mut letters = String::new();
        let mut enumeration = String::new();
        let mut part_length = 0;
        let mut pending_separator = None;
        for symbol in text::graphemes(&self.capitals(written)) {
            if self.is_letter(symbol) {
                if let Some(separator) = pending_separator.take()
                    && part_length > 0
                {
                    enumeration += &format!("{part_length}{separator}");
                    part_length = 0;
                }
                letters.push_str(symbol);
                part_length += 1;
            } else if symbol.starts_with(HYPHENS) {
                // A hyphen with a space beside it counts as the space.
                pending_separator = pending_separator.or(Some('-'));
            } else if symbol.starts_with(WORD_BREAKS) {
                pending_separator = Some(',');
            }
        }
        if !enumeration.is_empty() {
            enumeration += &part_length.to_string();
        }

        // Whatever stood between two letters is gone, and they may now be one grapheme that is too long.
        let answer: String = text::graphemes(&letters).filter(|symbol| Square::new(symbol).is_ok()).collect();
        let clue_text = without_enumeration(clue, text::graphemes(&answer).count());
        let clue = Clue::new(&text::composed(clue_text)).with_enumeration(&enumeration);
        Word { answer, written: written.to_owned(), clue, rival: None }
    }

    fn capitals(self, written: &str) -> String {
        // `to_uppercase` turns a small ß into SS, but leaves a capital one.
        let upper_case = written.to_uppercase().replace('ẞ', "SS");
        let capitals = text::composed(&text::one_line(&upper_case));
        if self.fold_accents { text::without_accents(&capitals) } else { capitals }
    }

    fn is_letter(self, symbol: &str) -> bool {
        let is_kept = |c: char| c.is_alphanumeric() || (self.keep_punctuation && !is_invisible(c));
        symbol.starts_with(is_kept) && Square::new(symbol).is_ok()
    }
}

/// Soft hyphens and zero-width spaces, which come along when text is pasted.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// The clue without a last `(3,5)`, if those numbers add up to the answer's length.
fn without_enumeration(clue: &str, length: usize) -> &str {
    match text::split_enumeration(clue) {
        Some((before, word_lengths)) if word_lengths.iter().sum::<usize>() == length => before,
        _ => clue,
    }
}
