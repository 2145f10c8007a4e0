//! Writes a drawing as an SVG, which leaves its text to the viewer's fonts.

use html_escape::encode_text;

use crate::drawing::{Anchor, Drawing, Shape, WHITE};
use crate::page_images::{UNITS_PER_POINT, write_path};
use crate::paths::MITER_LIMIT;
use crate::text::Line;

pub(crate) fn render(drawing: &Drawing, title: &str) -> String {
    let Drawing { width, height, shapes } = drawing;
    let shapes: Vec<String> = shapes.iter().map(element).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" font-family=\"DejaVu Sans, Verdana, sans-serif\">\n<title>{}</title>\n{}\n</svg>\n",
        escape(if title.is_empty() { "Crossword" } else { title }),
        shapes.join("\n"),
    )
}

fn element(shape: &Shape) -> String {
    let outline = |stroke| format!(r#"stroke="black" stroke-width="{stroke:.2}""#);
    match shape {
        // An unfilled square is white, so that it can be read on a dark slide.
        Shape::Rect { corner: [x, y], size: [width, height], fill, stroke } => format!(
            r##"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="#{}" {}/>"##,
            fill.unwrap_or(WHITE).to_string().to_lowercase(),
            outline(stroke),
        ),
        Shape::Line { from: [x1, y1], to: [x2, y2], stroke } => {
            format!(r#"<line x1="{x1:.1}" y1="{y1:.1}" x2="{x2:.1}" y2="{y2:.1}" {}/>"#, outline(stroke))
        }
        Shape::Circle { centre: [x, y], radius, stroke } => {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="none" {}/>"#, outline(stroke))
        }
        Shape::Dots { corners, side } => {
            let dot = |[x, y]: &[f32; 2]| format!("M{x:.2} {y:.2}h{side:.2}v{side:.2}h-{side:.2}z");
            format!(r#"<path d="{}"/>"#, corners.iter().map(dot).collect::<String>())
        }
        Shape::Path(path) => {
            let mut group = format!(
                r#"<g transform="scale({})" stroke-miterlimit="{MITER_LIMIT}">"#,
                1.0 / UNITS_PER_POINT
            );
            write_path(&mut group, path).expect("a string takes any text");
            group + "</g>"
        }
        Shape::Text { at: [x, y], anchor, line } => {
            let anchor = match (anchor, line.is_right_to_left) {
                (Anchor::Middle, _) => "middle",
                (Anchor::Left, false) | (Anchor::Right, true) => "start",
                (Anchor::Right, false) | (Anchor::Left, true) => "end",
            };
            let size = line.style.size;
            let weight = if line.style.is_bold { r#" font-weight="bold""# } else { "" };
            let direction = if line.is_right_to_left { r#" direction="rtl""# } else { "" };
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}"{weight}{direction}>{}</text>"#,
                with_italics(line)
            )
        }
    }
}

fn with_italics(line: &Line) -> String {
    let glyphs = line.runs.iter().filter(|run| run.is_italic).flat_map(|run| &run.glyphs);
    let is_italic = |index: usize| glyphs.clone().any(|glyph| glyph.range.contains(&index));
    let letters: Vec<_> = line.text.char_indices().map(|(index, c)| (is_italic(index), c)).collect();
    let stretch = |letters: &[(bool, char)]| {
        let text = escape(&letters.iter().map(|(_, c)| c).collect::<String>());
        if letters[0].0 { format!(r#"<tspan font-style="italic">{text}</tspan>"#) } else { text }
    };
    letters.chunk_by(|(a, _), (b, _)| a == b).map(stretch).collect()
}

/// XML also forbids two characters that are otherwise printable.
pub(crate) fn escape(text: &str) -> String {
    encode_text(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}
