//! The clue lists of an ipuz file.

use std::collections::HashMap;

use crosshunt_core::{Clue, Coord, Direction, EntryId};
use serde_json::Value;

use super::{items, scalar};
use crate::clue_book::{self, ClueBook};
use crate::{ReadError, html};

/// The direction of a list such as `Across:Orizzontali`.
fn direction(key: &str) -> Option<Direction> {
    let name = key.split(':').next()?.trim();
    Direction::BOTH.into_iter().find(|direction| name.eq_ignore_ascii_case(&direction.to_string()))
}

fn lists(clues: &Value) -> impl Iterator<Item = (&String, &[Value])> {
    clues
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, list)| (key, items(list)))
        .filter(|(_, list)| !list.is_empty())
}

pub(super) fn check_directions(clues: &Value) -> Result<(), ReadError> {
    match lists(clues).find(|(key, _)| direction(key).is_none()) {
        Some((key, _)) => Err(ReadError::other_kind(format_args!("it has a list of clues called \"{key}\""))),
        None => Ok(()),
    }
}

pub(super) fn read(
    clues: &Value,
    labels: &HashMap<String, Coord>,
    book: &mut ClueBook,
) -> Result<(), ReadError> {
    for (direction, list) in lists(clues).filter_map(|(key, list)| Some((direction(key)?, list))) {
        if list.iter().all(Value::is_string) {
            let entries: Vec<_> =
                book.puzzle().entries_in(direction).iter().map(|entry| entry.id()).collect();
            clue_book::check_count(list.len(), entries.len(), &format!("{direction} clues"))?;
            for (id, clue) in entries.into_iter().zip(list) {
                book.add(
                    &id.to_string(),
                    Some(id),
                    Clue::new(&html::to_text(clue.as_str().unwrap_or_default())),
                );
            }
        } else {
            list.iter().try_for_each(|clue| read_clue(clue, direction, labels, book))?;
        }
    }
    Ok(())
}

fn read_clue(
    clue: &Value,
    direction: Direction,
    labels: &HashMap<String, Coord>,
    book: &mut ClueBook,
) -> Result<(), ReadError> {
    let find = |number: &str, direction: Direction| match labels.get(number) {
        Some(&start) => book.entry_from(start, direction),
        None => number.parse().ok().map(|number| EntryId::new(number, direction)),
    };
    let number =
        [&clue["number"], &clue[0], &clue["numbers"][0], &clue["label"]].into_iter().find_map(scalar);
    let number = number.unwrap_or_default();
    let name = format!("{number} {direction}");
    let text = [&clue["clue"], &clue[1], clue].into_iter().find_map(scalar).unwrap_or_default();

    // A label such as `5/3` or `2-3` names each part of a linked answer.
    let parts: Vec<String> = match items(&clue["numbers"]) {
        _ if labels.contains_key(&number) && clue["numbers"].is_null() => vec![number.clone()],
        [] => number.split([',', '/', '-', '&']).map(|part| part.trim().to_owned()).collect(),
        numbers => numbers.iter().filter_map(scalar).collect(),
    };
    let either_way = |part: &String| {
        [direction, direction.other()]
            .into_iter()
            .filter_map(|way| find(part, way))
            .find(|&id| book.puzzle().entry(id).is_some())
    };
    let first = parts.first().and_then(|part| find(part, direction));
    let mut entries: Vec<EntryId> =
        first.into_iter().chain(parts.iter().skip(1).filter_map(either_way)).collect();

    if items(&clue["cells"]).len() > 1 {
        entries = entries_in_cells(items(&clue["cells"]), first, book).ok_or_else(|| {
            ReadError::other_kind(format_args!("the answer to {name} does not run along its grid"))
        })?;
    }
    for link in items(&clue["continued"]) {
        let way = link["direction"].as_str().and_then(self::direction).unwrap_or(direction);
        let next = scalar(&link["number"]).and_then(|number| find(&number, way));
        entries.extend(next.filter(|id| !entries.is_empty() && !entries.contains(id)));
    }

    let entry = entries.first().copied();
    if entry.is_some_and(|id| {
        parts.first().is_some_and(|part| !part.is_empty() && *part != id.number().to_string())
    }) {
        book.warn("the file numbers its entries in its own way, and they were given the usual numbers");
    }
    let clue = Clue::new(&html::to_text(&text))
        .with_enumeration(&scalar(&clue["enumeration"]).unwrap_or_default())
        .with_continuation(entries.into_iter().skip(1).collect());
    book.add(&name, entry, clue);
    Ok(())
}

/// Writers count cells from 1 or from 0. The right way spells out entries, from the numbered one.
fn entries_in_cells(cells: &[Value], numbered: Option<EntryId>, book: &ClueBook) -> Option<Vec<EntryId>> {
    let counted_from = |base: u64| {
        let index = |value: &Value| usize::try_from(value.as_u64()?.checked_sub(base)?).ok();
        let squares: Option<Vec<_>> =
            cells.iter().map(|cell| Some(Coord::new(index(&cell[1])?, index(&cell[0])?))).collect();
        book.entries_along(&squares?)
    };
    let readings = [1, 0].into_iter().filter_map(counted_from);
    readings.min_by_key(|entries| entries.first().copied() != numbered)
}
