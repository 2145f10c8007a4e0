use std::collections::HashMap;

use crosshunt_core::{Clue, Coord, Grid, Guess, Mark, Puzzle, Size, Square};

use super::xml::Element;
use crate::clue_book::ClueBook;
use crate::squares::{self, Side};
use crate::{PuzzleFile, ReadError};

pub(crate) fn read(text: &str) -> Result<PuzzleFile, ReadError> {
    let document = Element::parse(text)?;
    let root =
        document.elements().next().ok_or_else(|| ReadError::damaged("it is cut off before the puzzle"))?;
    let outer = (root.child("rectangular-puzzle")).ok_or_else(|| {
        ReadError::new("this is XML, but not a .jpz puzzle: it has no <rectangular-puzzle>")
    })?;
    let Some(crossword) = outer.child("crossword") else {
        let kind = outer.elements().find(|element| element.child("grid").is_some());
        return Err(kind
            .map_or(ReadError::damaged("it has no <crossword>"), |kind| ReadError::other_kind(&kind.name)));
    };
    let cells = cells(crossword.child("grid").ok_or_else(|| ReadError::damaged("it has no <grid>"))?)?;

    let metadata = |name: &str| {
        outer.child("metadata").and_then(|all| all.child(name)).map(Element::text).unwrap_or_default()
    };
    let instructions = outer.child("instructions").map(Element::text).unwrap_or_default();
    let mut notes = vec![instructions, metadata("description")];
    notes.dedup();
    let puzzle = Puzzle::new(answers(&cells)?)
        .with_title(&metadata("title"))
        .with_author(&metadata("creator"))
        .with_copyright(&metadata("copyright"))
        .with_notes(&notes.join("\n"));

    let mut book = ClueBook::new(puzzle);
    read_clues(crossword, &mut book)?;
    let timer = root.child("applet-settings").and_then(|settings| settings.child("timer"));
    let seconds = timer.and_then(|timer| timer.attribute("initial-value")?.parse().ok()).unwrap_or(0);
    Ok(book
        .finish()?
        .with_progress(&Grid::from_fn(cells.size(), |at| cells[at].map(guess).unwrap_or_default()), seconds))
}

fn number(element: &Element, name: &str) -> Option<usize> {
    element.attribute(name)?.trim().parse().ok()
}

fn is_set(element: &Element, name: &str) -> bool {
    matches!(element.attribute(name), Some("true" | "1"))
}

fn cells(grid: &Element) -> Result<Grid<Option<&Element>>, ReadError> {
    let (height, width) = (number(grid, "height").zip(number(grid, "width")))
        .ok_or_else(|| ReadError::damaged("its <grid> has no width or no height"))?;
    let mut cells = Grid::filled(Size::new(height, width).map_err(ReadError::new)?, None);
    for (index, cell) in grid.children("cell").enumerate() {
        // A picture or a block may cover a range of squares.
        let outside = || ReadError::damaged(format_args!("<cell> number {} is not on the grid", index + 1));
        for at in covered(cell, cells.size()).ok_or_else(outside)? {
            cells[at] = Some(cell);
        }
    }
    Ok(cells)
}

/// The squares that an element's `x` and `y` name. Each counts from 1, and may be a range either way.
fn covered(element: &Element, size: Size) -> Option<Vec<Coord>> {
    let range = |name: &str, limit: usize| {
        let text = element.attribute(name)?;
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let index =
            |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < limit);
        let (first, last) = (index(first)?, index(last)?);
        Some(if first <= last { (first..=last).collect() } else { (last..=first).rev().collect::<Vec<_>>() })
    };
    let (rows, cols) = (range("y", size.rows())?, range("x", size.cols())?);
    Some(rows.iter().flat_map(|&row| cols.iter().map(move |&col| Coord::new(row, col))).collect())
}

fn answers(cells: &Grid<Option<&Element>>) -> Result<Grid<Square>, ReadError> {
    let square = |at: Coord| {
        let Some(cell) = cells[at] else { return Ok(Some(Square::VOID)) };
        Ok(match (cell.attribute("type"), cell.attribute("solution")) {
            (Some("void"), _) => Some(Square::VOID),
            (Some("block"), _) | (Some("clue"), None | Some("")) => Some(Square::BLOCK),
            (_, None | Some("")) => None,
            (kind, Some(answer)) => Some(
                squares::letter(at, answer)?
                    .with_circle(cell.attribute("background-shape") == Some("circle"))
                    .with_given(is_set(cell, "hint") || kind == Some("clue")),
            ),
        })
    };
    let mut squares = squares::require_answers(&Grid::try_from_fn::<ReadError>(cells.size(), square)?)?;
    let sides = [
        ("top-bar", Side::Top),
        ("right-bar", Side::Right),
        ("bottom-bar", Side::Bottom),
        ("left-bar", Side::Left),
    ];
    for (at, cell) in cells.iter() {
        for (_, side) in sides.into_iter().filter(|(name, _)| cell.is_some_and(|cell| is_set(cell, name))) {
            squares::draw_bar(&mut squares, at, side);
        }
    }
    Ok(squares)
}

fn guess(cell: &Element) -> Guess {
    let status = cell.attribute("solve-status");
    Guess::new(cell.attribute("solve-state").unwrap_or_default().trim())
        .with_pencil(status == Some("pencil"))
        .with_mark(if status == Some("revealed") { Mark::Revealed } else { Mark::Unchecked })
}

fn read_clues(crossword: &Element, book: &mut ClueBook) -> Result<(), ReadError> {
    let size = book.puzzle().size();
    let mut entries_of = HashMap::new();
    for word in crossword.children("word") {
        let id = word.attribute("id").unwrap_or_default();
        let parts =
            [word].into_iter().chain(word.children("cells")).filter(|part| part.attribute("x").is_some());
        let squares = (parts.take(size.area()).map(|part| covered(part, size)).collect::<Option<Vec<_>>>())
            .ok_or_else(|| ReadError::damaged(format_args!("word {id} is not on the grid")))?
            .concat();
        let entries = (if squares.len() < 2 { Some(Vec::new()) } else { book.entries_along(&squares) })
            .filter(|entries| entries.len() <= book.puzzle().entries().len())
            .ok_or_else(|| ReadError::other_kind(format_args!("word {id} does not run along its grid")))?;
        entries_of.insert(id, entries);
    }

    for clue in crossword.children("clues").flat_map(|list| list.children("clue")) {
        // A pointer such as "See 5", which follows from the link itself.
        if clue.attribute("is-link").is_some() {
            continue;
        }
        let entries = clue.attribute("word").and_then(|id| entries_of.get(id)).map_or(&[][..], Vec::as_slice);
        let text = Clue::new(&clue.text())
            .with_enumeration(clue.attribute("format").unwrap_or_default())
            .with_continuation(entries.iter().skip(1).copied().collect());
        book.add(clue.attribute("number").unwrap_or("?"), entries.first().copied(), text);
    }
    Ok(())
}
