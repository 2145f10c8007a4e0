//! Paints a drawing as a PNG, at the resolution of print.

use crosshunt_core::Shade;
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::drawing::{BLACK, Drawing, Point, Shape};
use super::text::{Line, Run, SLANT};
use crate::WriteError;

const DOTS_PER_INCH: f32 = 300.0;
const DOTS_PER_POINT: f32 = DOTS_PER_INCH / 72.0;
const INCHES_PER_METRE: f32 = 39.37;
/// A larger picture is painted less finely. Google Slides takes none that is larger.
const MOST_PIXELS: f32 = 24.9e6;

pub(super) fn render(drawing: &Drawing) -> Result<Vec<u8>, WriteError> {
    let scale = DOTS_PER_POINT.min((MOST_PIXELS / (drawing.width * drawing.height)).sqrt());
    let pixmap = Pixmap::new((drawing.width * scale) as u32, (drawing.height * scale) as u32);
    let mut canvas =
        Canvas { pixmap: pixmap.ok_or_else(|| WriteError::new("the picture is too large"))?, scale };
    canvas.pixmap.fill(Color::WHITE);
    for shape in &drawing.shapes {
        canvas.draw(shape)?;
    }
    canvas.encode().map_err(WriteError::new)
}

struct Canvas {
    pixmap: Pixmap,
    /// Pixels to a point.
    scale: f32,
}

impl Canvas {
    fn draw(&mut self, shape: &Shape) -> Result<(), WriteError> {
        let mut path = PathBuilder::new();
        let (fill, stroke) = match *shape {
            Shape::Rect { corner: [x, y], size: [width, height], fill, stroke } => {
                Rect::from_xywh(x, y, width, height).into_iter().for_each(|rect| path.push_rect(rect));
                (fill, stroke)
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
                    trace(run, line, [anchor.left_end(x, line) + run.x, y], &mut path).ok_or_else(|| {
                        WriteError::new("a font cannot be drawn; give another with --font FILE")
                    })?;
                }
                (Some(BLACK), 0.0)
            }
        };
        if let Some(path) = path.finish() {
            self.paint(&path, fill, stroke);
        }
        Ok(())
    }

    fn paint(&mut self, path: &Path, fill: Option<Shade>, stroke: f32) {
        let scaled = Transform::from_scale(self.scale, self.scale);
        let ink = |Shade([red, green, blue])| {
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, u8::MAX);
            paint
        };
        if let Some(shade) = fill {
            self.pixmap.fill_path(path, &ink(shade), FillRule::Winding, scaled, None);
        }
        if stroke > 0.0 {
            self.pixmap.stroke_path(
                path,
                &ink(BLACK),
                &Stroke { width: stroke, ..Stroke::default() },
                scaled,
                None,
            );
        }
    }

    /// With its resolution, so that a document shows it at the size that it was drawn for.
    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.pixmap.width(), self.pixmap.height());
        let per_metre = (DOTS_PER_INCH * INCHES_PER_METRE).round() as u32;
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit: png::Unit::Meter,
        }));
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixmap.data())?;
        writer.finish()?;
        Ok(bytes)
    }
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
