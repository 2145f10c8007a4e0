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

/// Marked text from what an author types, in which `_Emma_ author` has italics. A blank such as `___`, an underscore
/// inside a word, and `\_` stay as underscores.
pub fn from_typed(typed: &str) -> String {
    let mut chars: Vec<char> = typed.chars().collect();
    let is_outside = |c: Option<&char>| c.is_none_or(|&c| !c.is_alphanumeric() && c != '_' && c != '\\');
    let is_inside = |c: char| !c.is_whitespace() && c != '_';
    let underscores: Vec<_> = (0..chars.len()).filter(|&at| chars[at] == '_').collect();
    for pair in underscores.windows(2) {
        let (start, end) = (pair[0], pair[1]);
        let opens = chars[start] == '_' && is_outside(chars[..start].last()) && is_inside(chars[start + 1]);
        if opens && is_inside(chars[end - 1]) && chars[end - 1] != '\\' && is_outside(chars.get(end + 1)) {
            (chars[start], chars[end]) = (START, END);
        }
    }
    String::from_iter(chars).replace("\\_", "_")
}

/// What [`from_typed`] reads as this marked text. Italics that underscores cannot show keep their marks.
pub fn to_typed(marked: &str) -> String {
    let escaped = marked.replace('_', "\\_");
    let plainest =
        [underscored(marked), underscored(&escaped)].into_iter().find(|it| from_typed(it) == marked);
    plainest.unwrap_or(escaped)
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
    fn underscores_are_italics_only_around_words() {
        for (typed, read) in [
            ("_Jaws_ star", "<Jaws> star"),
            ("_Emma_'s and (_Oliver Twist_)", "<Emma>'s and (<Oliver Twist>)"),
            ("___ and ___", "___ and ___"),
            ("_Star Wars_ ___", "<Star Wars> ___"),
            ("b_d_e, _ or _", "b_d_e, _ or _"),
            (r"\_init\_", "_init_"),
        ] {
            assert_eq!(from_typed(typed), marked(read));
            assert_eq!(to_typed(&marked(read)), typed);
        }
        for awkward in ["<un>happy", "<___ Night>", r"a\_b"].map(marked) {
            assert_eq!(from_typed(&to_typed(&awkward)), awkward);
        }
    }

    #[test]
    fn italics_go_on_over_the_end_of_a_line() {
        let lines = carried_over(["a <b", "c", "d> e", "f"].map(marked));
        assert_eq!(lines, ["a <b", "<c", "<d> e", "f"].map(marked));
    }
}
