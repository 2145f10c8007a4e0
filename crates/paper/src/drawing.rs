//! What is on a page, in points from its top left corner.

use crosshunt_core::Shade;

use crate::paths::InkedPath;
use crate::text::Line;

pub(crate) type Point = [f32; 2];

pub(crate) const BLACK: Shade = grey(0);
pub(crate) const WHITE: Shade = grey(255);

pub(crate) const fn grey(lightness: u8) -> Shade {
    Shade([lightness; 3])
}

pub(crate) struct Drawing {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) shapes: Vec<Shape>,
}

pub(crate) enum Shape {
    /// With a `stroke` of 0 there is no outline.
    Rect {
        corner: Point,
        size: [f32; 2],
        fill: Option<Shade>,
        stroke: f32,
    },
    Line {
        from: Point,
        to: Point,
        stroke: f32,
    },
    Circle {
        centre: Point,
        radius: f32,
        stroke: f32,
    },
    /// Black squares that are filled as one, so that no seam shows between them.
    Dots {
        corners: Vec<Point>,
        side: f32,
    },
    /// A part of a picture.
    Path(InkedPath),
    /// `at` is on the baseline.
    Text {
        at: Point,
        anchor: Anchor,
        line: Line,
    },
}

/// The part of a text that stays put, if a viewer's font is wider or narrower than ours.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Left,
    Middle,
    Right,
}

impl Anchor {
    /// Where a line that is anchored at `x` has its left end.
    pub(crate) fn left_end(self, x: f32, line: &Line) -> f32 {
        match self {
            Self::Left => x,
            Self::Middle => x - line.width / 2.0,
            Self::Right => x - line.width,
        }
    }
}

impl Drawing {
    pub(crate) fn new(width: f32, height: f32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub(crate) fn text(&mut self, at: Point, anchor: Anchor, line: Line) {
        if !line.text.is_empty() {
            self.shapes.push(Shape::Text { at, anchor, line });
        }
    }
}
