//! Paints a drawing as a PNG, at the resolution of print.

use crosshunt_core::Shade;
use crosshunt_files::WriteError;
use tiny_skia::{Color, FillRule, Paint, Pixmap, Stroke, Transform};

use crate::drawing::{BLACK, Drawing};
use crate::paths::{self, InkedPath, MITER_LIMIT};

const DOTS_PER_INCH: f32 = 300.0;
const DOTS_PER_POINT: f32 = DOTS_PER_INCH / 72.0;
const INCHES_PER_METRE: f32 = 39.37;
/// A larger picture is painted less finely. Google Slides takes none that is larger.
const MOST_PIXELS: f32 = 24.9e6;

pub(crate) fn render(drawing: &Drawing) -> Result<Vec<u8>, WriteError> {
    let scale = DOTS_PER_POINT.min((MOST_PIXELS / (drawing.width * drawing.height)).sqrt());
    let pixmap = Pixmap::new((drawing.width * scale) as u32, (drawing.height * scale) as u32);
    let mut pixmap = pixmap.ok_or_else(|| WriteError::new("the picture is too large"))?;
    pixmap.fill(Color::WHITE);
    let scaled = Transform::from_scale(scale, scale);
    for shape in &drawing.shapes {
        let Some(InkedPath { path, fill, stroke, is_even_odd }) = paths::of(shape)? else { continue };
        if let Some(shade) = fill {
            let rule = if is_even_odd { FillRule::EvenOdd } else { FillRule::Winding };
            pixmap.fill_path(&path, &ink(shade), rule, scaled, None);
        }
        if stroke > 0.0 {
            let stroke = Stroke { width: stroke, miter_limit: MITER_LIMIT, ..Stroke::default() };
            pixmap.stroke_path(&path, &ink(BLACK), &stroke, scaled, None);
        }
    }
    encode(&pixmap).map_err(WriteError::new)
}

fn ink(Shade([red, green, blue]): Shade) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

/// With its resolution, so that a document shows it at the size that it was drawn for.
fn encode(pixmap: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    let per_metre = (DOTS_PER_INCH * INCHES_PER_METRE).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(bytes)
}
