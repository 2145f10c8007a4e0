//! Reads the clue lists of an ipuz file.

use std::collections::HashMap;

use crosshunt_core::{Clue, Coord, Direction, Entry, EntryId, sorting, text};
use serde_json::Value;

use super::parts::{self, Part};
use super::{is_set, items, note_other_keys, scalar};
use crate::reading::{self, ClueCollector};
use crate::{ReadError, html};

/// The keys of a clue that are read, and last one that only repeats the text.
const CLUE_KEYS: [&str; 11] = [
    "number",
    "numbers",
    "label",
    "clue",
    "enumeration",
    "continued",
    "cells",
    "image",
    "answer",
    "explanation",
    "references",
];

/// The direction of a list such as `Across:Orizzontali`.
fn direction_of(key: &str) -> Option<Direction> {
    let name = key.split(':').next()?.trim();
    Direction::BOTH.into_iter().find(|direction| name.eq_ignore_ascii_case(&direction.to_string()))
}

/// The lists that have clues in them, each with its key.
fn lists(clues: &Value) -> impl Iterator<Item = (&String, &[Value])> {
    let fields = clues.as_object().into_iter().flatten();
    fields.map(|(key, list)| (key, items(list))).filter(|(_, list)| !list.is_empty())
}

pub(super) fn check_directions(clues: &Value) -> Result<(), ReadError> {
    match lists(clues).find(|(key, _)| direction_of(key).is_none()) {
        Some((key, _)) => Err(ReadError::other_kind(format_args!("it has a list of clues called \"{key}\""))),
        None => Ok(()),
    }
}

/// `labels` has the square of each number that the file's own grid shows. It gives the clues' explanations.
pub(super) fn read(
    clues: &Value,
    labels: &HashMap<String, Coord>,
    collector: &mut ClueCollector,
) -> Result<Vec<(EntryId, String)>, ReadError> {
    let mut explanations = Vec::new();
    for (key, list) in lists(clues) {
        let Some(direction) = direction_of(key) else { continue };
        if let Some((_, heading)) =
            key.split_once(':').filter(|(name, heading)| !name.eq_ignore_ascii_case(heading))
        {
            collector.findings.drop_named("heading", heading);
        }
        let mut reader = ListReader { direction, labels, collector, explanations: &mut explanations };
        if list.iter().all(Value::is_string) {
            reader.read_in_order(list)?;
        } else {
            list.iter().try_for_each(|clue| reader.read_labelled(clue))?;
        }
    }
    explanations.retain(|(id, text)| !text.is_empty() && collector.puzzle().entry(*id).is_some());
    sorting::sort_by_key(&mut explanations, |&(id, _)| id);
    explanations.dedup_by_key(|&mut (id, _)| id);
    Ok(explanations)
}

/// Reads the clues of one direction.
struct ListReader<'a, 'f> {
    direction: Direction,
    labels: &'a HashMap<String, Coord>,
    collector: &'a mut ClueCollector<'f>,
    explanations: &'a mut Vec<(EntryId, String)>,
}

impl ListReader<'_, '_> {
    /// Bare strings, which go to the entries one by one.
    fn read_in_order(&mut self, list: &[Value]) -> Result<(), ReadError> {
        let ids: Vec<_> = self.collector.puzzle().entries_in(self.direction).iter().map(Entry::id).collect();
        reading::check_clue_count(list.len(), ids.len(), &format!("{} clues", self.direction))?;
        for (id, clue) in ids.into_iter().zip(list) {
            let text = html::to_marked(clue.as_str().unwrap_or_default(), self.collector.findings);
            self.collector.add(&id.to_string(), Some(id), Clue::from_marked(&text));
        }
        Ok(())
    }

    /// A pair such as `[1, "It purrs"]`, or an object.
    fn read_labelled(&mut self, clue: &Value) -> Result<(), ReadError> {
        let label = first_scalar([
            &clue["number"],
            &clue[0],
            &clue["numbers"][0],
            &clue["number"][0],
            &clue["label"],
        ]);
        let text = first_scalar([&clue["clue"], &clue[1], clue]);
        let name = format!("{label} {}", self.direction);
        let parts = self.parts(clue, &label);
        let entries = self.entries_of(clue, &parts, &name).ok_or_else(|| {
            ReadError::other_kind(format_args!("the answer to {name} does not run along its grid"))
        })?;

        let first = entries.first().copied();
        if let Some(id) = first
            && let Some(Part { label: first_label, .. }) = parts.first()
            && !first_label.is_empty()
            && *first_label != id.number().to_string()
        {
            self.collector
                .findings
                .warn("the file numbers its entries in its own way, and they were given the usual numbers");
        }
        let findings = &mut *self.collector.findings;
        note_other_keys(clue, "clues' field", |key| CLUE_KEYS.contains(&key), findings);
        if is_set(&clue["image"]) {
            findings.drop(&format!("the picture of {name}"));
        }
        let explanation =
            scalar(&clue["explanation"]).map(|markup| text::one_line(&html::to_plain(&markup, findings)));
        self.explanations.extend(first.zip(explanation));
        let spelling = &clue["answer"];
        let clue = Clue::from_marked(&html::to_marked(&text, findings))
            .with_enumeration(&scalar(&clue["enumeration"]).unwrap_or_default())
            .with_continuation(entries.into_iter().skip(1).collect());
        self.collector.add(&name, first, clue);
        self.collector.spellings.extend(first.zip(scalar(spelling)));
        Ok(())
    }

