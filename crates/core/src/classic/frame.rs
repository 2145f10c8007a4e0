use std::fmt::Display;

use crate::coord::LABELS;
use crate::{Size, label};

/// The text of one frame, ending in a newline. `write_row` appends the mask's squares in one row.
pub fn frame(
    title: &str,
    size: Size,
    mut write_row: impl FnMut(usize, &mut String),
    score: impl Display,
    last_move: &str,
) -> String {
    let status = format!("Current Score:{score:04} Last Move: {last_move}\n");
    let mut text = String::with_capacity(title.len() + (size.rows() + 1) * (size.cols() + 4) + status.len());
    text.extend([title, "\n  ", &LABELS[..size.cols()], "\n"]);
    for row in 0..size.rows() {
        text.extend([label(row), '|']);
        write_row(row, &mut text);
        text.push_str("|\n");
    }
    text + &status
}
