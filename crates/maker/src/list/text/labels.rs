//! Reads entries whose parts are labelled, as by `Word:` and `Clue:`, `Q:` and `A:`, or `(Answer: …)`.
//!
//! The labels become the header of a table. An entry's text without a label, such as the question above
//! `Answer:`, has a column with no heading.

use std::collections::{HashMap, HashSet};

use super::lines::Line;
use super::wraps::{self, Wrapping};
use crate::list::ListError;
use crate::list::cells::Source;
use crate::list::headings::{self, Heading, is_aside};
use crate::list::likeness::{share, word_count};

const MOST_LABELS: usize = 8;
const LONGEST_LABEL: usize = 40;
/// What may stand between the parts of an entry that share a line.
const BETWEEN_PARTS: [char; 13] = [' ', '\t', '(', '[', '（', '|', '/', '-', '–', '—', '→', ',', ';'];

/// A piece of a line, and the column of its label.
struct Field<'a> {
    column: Option<usize>,
    text: &'a str,
}

/// The labels that a document repeats, in the order in which they first come.
pub(super) struct Labels(Vec<Label>);

struct Label {
    stem: String,
    heading: String,
}

impl Labels {
    /// There are none unless they tell words from clues.
    pub(super) fn find(lines: &[Line]) -> Option<Self> {
        let mut counts: HashMap<String, usize> = HashMap::new();
        let mut found = Vec::new();
        for written in lines.iter().flat_map(|line| candidates(&line.text)).map(|it| it.label) {
            let Some(stem) = stem(written) else { continue };
            let count = counts.entry(stem.clone()).or_default();
            *count += 1;
            if *count == 1 {
                let heading = if stem == "Q" {
                    "Question"
                } else {
                    written.trim_end_matches(|c: char| !c.is_alphabetic())
                };
                found.push(Label { stem, heading: heading.to_owned() });
            }
        }
        let most = counts.values().copied().max().filter(|&most| most > 1)?;
        found.retain(|label| {
            counts[&label.stem] > 1 && (2 * counts[&label.stem] > most || is_aside(&label.stem))
        });
        let is_main =
            |label: &Label| matches!(Heading::within(&label.heading), Some(Heading::Words | Heading::Clues));
        let are_telling =
            found.iter().any(is_main) || found.iter().filter(|it| !is_aside(&it.stem)).count() > 1;
        (are_telling && found.len() <= MOST_LABELS && most * (found.len() + 3) >= lines.len() / 2)
            .then_some(Self(found))
    }

    pub(super) fn split(
        &self,
        lines: &[Line],
        stated: &HashSet<usize>,
        source: &mut Source,
    ) -> Result<(), ListError> {
        let fields: Vec<Vec<Field>> = lines.iter().map(|line| self.fields(&line.text)).collect();
        let is_labelled: Vec<bool> =
            fields.iter().map(|it| it.first().is_some_and(|it| it.column.is_some())).collect();
        let mut entries = Entries {
            labels: self,
            unlabelled: self.place_of_unlabelled(lines, &fields),
            wrapping: Wrapping::new(lines, &is_labelled, stated),
            open: None,
            has_header: false,
            source,
        };
        for (index, (line, fields)) in lines.iter().zip(&fields).enumerate() {
            entries.add(line, index.checked_sub(1).map(|above| &lines[above]), fields)?;
        }
        entries.close()
    }

    fn fields<'a>(&self, line: &'a str) -> Vec<Field<'a>> {
        let mut fields = Vec::new();
        let (mut column, mut start) = (None, 0);
        for Candidate { label, at, end } in candidates(line) {
            let stem = stem(label);
            let Some(next) = self.0.iter().position(|known| Some(&known.stem) == stem.as_ref()) else {
                continue;
            };
            if at >= start {
                fields.push(Field { column, text: line[start..at].trim_end_matches(BETWEEN_PARTS) });
                (column, start) = (Some(next), end);
            }
        }
        fields.push(Field { column, text: &line[start..] });
        fields.retain(|field| field.column.is_some() || !field.text.is_empty());
        for field in &mut fields {
            field.text = without_lone_bracket(field.text.trim());
        }
        fields
    }

    /// With one label for words or clues, the other must be the text that has none.
    fn place_of_unlabelled(&self, lines: &[Line], fields: &[Vec<Field>]) -> Unlabelled {
        if self.0.iter().filter(|label| !is_aside(&label.stem)).count() > 1 {
            return Unlabelled::Nowhere;
        }
        let starts_entry =
            |&index: &usize| index == 0 || lines[index].gap > 0 || lines[index].count().is_some();
        let has_label = |index: usize| fields[index].first().is_some_and(|field| field.column.is_some());
        let starts = (0..lines.len()).filter(starts_entry);
        if share(starts, has_label) > 0.6 { Unlabelled::Last } else { Unlabelled::First }
    }
}

/// Where an entry has its text without a label.
#[derive(Clone, Copy, PartialEq)]
enum Unlabelled {
    First,
    Last,
    Nowhere,
}

