//! The lines of a text, and what it says about itself: Excel's `sep=`, Anki's headers and Markdown's tables.

use std::collections::HashMap;

use crosshunt_core::Warning;

use super::separator::Separator;
use super::{markers, markup, typed};
use crate::WordList;
use crate::list::ListError;
use crate::list::likeness::share;

/// Far more than a list of the most words needs, even with its clues on lines of their own.
const MAX_LINES: usize = 10 * WordList::MAX_WORDS;

#[derive(Clone, Default)]
pub(super) struct Document<'a> {
    /// The lines that have any text, each with its number.
    pub(super) lines: Vec<(usize, &'a str)>,
    pub(super) separator: Option<Separator>,
    pub(super) header_line: Option<usize>,
    /// The columns that Anki keeps its tags, decks and such in.
    pub(super) bookkeeping: Vec<usize>,
    pub(super) is_html: bool,
    /// Whether it has a messenger's stamps, and so was never broken to fit a page.
    pub(super) is_chat: bool,
    /// Whether it has the rule under a Markdown table's header.
    pub(super) has_markdown_rules: bool,
    pub(super) notes: Vec<Warning>,
}

impl<'a> Document<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self, ListError> {
        let mut document = Self { is_html: markup::has_html(text), ..Self::default() };
        // A word processor ends a line with a vertical tab or a line separator, for Shift-Enter.
        let lines = text
            .lines()
            .flat_map(|line| line.split(['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}']));
        for (number, line) in (1..).zip(lines) {
            let line = line.trim_matches(|c: char| c.is_whitespace() && c != '\t' || is_invisible(c));
            let message = markers::without_stamp(line);
            document.is_chat |= message.len() < line.len();
            let line = message;
            let is_at_top = document.lines.iter().all(|&(number, _)| document.header_line == Some(number));
            if is_at_top && document.take_declaration(number, line) {
                continue;
            }
            if is_rule(line) {
                if line.contains('|') && line.contains("--") && document.header_line.is_none() {
                    document.header_line = document.lines.last().map(|&(number, _)| number);
                    document.has_markdown_rules = true;
                }
            } else if document.lines.len() == MAX_LINES {
                return Err(ListError::too_many_words());
            } else {
                document.lines.push((number, line));
            }
        }
        document.split_numbered_items();
        document.split_run_on_cards();
        Ok(document)
    }

    /// The start of a long document, which is plenty to judge by.
    pub(super) fn sample(&self) -> Self {
        let mut room: usize = 32 * 1024;
        let mut lines = Vec::new();
        for &(number, line) in &self.lines {
            if line.len() > room && lines.len() > 1 {
                break;
            }
            lines.push((number, &line[..line.floor_char_boundary(room.max(1024))]));
            room = room.saturating_sub(line.len());
        }
        Self { lines, ..self.clone() }
    }

    /// Whether a line at the top says how to read the rest.
    fn take_declaration(&mut self, number: usize, line: &'a str) -> bool {
        if let Some(delimiter) = line.trim_matches('"').strip_prefix("sep=").filter(|rest| rest.len() == 1) {
            self.separator = Some(Separator::named(delimiter));
            return true;
        }
        let Some((key, value)) = line.strip_prefix('#').and_then(|rest| rest.split_once(':')) else {
            return false;
        };
        match key {
            "separator" => {
                let names = [("comma", ","), ("semicolon", ";"), ("pipe", "|"), ("colon", ":")];
                let known = names.iter().find(|(name, _)| value.eq_ignore_ascii_case(name));
                self.separator = Some(Separator::named(known.map_or(value, |(_, mark)| mark)));
            }
            "html" => self.is_html = value == "true",
            "columns" => {
                self.header_line = Some(number);
                self.lines.push((number, value));
            }
            "tags column" | "deck column" | "notetype column" | "guid column" => {
                self.bookkeeping
                    .extend(value.trim().parse::<usize>().ok().and_then(|from_1| from_1.checked_sub(1)));
            }
            "tags" | "deck" | "notetype" | "if matches" => {}
            _ => return false,
        }
        true
    }

    /// A sheet may have its numbered words in columns, and a key may have them all on one line.
    fn split_numbered_items(&mut self) {
        let items: Vec<_> = self.lines.iter().map(|(_, line)| markers::numbered_items(line)).collect();
        let mut lines_with_step: HashMap<usize, usize> = HashMap::new();
        for (_, step) in items.iter().flatten() {
            *lines_with_step.entry(*step).or_default() += 1;
        }
        let mut lines = Vec::new();
        for (&(number, line), items) in self.lines.iter().zip(items) {
            match items.filter(|(items, step)| items.len() > 2 && *step == 1 || lines_with_step[step] > 1) {
                Some((items, _)) => lines.extend(items.into_iter().map(|item| (number, item))),
                None => lines.push((number, line)),
            }
        }
        // One too many is enough for the list to be refused.
        lines.truncate(MAX_LINES + 1);
        self.lines = lines;
    }

    /// Quizlet can put all its cards on one line, with a semicolon after each, and a message may do so with commas.
    fn split_run_on_cards(&mut self) {
        let [(number, line)] = self.lines[..] else { return };
        for (mark, name, within) in [(';', "semicolon", &['\t', ','][..]), (',', "comma", &[])] {
            let cards: Vec<_> =
                line.split(mark).map(str::trim).filter(|card| !card.is_empty()).take(MAX_LINES).collect();
            let has_two_sides = |card: &&str| card.contains(within) || typed::has_strong_mark(card);
            if cards.len() > 1 && share(&cards, has_two_sides) > 0.7 {
                self.lines = cards.into_iter().map(|card| (number, card)).collect();
                self.notes.push(Warning::new(format_args!(
                    "the one line was read as cards with a {name} between them"
                )));
                return;
            }
        }
    }
}

/// Byte-order marks, the end of a DOS file, and the marks of direction that a line is wrapped in.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{FEFF}' | '\u{1A}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// An empty line, Markdown's fences, or the rules under titles and in tables.
fn is_rule(line: &str) -> bool {
    line.starts_with("```") || line.chars().all(|c| "-=_*+|: \t".contains(c))
}
