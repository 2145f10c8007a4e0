//! How a puzzle is put to someone.
//!
//! A [`Handout`] holds the settings. With a file it makes an `assignment`, from which every sheet, page and link
//! is written. `identity` tells one handout from another, so that each has its own progress.

mod assignment;
mod given;
mod identity;
mod message;
mod sheet;

use crosshunt_core::{Rules, text};
use serde::{Deserialize, Serialize};

use crate::Language;
pub use assignment::{Assignment, PupilView};
pub use given::Given;
pub use identity::Identity;
pub use message::MessageBox;
pub use sheet::{Paper, Sheet};

/// How a puzzle is put to someone: on paper, on a web page and by a link alike.
///
/// ```
/// # use crosshunt_files::{Handout, Sheet};
/// let mut handout = Handout::default();
/// handout.language = Some("fr".parse()?);
/// handout.rules = Some(crosshunt_core::Rules::Deduce);
/// assert_eq!(handout.sheet_on_paper(), Sheet::Deduce);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Links, drafts and saves store its JSON, so no key may change its name or its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Handout {
    /// The game. It is otherwise that of the sheet, or else a crossword.
    #[cfg_attr(test, ts(type = "RulesName | null"))]
    pub rules: Option<Rules>,
    /// The kind of sheet, which otherwise follows the rules.
    #[cfg_attr(test, ts(inline))]
    pub sheet: Option<Sheet>,
    /// The language of the headings and the buttons. It is otherwise the puzzle's, or else English.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub language: Option<Language>,
    /// A text to go under the title.
    pub instructions: String,
    /// Whether all the answers are listed.
    pub word_bank: bool,
    /// The letters that are filled in. Games that hide their words have none.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub given: Option<Given>,
    /// What some of a crossword's squares spell, to be copied into boxes. It is an answer.
    pub message: String,
    /// Whether the letters in the grid are small ones.
    pub lower_case: bool,
    /// Whether a player may reveal answers and take hints.
    pub may_reveal: bool,
    /// Whether a page or a link takes no guests, and gives each pupil a code to hand in.
    pub homework: bool,
    /// The size of a sheet's pages.
    #[cfg_attr(test, ts(inline))]
    pub paper: Paper,
    /// Whether a sheet has clues of 16 points or more, and the largest squares that fit.
    pub large_print: bool,
    /// How an editor can reach the author, in any number of lines. It is private, and only a manuscript has it.
    pub contact: String,
}

impl Default for Handout {
    fn default() -> Self {
        Self {
            rules: None,
            sheet: None,
            language: None,
            instructions: String::new(),
            word_bank: false,
            given: None,
            message: String::new(),
            lower_case: false,
            may_reveal: true,
            homework: false,
            paper: Paper::default(),
            large_print: false,
            contact: String::new(),
        }
    }
}

impl Handout {
    /// The game that a page or a link plays.
    pub fn rules_on_screen(&self) -> Rules {
        self.rules.unwrap_or_else(|| self.sheet.unwrap_or_default().rules())
    }

    /// The game that a sheet or a picture is for.
    pub fn sheet_on_paper(&self) -> Sheet {
        self.sheet.unwrap_or_else(|| Sheet::for_rules(self.rules_on_screen()))
    }

    /// The settings that a screen needs. It has no use for paper, and its puzzle has the given letters already.
    /// Only homework must say how many were asked for, to tell an easier version from a harder one.
    pub(crate) fn on_screen(&self) -> Self {
        let Self { sheet, paper, large_print, contact, .. } = Self::default();
        Self {
            sheet,
            given: self.given.filter(|_| self.homework),
            paper,
            large_print,
            contact,
            ..self.clone()
        }
    }

    /// The same without what a pupil must not see.
    pub(crate) fn without_message(&self) -> Self {
        Self { message: String::new(), ..self.clone() }
    }

    /// These settings, and those of `other` wherever these are left as they are by default.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        fn chosen<T: PartialEq>(own: T, other: T, usual: T) -> T {
            if own == usual { other } else { own }
        }
        let usual = Self::default();
        Self {
            rules: self.rules.or(other.rules),
            sheet: self.sheet.or(other.sheet),
            language: self.language.or(other.language),
            instructions: chosen(self.instructions, other.instructions, usual.instructions),
            word_bank: chosen(self.word_bank, other.word_bank, usual.word_bank),
            given: self.given.or(other.given),
            message: chosen(self.message, other.message, usual.message),
            lower_case: chosen(self.lower_case, other.lower_case, usual.lower_case),
            may_reveal: chosen(self.may_reveal, other.may_reveal, usual.may_reveal),
            homework: self.homework || other.homework,
            paper: chosen(self.paper, other.paper, usual.paper),
            large_print: chosen(self.large_print, other.large_print, usual.large_print),
            contact: chosen(self.contact, other.contact, usual.contact),
        }
    }

    /// The instructions as printable lines, none of them empty.
    pub fn instruction_lines(&self) -> Vec<String> {
        self.instructions.lines().map(text::one_line).filter(|line| !line.is_empty()).collect()
    }

    /// A letter or an answer in the case that was asked for. `Milky Way` keeps the capitals that it was given.
    pub fn cased(&self, written: String) -> String {
        if self.lower_case && !written.contains(char::is_lowercase) {
            Language::small_letters(self.language, &written)
        } else {
            written
        }
    }
}
