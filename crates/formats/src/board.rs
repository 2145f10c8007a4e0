//! The board file: one line a row, one character a square, and `.` where there is no letter.

use crosshunt_core::classic::EMPTY;
use crosshunt_core::{Coord, Grid, Puzzle, Size, Square, text};

use crate::ReadError;

pub(crate) fn read(file: &str) -> Result<Puzzle, ReadError> {
    let is_blank = |line: &&str| line.trim().is_empty();
    let first_line = 1 + file.lines().take_while(is_blank).count();
    let rows: Vec<(usize, String)> = (1..)
        .zip(file.lines())
        .filter(|(_, line)| !is_blank(line))
        .take(Size::MAX_SIDE + 1)
        .map(|(number, line)| (number, undo_word_processing(line)))
        .collect();
    match rows.get(Size::MAX_SIDE) {
        _ if rows.is_empty() => return Err(ReadError::new("the file is empty")),
        Some((number, _)) => {
            return Err(ReadError::at_line(
                *number,
                format_args!("a board has at most {} rows", Size::MAX_SIDE),
            ));
        }
        None => {}
    }
    if let Some((gap, _)) = (first_line..).zip(&rows).find(|(expected, (number, _))| number != expected) {
        return Err(ReadError::at_line(
            gap,
            "an empty line inside the board (an empty row is a row of dots)",
        ));
    }

    let lines: Vec<&str> = rows.iter().map(|(_, line)| line.as_str()).collect();
    let symbols = split_rows(&lines).map_err(|(row, cause)| ReadError::at_line(first_line + row, cause))?;
    let size =
        Size::new(symbols.len(), symbols[0].len()).map_err(|cause| ReadError::at_line(first_line, cause))?;
    let square = |at: Coord| {
        Square::from_symbol(symbols[at.row()][at.col()])
            .map_err(|cause| ReadError::at_line(first_line + at.row(), format_args!("square {at}: {cause}")))
    };
    Ok(Puzzle::new(Grid::try_from_fn(size, square)?))
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let empty = EMPTY.to_string();
    let rows = puzzle.squares().rows();
    rows.flat_map(|row| row.iter().map(|square| square.letter().unwrap_or(&empty)).chain(["\n"])).collect()
}

fn undo_word_processing(line: &str) -> String {
    line.replace('…', "...").replace('\u{A0}', " ")
}

/// Splits the lines into squares, or names the first row of another width than most.
///
/// Spaces at the end of a line are padding, unless the row is short without them and whole with
/// them, once the margins that all lines share are gone. Then they are letters.
fn split_rows<'a>(lines: &[&'a str]) -> Result<Vec<Vec<&'a str>>, (usize, String)> {
    let padding = |trim: fn(&str) -> &str| {
        lines.iter().map(|line| line[..].chars().count() - trim(line).chars().count()).min().unwrap_or(0)
    };
    let (indent, trail) = (padding(str::trim_start), padding(str::trim_end));
    let widths: Vec<usize> = lines.iter().map(|line| text::graphemes(line.trim()).count()).collect();
    let votes = |&width: &usize| (widths.iter().filter(|&&other| other == width).count(), width);
    let usual = widths.iter().copied().max_by_key(votes).unwrap_or(0);
    let widest = widths.iter().copied().max().unwrap_or(0);
    if usual > Size::MAX_SIDE {
        let row = widths.iter().position(|&width| width == usual).unwrap_or(0);
        return Err((row, format!("{usual} squares, but a board has at most {} columns", Size::MAX_SIDE)));
    }

    let split = |row: usize, width: usize| {
        let line = lines[row];
        if widths[row] == width {
            Some(text::graphemes(line.trim()).collect())
        } else {
            let is_whole = text::graphemes(line).count() == indent + width + trail;
            is_whole.then(|| text::graphemes(line).skip(indent).take(width).collect())
        }
    };
    let all_at =
        |width| (0..lines.len()).map(|row| split(row, width).ok_or(row)).collect::<Result<Vec<_>, _>>();
    all_at(widest.min(Size::MAX_SIDE))
        .or_else(|_| all_at(usual))
        .map_err(|row| (row, format!("this row has {} squares, but others have {usual}", widths[row])))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(file: &str) -> Vec<String> {
        let puzzle = read(file).unwrap();
        puzzle.squares().rows().map(|row| row.iter().map(|s| s.letter().unwrap_or(".")).collect()).collect()
    }

    #[test]
    fn padding_is_ignored() {
        for file in ["\n\nA B\n...\n\n", "\tA B\n\t...", "A B  \n... \n", "  A B\n…\n", "A\u{A0}B\n.~."] {
            assert_eq!(rows(file), ["A B", "..."], "{file:?}");
        }
    }

    #[test]
    fn a_space_at_the_edge_is_a_letter_where_the_row_needs_it() {
        assert_eq!(rows("  ...\n   AB\n  CD \n"), ["...", " AB", "CD "]);
    }

    #[test]
    fn errors_name_the_line() {
        for (file, message) in [
            ("\n...\n..\n...", "line 3: this row has 2 squares, but others have 3"),
            ("....\n...\n...", "line 1: this row has 4 squares, but others have 3"),
            ("...  \n..  \n...  ", "line 2: this row has 2 squares, but others have 3"),
            ("...\n\n...", "line 2: an empty line inside the board (an empty row is a row of dots)"),
            ("...\n.\x1b.", "line 2: square 22: the control character U+001B is not a letter"),
            (&".".repeat(36), "line 1: 36 squares, but a board has at most 35 columns"),
            (&".\n".repeat(36), "line 36: a board has at most 35 rows"),
            (" \n", "the file is empty"),
        ] {
            assert_eq!(read(file).unwrap_err().to_string(), message);
        }
    }
}