    /// The parts of the answer. A clue's numbers name them, and its `label` may have more of them, or their directions.
    fn parts(&self, clue: &Value, number: &str) -> Vec<Part> {
        let split = |text: &str| parts::of(text, |label| self.labels.contains_key(label));
        let numbered: Vec<Part> = match (items(&clue["numbers"]), items(&clue["number"])) {
            ([], []) => split(number),
            ([], numbers) | (numbers, _) => {
                numbers.iter().filter_map(scalar).flat_map(|it| split(&it)).collect()
            }
        };
        let labelled = split(&scalar(&clue["label"]).unwrap_or_default());
        let agrees = labelled.len() >= numbered.len()
            && numbered.iter().zip(&labelled).all(|(number, label)| number.label == label.label);
        let adds = labelled.len() > numbered.len() || numbered.iter().all(|part| part.direction.is_none());
        let is_entry = |part: &Part| {
            self.entry(&part.label, self.direction).is_some() || self.labels.contains_key(&part.label)
        };
        if agrees && adds && labelled.iter().all(is_entry) { labelled } else { numbered }
    }

    /// The entries of a clue's answer, in order. `None` if it lists cells that are not whole entries.
    fn entries_of(&mut self, clue: &Value, parts: &[Part], name: &str) -> Option<Vec<EntryId>> {
        let first = parts.first().and_then(|part| self.entry(&part.label, self.direction));
        let link = |link: &Value| {
            Some(Part {
                label: scalar(&link["number"])?,
                direction: link["direction"].as_str().and_then(direction_of),
            })
        };
        let continued: Vec<Part> =
            items(&clue["continued"]).iter().take(parts::MOST).filter_map(link).collect();
        let cells = items(&clue["cells"]);
        let (mut entries, later) = if cells.len() > 1 {
            (self.entries_in_cells(cells, first)?, &[][..])
        } else {
            (Vec::from_iter(first), parts.get(1..).unwrap_or_default())
        };
        for part in later.iter().chain(&continued) {
            let in_link = || continued.iter().find(|link| link.label == part.label)?.direction;
            match self.later_entry(&part.label, part.direction.or_else(in_link)) {
                Some(next) if entries.is_empty() || entries.contains(&next) => {}
                Some(next) => entries.push(next),
                None => self.collector.findings.drop_named(&format!("link from {name} to"), &part.label),
            }
        }
        Some(entries)
    }

    /// A label that no square carries is taken for a usual number, so its entry may not exist.
    fn entry(&self, label: &str, direction: Direction) -> Option<EntryId> {
        match self.labels.get(label) {
            Some(&start) => self.collector.entry_starting_at(start, direction),
            None => label.parse().ok().map(|number| EntryId::new(number, direction)),
        }
    }

    /// With no direction given, that of the list is tried first.
    fn later_entry(&self, label: &str, given: Option<Direction>) -> Option<EntryId> {
        [self.direction, self.direction.other()]
            .into_iter()
            .filter(|&direction| given.is_none_or(|given| given == direction))
            .filter_map(|direction| self.entry(label, direction))
            .find(|&id| self.collector.puzzle().entry(id).is_some())
    }

    /// Writers count cells from 1 or from 0. The right way spells out entries, from the labelled one.
    fn entries_in_cells(&self, cells: &[Value], labelled: Option<EntryId>) -> Option<Vec<EntryId>> {
        let counted_from = |base: u64| {
            let index = |value: &Value| usize::try_from(value.as_u64()?.checked_sub(base)?).ok();
            // A cell is its column and then its row.
            let square = |cell: &Value| {
                Some(self.collector.puzzle().as_drawn(Coord::new(index(&cell[1])?, index(&cell[0])?)))
            };
            let squares: Vec<Coord> = cells.iter().map(square).collect::<Option<_>>()?;
            self.collector.entries_along(&squares)
        };
        let readings: Vec<_> = [1, 0].into_iter().filter_map(counted_from).collect();
        let agreeing = readings.iter().find(|entries| entries.first().copied() == labelled);
        agreeing.or(readings.first()).cloned()
    }
}

/// The first of these places that holds a string or a number. It is empty if none does.
fn first_scalar<const N: usize>(places: [&Value; N]) -> String {
    places.into_iter().find_map(scalar).unwrap_or_default()
}
