//! Turns text into lines of placed glyphs. The library parley shapes it, orders mixed directions, and breaks it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use crosshunt_core::{italics, text};
use crosshunt_files::WriteError;
use parley::{BaseDirection, FontData, FontWeight, Layout, LayoutContext, OverflowWrap, StyleProperty};

use crate::fonts::{Fonts, font_error};

/// Text is shaped once at this size, and scaled to each that is tried.
const SHAPED_SIZE: f32 = 100.0;
/// The least and the most height of a line, in the size of its text. Thai and Hindi need more than Latin.
const LINE_HEIGHTS: Range<f32> = 1.25..1.5;
/// How far italics lean. Slanting the upright letters works with any font.
pub(crate) const SLANT: f32 = 0.22;

#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    pub(crate) size: f32,
    pub(crate) is_bold: bool,
}

impl TextStyle {
    pub(crate) const fn plain(size: f32) -> Self {
        Self { size, is_bold: false }
    }

    pub(crate) const fn bold(size: f32) -> Self {
        Self { size, is_bold: true }
    }

    /// Of a line in the built-in font.
    pub(crate) fn line_height(self) -> f32 {
        LINE_HEIGHTS.start * self.size
    }
}

/// One line of text. Its lengths are in points.
#[derive(Clone)]
pub(crate) struct Line {
    pub(crate) text: String,
    pub(crate) style: TextStyle,
    pub(crate) is_right_to_left: bool,
    pub(crate) width: f32,
    pub(crate) height: f32,
    /// From left to right.
    pub(crate) runs: Vec<Run>,
    /// A character that no font has.
    missing: Option<char>,
}

/// Glyphs of one font, from left to right.
#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) font: FontData,
    /// The settings of a variable font, such as its weight.
    pub(crate) variations: Vec<([u8; 4], f32)>,
    pub(crate) is_italic: bool,
    /// From the left end of the line.
    pub(crate) x: f32,
    pub(crate) glyphs: Vec<Glyph>,
}

#[derive(Clone)]
pub(crate) struct Glyph {
    pub(crate) id: u32,
    /// Rightwards and downwards.
    pub(crate) offset: [f32; 2],
    pub(crate) advance: f32,
    /// What it stands for in the line's text.
    pub(crate) range: Range<usize>,
}

impl Line {
    /// For a file that holds the glyphs themselves, and so cannot leave any to its viewer's fonts.
    pub(crate) fn require_glyphs(&self) -> Result<(), WriteError> {
        let Some(c) = self.missing else { return Ok(()) };
        Err(font_error(format_args!(
            "no font here has '{c}' (U+{:04X}) in \"{}\", so install one that has it",
            u32::from(c),
            self.text
        )))
    }
}

pub(crate) struct Shaper(RefCell<State>);

struct State {
    fonts: Fonts,
    context: LayoutContext<IsItalic>,
    /// By marked text and boldness.
    shaped: HashMap<(String, bool), Paragraph>,
}

type IsItalic = bool;

struct Paragraph {
    text: String,
    layout: Layout<IsItalic>,
    missing: Option<char>,
}

impl Shaper {
    pub(crate) fn new(fonts: Fonts) -> Self {
        Self(RefCell::new(State { fonts, context: LayoutContext::new(), shaped: HashMap::new() }))
    }

    pub(crate) fn line(&self, text: &str, style: TextStyle) -> Line {
        self.lines(text, style, None).pop().unwrap_or_else(|| Line {
            text: String::new(),
            style,
            is_right_to_left: false,
            width: 0.0,
            height: style.line_height(),
            runs: Vec::new(),
            missing: None,
        })
    }

    /// Breaks text where its language allows, and inside a word only if that is wider than a line. The text may
    /// have the marks of italics.
    pub(crate) fn wrap(&self, text: &str, style: TextStyle, width: f32) -> Vec<Line> {
        text.lines().flat_map(|paragraph| self.lines(paragraph, style, Some(width))).collect()
    }

    /// The same, but in smaller type if a word of `answer` would otherwise be broken. The lines keep their height.
    pub(crate) fn wrap_around(&self, answer: &str, text: &str, style: TextStyle, width: f32) -> Vec<Line> {
        let fitting = self.fitting(answer, style, width);
        let as_tall = |line: Line| Line { height: line.height * (style.size / fitting.size), ..line };
        self.wrap(text, fitting, width).into_iter().map(as_tall).collect()
    }

    /// This style, or a smaller one in which each word of a text fits a width.
    pub(crate) fn fitting(&self, text: &str, style: TextStyle, width: f32) -> TextStyle {
        // A little is spared for rounding, and for a comma after the word.
        let room = width - 0.5 * style.size;
        TextStyle { size: style.size * (room / self.widest_word(text, style)).min(1.0), ..style }
    }

    pub(crate) fn widest_word(&self, text: &str, style: TextStyle) -> f32 {
        text.split(' ')
            .filter(|word| !word.is_empty())
            .map(|word| self.line(word, style).width)
            .fold(0.0, f32::max)
    }

