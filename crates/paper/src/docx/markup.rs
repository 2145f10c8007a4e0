//! The paragraphs and runs of WordprocessingML. Word wants the properties of each in the order of its schema.

use crosshunt_core::{italics, text};
use unicode_bidi::{BidiInfo, Level};

use crate::svg::escape;

pub(super) const TAB: &str = "<w:r><w:tab/></w:r>";

/// Most lengths are in twentieths of a point.
pub(super) fn twips(points: f32) -> u32 {
    (20.0 * points) as u32
}

/// The size of text, for Latin letters and for complex scripts. It is in halves of a point.
pub(super) fn font_size(points: f32) -> String {
    let halves = (2.0 * points).max(2.0) as u32;
    format!(r#"<w:sz w:val="{halves}"/><w:szCs w:val="{halves}"/>"#)
}

pub(super) fn paragraph(style: &str, properties: &str, runs: &str) -> String {
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{runs}</w:p>"#)
}

/// Each stop is its alignment and its indent.
pub(super) fn tab_stops<'a>(stops: impl IntoIterator<Item = (&'a str, f32)>) -> String {
    let stop = |(alignment, indent)| format!(r#"<w:tab w:val="{alignment}" w:pos="{}"/>"#, twips(indent));
    let stops: String = stops.into_iter().map(stop).collect();
    if stops.is_empty() { stops } else { format!("<w:tabs>{stops}</w:tabs>") }
}

/// Text that may have the marks of italics, as runs with a character style and a size, if they are given.
pub(super) fn runs(marked: &str, style: &str, size: Option<f32>, is_in_right_to_left: bool) -> String {
    let is_right_to_left = text::is_right_to_left([marked]);
    // A mark of direction keeps the last bracket with its text, in a paragraph that runs the other way.
    let last_mark = match (is_in_right_to_left, is_right_to_left) {
        (true, false) if marked.contains(char::is_alphabetic) => "\u{200E}",
        (false, true) => "\u{200F}",
        _ => "",
    };
    let style = if style.is_empty() { String::new() } else { format!(r#"<w:rStyle w:val="{style}"/>"#) };
    let size = size.map(font_size).unwrap_or_default();

    let mut xml = String::new();
    for (stretch, is_italic) in italics::stretches(&format!("{marked}{last_mark}")) {
        let slant = if is_italic { "<w:i/><w:iCs/>" } else { "" };
        for (part, is_right_to_left) in by_direction(stretch, is_right_to_left) {
            let direction = if is_right_to_left { "<w:rtl/>" } else { "" };
            let script = if part.contains(is_of_complex_script) { "<w:cs/>" } else { "" };
            let properties = format!("<w:rPr>{style}{slant}{size}{direction}{script}</w:rPr>");
            xml += &format!(r#"<w:r>{properties}<w:t xml:space="preserve">{}</w:t></w:r>"#, escape(part));
        }
    }
    xml
}

/// Those of South and Southeast Asia. Word finds the ends of Thai words only in a run that is marked as such.
fn is_of_complex_script(c: char) -> bool {
    matches!(c, '\u{900}'..='\u{109F}' | '\u{1780}'..='\u{17FF}')
}

/// The parts of a text that runs the `usual` way, each with whether it runs from the right.
fn by_direction(text: &str, usual: bool) -> Vec<(&str, bool)> {
    let levels = BidiInfo::new(text, Some(if usual { Level::rtl() } else { Level::ltr() })).levels;
    let mut start = 0;
    let part = |run: &[Level]| {
        start += run.len();
        (&text[start - run.len()..start], run[0].is_rtl())
    };
    levels.chunk_by(|one, next| one.is_rtl() == next.is_rtl()).map(part).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thai_is_marked_as_a_complex_script() {
        assert!(runs("ภาษาไทย", "", None, false).contains("<w:cs/>"));
        assert!(!runs("English", "", None, false).contains("<w:cs/>"));
    }

    #[test]
    fn a_phrase_in_the_other_direction_is_one_part() {
        let parts = by_direction("עיר כמו New York, למשל", true);
        assert_eq!(parts, [("עיר כמו ", true), ("New York", false), (", למשל", true)]);
    }
}
