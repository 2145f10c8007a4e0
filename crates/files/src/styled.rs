//! Builds a clue from markup of any kind. Italics and raised or lowered text are kept, and other styles
//! are noted as dropped.

use crosshunt_core::italics;

use crate::findings::Findings;
use crate::raised::{self, Level};

#[derive(Clone, Copy)]
pub(crate) enum Style {
    Italic,
    At(Level),
    /// One that is not kept, by its name in a warning.
    Dropped(&'static str),
    /// One that changes nothing.
    Plain,
}

impl Style {
    pub(crate) const BOLD: Self = Self::Dropped("bold type");
    pub(crate) const UNDERLINED: Self = Self::Dropped("underlining");
    pub(crate) const STRUCK_OUT: Self = Self::Dropped("striking out");
    pub(crate) const LINK: Self = Self::Dropped("the addresses of links");
    pub(crate) const OTHER: Self = Self::Dropped("the colours and fonts of text");
}

pub(crate) struct StyledText<'a> {
    /// With the marks of [`italics`].
    marked: String,
    open_italics: usize,
    level: Option<Level>,
    findings: &'a mut Findings,
}

impl<'a> StyledText<'a> {
    pub(crate) fn new(findings: &'a mut Findings) -> Self {
        Self { marked: String::new(), open_italics: 0, level: None, findings }
    }

    pub(crate) fn open(&mut self, style: Style) {
        match style {
            Style::Italic => self.open_italics += 1,
            Style::At(level) => self.level = Some(level),
            Style::Dropped(name) => self.findings.drop(name),
            Style::Plain => {}
        }
    }

    pub(crate) fn close(&mut self, style: Style) {
        match style {
            Style::Italic => self.open_italics = self.open_italics.saturating_sub(1),
            Style::At(_) => self.level = None,
            Style::Dropped(_) | Style::Plain => {}
        }
    }

    pub(crate) fn push(&mut self, text: &str) {
        let text = without_marks(text);
        let is_italic = self.open_italics > 0 && !text.trim().is_empty();
        self.marked.extend(is_italic.then_some(italics::START));
        self.marked.push_str(&match self.level {
            Some(level) if !text.trim().is_empty() => raised::at_level(&text, level),
            _ => text,
        });
        self.marked.extend(is_italic.then_some(italics::END));
    }

    /// A picture stands as its description.
    pub(crate) fn push_picture(&mut self, description: &str) {
        self.findings.drop("pictures");
        self.push(description.trim());
    }

    pub(crate) fn into_marked(self) -> String {
        self.marked
    }
}

/// A file's own text must not pass for the marks of italics.
pub(crate) fn without_marks(text: &str) -> String {
    text.replace(italics::is_mark, "\u{FFFD}")
}

/// Marked text for a place that has no italics, such as a title.
pub(crate) fn without_italics(marked: &str, findings: &mut Findings) -> String {
    if marked.contains(italics::is_mark) {
        findings.drop("italics outside the clues");
    }
    italics::removed(marked)
}
