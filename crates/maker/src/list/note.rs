//! A remark on how a list was read.

use std::fmt::{self, Display};

use crosshunt_core::text::one_line;
use serde::Serialize;

/// What was doubtful, merged or passed over. It prints with its advice for the command line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ListNote {
    /// The line that it is about, if it is about just one.
    line: Option<usize>,
    text: String,
    /// Which flag overrules it. A screen has controls instead.
    #[serde(skip)]
    advice: Option<String>,
}

impl ListNote {
    pub(super) fn new(text: impl Display) -> Self {
        Self { line: None, text: one_line(&text.to_string()), advice: None }
    }

    pub(super) fn on_line(line: usize, text: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(text) }
    }

    pub(super) fn advising(self, advice: impl Display) -> Self {
        Self { advice: Some(one_line(&advice.to_string())), ..self }
    }
}

impl Display for ListNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        self.advice.iter().try_for_each(|advice| write!(f, " ({advice})"))
    }
}
