//! The rules for users' text, shared by everything that reads or shows it.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Whether a character would command a terminal, or reorder the text around it, instead of showing.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The text with each control character replaced by `�`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_control) { text.replace(is_control, "\u{FFFD}").into() } else { text.into() }
}

/// The text as one printable line: composed, trimmed, and with each run of white space as one space.
pub fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" ")).nfc().collect()
}

/// What a reader would call the characters of the text. Each fills one square.
pub fn graphemes(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.graphemes(true)
}
