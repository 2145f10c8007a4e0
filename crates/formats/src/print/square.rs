//! Draws the parts of one square, which is given by its top left corner.

use crosshunt_core::{Direction, Square};

use super::drawing::{Anchor, BLACK, Drawing, Point, Shape, TextStyle};
use super::fonts::Fonts;

/// The size of the labels and counts around a hunt, as a share of a square.
const EDGE_TEXT: f32 = 0.48;

pub(super) struct Pen<'a> {
    pub(super) drawing: &'a mut Drawing,
    pub(super) side: f32,
    pub(super) fonts: &'a Fonts<'a>,
}

impl Pen<'_> {
    pub(super) fn outline(&mut self, corner: Point, fill: Option<u8>) {
        self.drawing.shapes.push(Shape::Rect { corner, size: [self.side; 2], fill, stroke: 0.7 });
    }

    /// The circle and the bars.
    pub(super) fn marks(&mut self, [x, y]: Point, square: &Square) {
        let (side, shapes) = (self.side, &mut self.drawing.shapes);
        if square.is_circled() {
            let centre = [x + side / 2.0, y + side / 2.0];
            shapes.push(Shape::Circle { centre, radius: side / 2.0 - 0.6, stroke: 0.4 });
        }
        for (direction, from) in [(Direction::Across, [x + side, y]), (Direction::Down, [x, y + side])] {
            if square.has_bar_after(direction) {
                shapes.push(Shape::Line { from, to: [x + side, y + side], stroke: 1.0 + side / 12.0 });
            }
        }
    }

    pub(super) fn number(&mut self, [x, y]: Point, number: usize, is_circled: bool) {
        let (number, style) = (number.to_string(), TextStyle::plain((0.27 * self.side).max(5.0)));
        if is_circled {
            // Clears the circle from behind the number.
            let size = [self.fonts.width(&number, style) + 1.2, 0.85 * style.size + 0.8];
            let corner = [x + 0.6, y + 0.6];
            self.drawing.shapes.push(Shape::Rect { corner, size, fill: Some(!BLACK), stroke: 0.0 });
        }
        self.drawing.text([x + 1.2, y + 1.2 + 0.75 * style.size], Anchor::Start, style, &number);
    }

    /// A rebus shrinks to fit. In a numbered grid the letter sits a little low.
    pub(super) fn letter(&mut self, corner: Point, letter: &str, is_numbered: bool) {
        let size = (0.56 * self.side).min(0.86 * self.side / self.fonts.width(letter, TextStyle::plain(1.0)));
        self.centred(corner, if is_numbered { 0.6 } else { 0.5 }, TextStyle::plain(size), letter);
    }

    pub(super) fn label(&mut self, corner: Point, label: char) {
        self.centred(corner, 0.5, TextStyle::bold(EDGE_TEXT * self.side), &label.to_string());
    }

    pub(super) fn count(&mut self, corner: Point, count: usize) {
        self.centred(corner, 0.5, TextStyle::plain(EDGE_TEXT * self.side), &count.to_string());
    }

    /// `depth` is how far down the square the middle of a capital is, from 0 to 1.
    fn centred(&mut self, [x, y]: Point, depth: f32, style: TextStyle, text: &str) {
        let at = [x + self.side / 2.0, y + depth * self.side + 0.36 * style.size];
        self.drawing.text(at, Anchor::Middle, style, text);
    }
}
