//! Words and lists of them, and how a word as it was written becomes an answer.

use crosshunt_core::{Clue, Setting, Square, Warning, text};

use crate::list::note_on_unclued;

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

    /// The list with a clue from `clue_for`, which is given a word's place, for each word that has none.
    #[must_use]
    pub fn with_missing_clues(mut self, mut clue_for: impl FnMut(usize) -> Option<String>) -> Self {
        for (place, word) in self.words.iter_mut().enumerate().filter(|(_, word)| word.clue.text().is_empty())
        {
            if let Some(text) = clue_for(place) {
                word.clue = word.clue.edited(&text);
            }
        }
        self.warnings
            .retain(|warning| warning.advice.as_ref().is_none_or(|advice| advice.setting != Setting::Clues));
        self.warnings.extend(note_on_unclued(&self.words));
        self.notes = self.warnings.iter().map(Warning::to_string).collect();
        self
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
        let capitals = self.capitals(written);
        let letters: String = text::graphemes(&capitals).filter(|symbol| self.is_letter(symbol)).collect();
        let enumeration = text::enumeration(&capitals, |symbol| self.is_letter(symbol)).unwrap_or_default();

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
