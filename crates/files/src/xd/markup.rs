//! Reads the markup of an xd clue: `{/italic/}`, `{*bold*}`, `{@text|link@}` and their like.

use crate::findings::Findings;
use crate::raised::Level;
use crate::styled::{Style, StyledText};

/// What may follow a `{` to open a span, and stands before the `}` that closes it.
const SPANS: [(char, Style); 10] = [
    ('/', Style::Italic),
    ('^', Style::At(Level::Raised)),
    ('~', Style::At(Level::Lowered)),
    ('*', Style::BOLD),
    ('_', Style::UNDERLINED),
    ('-', Style::STRUCK_OUT),
    ('=', Style::OTHER),
    (COLOUR, Style::OTHER),
    (LINK, Style::LINK),
    (PICTURE, Style::Plain),
];
// These two have their text before a `|`, and a picture has its description after one.
const COLOUR: char = '#';
const LINK: char = '@';
const PICTURE: char = '!';

/// The clue with the marks of its italics. A backslash is a line break, and a span that is never closed is text.
pub(super) fn to_marked(clue: &str, findings: &mut Findings) -> String {
    let mut text = StyledText::new(findings);
    push_spans(&clue.replace('\\', "\n"), &mut text);
    text.into_marked()
}

/// A span ends at the first mark that closes it, so it holds none of its own kind, and they nest only so deep.
fn push_spans(mut rest: &str, text: &mut StyledText) {
    // Looking for a closing mark only while there is one keeps the work in step with the clue's length.
    let mut spans = SPANS.to_vec();
    let mut searched = 0;
    while let Some(brace) = rest[searched..].find('{').map(|offset| searched + offset) {
        searched = brace + 1;
        let Some(index) = spans.iter().position(|&(mark, _)| rest[searched..].starts_with(mark)) else {
            continue;
        };
        let (mark, style) = spans[index];
        let Some((inside, after)) = rest[searched + 1..].split_once(&format!("{mark}}}")) else {
            spans.remove(index);
            continue;
        };
        text.push(&rest[..brace]);
        text.open(style);
        let mut parts = inside.split('|').map(str::trim);
        match mark {
            PICTURE => text.push_picture(parts.nth(1).unwrap_or_default()),
            COLOUR | LINK => push_spans(parts.next().unwrap_or_default(), text),
            _ => push_spans(inside, text),
        }
        text.close(style);
        (rest, searched) = (after, 0);
    }
    text.push(rest);
}
