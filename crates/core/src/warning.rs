//! Warnings as values, with advice as data. The program turns advice into a flag, Python into a keyword, and the
//! app into a button.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::text;

/// Something that was doubtful, or was passed over. It prints as its text, without its advice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Warning {
    /// The line of the input that it is about, from 1, if it is about just one.
    pub line: Option<usize>,
    /// One printable line.
    pub text: String,
    /// What would overrule it.
    pub advice: Option<Advice>,
}

/// A setting that would help.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Advice {
    /// What to set.
    pub setting: Setting,
    /// What that does, as the rest of a sentence that starts with the setting: `makes it a word`.
    pub effect: String,
}

/// A user's setting, with the value to give it if that is known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "name", content = "value", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Setting {
    /// The encoding of a text file.
    Encoding,
    /// The sheet of a workbook.
    Sheet,
    /// What stands between a word and its clue.
    Separator(Option<String>),
    /// Whether a list starts with its title.
    TitleRow(bool),
    /// Whether a list has a header.
    Header(bool),
    /// The column of a list's words.
    WordColumn(Option<String>),
    /// The columns of its words and its clues.
    Columns,
    /// The values by which a list's rows are picked.
    Filter,
    /// The lines of a list that are entries, whatever they look like. It is empty if the user must pick them.
    UseLines(Vec<usize>),
    /// That a list's words keep their articles, parts of speech and such.
    KeepTrimmings,
    /// That missing clues are written.
    Clues,
    /// That accents are taken off.
    FoldAccents,
    /// The language's tag.
    Language(String),
    /// The number of class copies.
    Copies(usize),
    /// A font to print with.
    Font,
    /// That a filled grid may have two forms of one word.
    AllowForms,
    /// The symmetry of a new grid, by its name.
    Symmetry(String),
}

impl Setting {
    /// This setting as advice.
    pub fn which(self, effect: impl Display) -> Advice {
        Advice { setting: self, effect: text::one_line(&effect.to_string()) }
    }
}

impl Warning {
    /// One about the whole input.
    pub fn new(text: impl Display) -> Self {
        Self { line: None, text: text::one_line(&text.to_string()), advice: None }
    }

    /// One about a line.
    pub fn on_line(line: usize, text: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(text) }
    }

    /// The same with advice.
    #[must_use]
    pub fn advising(self, advice: Advice) -> Self {
        Self { advice: Some(advice), ..self }
    }
}

impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
