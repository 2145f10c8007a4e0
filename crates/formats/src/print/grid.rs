//! Draws a puzzle's grid.

use std::ops::Range;

use crosshunt_core::{Coord, Direction, Puzzle, label};

use super::drawing::{Drawing, Point};
use super::fonts::Fonts;
use super::square::Pen;
use crate::presentation;

const BLOCK_GREY: u8 = 40;
const HOLE_GREY: u8 = 170;
/// Behind the letters on a hunt caller's sheet.
const WORD_GREY: u8 = 228;

pub(super) struct Picture<'a> {
    puzzle: &'a Puzzle,
    is_solved: bool,
    kind: Kind,
    rows: Range<usize>,
    cols: Range<usize>,
}

enum Kind {
    /// With its blocks in black.
    Blocked,
    /// Only the letter squares.
    FreeForm,
    /// Every square, with labels, and with the hidden letters in each row and column.
    Hunt([Vec<usize>; 2]),
}

impl<'a> Picture<'a> {
    pub(super) fn crossword(puzzle: &'a Puzzle, is_solved: bool) -> Self {
        let whole = Self::whole(puzzle, is_solved, Kind::Blocked);
        if !presentation::is_free_form(puzzle) {
            return whole;
        }
        let used = |line_of: fn(Coord) -> usize| {
            let lines = || puzzle.size().coords().filter(|&at| puzzle.letter(at).is_some()).map(line_of);
            lines().min().unwrap_or(0)..lines().max().unwrap_or(0) + 1
        };
        Self { kind: Kind::FreeForm, rows: used(Coord::row), cols: used(Coord::col), ..whole }
    }

    pub(super) fn hunt(puzzle: &'a Puzzle, is_solved: bool, counts: [Vec<usize>; 2]) -> Self {
        Self::whole(puzzle, is_solved, Kind::Hunt(counts))
    }

    fn whole(puzzle: &'a Puzzle, is_solved: bool, kind: Kind) -> Self {
        Self { puzzle, is_solved, kind, rows: 0..puzzle.size().rows(), cols: 0..puzzle.size().cols() }
    }

    /// A gap with a letter on each side would look like a square to fill.
    fn is_walled_in(&self, at: Coord) -> bool {
        let mut sides =
            Direction::BOTH.into_iter().flat_map(|way| [at.back(way, 1), Some(at.forward(way, 1))]);
        sides.all(|side| side.is_some_and(|side| self.puzzle.letter(side).is_some()))
    }

    /// The room for labels on each side, in squares.
    fn margin(&self) -> f32 {
        if let Kind::Hunt(_) = self.kind { 1.0 } else { 0.0 }
    }

    /// The width and the height, in squares.
    pub(super) fn extent(&self) -> [f32; 2] {
        [self.cols.len(), self.rows.len()].map(|lines| lines as f32 + 2.0 * self.margin())
    }

    pub(super) fn draw(&self, drawing: &mut Drawing, [left, top]: Point, side: f32, fonts: &Fonts) {
        let x = |col: usize| left + ((col - self.cols.start) as f32 + self.margin()) * side;
        let y = |row: usize| top + ((row - self.rows.start) as f32 + self.margin()) * side;
        let in_view = |(at, _): &(Coord, _)| self.rows.contains(&at.row()) && self.cols.contains(&at.col());
        let squares = || self.puzzle.squares().iter().filter(in_view);
        let is_hunt = matches!(self.kind, Kind::Hunt(_));
        let mut pen = Pen { drawing, side, fonts };

        for (at, square) in squares() {
            let fill = match (&self.kind, square.is_letter()) {
                (Kind::Hunt(_), true) if self.is_solved => Some(WORD_GREY),
                (Kind::Hunt(_), _) | (_, true) => None,
                (Kind::Blocked, false) if !square.is_void() => Some(BLOCK_GREY),
                (Kind::FreeForm, false) if self.is_walled_in(at) => Some(HOLE_GREY),
                _ => continue,
            };
            pen.outline([x(at.col()), y(at.row())], fill);
        }

        let numbers = self.puzzle.numbers();
        for (at, square) in squares().filter(|(_, square)| !is_hunt || self.is_solved || square.is_given()) {
            let corner = [x(at.col()), y(at.row())];
            pen.marks(corner, square);
            if let Some(number) = numbers[at].filter(|_| !is_hunt) {
                pen.number(corner, number, square.is_circled());
            }
            if let Some(letter) = square.letter().filter(|_| self.is_solved || square.is_given()) {
                pen.letter(corner, letter, !is_hunt);
            }
        }

        if let Kind::Hunt([row_counts, col_counts]) = &self.kind {
            for (row, &count) in row_counts.iter().enumerate() {
                pen.label([left, y(row)], label(row));
                pen.count([x(self.cols.end), y(row)], count);
            }
            for (col, &count) in col_counts.iter().enumerate() {
                pen.label([x(col), top], label(col));
                pen.count([x(col), y(self.rows.end)], count);
            }
        }
    }
}
