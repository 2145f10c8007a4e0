//! Draws a puzzle's grid.

use std::ops::Range;

use crosshunt_core::{Coord, Direction, Puzzle, Shade, Square, label};

use super::content::Part;
use super::drawing::{Anchor, Drawing, Point, Shape, TextStyle, WHITE, grey};
use super::fonts::Fonts;
use crate::presentation;

const BLOCK_GREY: Shade = grey(40);
const HOLE_GREY: Shade = grey(170);
/// Behind the letters of a board that hides its words' places.
const WORD_GREY: Shade = grey(228);

/// The size of the labels and counts around a board, as a share of a square.
const EDGE_TEXT: f32 = 0.48;
// Depths: how far down a square the middle of a capital is, from 0 to 1.
const MIDDLE: f32 = 0.5;
const BELOW_NUMBER: f32 = 0.6;

/// A grid, ready to be drawn at any size.
pub(super) struct Picture<'a> {
    puzzle: &'a Puzzle,
    part: Part,
    kind: Kind,
    /// The rows and columns that are drawn.
    rows: Range<usize>,
    cols: Range<usize>,
}

enum Kind {
    /// With its blocks in black.
    Blocked,
    /// Only the letter squares.
    FreeForm,
    /// Every square, with labels, and with the hidden letters in each row and column.
    Counted { row_counts: Vec<usize>, col_counts: Vec<usize> },
}

impl<'a> Picture<'a> {
    pub(super) fn crossword(puzzle: &'a Puzzle, part: Part) -> Self {
        let whole = Self::whole(puzzle, part, Kind::Blocked);
        if !presentation::is_free_form(puzzle) {
            return whole;
        }
        let span_of_letters = |line_of: fn(Coord) -> usize| {
            let lines = || puzzle.size().coords().filter(|&at| puzzle.letter(at).is_some()).map(line_of);
            lines().min().unwrap_or(0)..lines().max().unwrap_or(0) + 1
        };
        Self {
            kind: Kind::FreeForm,
            rows: span_of_letters(Coord::row),
            cols: span_of_letters(Coord::col),
            ..whole
        }
    }

    pub(super) fn counted(
        puzzle: &'a Puzzle,
        part: Part,
        row_counts: Vec<usize>,
        col_counts: Vec<usize>,
    ) -> Self {
        Self::whole(puzzle, part, Kind::Counted { row_counts, col_counts })
    }

    fn whole(puzzle: &'a Puzzle, part: Part, kind: Kind) -> Self {
        Self { puzzle, part, kind, rows: 0..puzzle.size().rows(), cols: 0..puzzle.size().cols() }
    }

    /// A gap with a letter on each side would look like a square to fill.
    fn is_walled_in(&self, at: Coord) -> bool {
        let mut sides =
            Direction::BOTH.into_iter().flat_map(|way| [at.back(way, 1), Some(at.forward(way, 1))]);
        sides.all(|side| side.is_some_and(|side| self.puzzle.letter(side).is_some()))
    }

    /// The room for labels on each side, in squares.
    fn margin(&self) -> f32 {
        if let Kind::Counted { .. } = self.kind { 1.0 } else { 0.0 }
    }

    /// The width and the height, in squares.
    pub(super) fn extent(&self) -> [f32; 2] {
        [self.cols.len(), self.rows.len()].map(|lines| lines as f32 + 2.0 * self.margin())
    }

    pub(super) fn draw(&self, drawing: &mut Drawing, [left, top]: Point, side: f32, fonts: &Fonts) {
        let is_right_to_left = self.puzzle.is_right_to_left();
        let from_left =
            |col: usize| if is_right_to_left { self.cols.end - 1 - col } else { col - self.cols.start };
        let x = |col: usize| left + (from_left(col) as f32 + self.margin()) * side;
        let y = |row: usize| top + ((row - self.rows.start) as f32 + self.margin()) * side;
        let corner = |at: Coord| [x(at.col()), y(at.row())];
        let is_drawn = |at: &Coord| self.rows.contains(&at.row()) && self.cols.contains(&at.col());
        let coords = || self.puzzle.size().coords().filter(is_drawn);
        let mut pen = Pen { drawing, side, fonts, is_right_to_left };

        // All the outlines come first, so that no filled square covers its neighbour's bar.
        for at in coords() {
            self.draw_outline(&mut pen, at, corner(at));
        }
        let numbers = self.puzzle.numbers();
        for at in coords() {
            self.draw_contents(&mut pen, &self.puzzle.squares()[at], numbers[at], corner(at));
        }

        if let Kind::Counted { row_counts, col_counts } = &self.kind {
            for (row, &count) in row_counts.iter().enumerate() {
                pen.label([left, y(row)], label(row));
                pen.count([left + (self.extent()[0] - 1.0) * side, y(row)], count);
            }
            for (col, &count) in col_counts.iter().enumerate() {
                pen.label([x(col), top], label(col));
                pen.count([x(col), y(self.rows.end)], count);
            }
        }
    }

