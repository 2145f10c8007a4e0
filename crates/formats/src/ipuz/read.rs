use crosshunt_core::Puzzle;
use serde_json::Value;

use super::grid::Cells;
use super::{PROGRESS, clues, items, scalar};
use crate::clue_book::ClueBook;
use crate::{PuzzleFile, ReadError, html};

pub(crate) fn recognises(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("ipuz(") || text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub(crate) fn read(text: &str) -> Result<PuzzleFile, ReadError> {
    let text = text.trim();
    let json = text.strip_prefix("ipuz(").map_or(text, |inner| inner.trim_end_matches([';', ')']));
    let root: Value = serde_json::from_str(json).map_err(|cause| match cause.to_string() {
        cause if cause.starts_with("recursion limit") => ReadError::too_deep(),
        cause => ReadError::damaged(format_args!("its JSON is invalid: {cause}")),
    })?;
    check_kind(&root)?;

    let cells = Cells::new(&root)?;
    let text = |key: &str| html::to_text(&scalar(&root[key]).unwrap_or_default());
    let puzzle = Puzzle::new(cells.squares()?)
        .with_title(&text("title"))
        .with_author(&text("author"))
        .with_copyright(&text("copyright"))
        .with_notes(&[text("intro"), text("notes")].join("\n"));
    let mut book = ClueBook::new(puzzle);
    clues::read(&root["clues"], &cells.labels(), &mut book)?;
    Ok(book.finish()?.with_progress(&cells.guesses(), root[PROGRESS]["seconds"].as_u64().unwrap_or(0)))
}

fn check_kind(root: &Value) -> Result<(), ReadError> {
    let kinds: Vec<&str> =
        items(&root["kind"]).iter().chain([&root["kind"]]).filter_map(Value::as_str).collect();
    if kinds.is_empty() {
        return Err(ReadError::new("this is JSON, but it has no \"kind\", so it is not an ipuz file"));
    }
    // A crossword may name further kinds. Barred and cryptic ones are solved in the usual way.
    let is_crossword = |kind: &&str| kind.contains("ipuz.org/crossword");
    let is_other =
        |kind: &&str| ["coded", "acrostic", "arrowword", "filippine"].iter().any(|name| kind.contains(name));
    if let Some(kind) =
        kinds.iter().copied().find(is_other).or(Some(kinds[0]).filter(|_| !kinds.iter().any(is_crossword)))
    {
        return Err(ReadError::other_kind(format_args!("its kind is {kind}")));
    }
    let is_set =
        |key: &str| !["", "false", "null", "[]", "\"false\""].contains(&root[key].to_string().as_str());
    if is_set("fakeclues") || is_set("fakecluegroups") {
        return Err(ReadError::other_kind("its clues do not belong to the entries of its grid"));
    }
    clues::check_directions(&root["clues"])
}
