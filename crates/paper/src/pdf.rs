//! Writes drawings as the pages of a PDF, with their fonts embedded.

use crosshunt_core::Shade;
use crosshunt_files::WriteError;
use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use tiny_skia::PathSegment;

use crate::drawing::{self, BLACK, Drawing, Shape};
use crate::fonts::font_error;
use crate::paths::{self, InkedPath, MITER_LIMIT};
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
            if let Shape::Text { at: [x, y], anchor, line } = shape {
                draw_text(&mut surface, [anchor.left_end(*x, line), *y], line, &mut fonts)?;
            } else if let Some(path) = paths::of(shape)? {
                draw_path(&mut surface, path);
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

fn set_ink(surface: &mut Surface, fill: Option<Shade>, rule: FillRule, stroke: f32) {
    surface.set_fill(fill.map(|shade| Fill { paint: ink(shade), rule, ..Fill::default() }));
    surface.set_stroke((stroke > 0.0).then(|| Stroke {
        paint: ink(BLACK),
        width: stroke,
        miter_limit: MITER_LIMIT,
        ..Stroke::default()
    }));
}

fn draw_path(surface: &mut Surface, InkedPath { path, fill, stroke, is_even_odd }: InkedPath) {
    let mut copy = PathBuilder::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => copy.move_to(to.x, to.y),
            PathSegment::LineTo(to) => copy.line_to(to.x, to.y),
            PathSegment::QuadTo(handle, to) => copy.quad_to(handle.x, handle.y, to.x, to.y),
            PathSegment::CubicTo(one, two, to) => copy.cubic_to(one.x, one.y, two.x, two.y, to.x, to.y),
            PathSegment::Close => copy.close(),
        }
    }
    if let Some(path) = copy.finish() {
        set_ink(surface, fill, if is_even_odd { FillRule::EvenOdd } else { FillRule::NonZero }, stroke);
        surface.draw_path(&path);
    }
}

fn draw_text<'a>(
    surface: &mut Surface,
    [x, y]: drawing::Point,
    line: &'a Line,
    fonts: &mut EmbeddedFonts<'a>,
) -> Result<(), WriteError> {
    line.require_glyphs()?;
    set_ink(surface, Some(BLACK), FillRule::NonZero, 0.0);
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
