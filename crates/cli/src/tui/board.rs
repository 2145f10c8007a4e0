//! A board on the screen: where its squares go, how it scrolls, and its lines and labels.

use std::ops::Range;

use crosshunt_core::{Coord, Direction, Size, label, text};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::palette::FAINT;

/// The columns to the left of a board that its row labels take.
pub(super) const LABEL_WIDTH: u16 = 2;

/// The columns and lines from one square to the next.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scale {
    width: u16,
    height: u16,
}

impl Scale {
    /// With lines between the squares.
    pub(super) const RULED: Self = Self { width: 4, height: 2 };
    pub(super) const COMPACT: Self = Self { width: 3, height: 1 };
    pub(super) const TINY: Self = Self { width: 2, height: 1 };

    /// The thickness of the lines between the squares.
    fn border(self) -> u16 {
        self.height - 1
    }

    pub(super) fn board_width(self, cols: usize) -> u16 {
        cols as u16 * self.width + self.border()
    }

    pub(super) fn board_height(self, rows: usize) -> u16 {
        rows as u16 * self.height + self.border()
    }
}

/// The part of a board that is in view.
#[derive(Clone)]
pub(super) struct Viewport {
    pub(super) area: Rect,
    pub(super) scale: Scale,
    pub(super) rows: Range<usize>,
    pub(super) cols: Range<usize>,
    is_right_to_left: bool,
}

impl Viewport {
    /// With nothing in view until it is [fitted](Self::refit).
    pub(super) fn new(is_right_to_left: bool) -> Self {
        Self { area: Rect::ZERO, scale: Scale::TINY, rows: 0..0, cols: 0..0, is_right_to_left }
    }

    /// Fills the top left of `room`, scrolling no more than it takes to show `focus`. Its last square wins.
    pub(super) fn refit(&mut self, room: Rect, scale: Scale, size: Size, focus: &[Coord]) {
        let rows_that_fit = room.height.saturating_sub(scale.border()) / scale.height;
        let cols_that_fit = room.width.saturating_sub(scale.border()) / scale.width;
        self.rows =
            scroll(self.rows.start, rows_that_fit.into(), size.rows(), focus.iter().map(|at| at.row()));
        self.cols =
            scroll(self.cols.start, cols_that_fit.into(), size.cols(), focus.iter().map(|at| at.col()));
        self.scale = scale;
        self.area = Rect {
            width: scale.board_width(self.cols.len()),
            height: scale.board_height(self.rows.len()),
            ..room
        };
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Coord> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Coord::new(row, col)))
    }

    /// The column that is drawn in the place of this one, which is in view. That goes both ways.
    fn as_drawn(&self, col: usize) -> usize {
        if self.is_right_to_left { self.cols.start + self.cols.end - 1 - col } else { col }
    }

    /// The left edge of the inside of a column.
    pub(super) fn x(&self, col: usize) -> u16 {
        self.x_of_place(self.as_drawn(col))
    }

    fn x_of_place(&self, col: usize) -> u16 {
        self.area.x + self.scale.board_width(col - self.cols.start)
    }

    /// The line that is the inside of a row.
    pub(super) fn y(&self, row: usize) -> u16 {
        self.area.y + self.scale.board_height(row - self.rows.start)
    }

    /// The width inside a square.
    pub(super) fn square_width(&self) -> usize {
        (self.scale.width - self.scale.border()).into()
    }

    pub(super) fn square_at(&self, position: Position) -> Option<Coord> {
        let row = self.rows.start + usize::from(position.y.checked_sub(self.area.y)? / self.scale.height);
        let col = self.cols.start + usize::from(position.x.checked_sub(self.area.x)? / self.scale.width);
        (self.rows.contains(&row) && self.cols.contains(&col)).then(|| Coord::new(row, self.as_drawn(col)))
    }

    /// Arrows for the directions in which there is more of the board, or nothing if it is all in view.
    pub(super) fn scroll_arrows(&self, size: Size) -> String {
        let (has_earlier, has_later) = (self.cols.start > 0, self.cols.end < size.cols());
        let (left, right) =
            if self.is_right_to_left { (has_later, has_earlier) } else { (has_earlier, has_later) };
        let ways =
            [('←', left), ('↑', self.rows.start > 0), ('↓', self.rows.end < size.rows()), ('→', right)];
        let arrows: String =
            ways.into_iter().filter_map(|(arrow, has_more)| has_more.then_some(arrow)).collect();
        if arrows.is_empty() { arrows } else { format!("more {arrows}") }
    }

    /// Draws the labels in view, to the left of the board and above it. A row is a line across.
    pub(super) fn draw_labels(&self, buffer: &mut Buffer, style_of_line: impl Fn(Direction, usize) -> Style) {
        for row in self.rows.clone() {
            let style = style_of_line(Direction::Across, row);
            put(buffer, self.area.x - LABEL_WIDTH, self.y(row), &label(row).to_string(), style);
        }
        let to_middle = (self.square_width() as u16 - 1) / 2;
        for col in self.cols.clone() {
            let style = style_of_line(Direction::Down, col);
            put(buffer, self.x(col) + to_middle, self.area.y - 1, &label(col).to_string(), style);
        }
    }

    /// Draws the lines around each square that `exists`, if the scale has room for them.
    pub(super) fn draw_borders(&self, buffer: &mut Buffer, exists: impl Fn(Coord) -> bool) {
        if self.scale.border() == 0 {
            return;
        }
        let is_shown = |at: Option<Coord>| {
            at.is_some_and(|at| {
                self.rows.contains(&at.row())
                    && self.cols.contains(&at.col())
                    && exists(Coord::new(at.row(), self.as_drawn(at.col())))
            })
        };
        // Each square draws its top left corner and the lines from it, so one more row and column end the board.
        for row in self.rows.start..=self.rows.end {
            for col in self.cols.start..=self.cols.end {
                let here = Coord::new(row, col);
                let (above, left) = (here.back(Direction::Down, 1), here.back(Direction::Across, 1));
                let above_left = above.and_then(|above| above.back(Direction::Across, 1));
                let [above_left, above, left, here] = [above_left, above, left, Some(here)].map(is_shown);

                let (x, y) = (self.x_of_place(col) - 1, self.y(row) - 1);
                put(buffer, x, y, corner([above_left, above], [left, here]), FAINT);
                if above || here {
                    put(buffer, x + 1, y, "───", FAINT);
                }
                if left || here {
                    put(buffer, x, y + 1, "│", FAINT);
                }
            }
        }
    }
}

