//! The xd text format, read and written: version 3 of its specification, and the dialect of Puzzmo.
//!
//! `sections` splits a file into its parts, and `grid` reads and writes the squares.

mod grid;
mod sections;

use crosshunt_core::{Clue, Direction, EntryId, Puzzle};

use crate::reading::ClueCollector;
use crate::{MAX_DEPTH, PuzzleFile, ReadError};
pub(crate) use sections::recognises;
use sections::{ClueLine, Line, Sections};

/// What may follow a `{` to open a span of markup.
const SPAN_MARKS: &str = "/*_-~^=@!#";

pub(crate) fn read(text: &str) -> Result<PuzzleFile, ReadError> {
    let text = text.replace('\u{A0}', " ");
    let sections = Sections::split(&text);
    let mut notes = vec![sections.field("description"), sections.field("notes")];
    notes.retain(|field| !field.is_empty());
    notes.extend(sections.notes.iter().map(|line| line.text));
    let puzzle = Puzzle::new(grid::read(&sections)?)
        .with_title(sections.field("title"))
        .with_author(sections.field("author"))
        .with_copyright(sections.field("copyright"))
        .with_notes(&notes.join("\n"));

    let mut collector = ClueCollector::new(puzzle);
    let word_separator = sections.field("splitcharacter");
    for &line in &sections.clues {
        read_clue(line, word_separator, &mut collector);
    }
    // The format has no end mark, so this is the only sign of a broken download.
    if let Some(last) = collector.puzzle().entries().last().map(|entry| entry.id())
        && !sections.clues.is_empty()
        && !has_line_for(last, &sections.clues)
    {
        collector.warn(&format!("there is no line for {last}, the last entry, so the file may be cut off"));
    }
    collector.finish()
}

/// `word_separator` may stand between the words of the answer, as in `ICE|CREAM`.
fn read_clue(line: Line, word_separator: &str, collector: &mut ClueCollector) {
    let number = line.number;
    // `A1 ^Hint: ...` adds to a clue things that we have no use for.
    if line.text.split_once(' ').is_some_and(|(_, rest)| rest.starts_with('^')) {
        return;
    }
    let Some(ClueLine { id, rest }) = ClueLine::parse(line.text) else {
        collector.warn(&format!("line {number} is not a clue, and was passed over"));
        return;
    };
    let (clue, answer) = rest.rsplit_once(" ~ ").unwrap_or((rest, ""));
    let answer = answer.replace(word_separator, "").to_uppercase();
    if let Some(entry) = collector.puzzle().entry(id)
        && !answer.is_empty()
        && answer.trim() != collector.puzzle().answer(entry)
    {
        collector
            .warn(&format!("line {number}: the answer to {id} differs from the grid, and the grid was kept"));
    }
    collector.add(&id.to_string(), Some(id), Clue::new(&without_markup(clue)));
}

fn has_line_for(id: EntryId, lines: &[Line]) -> bool {
    lines.iter().filter_map(|line| ClueLine::parse(line.text)).any(|clue| clue.id == id)
}

/// Takes out `{/italic/}`, `{*bold*}`, `{@text|link@}` and their like. A backslash is a line break.
fn without_markup(clue: &str) -> String {
    struct OpenSpan {
        mark: char,
        /// Where its opening brace is in the text so far.
        start: usize,
    }

    let mut text = String::new();
    let mut open: Vec<OpenSpan> = Vec::new();
    let mut chars = clue.chars().peekable();
    while let Some(c) = chars.next() {
        if let Some(&OpenSpan { mark, start }) = open.last()
            && c == mark
            && chars.next_if_eq(&'}').is_some()
        {
            open.pop();
            let span = text.split_off(start);
            let after_brace_and_mark = &span[2..];
            text.push_str(visible_part(mark, after_brace_and_mark));
        } else if c == '{'
            && open.len() < MAX_DEPTH
            && let Some(mark) = chars.next_if(|&next| SPAN_MARKS.contains(next))
        {
            open.push(OpenSpan { mark, start: text.len() });
            text.extend([c, mark]);
        } else {
            text.push(if c == '\\' { '\n' } else { c });
        }
    }
    text
}

/// A link or a colour (`@`, `#`) has its text first. A picture (`!`) has its description second.
fn visible_part(mark: char, inside: &str) -> &str {
    match mark {
        '@' | '#' => inside.split('|').next().unwrap_or_default().trim(),
        '!' => inside.split('|').nth(1).unwrap_or_default().trim(),
        _ => inside,
    }
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let grid = grid::write(puzzle);
    let metadata = write_metadata(puzzle, &grid.rebus_field);
    let clues = Direction::BOTH.map(|direction| write_clues(puzzle, direction)).join("\n\n");
    let sections = [&metadata, &grid.rows, clues.trim(), puzzle.notes()].join("\n\n\n");
    format!("{}\n", sections.trim_end())
}

fn write_metadata(puzzle: &Puzzle, rebus_field: &str) -> String {
    let has_circles = puzzle.squares().iter().any(|(_, square)| square.is_circled());
    let optional_fields = [
        ("Author", puzzle.author()),
        ("Copyright", puzzle.copyright()),
        ("Rebus", rebus_field),
        ("Special", if has_circles { "circle" } else { "" }),
    ];
    // The title is written even when empty, since a section cannot be.
    let mut metadata = format!("Title: {}", puzzle.title()).trim_end().to_owned();
    for (key, value) in optional_fields {
        if !value.is_empty() {
            metadata += &format!("\n{key}: {value}");
        }
    }
    metadata
}

fn write_clues(puzzle: &Puzzle, direction: Direction) -> String {
    let initial = match direction {
        Direction::Across => 'A',
        Direction::Down => 'D',
    };
    let mut lines = Vec::new();
    for entry in puzzle.entries_in(direction) {
        let answer = puzzle.answer(entry).to_uppercase();
        lines.push(format!("{initial}{}. {} ~ {answer}", entry.id().number(), entry.clue().text()));
    }
    lines.join("\n")
}
