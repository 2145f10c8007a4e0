//! Writes drawings as the pages of a PDF, with their fonts embedded.

use crosshunt_core::Shade;
use crosshunt_files::WriteError;
use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use crate::drawing::{self, BLACK, Drawing, Shape};
use crate::fonts::font_error;
use crate::text::{Glyph, Line, Run, SLANT};

pub(crate) fn render(pages: &[Drawing], title: &str) -> Result<Vec<u8>, WriteError> {
    let mut fonts = EmbeddedFonts::default();
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Crosshunt".to_owned()));
    for drawing in pages {
        let mut page = document
            .start_page_with(PageSettings::from_wh(drawing.width, drawing.height).unwrap_or_default());
        let mut surface = page.surface();
        for shape in &drawing.shapes {
            match shape {
                Shape::Text { at: [x, y], anchor, line } => {
                    draw_text(&mut surface, [anchor.left_end(*x, line), *y], line, &mut fonts)?
                }
                Shape::Rect { fill, stroke, .. } => paint(&mut surface, outline(shape), *fill, *stroke),
                Shape::Dots { .. } => paint(&mut surface, outline(shape), Some(BLACK), 0.0),
                Shape::Line { stroke, .. } | Shape::Circle { stroke, .. } => {
                    paint(&mut surface, outline(shape), None, *stroke)
                }
            }
        }
    }
    document.finish().map_err(|_| cannot_embed())
}

fn cannot_embed() -> WriteError {
    font_error("a font cannot be embedded in a PDF")
}

/// Each font so far, with the first run that used it.
#[derive(Default)]
struct EmbeddedFonts<'a>(Vec<(&'a Run, Font)>);

impl<'a> EmbeddedFonts<'a> {
    fn of(&mut self, run: &'a Run) -> Result<Font, WriteError> {
        let is_same =
            |(first, _): &&(&Run, Font)| first.font == run.font && first.variations == run.variations;
        if let Some((_, font)) = self.0.iter().find(is_same) {
            return Ok(font.clone());
        }
        let (bytes, _) = run.font.data.clone().into_raw_parts();
        let variations: Vec<_> = run.variations.iter().map(|(tag, value)| (Tag::new(tag), *value)).collect();
        let font = Font::new_variable(bytes.into(), run.font.index, &variations).ok_or_else(cannot_embed)?;
        self.0.push((run, font.clone()));
        Ok(font)
    }
}

/// A grey is written as one, so that a printer uses only its black ink.
fn ink(Shade([red, green, blue]): Shade) -> Paint {
    if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    }
}

fn set_ink(surface: &mut Surface, fill: Option<Shade>, stroke: f32) {
    surface.set_fill(fill.map(|shade| Fill { paint: ink(shade), ..Fill::default() }));
    surface.set_stroke((stroke > 0.0).then(|| Stroke {
        paint: ink(BLACK),
        width: stroke,
        ..Stroke::default()
    }));
}

fn paint(surface: &mut Surface, path: Option<Path>, fill: Option<Shade>, stroke: f32) {
    set_ink(surface, fill, stroke);
    if let Some(path) = path {
        surface.draw_path(&path);
    }
}

fn outline(shape: &Shape) -> Option<Path> {
    let mut path = PathBuilder::new();
    match *shape {
        Shape::Rect { corner: [x, y], size: [width, height], .. } => {
            path.push_rect(Rect::from_xywh(x, y, width, height)?)
        }
        Shape::Dots { ref corners, side } => {
            for &[x, y] in corners {
                path.push_rect(Rect::from_xywh(x, y, side, side)?);
            }
        }
        Shape::Line { from, to, .. } => {
            path.move_to(from[0], from[1]);
            path.line_to(to[0], to[1]);
        }
        Shape::Circle { centre: [x, y], radius, .. } => {
            // How far out the handles of a curve lie when it is a quarter of a circle.
            const HANDLE: f32 = 0.5523;
            path.move_to(x + radius, y);
            for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
                let (to_x, to_y) = (x - dy, y + dx);
                path.cubic_to(
                    x + dx - HANDLE * dy,
                    y + dy + HANDLE * dx,
                    to_x + HANDLE * dx,
                    to_y + HANDLE * dy,
                    to_x,
                    to_y,
                );
            }
            path.close();
        }
        Shape::Text { .. } => return None,
    }
    path.finish()
}

fn draw_text<'a>(
    surface: &mut Surface,
    [x, y]: drawing::Point,
    line: &'a Line,
    fonts: &mut EmbeddedFonts<'a>,
) -> Result<(), WriteError> {
    line.require_glyphs()?;
    set_ink(surface, Some(BLACK), 0.0);
    let size = line.style.size;
    let in_ems = |Glyph { id, offset: [right, down], advance, range }: &Glyph| {
        KrillaGlyph::new(
            GlyphId::new(*id),
            advance / size,
            right / size,
            -down / size,
            0.0,
            range.clone(),
            None,
        )
    };
    for run in &line.runs {
        let (font, glyphs) = (fonts.of(run)?, run.glyphs.iter().map(in_ems).collect::<Vec<_>>());
        if run.is_italic {
            surface.push_transform(&Transform::from_row(1.0, 0.0, -SLANT, 1.0, SLANT * y, 0.0));
        }
        surface.draw_glyphs(Point::from_xy(x + run.x, y), &glyphs, font, &line.text, size, false);
        if run.is_italic {
            surface.pop();
        }
    }
    Ok(())
}
