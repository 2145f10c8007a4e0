//! Where the squares of a board go on the screen.

use std::ops::Range;

use crosshunt_core::{Coord, Size};
use ratatui::layout::{Position, Rect};

/// The columns and lines from one square to the next.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scale {
    pub(super) width: u16,
    pub(super) height: u16,
}

impl Scale {
    /// With lines between the squares.
    pub(super) const RULED: Self = Self { width: 4, height: 2 };
    pub(super) const COMPACT: Self = Self { width: 3, height: 1 };
    pub(super) const TINY: Self = Self { width: 2, height: 1 };

    /// The thickness of the lines.
    pub(super) fn rule(self) -> u16 {
        self.height - 1
    }

    /// The width and height of a whole board.
    pub(super) fn extent(self, size: Size) -> (u16, u16) {
        (size.cols() as u16 * self.width + self.rule(), size.rows() as u16 * self.height + self.rule())
    }
}

/// The part of a board that is in view.
#[derive(Clone)]
pub(super) struct Viewport {
    pub(super) area: Rect,
    pub(super) scale: Scale,
    pub(super) rows: Range<usize>,
    pub(super) cols: Range<usize>,
}

impl Viewport {
    pub(super) const NONE: Self = Self { area: Rect::ZERO, scale: Scale::TINY, rows: 0..0, cols: 0..0 };

    /// Fills the top left of `room`, scrolling no more than it takes to show `focus`. Its last square wins.
    pub(super) fn refit(&mut self, room: Rect, scale: Scale, size: Size, focus: &[Coord]) {
        let scrolled = |old: &Range<usize>, fits: u16, total: usize, line_of: fn(Coord) -> usize| {
            let shown = usize::from(fits).min(total);
            // A little of what lies beyond the focus, so that the player sees where it is going.
            let margin = (shown / 5).min(2);
            let bring_in = |first: usize, line: usize| {
                first.max((line + margin + 1).saturating_sub(shown)).min(line.saturating_sub(margin))
            };
            let first = focus.iter().copied().map(line_of).fold(old.start, bring_in).min(total - shown);
            first..first + shown
        };
        let rule = scale.rule();
        self.rows =
            scrolled(&self.rows, room.height.saturating_sub(rule) / scale.height, size.rows(), Coord::row);
        self.cols =
            scrolled(&self.cols, room.width.saturating_sub(rule) / scale.width, size.cols(), Coord::col);
        self.scale = scale;
        let (width, height) = (self.cols.len() as u16 * scale.width, self.rows.len() as u16 * scale.height);
        self.area = Rect { width: width + rule, height: height + rule, ..room };
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Coord> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Coord::new(row, col)))
    }

    /// The left edge of the inside of a column.
    pub(super) fn x(&self, col: usize) -> u16 {
        self.area.x + (col - self.cols.start) as u16 * self.scale.width + self.scale.rule()
    }

    pub(super) fn y(&self, row: usize) -> u16 {
        self.area.y + (row - self.rows.start) as u16 * self.scale.height + self.scale.rule()
    }

    /// The width inside a square.
    pub(super) fn inside(&self) -> usize {
        (self.scale.width - self.scale.rule()).into()
    }

    pub(super) fn square_at(&self, position: Position) -> Option<Coord> {
        let row = self.rows.start + usize::from(position.y.checked_sub(self.area.y)? / self.scale.height);
        let col = self.cols.start + usize::from(position.x.checked_sub(self.area.x)? / self.scale.width);
        (self.rows.contains(&row) && self.cols.contains(&col)).then_some(Coord::new(row, col))
    }

    /// Arrows for the directions in which there is more of the board, or nothing if it is all in view.
    pub(super) fn more(&self, size: Size) -> String {
        let ways = [
            self.cols.start > 0,
            self.rows.start > 0,
            self.rows.end < size.rows(),
            self.cols.end < size.cols(),
        ];
        let arrows: String =
            "←↑↓→".chars().zip(ways).filter_map(|(arrow, is_more)| is_more.then_some(arrow)).collect();
        if arrows.is_empty() { arrows } else { format!("more {arrows}") }
    }
}
