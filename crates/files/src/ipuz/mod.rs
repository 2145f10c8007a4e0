//! ipuz, the open JSON format. It is also our own, and holds all that a `PuzzleFile` does.
//!
//! This reads the document as a whole, `grid` its squares, and `clues` its clues. `write` does the reverse.

mod clues;
mod grid;
mod parts;
mod write;
mod write_grid;

use crosshunt_core::{Clue, Entry, Mark, Puzzle};
use serde_json::Value;

use crate::findings::Findings;
use crate::reading::{self, ClueCollector};
use crate::{PuzzleFile, ReadError, check_json_size, details, html};
use grid::GridReader;
pub(crate) use write::write;

// The keys of our extensions, for what ipuz has no place for.
/// `seconds`, and a row of `marks` for each row of the grid.
const PROGRESS: &str = "crosshunt:progress";
/// Set when the answers really are all `?` or `X`, which otherwise means that there are none.
const LITERAL: &str = "crosshunt:literal";
/// Set when across words run from the right, which otherwise only the numbers tell.
const RIGHT_TO_LEFT: &str = "crosshunt:right-to-left";
/// The entries whose `See 1 Across` is there only for other programs, which would show a blank.
const POINTERS: &str = "crosshunt:pointers";
/// Set when the entries without a clue are not to be listed, as they otherwise are in a file of our [`ORIGIN`].
const HIDES_UNCLUED: &str = "crosshunt:hides-unclued";
/// A tag such as `fr`.
const LANGUAGE: &str = "crosshunt:language";

const ORIGIN: &str = "Crosshunt";

/// The letter for each mark in our extension. It is lower case where the guess is in pencil.
const MARKS: [(char, Mark); 4] =
    [('U', Mark::Unchecked), ('R', Mark::Right), ('W', Mark::Wrong), ('S', Mark::Revealed)];
/// The details that may hold markup. The others are plain strings.
const HTML_DETAILS: [&str; 6] =
    ["editor", "publisher", "publication", "difficulty", "explanation", "annotation"];
/// Beside the details: the fields that are read, and then those that are about the file and not the puzzle.
const FIELDS: [&str; 29] = [
    "kind",
    "title",
    "author",
    "copyright",
    "intro",
    "notes",
    "dimensions",
    "block",
    "empty",
    "styles",
    "puzzle",
    "solution",
    "saved",
    "clues",
    "fakeclues",
    "fakecluegroups",
    PROGRESS,
    LITERAL,
    RIGHT_TO_LEFT,
    POINTERS,
    HIDES_UNCLUED,
    LANGUAGE,
    "version",
    "origin",
    "charset",
    "checksum",
    "volatile",
    "showenumerations",
    "clueplacement",
];
/// Kinds that call themselves crosswords, but are not solved like one as barred and cryptic ones are.
const OTHER_KINDS: [&str; 4] = ["coded", "acrostic", "arrowword", "filippine"];

