//! Across Lite's text form: `<TAG>` lines, each followed by its contents.

use std::collections::HashMap;

use crosshunt_core::{Clue, Coord, Direction, Grid, Puzzle, Size, Square};

use crate::{PuzzleFile, ReadError, clue_book, squares};

const TAGS: [&str; 9] =
    ["TITLE", "AUTHOR", "COPYRIGHT", "SIZE", "GRID", "REBUS", "ACROSS", "DOWN", "NOTEPAD"];

pub(crate) fn recognises(text: &str) -> bool {
    text.trim_start().get(..14).is_some_and(|start| start.eq_ignore_ascii_case("<ACROSS PUZZLE"))
}

pub(crate) fn read(text: &str) -> Result<PuzzleFile, ReadError> {
    let mut sections: HashMap<&str, Vec<&str>> = HashMap::new();
    let mut current = "";
    for line in text.lines().map(str::trim) {
        let name = line.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')).unwrap_or_default();
        match TAGS.into_iter().find(|tag| tag.eq_ignore_ascii_case(name)) {
            Some(tag) => current = tag,
            None if line.is_empty() && current != "NOTEPAD" => {}
            None => sections.entry(current).or_default().push(line),
        }
    }
    let lines = |tag: &str| sections.get(tag).map_or(&[][..], Vec::as_slice);
    let joined = |tag: &str| lines(tag).join("\n");

    let puzzle = Puzzle::new(read_grid(read_size(&joined("SIZE"))?, lines("GRID"), lines("REBUS"))?);
    for (tag, direction) in [("ACROSS", Direction::Across), ("DOWN", Direction::Down)] {
        let entries = puzzle.entries_in(direction).len();
        clue_book::check_count(lines(tag).len(), entries, &format!("clues under <{tag}>"))?;
    }
    let mut clues = lines("ACROSS").iter().chain(lines("DOWN"));
    let puzzle = puzzle
        .with_clues(|_| Clue::new(clues.next().unwrap_or(&"")))
        .with_title(&joined("TITLE"))
        .with_author(&joined("AUTHOR"))
        .with_copyright(&joined("COPYRIGHT"))
        .with_notes(&joined("NOTEPAD"));
    Ok(PuzzleFile::new(puzzle))
}

fn read_size(text: &str) -> Result<Size, ReadError> {
    let numbers = |(width, height): (&str, &str)| width.trim().parse().ok().zip(height.trim().parse().ok());
    let (width, height) = (text.split_once(['x', 'X', '×']).and_then(numbers)).ok_or_else(|| {
        ReadError::damaged("<SIZE> should be followed by a width and a height, such as 15x15")
    })?;
    Size::new(height, width).map_err(ReadError::new)
}

fn read_grid(size: Size, rows: &[&str], rebus: &[&str]) -> Result<Grid<Square>, ReadError> {
    if rows.len() != size.rows() {
        return Err(ReadError::damaged(format_args!(
            "<GRID> has {} rows, but <SIZE> says {}",
            rows.len(),
            size.rows()
        )));
    }
    let rows: Vec<Vec<char>> = rows.iter().map(|row| row.replace('…', "...").chars().collect()).collect();
    if let Some(row) = rows.iter().position(|row| row.len() != size.cols()) {
        let (found, wanted) = (rows[row].len(), size.cols());
        return Err(ReadError::damaged(format_args!(
            "row {} has {found} squares, but <SIZE> says {wanted}",
            row + 1
        )));
    }
    let marks_circles = rebus.iter().any(|line| line.to_uppercase().starts_with("MARK"));
    let spelling = |line: &'_ &str| {
        let mut fields = line.split(':');
        Some((fields.next()?.parse::<char>().ok()?, fields.next()?.to_uppercase()))
    };
    let spellings: HashMap<char, String> = rebus.iter().filter_map(spelling).collect();
    let square = |at: Coord| {
        Ok(Some(match rows[at.row()][at.col()] {
            '.' | ':' => Square::BLOCK,
            symbol => {
                let text = spellings.get(&symbol).cloned().unwrap_or_else(|| symbol.to_uppercase().collect());
                squares::letter(at, &text)?.with_circle(marks_circles && symbol.is_lowercase())
            }
        }))
    };
    squares::require_answers(&Grid::try_from_fn::<ReadError>(size, square)?)
}