/// Gathers fields into rows.
struct Entries<'a> {
    labels: &'a Labels,
    unlabelled: Unlabelled,
    wrapping: Wrapping<'a>,
    open: Option<Entry<'a>>,
    has_header: bool,
    source: &'a mut Source,
}

struct Entry<'a> {
    line: &'a Line,
    cells: Vec<Option<String>>,
    latest: usize,
}

impl<'a> Entries<'a> {
    fn add(&mut self, line: &'a Line, above: Option<&Line>, fields: &[Field]) -> Result<(), ListError> {
        for (index, field) in fields.iter().enumerate() {
            if let (None, 0, Some(entry)) = (field.column, index, &mut self.open) {
                let latest = entry.cells[entry.latest].get_or_insert_default();
                // Otherwise it starts the next entry.
                let may_continue = self.unlabelled != Unlabelled::First
                    || entry.latest == 0
                    || !field.text.starts_with(char::is_uppercase);
                if latest.is_empty()
                    || may_continue && above.is_some_and(|above| self.wrapping.continues(above, line, false))
                {
                    wraps::append(latest, field.text);
                    continue;
                }
            }
            let Some(column) = self.column_of(field) else {
                self.close()?;
                Line { text: field.text.to_owned(), ..line.clone() }.push_as_leftover(self.source)?;
                continue;
            };
            if column == 0 || self.open.as_ref().is_some_and(|entry| entry.cells[column].is_some()) {
                self.close()?;
            }
            let entry = self.open.get_or_insert_with(|| Entry {
                line,
                cells: vec![None; MOST_LABELS + 1],
                latest: 0,
            });
            entry.cells[column] = Some(field.text.to_owned());
            entry.latest = column;
        }
        Ok(())
    }

    fn column_of(&self, field: &Field) -> Option<usize> {
        match (field.column, self.unlabelled) {
            (Some(column), place) => Some(column + usize::from(place == Unlabelled::First)),
            (None, Unlabelled::First) => Some(0),
            (None, Unlabelled::Last) => Some(self.labels.0.len()),
            (None, Unlabelled::Nowhere) => None,
        }
    }

    fn close(&mut self) -> Result<(), ListError> {
        let Some(Entry { line, cells, .. }) = self.open.take() else { return Ok(()) };
        let unlabelled =
            self.column_of(&Field { column: None, text: "" }).and_then(|column| cells[column].as_ref());
        if let Some(text) = unlabelled.filter(|_| cells.iter().flatten().count() == 1) {
            return Line { text: text.clone(), ..line.clone() }.push_as_leftover(self.source);
        }
        if !std::mem::replace(&mut self.has_header, true) {
            let headings = self.labels.0.iter().map(|label| label.heading.as_str());
            let unheaded = (self.unlabelled == Unlabelled::First).then_some("");
            self.source.declared_header = Some(self.source.rows.len());
            self.source.push(line.number, unheaded.into_iter().chain(headings))?;
        }
        line.push(cells.iter().map(|cell| cell.as_deref().unwrap_or_default()), self.source)
    }
}

/// What may be a label, with where it starts and where its text does.
struct Candidate<'a> {
    label: &'a str,
    at: usize,
    end: usize,
}

/// Anything short before a line's first mark, and after that only a known heading before a colon.
fn candidates(line: &str) -> impl Iterator<Item = Candidate<'_>> {
    let first_mark = line.char_indices().take(LONGEST_LABEL).find(|&(at, c)| {
        ":：=–—".contains(c) || c == '-' && line[..at].ends_with(' ') || ".)".contains(c) && at < 5
    });
    let leading =
        first_mark.map(|(at, mark)| Candidate { label: line[..at].trim(), at: 0, end: at + mark.len_utf8() });
    let later = line.match_indices([':', '：']).take(MOST_LABELS).filter_map(|(colon, mark)| {
        let before = line[..colon].trim_end();
        let at = before.trim_end_matches(char::is_alphabetic).len();
        let label = &before[at..];
        let is_known = Heading::exactly(label).is_some() || is_aside(label) || label == "A";
        (at > 0 && is_known && label.starts_with(|c: char| !c.is_lowercase() || before[..at].ends_with('(')))
            .then_some(Candidate { label, at, end: colon + mark.len() })
    });
    leading.into_iter().chain(later)
}

/// `Q` from `Q12`, and `CLUE` from `Clue (7 letters)`.
fn stem(label: &str) -> Option<String> {
    let name = label.split_once(" (").map_or(label, |(name, _)| name);
    headings::stem(name).filter(|stem| word_count(stem) < 4 && stem.contains(char::is_alphabetic))
}

/// `BLIZZARD)` is what is left of `(Answer: BLIZZARD)`.
fn without_lone_bracket(text: &str) -> &str {
    let closes_more = text.matches([')', ']', '）']).count() > text.matches(['(', '[', '（']).count();
    text.trim_end_matches('.').strip_suffix([')', ']', '）']).filter(|_| closes_more).unwrap_or(text)
}
