use crosshunt_core::{Clue, Puzzle};

use super::sections::{self, Sections};
use super::{grid, markup};
use crate::clue_book::ClueBook;
use crate::{PuzzleFile, ReadError};

pub(crate) fn read(text: &str) -> Result<PuzzleFile, ReadError> {
    let text = text.replace('\u{A0}', " ");
    let sections = Sections::split(&text);
    let field = |name: &str| {
        let fields = sections.metadata.iter().filter_map(|(_, line)| sections::field(line));
        let mut values = fields.filter(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value);
        values.find(|value| !["", "N/A", "Not set"].contains(value)).unwrap_or_default()
    };
    let notes = [field("description"), field("notes")].into_iter().filter(|line| !line.is_empty());
    let notes: Vec<_> = notes.chain(sections.notes.iter().map(|&(_, line)| line)).collect();
    let puzzle = Puzzle::new(grid::read(&sections, field("rebus"), field("special"))?)
        .with_title(field("title"))
        .with_author(field("author"))
        .with_copyright(field("copyright"))
        .with_notes(&notes.join("\n"));

    let splitter = field("splitcharacter");
    let mut book = ClueBook::new(puzzle);
    for &(number, line) in &sections.clues {
        // `A1 ^Hint: ...` adds to a clue things that we have no use for.
        if line.split_once(' ').is_some_and(|(_, rest)| rest.starts_with('^')) {
            continue;
        }
        let Some((id, rest)) = sections::clue_line(line) else {
            book.warn(&format!("line {number} is not a clue, and was passed over"));
            continue;
        };
        let (text, answer) = rest.rsplit_once(" ~ ").unwrap_or((rest, ""));
        let answer = answer.replace(splitter, "").to_uppercase();
        let in_grid = book.puzzle().entry(id).map(|entry| book.puzzle().answer(entry));
        if in_grid.is_some_and(|in_grid| !answer.is_empty() && answer.trim() != in_grid) {
            book.warn(&format!(
                "line {number}: the answer to {id} differs from the grid, and the grid was kept"
            ));
        }
        book.add(&id.to_string(), Some(id), Clue::new(&markup::to_text(text)));
    }
    // The format has no end mark, so this is the only sign of a broken download.
    let last = book.puzzle().entries().last().map(|entry| entry.id());
    let mut named = sections.clues.iter().filter_map(|(_, line)| sections::clue_line(line)).map(|(id, _)| id);
    if let Some(last) = last.filter(|&last| !sections.clues.is_empty() && named.all(|id| id != last)) {
        book.warn(&format!("there is no line for {last}, the last entry, so the file may be cut off"));
    }
    book.finish()
}
