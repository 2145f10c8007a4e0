//! Italics in a clue. Marked text is an ordinary string with [`START`] and [`END`] around each stretch of
//! italics, so that it can be joined and wrapped like any other. Both are control characters, which users'
//! text never keeps, and each screen turns them into what it can show.

use crate::text;

/// Starts italics.
pub const START: char = '\u{E}';
/// Ends italics.
pub const END: char = '\u{F}';

/// Whether a character is one of the two marks.
pub fn is_mark(c: char) -> bool {
    c == START || c == END
}

/// The stretches of marked text, each with whether it is in italics.
pub fn stretches(marked: &str) -> impl Iterator<Item = (&str, bool)> {
    let mut is_italic = false;
    let stretches = marked.split_inclusive(is_mark).map(move |piece| {
        let stretch = (piece.trim_end_matches(is_mark), is_italic);
        is_italic = piece.ends_with(START);
        stretch
    });
    stretches.filter(|(stretch, _)| !stretch.is_empty())
}

/// The text without its marks.
pub fn removed(marked: &str) -> String {
    marked.replace(is_mark, "")
}

/// The text with `open` and `close` for its marks.
pub fn enclosed(marked: &str, open: &str, close: &str) -> String {
    marked.replace(START, open).replace(END, close)
}

/// As italics are written in plain text: `_Emma_ author`.
pub fn underscored(marked: &str) -> String {
    enclosed(marked, "_", "_")
}

/// Marks the lines of a wrapped text, so that italics which run over a line's end go on in the next.
pub fn carried_over(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut is_italic = false;
    let carry = |line: String| {
        let line = if is_italic { format!("{START}{line}") } else { line };
        is_italic = line.chars().rfind(|&c| is_mark(c)) == Some(START);
        line
    };
    lines.into_iter().map(carry).collect()
}

/// [`text::one_line`] for marked text. The marks come in pairs, and close in on the words between them.
pub(crate) fn one_line(marked: &str) -> String {
    let mut line = String::new();
    let (mut was_italic, mut needs_space) = (false, false);
    for (stretch, is_italic) in stretches(marked) {
        let words = text::one_line(stretch);
        needs_space |= stretch.starts_with(char::is_whitespace);
        if words.is_empty() {
            continue;
        }
        line.extend((was_italic && !is_italic).then_some(END));
        line.extend((needs_space && !line.is_empty()).then_some(' '));
        line.extend((is_italic && !was_italic).then_some(START));
        line.push_str(&words);
        (was_italic, needs_space) = (is_italic, stretch.ends_with(char::is_whitespace));
    }
    line.extend(was_italic.then_some(END));
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(text: &str) -> String {
        text.replace('<', &START.to_string()).replace('>', &END.to_string())
    }

    #[test]
    fn marks_are_paired_and_close_in_on_words() {
        for (untidy, tidy) in [
            ("a < b > c", "a <b> c"),
            ("<a> <b><c>", "<a bc>"),
            (" <> a<  >b >", "a b"),
            ("un<closed", "un<closed>"),
        ] {
            assert_eq!(one_line(&marked(untidy)), marked(tidy));
        }
    }

    #[test]
    fn italics_go_on_over_the_end_of_a_line() {
        let lines = carried_over(["a <b", "c", "d> e", "f"].map(marked));
        assert_eq!(lines, ["a <b", "<c", "<d> e", "f"].map(marked));
    }
}
