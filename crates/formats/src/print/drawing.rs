//! What is on a page, in points from its top left corner.

use crosshunt_core::Shade;

pub(super) type Point = [f32; 2];

pub(super) const BLACK: Shade = grey(0);
pub(super) const WHITE: Shade = grey(255);

pub(super) const fn grey(lightness: u8) -> Shade {
    Shade([lightness; 3])
}

pub(super) struct Drawing {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) shapes: Vec<Shape>,
}

pub(super) enum Shape {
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
    /// `at` is on the baseline. In a PDF, the text may have the marks of italics.
    Text {
        at: Point,
        anchor: Anchor,
        style: TextStyle,
        text: String,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    pub(super) size: f32,
    pub(super) is_bold: bool,
}

impl TextStyle {
    pub(super) const fn plain(size: f32) -> Self {
        Self { size, is_bold: false }
    }

    pub(super) const fn bold(size: f32) -> Self {
        Self { size, is_bold: true }
    }

    pub(super) fn line_height(self) -> f32 {
        1.25 * self.size
    }
}

impl Drawing {
    pub(super) fn new(width: f32, height: f32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub(super) fn text(&mut self, at: Point, anchor: Anchor, style: TextStyle, text: &str) {
        if !text.is_empty() {
            self.shapes.push(Shape::Text { at, anchor, style, text: text.to_owned() });
        }
    }
}
