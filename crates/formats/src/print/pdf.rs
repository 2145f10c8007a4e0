//! Writes drawings as the pages of a PDF, with their fonts embedded.

use crosshunt_core::{Shade, italics, text};
use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::drawing::{self, Anchor, BLACK, Drawing, Shape, TextStyle};
use super::fonts::Fonts;
use crate::WriteError;

pub(super) fn render(pages: &[Drawing], title: &str, fonts: &Fonts) -> Result<Vec<u8>, WriteError> {
    let failure = || WriteError::new("the font cannot be embedded in a PDF");
    let faces: Option<Vec<Font>> =
        fonts.faces.iter().map(|face| Font::new(face.bytes.to_vec().into(), 0)).collect();
    let faces = faces.ok_or_else(failure)?;
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Crosshunt".to_owned()));
    for drawing in pages {
        let mut page = document
            .start_page_with(PageSettings::from_wh(drawing.width, drawing.height).unwrap_or_default());
        let mut surface = page.surface();
        for shape in &drawing.shapes {
            match shape {
                Shape::Text { at, anchor, style, text } => {
                    draw_text(&mut surface, *at, *anchor, *style, text, fonts, &faces)?
                }
                Shape::Rect { fill, stroke, .. } => paint(&mut surface, outline(shape), *fill, *stroke),
                Shape::Line { stroke, .. } | Shape::Circle { stroke, .. } => {
                    paint(&mut surface, outline(shape), None, *stroke)
                }
            }
        }
    }
    document.finish().map_err(|_| failure())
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

fn draw_text(
    surface: &mut Surface,
    [x, y]: drawing::Point,
    anchor: Anchor,
    style: TextStyle,
    line: &str,
    fonts: &Fonts,
    faces: &[Font],
) -> Result<(), WriteError> {
    /// How far italics lean. Slanting the upright letters works with any font.
    const SLANT: f32 = 0.22;
    let line = &text::composed(line);
    let mut x = match anchor {
        Anchor::Start => x,
        Anchor::Middle => x - fonts.width(line, style) / 2.0,
        Anchor::End => x - fonts.width(line, style),
    };
    set_ink(surface, Some(BLACK), 0.0);
    for (stretch, is_italic) in italics::stretches(line) {
        if is_italic {
            surface.push_transform(&Transform::from_row(1.0, 0.0, -SLANT, 1.0, SLANT * y, 0.0));
        }
        let drawn = draw_glyphs(surface, [x, y], style, stretch, fonts, faces);
        if is_italic {
            surface.pop();
        }
        drawn?;
        x += fonts.width(stretch, style);
    }
    Ok(())
}

fn draw_glyphs(
    surface: &mut Surface,
    [mut x, y]: drawing::Point,
    style: TextStyle,
    line: &str,
    fonts: &Fonts,
    faces: &[Font],
) -> Result<(), WriteError> {
    let glyph = |(start, c): (usize, char)| {
        let glyph =
            fonts.glyph(c, style).filter(|_| !needs_shaping(c)).ok_or_else(|| unprintable(c, line))?;
        Ok((glyph, start..start + c.len_utf8()))
    };
    let glyphs: Vec<_> = line.char_indices().map(glyph).collect::<Result<_, WriteError>>()?;
    for run in glyphs.chunk_by(|(a, _), (b, _)| a.face == b.face) {
        let placed = run.iter().map(|(glyph, range)| {
            KrillaGlyph::new(GlyphId::new(glyph.id), glyph.advance, 0.0, 0.0, 0.0, range.clone(), None)
        });
        let face = faces[run[0].0.face].clone();
        surface.draw_glyphs(Point::from_xy(x, y), &placed.collect::<Vec<_>>(), face, line, style.size, false);
        x += style.size * run.iter().map(|(glyph, _)| glyph.advance).sum::<f32>();
    }
    Ok(())
}

/// Scripts that run from the right, or whose letters join or change places. One glyph a character
/// would print them wrongly.
fn needs_shaping(c: char) -> bool {
    matches!(c,
        '\u{590}'..='\u{DFF}' // Hebrew, Arabic and the scripts of India
        | '\u{F00}'..='\u{109F}' // Tibetan and Burmese
        | '\u{1780}'..='\u{18AF}' // Khmer and Mongolian
        | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}' // Joined forms of Hebrew and Arabic
    )
}

fn unprintable(c: char, line: &str) -> WriteError {
    let character = format!("'{c}' (U+{:04X}) in \"{line}\"", u32::from(c));
    WriteError::new(if needs_shaping(c) {
        format!(
            "a PDF cannot show the script of {character}, even with --font FILE; an .html page can, and it prints"
        )
    } else {
        format!("the font has no {character}; give a font that has it with --font FILE")
    })
}
