//! Writes a drawing as an SVG, which leaves its text to the viewer's fonts.

use html_escape::encode_text;

use super::drawing::{Anchor, Drawing, Shape, WHITE};

pub(super) fn render(drawing: &Drawing, title: &str) -> String {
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
        Shape::Text { at: [x, y], anchor, style, text } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let size = style.size;
            let weight = if style.is_bold { r#" font-weight="bold""# } else { "" };
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}"{weight}>{}</text>"#,
                escape(text)
            )
        }
    }
}

/// XML also forbids two characters that are otherwise printable.
fn escape(text: &str) -> String {
    encode_text(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}
