//! Draws the squares of a grid.

use crate::drawing::{Anchor, Drawing, Point, Shape, WHITE};
use crate::grid::{Cell, Picture};
use crate::text::{Shaper, TextStyle};

/// The width of a square's outline, in points.
pub(crate) const OUTLINE: f32 = 0.7;
// Depths: how far down a square the middle of a capital is, from 0 to 1.
const MIDDLE: f32 = 0.5;
const BELOW_NUMBER: f32 = 0.6;

pub(crate) fn draw(drawing: &mut Drawing, picture: &Picture, [left, top]: Point, side: f32, shaper: &Shaper) {
    let cells = picture.rows.iter().enumerate().flat_map(|(row, cells)| {
        cells
            .iter()
            .enumerate()
            .map(move |(col, cell)| ([left + col as f32 * side, top + row as f32 * side], cell))
    });
    // All the outlines come first, so that no filled square covers its neighbour's bar.
    for (corner, cell) in cells.clone().filter(|(_, cell)| cell.is_outlined) {
        drawing.shapes.push(Shape::Rect { corner, size: [side; 2], fill: cell.fill, stroke: OUTLINE });
    }
    let mut pen = Pen { drawing, picture, side, shaper };
    for (corner, cell) in cells {
        pen.circle_and_bars(corner, cell);
        pen.number(corner, cell);
        pen.message_number(corner, cell);
        pen.text(corner, cell);
    }
}

/// The width of a bar, in a grid of squares with this side.
pub(crate) fn bar_width(side: f32) -> f32 {
    1.0 + side / 12.0
}

/// The style of a cell's text. A rebus shrinks to fit.
pub(crate) fn text_style(cell: &Cell, side: f32, shaper: &Shaper) -> TextStyle {
    let unit = TextStyle { size: 1.0, is_bold: cell.is_bold };
    let share_that_fits = 0.86 / shaper.line(&cell.text, unit).width;
    TextStyle { size: cell.text_size().min(share_that_fits) * side, ..unit }
}

/// Draws the parts of one square, which is given by its top left corner.
struct Pen<'a> {
    drawing: &'a mut Drawing,
    picture: &'a Picture,
    side: f32,
    shaper: &'a Shaper,
}

impl Pen<'_> {
    fn circle_and_bars(&mut self, [x, y]: Point, cell: &Cell) {
        let side = self.side;
        let shapes = &mut self.drawing.shapes;
        if cell.is_circled {
            let centre = [x + side / 2.0, y + side / 2.0];
            shapes.push(Shape::Circle { centre, radius: side / 2.0 - 0.6, stroke: 0.4 });
        }
        let (near, far) = if self.picture.is_right_to_left { (x + side, x) } else { (x, x + side) };
        for (has_bar, from) in cell.has_bar_after.into_iter().zip([[far, y], [near, y + side]]) {
            if has_bar {
                shapes.push(Shape::Line { from, to: [far, y + side], stroke: bar_width(side) });
            }
        }
    }

    fn number(&mut self, [x, y]: Point, cell: &Cell) {
        let Some(number) = cell.number else { return };
        let size = Cell::number_size(self.side);
        let line = self.shaper.line(&number.to_string(), TextStyle::plain(size));
        let x = if self.picture.is_right_to_left { x + self.side - line.width - 2.4 } else { x };
        if cell.is_circled {
            // Clears the circle from behind the number.
            let (corner, size) = ([x + 0.6, y + 0.6], [line.width + 1.2, 0.85 * size + 0.8]);
            self.drawing.shapes.push(Shape::Rect {
                corner,
                size,
                fill: cell.fill.or(Some(WHITE)),
                stroke: 0.0,
            });
        }
        self.drawing.text([x + 1.2, y + 1.2 + 0.75 * size], Anchor::Left, line);
    }

    /// In the corner opposite to a clue's number.
    fn message_number(&mut self, [x, y]: Point, cell: &Cell) {
        let Some(number) = cell.message_number else { return };
        let line =
            self.shaper.line(&number.to_string(), TextStyle::bold(0.85 * Cell::number_size(self.side)));
        let (x, anchor) = if self.picture.is_right_to_left {
            (x + 1.2, Anchor::Left)
        } else {
            (x + self.side - 1.2, Anchor::Right)
        };
        self.drawing.text([x, y + self.side - 1.5], anchor, line);
    }

    fn text(&mut self, [x, y]: Point, cell: &Cell) {
        if cell.text.is_empty() {
            return;
        }
        let style = text_style(cell, self.side, self.shaper);
        let depth = if self.picture.is_numbered { BELOW_NUMBER } else { MIDDLE };
        let at = [x + self.side / 2.0, y + depth * self.side + 0.36 * style.size];
        self.drawing.text(at, Anchor::Middle, self.shaper.line(&cell.text, style));
    }
}
