//! Across Lite's text form: `<TAG>` lines, each followed by its contents.

use std::collections::HashMap;

use crosshunt_core::{Clue, Coord, Direction, Grid, Puzzle, Size, Square};

use crate::findings::Findings;
use crate::{PuzzleFile, ReadError, html, reading};

/// It is left open, since version 2 goes on with ` V2>`.
const SIGNATURE: &str = "<ACROSS PUZZLE";
const TAGS: [&str; 9] =
    ["TITLE", "AUTHOR", "COPYRIGHT", "SIZE", "GRID", "REBUS", "ACROSS", "DOWN", "NOTEPAD"];

pub(crate) fn recognises(text: &str) -> bool {
    let start = text.trim_start().get(..SIGNATURE.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(SIGNATURE))
}

pub(crate) fn read(text: &str, findings: &mut Findings) -> Result<PuzzleFile, ReadError> {
    let sections = lines_by_tag(text);
    let lines = |tag: &str| sections.get(tag).map(Vec::as_slice).unwrap_or_default();
    let joined = |tag: &str| lines(tag).join("\n");

    let size = read_size(&joined("SIZE"))?;
    let symbols = read_symbols(size, lines("GRID"))?;
    let puzzle = Puzzle::new(read_squares(&symbols, lines("REBUS"), findings)?);
    for (tag, direction) in [("ACROSS", Direction::Across), ("DOWN", Direction::Down)] {
        let entries = puzzle.entries_in(direction).len();
        reading::check_clue_count(lines(tag).len(), entries, &format!("clues under <{tag}>"))?;
    }
    let mut clues = lines("ACROSS").iter().chain(lines("DOWN"));
    let puzzle = puzzle
        .with_clues(|_| Clue::from_marked(&html::to_marked_if_in(clues.next().unwrap_or(&""), findings)))
        .with_title(&html::to_plain_if_in(&joined("TITLE"), findings))
        .with_author(&html::to_plain_if_in(&joined("AUTHOR"), findings))
        .with_copyright(&html::to_plain_if_in(&joined("COPYRIGHT"), findings))
        .with_notes(&html::to_plain_if_in(&joined("NOTEPAD"), findings));
    Ok(PuzzleFile::new(puzzle))
}

fn lines_by_tag(text: &str) -> HashMap<&str, Vec<&str>> {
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
    sections
}

fn read_size(text: &str) -> Result<Size, ReadError> {
    if let Some((width, height)) = text.split_once(['x', 'X', '×'])
        && let Ok(cols) = width.trim().parse()
        && let Ok(rows) = height.trim().parse()
    {
        return Size::new(rows, cols).map_err(ReadError::new);
    }
    Err(ReadError::damaged("<SIZE> should be followed by a width and a height, such as 15x15"))
}

fn read_symbols(size: Size, lines: &[&str]) -> Result<Grid<char>, ReadError> {
    if lines.len() != size.rows() {
        let cause = format!("<GRID> has {} rows, but <SIZE> says {}", lines.len(), size.rows());
        return Err(ReadError::damaged(cause));
    }
    // Word processors turn three blocks into an ellipsis.
    let rows: Vec<Vec<char>> = lines.iter().map(|line| line.replace('…', "...").chars().collect()).collect();
    for (number, row) in (1..).zip(&rows) {
        if row.len() != size.cols() {
            let cause = format!("row {number} has {} squares, but <SIZE> says {}", row.len(), size.cols());
            return Err(ReadError::damaged(cause));
        }
    }
    Ok(Grid::from_fn(size, |at| rows[at.row()][at.col()]))
}

fn read_squares(
    symbols: &Grid<char>,
    rebus_lines: &[&str],
    findings: &mut Findings,
) -> Result<Grid<Square>, ReadError> {
    let lower_case_is_circled = rebus_lines.iter().any(|line| line.to_uppercase().starts_with("MARK"));
    let rebuses: HashMap<char, String> = rebus_lines.iter().filter_map(|line| read_rebus(line)).collect();
    let square = |at: Coord| -> Result<Option<Square>, ReadError> {
        let symbol = symbols[at];
        if matches!(symbol, '.' | ':') {
            return Ok(Some(Square::BLOCK));
        }
        let answer = rebuses.get(&symbol).cloned().unwrap_or_else(|| symbol.to_uppercase().collect());
        let is_circled = lower_case_is_circled && symbol.is_lowercase();
        Ok(Some(reading::letter_square(at, &answer)?.with_circle(is_circled)))
    };
    reading::require_answers(&Grid::try_from_fn(symbols.size(), square)?, findings)
}

/// `1:STAR:S` says that the symbol 1 stands for STAR.
fn read_rebus(line: &str) -> Option<(char, String)> {
    let mut fields = line.split(':');
    let symbol = fields.next()?.parse().ok()?;
    let answer = fields.next()?.to_uppercase();
    Some((symbol, answer))
}