    fn shows_letter(&self, square: &Square) -> bool {
        self.part == Part::Answers || square.is_given()
    }

    fn draw_outline(&self, pen: &mut Pen, at: Coord, corner: Point) {
        let square = &self.puzzle.squares()[at];
        let shade = square.shade().map(Shade::lightened);
        let fill = match self.kind {
            Kind::Counted { .. } if square.is_letter() && self.shows_letter(square) => {
                shade.or(Some(WORD_GREY))
            }
            Kind::Counted { .. } => None,
            _ if square.is_letter() => shade,
            Kind::Blocked if !square.is_void() => Some(BLOCK_GREY),
            Kind::FreeForm if self.is_walled_in(at) => Some(HOLE_GREY),
            Kind::Blocked | Kind::FreeForm => return,
        };
        pen.outline(corner, fill);
    }

    fn draw_contents(&self, pen: &mut Pen, square: &Square, number: Option<usize>, corner: Point) {
        let hides_places = matches!(self.kind, Kind::Counted { .. });
        let shows_letter = self.shows_letter(square);
        // A circle or a bar would tell where a hidden word is.
        if hides_places && !shows_letter {
            return;
        }
        pen.circle_and_bars(corner, square);
        if !hides_places && let Some(number) = number {
            pen.number(corner, number, square);
        }
        if shows_letter && square.is_letter() {
            pen.letter(corner, &square.solution(), if hides_places { MIDDLE } else { BELOW_NUMBER });
        }
    }
}

/// Draws the parts of one square, which is given by its top left corner.
struct Pen<'a> {
    drawing: &'a mut Drawing,
    side: f32,
    fonts: &'a Fonts<'a>,
    is_right_to_left: bool,
}

impl Pen<'_> {
    fn outline(&mut self, corner: Point, fill: Option<Shade>) {
        self.drawing.shapes.push(Shape::Rect { corner, size: [self.side; 2], fill, stroke: 0.7 });
    }

    fn circle_and_bars(&mut self, [x, y]: Point, square: &Square) {
        let side = self.side;
        let shapes = &mut self.drawing.shapes;
        if square.is_circled() {
            let centre = [x + side / 2.0, y + side / 2.0];
            shapes.push(Shape::Circle { centre, radius: side / 2.0 - 0.6, stroke: 0.4 });
        }
        let (near, far) = if self.is_right_to_left { (x + side, x) } else { (x, x + side) };
        for (direction, from) in [(Direction::Across, [far, y]), (Direction::Down, [near, y + side])] {
            if square.has_bar_after(direction) {
                shapes.push(Shape::Line { from, to: [far, y + side], stroke: 1.0 + side / 12.0 });
            }
        }
    }

    fn number(&mut self, [x, y]: Point, number: usize, square: &Square) {
        let number = number.to_string();
        let style = TextStyle::plain((0.27 * self.side).max(5.0));
        let width = self.fonts.width(&number, style);
        let x = if self.is_right_to_left { x + self.side - width - 2.4 } else { x };
        if square.is_circled() {
            // Clears the circle from behind the number.
            let size = [width + 1.2, 0.85 * style.size + 0.8];
            let corner = [x + 0.6, y + 0.6];
            let fill = Some(square.shade().map_or(WHITE, Shade::lightened));
            self.drawing.shapes.push(Shape::Rect { corner, size, fill, stroke: 0.0 });
        }
        self.drawing.text([x + 1.2, y + 1.2 + 0.75 * style.size], Anchor::Start, style, &number);
    }

    /// A rebus shrinks to fit.
    fn letter(&mut self, corner: Point, letter: &str, depth: f32) {
        let size_that_fits = 0.86 * self.side / self.fonts.width(letter, TextStyle::plain(1.0));
        let size = (0.56 * self.side).min(size_that_fits);
        self.centred(corner, depth, TextStyle::plain(size), letter);
    }

    fn label(&mut self, corner: Point, label: char) {
        self.centred(corner, MIDDLE, TextStyle::bold(EDGE_TEXT * self.side), &label.to_string());
    }

    fn count(&mut self, corner: Point, count: usize) {
        self.centred(corner, MIDDLE, TextStyle::plain(EDGE_TEXT * self.side), &count.to_string());
    }

    fn centred(&mut self, [x, y]: Point, depth: f32, style: TextStyle, text: &str) {
        let at = [x + self.side / 2.0, y + depth * self.side + 0.36 * style.size];
        self.drawing.text(at, Anchor::Middle, style, text);
    }
}