pub(crate) fn recognises(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("ipuz(") || text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub(crate) fn read(text: &str, findings: &mut Findings) -> Result<PuzzleFile, ReadError> {
    let root = parse(text)?;
    check_kind(&root, findings)?;

    let (grid, puzzle) = GridReader::read(&root, findings)?;
    let field = |key: &str, findings: &mut Findings| {
        html::to_plain(&scalar(&root[key]).unwrap_or_default(), findings)
    };
    let puzzle = puzzle
        .with_title(&field("title", findings))
        .with_author(&field("author", findings))
        .with_copyright(&field("copyright", findings))
        .with_notes(&[field("intro", findings), field("notes", findings)].join("\n"));
    let details = details::gather(findings, |kind, findings| match kind.ipuz {
        key if HTML_DETAILS.contains(&key) => field(key, findings),
        key => scalar(&root[key]).unwrap_or_default(),
    });
    let is_detail =
        |key: &str| details::KINDS.iter().any(|kind| kind.ipuz == key) && scalar(&root[key]).is_some();
    note_other_keys(&root, "field", |key| FIELDS.contains(&key) || is_detail(key), findings);

    findings.lists_unclued = root["origin"] == ORIGIN && !is_set(&root[HIDES_UNCLUED]);
    let language = scalar(&root[LANGUAGE])
        .and_then(|tag| tag.parse().map_err(|_| findings.drop_named("language", &tag)).ok());

    let mut collector = ClueCollector::new(puzzle, findings);
    let clue_explanations = clues::read(&root["clues"], &grid.labels(), &mut collector)?;
    let puzzle = without_pointers(collector.finish()?, items(&root[POINTERS]));
    let seconds = root[PROGRESS]["seconds"].as_u64().unwrap_or(0);
    let file = PuzzleFile { details, clue_explanations, language, ..PuzzleFile::new(puzzle) };
    Ok(file.with_progress(&grid.guesses(), seconds))
}

/// Takes out the [`POINTERS`], but for any that someone has since rewritten.
fn without_pointers(puzzle: Puzzle, pointers: &[Value]) -> Puzzle {
    if pointers.is_empty() {
        return puzzle;
    }
    let without_text = |clue: &Clue| {
        Clue::default()
            .with_enumeration(clue.enumeration().unwrap_or_default())
            .with_continuation(clue.continuation().to_vec())
    };
    let bare = puzzle.clone().with_clues(|entry| without_text(entry.clue()));
    let is_pointer = |entry: &Entry| {
        let pointer = bare.entry(entry.id()).and_then(|entry| bare.pointer_from(entry));
        pointer.as_deref() == Some(entry.clue().text()) && pointers.contains(&entry.id().to_string().into())
    };
    puzzle
        .with_clues(|entry| if is_pointer(entry) { without_text(entry.clue()) } else { entry.clue().clone() })
}

/// Notes as dropped each key of an object that holds something, and is not known.
fn note_other_keys(object: &Value, kind: &str, is_known: impl Fn(&str) -> bool, findings: &mut Findings) {
    for (key, value) in object.as_object().into_iter().flatten() {
        if is_set(value) && !is_known(key) {
            findings.drop_named(kind, key);
        }
    }
}

/// The JSON may be wrapped in `ipuz(...)`.
pub(crate) fn parse(text: &str) -> Result<Value, ReadError> {
    let text = text.trim();
    let json = text.strip_prefix("ipuz(").map_or(text, |inner| inner.trim_end_matches([';', ')']));
    check_json_size(json)?;
    serde_json::from_str(json).map_err(|cause| {
        // serde_json has no other way to tell this error from the rest.
        if cause.to_string().starts_with("recursion limit") {
            ReadError::too_deep()
        } else {
            ReadError::damaged(format_args!("its JSON is invalid: {cause}"))
        }
    })
}

/// Refuses all but a plain crossword.
fn check_kind(root: &Value, findings: &mut Findings) -> Result<(), ReadError> {
    let kinds: Vec<&str> = match &root["kind"] {
        Value::String(kind) => vec![kind],
        list => items(list).iter().filter_map(Value::as_str).collect(),
    };
    let Some(first) = kinds.first() else {
        return Err(ReadError::new("this is JSON, but it has no \"kind\", so it is not an ipuz file"));
    };
    let refusal = |kind: &str| ReadError::other_kind(format_args!("its kind is {kind}"));
    if let Some(other) = kinds.iter().find(|kind| OTHER_KINDS.iter().any(|name| kind.contains(name))) {
        return Err(refusal(other));
    }
    if !kinds.iter().any(|kind| kind.contains("ipuz.org/crossword")) {
        return Err(refusal(first));
    }
    if is_set(&root["fakeclues"]) || is_set(&root["fakecluegroups"]) {
        return Err(ReadError::other_kind("its clues do not belong to the entries of its grid"));
    }
    if kinds.iter().any(|kind| kind.contains("diagramless")) {
        findings.warn(reading::DIAGRAMLESS);
    }
    clues::check_directions(&root["clues"])
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_true) => *is_true,
        Value::String(text) => !["", "false"].contains(&text.as_str()),
        Value::Array(list) => !list.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        Value::Number(_) => true,
    }
}

/// A string or a number as text. Writers use both for labels.
fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// The items of an array. Anything else has none.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
