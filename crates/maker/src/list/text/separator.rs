//! The ways in which a word is set apart from its clue, and their names.

use crosshunt_core::text::quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::list) enum Separator {
    /// Each line is a word.
    None,
    /// CSV, with its quoting and any number of columns.
    Delimiter(char),
    /// Text that a person types once in a line. It may come again in the clue.
    Mark(String),
    /// `tiger Big striped cat`
    Space,
    /// Columns that are lined up with spaces.
    Spaces,
    /// `cat dog owl`
    EverySpace,
    /// `The ____ is a star. (sun)`
    Brackets,
    /// `abate (v.) to lessen`
    PartOfSpeech,
    /// The clue is on the line below its word, or above it.
    Newline,
    /// `Word: cat` and `Clue: It purrs`
    Labels,
    /// Numbered clues, and then their answers with the same numbers.
    Key,
    /// `This week: cat, dog and owl.`
    Series,
}

/// Each with its name in `--separator`, and its description.
static NAMED: [(Separator, &str, &str); 15] = [
    (Separator::None, "none", "one word a line"),
    (Separator::Delimiter('\t'), "tab", "split at tabs"),
    (Separator::Delimiter(','), ",", "split at commas"),
    (Separator::Delimiter(';'), ";", "split at semicolons"),
    (Separator::Delimiter('|'), "|", "split at bars"),
    (Separator::Space, "space", "split at one space"),
    (Separator::Spaces, "spaces", "split at runs of spaces"),
    (Separator::EverySpace, "every-space", "split at every space"),
    (Separator::Brackets, "brackets", "split at the last brackets"),
    (Separator::PartOfSpeech, "part-of-speech", "split after the part of speech"),
    (Separator::Newline, "newline", "words and clues on lines of their own"),
    (Separator::Labels, "labels", "split at labels"),
    (Separator::Key, "key", "answers in a numbered key"),
    (Separator::Series, "series", "words in a sentence"),
    (Separator::Delimiter('\t'), "\\t", "split at tabs"),
];

impl Separator {
    pub(in crate::list) fn named(name: &str) -> Self {
        match (name, NAMED.iter().find(|(_, known, _)| name.eq_ignore_ascii_case(known))) {
            (_, Some((separator, ..))) => separator.clone(),
            ("", _) => Self::None,
            ("\t", _) => Self::Delimiter('\t'),
            (" ", _) => Self::Space,
            _ if name.trim().is_empty() => Self::Spaces,
            _ => Self::Mark(name.to_owned()),
        }
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::Mark(mark) => mark.clone(),
            _ => self.entry().1.to_owned(),
        }
    }

    pub(in crate::list) fn described(&self) -> String {
        match self {
            Self::Mark(mark) => format!("split at the first {}", quoted(mark.trim())),
            _ => self.entry().2.to_owned(),
        }
    }

    fn entry(&self) -> &'static (Self, &'static str, &'static str) {
        NAMED.iter().find(|(separator, ..)| separator == self).unwrap_or(&NAMED[0])
    }
}
