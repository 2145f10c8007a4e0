//! The board file: one line a row, one character a square, and `.` where there is no letter.

use std::fmt::Display;

use crosshunt_core::classic::EMPTY;
use crosshunt_core::{Coord, Grid, Puzzle, Signs, Size, Square};

use crate::ReadError;

pub(crate) fn read(file: &str) -> Result<Puzzle, ReadError> {
    read_with(file, Square::from_symbol)
}

/// Reads rows of symbols that have some other meaning.
pub(crate) fn read_with<E: Display>(
    file: &str,
    square_for: fn(&str) -> Result<Square, E>,
) -> Result<Puzzle, ReadError> {
    let lines = board_lines(file)?;
    let rows = split_into_squares(&lines)?;
    let size =
        Size::new(rows.len(), rows[0].len()).map_err(|cause| ReadError::at_line(lines[0].number, cause))?;
    let square = |at: Coord| {
        let line = lines[at.row()].number;
        square_for(rows[at.row()][at.col()])
            .map_err(|cause| ReadError::at_line(line, format_args!("square {at}: {cause}")))
    };
    Ok(Puzzle::new(Grid::try_from_fn(size, square)?))
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let mut file = String::new();
    for row in puzzle.squares().rows() {
        for square in row {
            match square.letter() {
                Some(letter) => file.push_str(letter),
                None => file.push(EMPTY),
            }
        }
        file.push('\n');
    }
    file
}

/// A line that holds a row of the board.
struct Line {
    /// Counted from 1, in the whole file.
    number: usize,
    text: String,
    /// In squares, without the spaces at either end.
    width: usize,
    signs: Signs,
}

impl Line {
    fn new(number: usize, text: String, signs: Signs) -> Self {
        let width = signs.split(text.trim()).count();
        Self { number, text, width, signs }
    }

    /// The line as `width` squares, if it can be read so.
    ///
    /// Spaces at its ends are padding, unless the row is short without them and whole with them, once
    /// the margins are gone. Then they are letters.
    fn squares(&self, width: usize, margins: Margins) -> Option<Vec<&str>> {
        if self.width == width {
            return Some(self.signs.split(self.text.trim()).collect());
        }
        let symbols = self.signs.split(&self.text);
        let is_whole = symbols.clone().count() == margins.left + width + margins.right;
        is_whole.then(|| symbols.skip(margins.left).take(width).collect())
    }
}

/// The numbers of spaces that all lines have at their ends.
#[derive(Clone, Copy)]
struct Margins {
    left: usize,
    right: usize,
}

impl Margins {
    fn of(lines: &[Line]) -> Self {
        let shared = |trim: fn(&str) -> &str| {
            let spaces = |line: &Line| line.text.chars().count() - trim(&line.text).chars().count();
            lines.iter().map(spaces).min().unwrap_or(0)
        };
        Self { left: shared(str::trim_start), right: shared(str::trim_end) }
    }
}

/// The lines between any empty ones at the top and the bottom. There is at least one.
fn board_lines(file: &str) -> Result<Vec<Line>, ReadError> {
    let texts: Vec<(usize, String)> = (1..)
        .zip(file.lines())
        .filter(|(_, text)| !text.trim().is_empty())
        .take(Size::MAX_SIDE + 1)
        // Undoes what word processors do to dots and spaces.
        .map(|(number, text)| (number, text.replace('…', "...").replace('\u{A0}', " ")))
        .collect();
    let signs = Signs::of_rows(texts.iter().map(|(_, text)| text.trim()));
    let lines: Vec<Line> = texts.into_iter().map(|(number, text)| Line::new(number, text, signs)).collect();
    if lines.is_empty() {
        return Err(ReadError::new("the file is empty"));
    }
    if let Some(extra) = lines.get(Size::MAX_SIDE) {
        let cause = format!("a board has at most {} rows", Size::MAX_SIDE);
        return Err(ReadError::at_line(extra.number, cause));
    }
    for (line, next) in lines.iter().zip(&lines[1..]) {
        if next.number != line.number + 1 {
            let cause = "an empty line inside the board (an empty row is a row of dots)";
            return Err(ReadError::at_line(line.number + 1, cause));
        }
    }
    Ok(lines)
}

/// Splits the lines into squares, or names the first row of another width than most.
fn split_into_squares(lines: &[Line]) -> Result<Vec<Vec<&str>>, ReadError> {
    let widths = || lines.iter().map(|line| line.width);
    let lines_of_width = |width: usize| widths().filter(|&other| other == width).count();
    // Of widths that are equally common, the wider wins.
    let usual = widths().max_by_key(|&width| (lines_of_width(width), width)).unwrap_or(0);
    if usual > Size::MAX_SIDE
        && let Some(line) = lines.iter().find(|line| line.width == usual)
    {
        let cause = format!("{usual} squares, but a board has at most {} columns", Size::MAX_SIDE);
        return Err(ReadError::at_line(line.number, cause));
    }

    let margins = Margins::of(lines);
    let split_all = |width: usize| -> Result<Vec<_>, &Line> {
        lines.iter().map(|line| line.squares(width, margins).ok_or(line)).collect()
    };
    // Most rows may begin or end with a space that is a letter, so the widest is tried first.
    let widest = widths().max().unwrap_or(0).min(Size::MAX_SIDE);
    split_all(widest).or_else(|_| split_all(usual)).map_err(|misfit| {
        let cause = format!("this row has {} squares, but others have {usual}", misfit.width);
        ReadError::at_line(misfit.number, cause)
    })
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
