//! Draws the squares, lines and labels of a board.

use crosshunt_core::{Coord, Direction, label, text};
use ratatui::buffer::Buffer;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::board::Viewport;
use super::palette::FAINT;

/// Writes text, or as much of it as is on the screen.
pub(super) fn put(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    if buffer.area.contains((x, y).into()) {
        buffer.set_string(x, y, text, style);
    }
}

/// A square's text, `width` columns wide whatever the letter: between its two marks where they fit,
/// and cut short with `+` if it is a rebus.
pub(super) fn fit(letter: &str, marks: [char; 2], width: usize) -> String {
    let mut graphemes = text::graphemes(letter);
    let first = match graphemes.next().unwrap_or(" ") {
        " " if !letter.is_empty() => "␣",
        first if !(1..=2).contains(&first.width()) => "?",
        first => first,
    };
    let after = if graphemes.next().is_some() { '+' } else { marks[1] };
    match width - first.width() {
        0 => first.to_owned(),
        1 if marks[0] == ' ' || width == 2 => format!("{first}{after}"),
        1 => format!("{}{first}", marks[0]),
        _ => format!("{}{first}{after}", marks[0]),
    }
}

/// The labels of the rows and columns in view, to the left of the board and above it.
pub(super) fn labels(buffer: &mut Buffer, viewport: &Viewport, style: impl Fn(Direction, usize) -> Style) {
    for row in viewport.rows.clone() {
        put(
            buffer,
            viewport.area.x - 2,
            viewport.y(row),
            &label(row).to_string(),
            style(Direction::Across, row),
        );
    }
    let middle = (viewport.inside() as u16 - 1) / 2;
    for col in viewport.cols.clone() {
        put(
            buffer,
            viewport.x(col) + middle,
            viewport.area.y - 1,
            &label(col).to_string(),
            style(Direction::Down, col),
        );
    }
}

/// The lines around each square that `exists`, if the scale has room for them.
pub(super) fn rules(buffer: &mut Buffer, viewport: &Viewport, exists: impl Fn(Coord) -> bool) {
    // Indexed by the squares around a corner: above left, above right, below left, below right.
    const CORNERS: [&str; 16] =
        [" ", "┘", "└", "┴", "┐", "┤", "┼", "┼", "┌", "┼", "├", "┼", "┬", "┼", "┼", "┼"];
    if viewport.scale.rule() == 0 {
        return;
    }
    let (rows, cols) = (&viewport.rows, &viewport.cols);
    let is_shown =
        |row: usize, col: usize| rows.contains(&row) && cols.contains(&col) && exists(Coord::new(row, col));
    for row in rows.start..=rows.end {
        for col in cols.start..=cols.end {
            let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            let around =
                [is_shown(above, left), is_shown(above, col), is_shown(row, left), is_shown(row, col)];
            let (x, y) = (viewport.x(col) - 1, viewport.y(row) - 1);
            put(
                buffer,
                x,
                y,
                CORNERS[around.iter().rev().fold(0, |index, &is| 2 * index + usize::from(is))],
                FAINT,
            );
            if around[1] || around[3] {
                put(buffer, x + 1, y, "───", FAINT);
            }
            if around[2] || around[3] {
                put(buffer, x, y + 1, "│", FAINT);
            }
        }
    }
}
