//! The clue lines of an xd file, read and written.

use crosshunt_core::{Clue, Direction, Entry, EntryId, Puzzle, italics};

use super::markup;
use super::sections::{ClueLine, Line, Sections};
use crate::reading::ClueCollector;

pub(super) fn read(sections: &Sections, collector: &mut ClueCollector) {
    let word_separator = sections.field("splitcharacter");
    let mut reader = Reader { collector, word_separator, entries_with_lines: Vec::new(), shared: Vec::new() };
    for &line in &sections.clues {
        reader.read_line(line);
    }
    let Reader { entries_with_lines, shared, .. } = reader;
    for (id, clue) in shared {
        if !collector.has_clue_for(id) {
            collector.add(&id.to_string(), Some(id), clue);
        }
    }
    // The format has no end mark, so this is the only sign of a broken download.
    if let Some(last) = collector.puzzle().entries().last().map(Entry::id)
        && !sections.clues.is_empty()
        && !collector.findings.is_unfinished
        && !entries_with_lines.contains(&last)
        && !collector.has_clue_for(last)
    {
        collector
            .findings
            .warn(&format!("there is no line for {last}, the last entry, so the file may be cut off"));
    }
}

struct Reader<'a, 'f> {
    collector: &'a mut ClueCollector<'f>,
    /// It may stand between the words of an answer, as in `ICE|CREAM`.
    word_separator: &'a str,
    entries_with_lines: Vec<EntryId>,
    /// A clue without a direction serves both entries of its number, unless the other has its own.
    shared: Vec<(EntryId, Clue)>,
}

impl Reader<'_, '_> {
    fn read_line(&mut self, Line { number: line, text }: Line) {
        let findings = &mut *self.collector.findings;
        // As in `A1 ^Hint: ...`.
        if let Some(extra) = text.split_once(' ').and_then(|(_, rest)| rest.strip_prefix('^')) {
            return findings.drop_named("clues' field", extra.split(':').next().unwrap_or(extra));
        }
        let Some(ClueLine { number, direction, rest }) = ClueLine::parse(text) else {
            return findings.warn(&format!("line {line} is not a clue, and was passed over"));
        };
        let (clue, answer) = clue_and_answer(self.collector.puzzle(), number, rest);
        let clue = Clue::from_marked(&markup::to_marked(clue, self.collector.findings));
        let answer = answer.replace(self.word_separator, "").trim().to_uppercase();

        let puzzle = self.collector.puzzle();
        let id =
            EntryId::new(number, direction.unwrap_or_else(|| likelier_direction(puzzle, number, &answer)));
        let other = EntryId::new(number, id.direction().other());
        if direction.is_none() && puzzle.entry(other).is_some() {
            self.shared.push((other, clue.clone()));
        }
        let is_blank =
            answer.is_empty() || (self.collector.findings.is_unfinished && answer.contains(['.', '?']));
        if puzzle.entry(id).is_some_and(|entry| !is_blank && !is_answer(puzzle, entry, &answer)) {
            let warning =
                format!("line {line}: the answer to {id} differs from the grid, and the grid was kept");
            self.collector.findings.warn(&warning);
        }
        self.entries_with_lines.push(id);
        self.collector.add(&id.to_string(), Some(id), clue);
    }
}

/// A `~` that lacks a space on either side belongs to the clue, unless an answer of this number follows it.
fn clue_and_answer<'t>(puzzle: &Puzzle, number: usize, text: &'t str) -> (&'t str, &'t str) {
    let entries = Direction::BOTH.map(|direction| puzzle.entry(EntryId::new(number, direction)));
    let ends_in_answer = |(_, end): &(&str, &str)| {
        entries.iter().flatten().any(|entry| is_answer(puzzle, entry, &end.trim().to_uppercase()))
    };
    text.rsplit_once(" ~ ").or_else(|| text.rsplit_once('~').filter(ends_in_answer)).unwrap_or((text, ""))
}

fn is_answer(puzzle: &Puzzle, entry: &Entry, answer: &str) -> bool {
    answer == puzzle.answer(entry) || puzzle.answers(entry).iter().any(|known| known == answer)
}

/// That of the entry with this number and answer, or else of any with this number.
fn likelier_direction(puzzle: &Puzzle, number: usize, answer: &str) -> Direction {
    let fit = |direction| {
        puzzle.entry(EntryId::new(number, direction)).map(|entry| is_answer(puzzle, entry, answer))
    };
    if fit(Direction::Down) > fit(Direction::Across) { Direction::Down } else { Direction::Across }
}

pub(super) fn write(puzzle: &Puzzle, direction: Direction) -> String {
    let line = |entry: &Entry| {
        let clue = italics::enclosed(entry.clue().marked_text(), "{/", "/}");
        let answer = puzzle.answer(entry).to_uppercase();
        format!("{}{}. {clue} ~ {answer}", direction.initial(), entry.id().number())
    };
    puzzle.entries_in(direction).iter().map(line).collect::<Vec<_>>().join("\n")
}
