//! What a reader notices in a file beside the puzzle: what is odd, what it cannot keep, and whether there
//! are answers.

use crosshunt_core::{Size, Warning, text};

use crate::ReadError;

/// A damaged file could give a warning for each of its lines.
const MAX_WARNINGS: usize = 20;
/// Of a name that is quoted from the file.
const MAX_NAME_CHARS: usize = 40;

#[derive(Default)]
pub(crate) struct Findings {
    /// About its encoding.
    pub(crate) doubt: Option<Warning>,
    warnings: Vec<String>,
    /// One more than are listed shows that there are more.
    dropped: Vec<String>,
    may_lack_answers: bool,
    pub(crate) lacks_answers: bool,
    /// It is a grid to be filled, so any of its answers may be missing.
    pub(crate) is_unfinished: bool,
    /// It is a file of ours, whose entries without a clue go in a word bank.
    pub(crate) lists_unclued: bool,
}

impl Findings {
    pub(crate) fn new(may_lack_answers: bool, is_unfinished: bool) -> Self {
        Self { may_lack_answers: may_lack_answers || is_unfinished, is_unfinished, ..Self::default() }
    }

    pub(crate) fn warn(&mut self, warning: &str) {
        add_once(&mut self.warnings, warning, MAX_WARNINGS);
    }

    /// Notes something that the file holds and a puzzle cannot, such as `pictures`.
    pub(crate) fn drop(&mut self, what: &str) {
        add_once(&mut self.dropped, what, MAX_WARNINGS + 1);
    }

    /// The same for something that is known only by the file's name for it: `the style "mark"`.
    pub(crate) fn drop_named(&mut self, kind: &str, name: &str) {
        let name: String = name.chars().take(MAX_NAME_CHARS).collect();
        self.drop(&format!("the {kind} \"{name}\""));
    }

    /// Warns if the size that a file states is not that of its grid.
    pub(crate) fn compare_sizes(&mut self, stated_cols: usize, stated_rows: usize, found: Size) {
        if (stated_cols, stated_rows) != (found.cols(), found.rows()) {
            self.warn(&format!(
                "it says that it is {stated_cols} wide and {stated_rows} high, but its squares are {} wide and {} high",
                found.cols(),
                found.rows()
            ));
        }
    }

    /// Notes that the file has no answers, which is an error unless that was allowed.
    pub(crate) fn note_no_answers(&mut self) -> Result<(), ReadError> {
        self.lacks_answers = true;
        if self.may_lack_answers { Ok(()) } else { Err(ReadError::no_answers()) }
    }

    pub(crate) fn into_warnings(mut self) -> Vec<Warning> {
        if let Some(beyond_the_limit) = self.dropped.get_mut(MAX_WARNINGS) {
            "and more".clone_into(beyond_the_limit);
        }
        if !self.dropped.is_empty() {
            self.warnings
                .push(format!("these are in the file, but were not kept: {}", self.dropped.join(", ")));
        }
        self.doubt.into_iter().chain(self.warnings.iter().map(Warning::new)).collect()
    }
}

fn add_once(list: &mut Vec<String>, item: &str, most: usize) {
    if list.len() < most {
        let item = text::one_line(item);
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