/// The lines to show out of `total`, starting as near to `first` as brings each line of `focus` into view.
fn scroll(mut first: usize, room: usize, total: usize, focus: impl Iterator<Item = usize>) -> Range<usize> {
    let shown = room.min(total);
    // A little of what lies beyond the focus, so that the player sees where it is going.
    let margin = (shown / 5).min(2);
    for line in focus {
        let earliest = (line + margin + 1).saturating_sub(shown);
        let latest = line.saturating_sub(margin);
        first = first.max(earliest).min(latest);
    }
    let first = first.min(total - shown);
    first..first + shown
}

/// Where lines meet, by which of the two squares above the corner and of the two below it exist.
fn corner(above: [bool; 2], below: [bool; 2]) -> &'static str {
    match (above, below) {
        ([false, false], [false, false]) => " ",
        ([true, false], [false, false]) => "┘",
        ([false, true], [false, false]) => "└",
        ([true, true], [false, false]) => "┴",
        ([false, false], [true, false]) => "┐",
        ([false, false], [false, true]) => "┌",
        ([false, false], [true, true]) => "┬",
        ([true, false], [true, false]) => "┤",
        ([false, true], [false, true]) => "├",
        _ => "┼",
    }
}

/// Writes text, or as much of it as is on the screen.
pub(super) fn put(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    if buffer.area.contains((x, y).into()) {
        buffer.set_string(x, y, text, style);
    }
}

/// A square's text, `width` columns wide whatever the letter: between its two marks where they fit,
/// and cut short with `+` if it is a rebus or too wide.
pub(super) fn square_text(letter: &str, [before, after]: [char; 2], width: usize) -> String {
    let first = text::graphemes(letter).next().unwrap_or_default();
    let mut starts = first.char_indices().rev().map(|(at, c)| &first[..at + c.len_utf8()]);
    let room = if first.width() > width { width - 1 } else { width };
    let shown = starts.find(|start| start.width() <= room).unwrap_or_default();
    let initial = match shown {
        _ if letter.is_empty() => " ",
        " " => "␣",
        _ if shown.width() == 0 => "?",
        _ => shown,
    };
    let after = if shown.len() < letter.len() { '+' } else { after };
    match width - initial.width() {
        0 => initial.to_owned(),
        1 if before == ' ' || width == 2 => format!("{initial}{after}"),
        1 => format!("{before}{initial}"),
        _ => format!("{before}{initial}{after}"),
    }
}
