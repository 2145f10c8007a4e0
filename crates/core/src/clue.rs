use crate::{EntryId, text};

/// What a puzzle says about an entry. All of it is plain, printable text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clue {
    text: String,
    enumeration: String,
    continuation: Vec<EntryId>,
}

impl Clue {
    /// A clue with this text, tidied into one line.
    pub fn new(text: &str) -> Self {
        Self { text: text::one_line(text), ..Self::default() }
    }

    /// This clue with the lengths of the answer's words, such as `3,5`. Brackets around it are dropped.
    #[must_use]
    pub fn with_enumeration(self, enumeration: &str) -> Self {
        let enumeration = text::one_line(enumeration).trim_matches(['(', ')', ' ']).to_owned();
        Self { enumeration, ..self }
    }

    /// This clue with the later entries that its answer runs on into.
    #[must_use]
    pub fn with_continuation(self, continuation: Vec<EntryId>) -> Self {
        Self { continuation, ..self }
    }

    /// The clue itself, which is empty if the entry has none.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The lengths of the answer's words, without brackets, if the puzzle gives them.
    pub fn enumeration(&self) -> Option<&str> {
        Some(self.enumeration.as_str()).filter(|text| !text.is_empty())
    }

    /// The later entries of a linked answer, in order.
    pub fn continuation(&self) -> &[EntryId] {
        &self.continuation
    }
}
