//! The lines of a document as plain text, each with what its layout says about it.

use std::borrow::Cow;

use super::document::Document;
use super::markers::{self, Mark};
use super::markup::Markdown;
use crate::list::ListError;
use crate::list::cells::Source;

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) number: usize,
    /// Without its marker and its Markdown.
    pub(super) text: String,
    pub(super) mark: Option<Mark>,
    /// The empty lines and rules above it.
    pub(super) gap: usize,
    /// About how many columns it took on the page, if it was on one.
    pub(super) width: usize,
}

impl Line {
    pub(super) fn all_of(document: &Document) -> Vec<Self> {
        let markdown = Markdown::used_in(document);
        let plain: Vec<Cow<str>> = document.lines.iter().map(|&(_, line)| markdown.removed(line)).collect();
        let spaced: Vec<String> =
            plain.iter().map(|line| line.replace(['\u{A0}', '\u{202F}', '\u{3000}'], " ")).collect();
        let marked = markers::strip(spaced.iter().map(|line| line.trim()).collect());
        let mut above = document.lines.first().map_or(0, |&(number, _)| number);
        let lines = document.lines.iter().zip(marked).map(|(&(number, written), (mark, text))| {
            let gap = (number - std::mem::replace(&mut above, number)).saturating_sub(1);
            Self {
                number,
                text: text.to_owned(),
                mark,
                gap,
                width: if document.is_chat { 0 } else { width(written) },
            }
        });
        lines.collect()
    }

    pub(super) fn count(&self) -> Option<usize> {
        match self.mark {
            Some(Mark::Count(count)) => Some(count),
            _ => None,
        }
    }

    /// Adds the row that starts on this line.
    pub(super) fn push<S: AsRef<str>>(
        &self,
        cells: impl IntoIterator<Item = S>,
        source: &mut Source,
    ) -> Result<(), ListError> {
        if let Some(row) = source.push(self.number, cells)? {
            row.gap = self.gap;
            row.is_marked = self.mark.is_some();
        }
        Ok(())
    }

    /// Adds it as a row that belongs to no entry.
    pub(super) fn push_as_leftover(&self, source: &mut Source) -> Result<(), ListError> {
        if let Some(row) = source.push(self.number, [&self.text])? {
            row.gap = self.gap;
            row.is_leftover = true;
        }
        Ok(())
    }
}

/// Chinese and Japanese characters are twice as wide as the others.
pub(super) fn width(text: &str) -> usize {
    text.chars().map(|c| if c >= '\u{2E80}' { 2 } else { 1 }).sum()
}
