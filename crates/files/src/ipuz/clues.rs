//! Reads the clue lists of an ipuz file.

use std::collections::HashMap;

use crosshunt_core::{Clue, Coord, Direction, Entry, EntryId, sorting, text};
use serde_json::Value;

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
        let label = first_scalar([&clue["number"], &clue[0], &clue["numbers"][0], &clue["label"]]);
        let text = first_scalar([&clue["clue"], &clue[1], clue]);
        let name = format!("{label} {}", self.direction);
        let part_labels = self.part_labels(clue, &label);
        let entries = self.entries_of(clue, &part_labels).ok_or_else(|| {
            ReadError::other_kind(format_args!("the answer to {name} does not run along its grid"))
        })?;

        let first = entries.first().copied();
        if let Some(id) = first
            && let Some(first_label) = part_labels.first()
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

    /// The label of each part of the answer. `5/3` or `2-3` is two, unless a square has that very label.
    fn part_labels(&self, clue: &Value, label: &str) -> Vec<String> {
        if clue["numbers"].is_null() && self.labels.contains_key(label) {
            return vec![label.to_owned()];
        }
        match items(&clue["numbers"]) {
            [] => label.split([',', '/', '-', '&']).map(|part| part.trim().to_owned()).collect(),
            numbers => numbers.iter().filter_map(scalar).collect(),
        }
    }

    /// The entries of a clue's answer, in order. `None` if it lists cells that are not whole entries.
    fn entries_of(&self, clue: &Value, part_labels: &[String]) -> Option<Vec<EntryId>> {
        let first = part_labels.first().and_then(|label| self.entry(label, self.direction));
        let cells = items(&clue["cells"]);
        let mut entries = if cells.len() > 1 {
            self.entries_in_cells(cells, first)?
        } else {
            let later = part_labels.iter().skip(1).filter_map(|label| self.entry_either_way(label));
            first.into_iter().chain(later).collect()
        };
        for link in items(&clue["continued"]) {
            let direction = link["direction"].as_str().and_then(direction_of).unwrap_or(self.direction);
            if let Some(label) = scalar(&link["number"])
                && let Some(next) = self.entry(&label, direction)
                && !entries.is_empty()
                && !entries.contains(&next)
            {
                entries.push(next);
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

    fn entry_either_way(&self, label: &str) -> Option<EntryId> {
        [self.direction, self.direction.other()]
            .into_iter()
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