    fn lines(&self, marked: &str, style: TextStyle, width: Option<f32>) -> Vec<Line> {
        let State { fonts, context, shaped } = &mut *self.0.borrow_mut();
        let paragraph = shaped
            .entry((marked.to_owned(), style.is_bold))
            .or_insert_with(|| Paragraph::new(marked, style.is_bold, fonts, context));
        paragraph.layout.break_all_lines(width.map(|width| width * SHAPED_SIZE / style.size));
        paragraph.layout.lines().map(|line| paragraph.placed(&line, style)).collect()
    }
}

impl Paragraph {
    fn new(marked: &str, is_bold: bool, fonts: &mut Fonts, context: &mut LayoutContext<IsItalic>) -> Self {
        let marked = text::composed(marked);
        let text = italics::removed(&marked);
        let missing = fonts.cover(&text);

        let mut styles = Vec::new();
        let mut start = 0;
        for (stretch, is_italic) in italics::stretches(&marked) {
            styles.push((StyleProperty::Brush(is_italic), start..start + stretch.len()));
            start += stretch.len();
        }
        for (start, letter) in text.char_indices().filter(|&(_, c)| fonts.prefers_borrowed(c)) {
            styles.push((StyleProperty::FontFamily(fonts.families(true)), start..start + letter.len_utf8()));
        }
        let defaults = [
            StyleProperty::FontFamily(fonts.families(false)),
            StyleProperty::FontSize(SHAPED_SIZE),
            StyleProperty::FontWeight(if is_bold { FontWeight::BOLD } else { FontWeight::NORMAL }),
            StyleProperty::Locale(fonts.language),
            StyleProperty::OverflowWrap(OverflowWrap::Anywhere),
        ];

        let mut builder = context.ranged_builder(&mut fonts.context, &text, 1.0, false);
        let is_right_to_left = text::is_right_to_left([text.as_str()]);
        builder.set_base_direction(if is_right_to_left { BaseDirection::Rtl } else { BaseDirection::Ltr });
        defaults.into_iter().for_each(|style| builder.push_default(style));
        styles.into_iter().for_each(|(style, range)| builder.push(style, range));
        Self { layout: builder.build(&text), text, missing }
    }

    fn placed(&self, line: &parley::Line<IsItalic>, style: TextStyle) -> Line {
        let scale = style.size / SHAPED_SIZE;
        let start = line.text_range().start;
        let text = self.text.get(line.text_range()).unwrap_or_default().trim_end();
        let (mut runs, mut width, mut height) = (Vec::new(), 0.0, LINE_HEIGHTS.start);
        for run in line.runs() {
            height = height.max((run.font_metrics().ascent + run.font_metrics().descent) / SHAPED_SIZE);
            let clusters = clusters_from_left(&run, start..start + text.len(), scale);
            for same_slant in clusters.chunk_by(|(a, _), (b, _)| a == b) {
                let glyphs: Vec<_> = same_slant.iter().flat_map(|(_, glyphs)| glyphs.clone()).collect();
                let advance: f32 = glyphs.iter().map(|glyph| glyph.advance).sum();
                let synthesis = run.synthesis();
                let settings = synthesis.variation_settings().iter();
                let variations = settings.map(|(tag, value)| (tag.to_be_bytes(), *value)).collect();
                runs.push(Run {
                    font: run.font().clone(),
                    variations,
                    is_italic: same_slant[0].0,
                    x: width,
                    glyphs,
                });
                width += advance;
            }
        }
        Line {
            text: text.to_owned(),
            style,
            is_right_to_left: self.layout.is_rtl(),
            width,
            height: height.min(LINE_HEIGHTS.end) * style.size,
            runs,
            missing: self.missing.filter(|&c| text.contains(c)),
        }
    }
}

/// The glyphs of each letter or ligature that is in this part of the text, with their ranges counted from there.
fn clusters_from_left(
    run: &parley::Run<IsItalic>,
    part: Range<usize>,
    scale: f32,
) -> Vec<(IsItalic, Vec<Glyph>)> {
    let mut clusters: Vec<(IsItalic, Vec<Glyph>)> = Vec::new();
    for cluster in run.clusters().filter(|cluster| part.contains(&cluster.text_range().start)) {
        let range =
            cluster.text_range().start - part.start..cluster.text_range().end.min(part.end) - part.start;
        if let Some((_, ligature)) = clusters.last_mut().filter(|_| cluster.is_ligature_continuation()) {
            ligature.iter_mut().for_each(|glyph| glyph.range.end = range.end);
            continue;
        }
        let scaled = |glyph: parley::Glyph| Glyph {
            id: glyph.id,
            offset: [glyph.x * scale, glyph.y * scale],
            advance: glyph.advance * scale,
            range: range.clone(),
        };
        clusters.push((cluster.style().brush, cluster.glyphs().map(scaled).collect()));
    }
    if run.is_rtl() {
        clusters.reverse();
    }
    clusters
}
