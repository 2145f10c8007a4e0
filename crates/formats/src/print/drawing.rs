//! What is on a page, in points from its top left corner.

pub(super) type Point = [f32; 2];

pub(super) const BLACK: u8 = 0;
pub(super) const WHITE: u8 = 255;

pub(super) struct Drawing {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) shapes: Vec<Shape>,
}

pub(super) enum Shape {
    /// `fill` is a grey from 0 for black to 255 for white. With a `stroke` of 0 there is no outline.
    Rect {
        corner: Point,
        size: [f32; 2],
        fill: Option<u8>,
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
    /// `at` is on the baseline.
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
