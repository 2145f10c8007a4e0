//! The settings that a sheet and a web page share, and what they make of a puzzle's words.

use crosshunt_core::word_bank::{self, Word};
use crosshunt_core::{Puzzle, text};

use crate::Language;
use crate::wording::Wording;

/// How a puzzle is put to a class, on paper and on a web page alike.
///
/// ```
/// use crosshunt_formats::{Exporter, FileKind, Handout, PuzzleFile};
///
/// let mut handout = Handout::default();
/// handout.language = Some("fr".parse()?);
/// handout.word_bank = true;
///
/// let file = PuzzleFile::read(b"Title: Animaux\n\n\nCHAT\n\n\nA1. Il ronronne ~ CHAT\n")?;
/// let page = Exporter::new().handout(handout).write(&file, FileKind::Page)?;
/// assert!(str::from_utf8(page.bytes())?.contains(r#"<html lang="fr""#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Handout {
    /// The language of the headings and the buttons, which is otherwise English.
    pub language: Option<Language>,
    /// A text to go under the title.
    pub instructions: String,
    /// Whether all the answers are listed. Those without a clue are listed in any case.
    pub word_bank: bool,
    /// Whether the letters in the grid are small ones.
    pub lower_case: bool,
}

impl Handout {
    pub(crate) fn wording(&self) -> Wording {
        Wording::of(self.language)
    }

    /// Whether headings and lists start on the right. The language decides, or else the clues, or else the grid.
    pub(crate) fn is_right_to_left(&self, puzzle: &Puzzle) -> bool {
        if let Some(is_right_to_left) = self.wording().is_right_to_left() {
            is_right_to_left
        } else if puzzle.has_clues() {
            text::is_right_to_left(puzzle.entries().iter().map(|entry| entry.clue().text()))
        } else {
            puzzle.is_right_to_left()
        }
    }

    pub(crate) fn instruction_lines(&self) -> impl Iterator<Item = String> {
        self.instructions.lines().map(text::one_line).filter(|line| !line.is_empty())
    }

    pub(crate) fn bank(&self, puzzle: &Puzzle) -> Vec<Word> {
        let cased = |word: Word| Word { written: self.cased(word.written), ..word };
        word_bank::of(puzzle, self.word_bank).into_iter().map(cased).collect()
    }

    /// For the author, if there is a word bank that was not asked for.
    pub(crate) fn bank_warning(&self, puzzle: &Puzzle) -> Option<String> {
        let words: Vec<_> = self.bank(puzzle).into_iter().map(|word| word.written).collect();
        if words.is_empty() || self.word_bank {
            None
        } else if puzzle.has_clues() {
            Some(format!("words without a clue are listed in a word bank: {}", words.join(", ")))
        } else {
            Some("there are no clues, so the words are listed in a word bank".to_owned())
        }
    }

    /// A letter or an answer in the case that was asked for. `Milky Way` keeps the capitals that it was given.
    pub(crate) fn cased(&self, written: String) -> String {
        match self.language {
            _ if !self.lower_case || written.contains(char::is_lowercase) => written,
            Some(language) => language.small_letters(&written).into_owned(),
            // Without a language, İ would become an i with a second dot.
            None => written.replace('İ', "i").to_lowercase(),
        }
    }
}
