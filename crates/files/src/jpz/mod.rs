//! Reads Crossword Compiler's XML, plain or zipped. `grid` reads its squares, and `xml` its markup.

mod grid;
mod xml;

use std::collections::HashMap;

use crosshunt_core::{Clue, Coord, EntryId, Puzzle};

use crate::findings::Findings;
use crate::reading::ClueCollector;
use crate::{PuzzleFile, ReadError, details, html};
use grid::Cells;
use xml::Element;
pub(crate) use xml::declared_encoding;

const PUZZLE: &str = "rectangular-puzzle";
/// Beside the details.
const METADATA: [&str; 5] = ["title", "creator", "copyright", "rights", "description"];

pub(crate) fn recognises(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("<?xml")
        || (text.starts_with('<')
            && ["<crossword-compiler", "<rectangular-puzzle"].iter().any(|root| text.contains(root)))
}

pub(crate) fn read(text: &str, findings: &mut Findings) -> Result<PuzzleFile, ReadError> {
    let document = Element::parse(text)?;
    let Some(root) = document.elements().next() else {
        return Err(ReadError::damaged("it is cut off before the puzzle"));
    };
    let Some(container) = document.child(PUZZLE).or(root.child(PUZZLE)) else {
        return Err(ReadError::new("this is XML, but not a .jpz puzzle: it has no <rectangular-puzzle>"));
    };
    let crossword = find_crossword(container)?;
    let cells = Cells::of(crossword, findings)?;
    let puzzle = Puzzle::new(cells.squares(findings)?).with_right_to_left(cells.is_right_to_left);

    let nothing = Element::default();
    let metadata = container.child("metadata").unwrap_or(&nothing);
    let settings = root.child("applet-settings").unwrap_or(&nothing);
    let text_of = |parent: &Element, name: &str, findings: &mut Findings| {
        html::to_plain(&parent.child(name).map(Element::inner_html).unwrap_or_default(), findings)
    };
    let mut notes =
        vec![text_of(container, "instructions", findings), text_of(metadata, "description", findings)];
    notes.dedup();
    let mut copyright = ["copyright", "rights"].map(|name| text_of(metadata, name, findings)).to_vec();
    copyright.dedup();
    let puzzle = puzzle
        .with_title(&text_of(metadata, "title", findings))
        .with_author(&text_of(metadata, "creator", findings))
        .with_copyright(&copyright.join(" "))
        .with_notes(&notes.join("\n"));
    let details = details::gather(findings, |kind, findings| {
        text_of(metadata, kind.jpz, findings) + &text_of(settings, kind.jpz, findings)
    });

    let known_metadata: Vec<_> = details::KINDS.iter().map(|kind| kind.jpz).chain(METADATA).collect();
    metadata.note_other_children(&known_metadata, findings);
    container.note_other_children(&["metadata", "instructions", "crossword"], findings);
    crossword.note_other_children(&["grid", "word", "clues"], findings);

    let mut collector = ClueCollector::new(puzzle, findings);
    read_clues(crossword, &mut collector)?;
    let file = PuzzleFile { details, ..PuzzleFile::new(collector.finish()?) };
    Ok(file.with_progress(&cells.guesses(), read_seconds(settings).unwrap_or(0)))
}

/// A sudoku or a word search has an element of its own name in the place of `<crossword>`.
fn find_crossword(container: &Element) -> Result<&Element, ReadError> {
    if let Some(crossword) = container.child("crossword") {
        return Ok(crossword);
    }
    match container.elements().find(|element| element.child("grid").is_some()) {
        Some(other) => Err(ReadError::other_kind(&other.name)),
        None => Err(ReadError::damaged("it has no <crossword>")),
    }
}

fn read_seconds(settings: &Element) -> Option<u64> {
    settings.child("timer")?.attribute("initial-value")?.parse().ok()
}

/// A `<clue>` names a `<word>` by its id, and that names the squares.
fn read_clues(crossword: &Element, collector: &mut ClueCollector) -> Result<(), ReadError> {
    let mut entries_by_word = HashMap::new();
    for word in crossword.children("word") {
        let id = word.attribute("id").unwrap_or_default();
        entries_by_word.insert(id, entries_of_word(word, id, collector)?);
    }

    let cells = crossword.children("grid").flat_map(|grid| grid.children("cell"));
    for (parent, element) in crossword
        .children("clues")
        .chain(cells)
        .flat_map(|parent| parent.children("clue").map(move |clue| (parent, clue)))
    {
        if parent.name == "cell" {
            collector.findings.warn("the clues that stand in its squares were moved to the lists");
        }
        element.note_other_attributes(&["word", "number", "format", "is-link"], collector.findings);
        // A pointer such as "See 5", which follows from the link itself.
        if element.attribute("is-link").is_some() {
            continue;
        }
        let word = element.attribute("word").and_then(|id| entries_by_word.get(id));
        let mut entries = word.into_iter().flatten().copied();
        let first = entries.next();
        let clue = Clue::from_marked(&html::to_marked(&element.inner_html(), collector.findings))
            .with_enumeration(element.attribute("format").unwrap_or_default())
            .with_continuation(entries.collect());
        collector.add(element.attribute("number").unwrap_or("?"), first, clue);
    }
    Ok(())
}

/// A linked answer has several entries, and a word of one square has none.
fn entries_of_word(word: &Element, id: &str, collector: &ClueCollector) -> Result<Vec<EntryId>, ReadError> {
    let puzzle = collector.puzzle();
    let off_the_grid = || ReadError::damaged(format_args!("word {id} is not on the grid"));
    let places = grid::places_of_word(word, puzzle.size()).ok_or_else(off_the_grid)?;
    let squares: Vec<Coord> = places.into_iter().map(|place| puzzle.as_drawn(place)).collect();
    if squares.len() < 2 {
        return Ok(Vec::new());
    }
    match collector.entries_along(&squares) {
        Some(entries) if entries.len() <= puzzle.entries().len() => Ok(entries),
        _ => Err(ReadError::other_kind(format_args!("word {id} does not run along its grid"))),
    }
}
