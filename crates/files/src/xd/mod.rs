//! The xd text format, read and written: version 3 of its specification, and the dialect of Puzzmo.
//!
//! `sections` splits a file into its parts. `grid` has the squares and `design` their styles, and `clues` has
//! the clues and `markup` their styles.

mod clues;
mod design;
mod grid;
mod markup;
mod sections;

use crosshunt_core::{Direction, Puzzle};

use crate::findings::Findings;
use crate::reading::ClueCollector;
use crate::{PuzzleFile, ReadError, details};
pub(crate) use sections::recognises;
use sections::{NO_VALUE, Sections};

/// Our own field and its value, which say that the entries without a clue go in a word bank.
const LISTS_UNCLUED: (&str, &str) = ("Unclued", "word bank");
/// Beside the details.
const FIELDS: [&str; 9] = [
    "title",
    "author",
    "copyright",
    "description",
    "notes",
    "rebus",
    "special",
    "splitcharacter",
    LISTS_UNCLUED.0,
];

pub(crate) fn read(text: &str, findings: &mut Findings) -> Result<PuzzleFile, ReadError> {
    let text = text.replace('\u{A0}', " ");
    let sections = Sections::split(&text);
    let mut notes = vec![sections.field("description"), sections.field("notes")];
    notes.retain(|field| !field.is_empty());
    notes.extend(sections.notes.iter().map(|line| line.text));
    let puzzle = Puzzle::new(grid::read(&sections, findings)?)
        .with_title(sections.field("title"))
        .with_author(sections.field("author"))
        .with_copyright(sections.field("copyright"))
        .with_notes(&notes.join("\n"));
    let details = details::gather(findings, |kind, _| sections.field(kind.label).to_owned());
    let known_fields: Vec<_> = details::KINDS.iter().map(|kind| kind.label).chain(FIELDS).collect();
    sections.note_dropped(&known_fields, findings);
    findings.lists_unclued = sections.field(LISTS_UNCLUED.0).eq_ignore_ascii_case(LISTS_UNCLUED.1);

    let mut collector = ClueCollector::new(puzzle, findings);
    clues::read(&sections, &mut collector);
    Ok(PuzzleFile { details, ..PuzzleFile::new(collector.finish()?) })
}

pub(crate) fn write(file: &PuzzleFile) -> String {
    let puzzle = &file.puzzle;
    let grid = grid::write(puzzle);
    let metadata = write_metadata(file, &grid.rebus_field);
    let clues = Direction::BOTH.map(|direction| clues::write(puzzle, direction)).join("\n\n");
    let sections = [&metadata, &grid.rows, clues.trim(), puzzle.notes()].join("\n\n\n");
    format!("{}\n", sections.trim_end())
}

fn write_metadata(file: &PuzzleFile, rebus_field: &str) -> String {
    let puzzle = &file.puzzle;
    let special = puzzle.squares().iter().find_map(|(_, square)| {
        square.is_circled().then_some("circle").or(square.shade().map(|_| grid::SHADED))
    });
    // Other programs refuse a file that has no field with a value.
    let title = if puzzle.title().is_empty() { NO_VALUE } else { puzzle.title() };
    let mut fields = vec![("Title", title), ("Author", puzzle.author()), ("Copyright", puzzle.copyright())];
    let details = file.details.iter().filter(|detail| detail.kind.is_in_xd);
    fields.extend(details.map(|detail| (detail.kind.label, detail.text.as_str())));
    fields.extend([("Rebus", rebus_field), ("Special", special.unwrap_or_default())]);
    fields.extend(file.lists_unclued().then_some(LISTS_UNCLUED));
    fields.retain(|(_, value)| !value.is_empty());
    fields.iter().map(|(key, value)| format!("{key}: {value}")).collect::<Vec<_>>().join("\n")
}
