//! Turns shapes and text into bare paths, for pictures that need no font to be shown.

use crosshunt_core::Shade;
use crosshunt_files::WriteError;
use skrifa::instance::Size;
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};
use tiny_skia::{Path, PathBuilder, Rect, Transform};

use crate::drawing::{BLACK, Point, Shape};
use crate::fonts::font_error;
use crate::text::{Line, Run, SLANT};

/// A square keeps its corners, and the sharper ones of a picture grow no spikes.
pub(crate) const MITER_LIMIT: f32 = 1.5;

/// A path, and how it is inked.
#[derive(Clone)]
pub(crate) struct InkedPath {
    pub(crate) path: Path,
    pub(crate) fill: Option<Shade>,
    /// The width of its black outline, which may be 0.
    pub(crate) stroke: f32,
    /// Whether a part within another is a hole, whichever way round it goes.
    pub(crate) is_even_odd: bool,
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
        Shape::Path(ref path) => return Ok(Some(path.clone())),
        Shape::Text { at: [x, y], anchor, ref line } => {
            line.require_glyphs()?;
            for run in &line.runs {
                trace(run, line, [anchor.left_end(x, line) + run.x, y], &mut path)
                    .ok_or_else(|| font_error("a font cannot be drawn"))?;
            }
            (Some(BLACK), 0.0)
        }
    };
    Ok(path.finish().map(|path| InkedPath { path, fill, stroke, is_even_odd: false }))
}

/// Adds the outlines of a run's glyphs to a path.
fn trace(run: &Run, line: &Line, [mut x, y]: Point, path: &mut PathBuilder) -> Option<()> {
    let font = FontRef::from_index(run.font.data.data(), run.font.index).ok()?;
    let location = font.axes().location(run.variations.iter().map(|(tag, value)| (Tag::new(tag), *value)));
    let slant = if run.is_italic { SLANT } else { 0.0 };
    let outlines = font.outline_glyphs();
    for glyph in &run.glyphs {
        let mut elements = Vec::new();
        let settings = DrawSettings::unhinted(Size::new(line.style.size), &location);
        outlines.get(GlyphId::new(glyph.id))?.draw(settings, &mut elements).ok()?;
        if let Some(outline) = glyph_path(elements) {
            // A font's points count upwards.
            let placed = Transform::from_row(1.0, 0.0, slant, -1.0, x + glyph.offset[0], y + glyph.offset[1]);
            path.push_path(&outline.transform(placed)?);
        }
        x += glyph.advance;
    }
    Some(())
}

fn glyph_path(elements: Vec<PathElement>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for element in elements {
        match element {
            PathElement::MoveTo { x, y } => path.move_to(x, y),
            PathElement::LineTo { x, y } => path.line_to(x, y),
            PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to(cx0, cy0, x, y),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => path.cubic_to(cx0, cy0, cx1, cy1, x, y),
            PathElement::Close => path.close(),
        }
    }
    path.finish()
}
