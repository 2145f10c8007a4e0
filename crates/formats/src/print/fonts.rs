//! Finds and measures the glyph for each character. There is no shaping, which Latin, Greek, Cyrillic,
//! Chinese, Japanese and Korean text can do without.

use crosshunt_core::{italics, text};
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};

use super::drawing::TextStyle;
use crate::WriteError;

// The places in `Fonts::faces`. The first two are built in, and the user's own may be absent.
const PLAIN: usize = 0;
const BOLD: usize = 1;
const OWN: usize = 2;

pub(super) struct Fonts<'a> {
    pub(super) faces: Vec<Face<'a>>,
}

pub(super) struct Face<'a> {
    pub(super) bytes: &'a [u8],
    characters: Charmap<'a>,
    metrics: GlyphMetrics<'a>,
    units_per_em: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub(super) face: usize,
    pub(super) id: u32,
    /// As a share of the text's size.
    pub(super) advance: f32,
}

impl<'a> Fonts<'a> {
    pub(super) fn new(own: Option<&'a [u8]>) -> Result<Self, WriteError> {
        let face = |bytes| {
            let font = FontRef::from_index(bytes, 0).ok()?;
            let size = Size::unscaled();
            let location = LocationRef::default();
            let units_per_em =
                Some(font.metrics(size, location).units_per_em).filter(|&units| units > 0)?.into();
            Some(Face {
                bytes,
                characters: font.charmap(),
                metrics: font.glyph_metrics(size, location),
                units_per_em,
            })
        };
        let faces: Option<_> =
            [dejavu::sans::regular(), dejavu::sans::bold()].into_iter().chain(own).map(face).collect();
        let faces = faces.ok_or_else(|| WriteError::new("the font is not a TrueType or OpenType file"))?;
        Ok(Self { faces })
    }

    pub(super) fn glyph(&self, c: char, style: TextStyle) -> Option<Glyph> {
        let built_in = if style.is_bold { BOLD } else { PLAIN };
        [OWN, built_in, PLAIN].into_iter().find_map(|index| {
            let face = self.faces.get(index)?;
            let id = face.characters.map(c).filter(|id| id.to_u32() != 0)?;
            Some(Glyph {
                face: index,
                id: id.to_u32(),
                advance: face.metrics.advance_width(id)? / face.units_per_em,
            })
        })
    }

    /// A missing character counts as a square, since an SVG's viewer may have it.
    pub(super) fn width(&self, text: &str, style: TextStyle) -> f32 {
        let advance = |c| self.glyph(c, style).map_or(1.0, |glyph| glyph.advance);
        style.size * text.chars().filter(|&c| !italics::is_mark(c)).map(advance).sum::<f32>()
    }

    /// Breaks text at spaces, and inside a word only if that is wider than a line.
    pub(super) fn wrap(&self, text: &str, style: TextStyle, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            let mut used = 0.0;
            for word in paragraph.split_inclusive(' ') {
                let fits_a_line = self.width(word.trim_end(), style) <= width;
                for piece in if fits_a_line { vec![word] } else { text::graphemes(word).collect() } {
                    if !line.is_empty() && used + self.width(piece.trim_end(), style) > width {
                        lines.push(std::mem::take(&mut line).trim_end().to_owned());
                        used = 0.0;
                    }
                    line.push_str(piece);
                    used += self.width(piece, style);
                }
            }
            lines.push(line);
        }
        italics::carried_over(lines)
    }
}
