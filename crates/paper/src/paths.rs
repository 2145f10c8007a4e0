//! Turns shapes and text into bare paths, for pictures that need no font to be shown.

use crosshunt_core::Shade;
use crosshunt_files::WriteError;
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};
use tiny_skia::{Path, PathBuilder, Rect};

use crate::drawing::{BLACK, Point, Shape};
use crate::fonts::font_error;
use crate::text::{Line, Run, SLANT};

/// A path, and how it is inked.
pub(crate) struct InkedPath {
    pub(crate) path: Path,
    pub(crate) fill: Option<Shade>,
    /// The width of its black outline, which may be 0.
    pub(crate) stroke: f32,
}

/// Nothing for a shape that leaves no mark, such as a space.
pub(crate) fn of(shape: &Shape) -> Result<Option<InkedPath>, WriteError> {
    let mut path = PathBuilder::new();
    let mut push_rect = |[x, y]: Point, [width, height]: [f32; 2]| {
        Rect::from_xywh(x, y, width, height).into_iter().for_each(|rect| path.push_rect(rect));
    };
    let (fill, stroke) = match *shape {
        Shape::Rect { corner, size, fill, stroke } => {
            push_rect(corner, size);
            (fill, stroke)
        }
        Shape::Dots { ref corners, side } => {
            corners.iter().for_each(|&corner| push_rect(corner, [side; 2]));
            (Some(BLACK), 0.0)
        }
        Shape::Line { from, to, stroke } => {
            path.move_to(from[0], from[1]);
            path.line_to(to[0], to[1]);
            (None, stroke)
        }
        Shape::Circle { centre: [x, y], radius, stroke } => {
            path.push_circle(x, y, radius);
            (None, stroke)
        }
        Shape::Text { at: [x, y], anchor, ref line } => {
            line.require_glyphs()?;
            for run in &line.runs {
                trace(run, line, [anchor.left_end(x, line) + run.x, y], &mut path)
                    .ok_or_else(|| font_error("a font cannot be drawn"))?;
            }
            (Some(BLACK), 0.0)
        }
    };
    Ok(path.finish().map(|path| InkedPath { path, fill, stroke }))
}

/// Adds the outlines of a run's glyphs to a path.
fn trace(run: &Run, line: &Line, [mut x, y]: Point, path: &mut PathBuilder) -> Option<()> {
    let font = FontRef::from_index(run.font.data.data(), run.font.index).ok()?;
    let location = font.axes().location(run.variations.iter().map(|(tag, value)| (Tag::new(tag), *value)));
    let slant = if run.is_italic { SLANT } else { 0.0 };
    let outlines = font.outline_glyphs();
    for glyph in &run.glyphs {
        let mut pen = Pen { path, origin: [x + glyph.offset[0], y + glyph.offset[1]], slant };
        let settings = DrawSettings::unhinted(Size::new(line.style.size), &location);
        outlines.get(GlyphId::new(glyph.id))?.draw(settings, &mut pen).ok()?;
        x += glyph.advance;
    }
    Some(())
}

struct Pen<'a> {
    path: &'a mut PathBuilder,
    origin: Point,
    slant: f32,
}

impl Pen<'_> {
    /// A font's points count upwards.
    fn placed(&self, x: f32, y: f32) -> Point {
        [self.origin[0] + x + self.slant * y, self.origin[1] - y]
    }
}

impl OutlinePen for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let [x, y] = self.placed(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let [x, y] = self.placed(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ([x1, y1], [x, y]) = (self.placed(x1, y1), self.placed(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ([x1, y1], [x2, y2], [x, y]) = (self.placed(x1, y1), self.placed(x2, y2), self.placed(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
