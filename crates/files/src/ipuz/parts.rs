//! Reads the label of a clue whose answer has several parts, such as `1, 5a` or `2/7 Down`.

use crosshunt_core::{Direction, Size};

/// No grid has more entries than squares. It bounds the time that a file can take.
pub(super) const MOST: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// One entry, as a file names it.
pub(super) struct Part {
    pub(super) label: String,
    pub(super) direction: Option<Direction>,
}

/// `5/3` is two parts and `5a` has a direction, unless a square has that very label.
pub(super) fn of(text: &str, is_label: impl Fn(&str) -> bool) -> Vec<Part> {
    let whole = |label: &str| Part { label: label.to_owned(), direction: None };
    if is_label(text) {
        return vec![whole(text)];
    }
    let mut parts: Vec<Part> = Vec::new();
    let words = text.split(|c: char| c.is_whitespace() || ",/-&+;.".contains(c));
    for word in words.filter(|word| !["", "and"].contains(word)).take(MOST) {
        let (number, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        match (direction_named(rest).filter(|_| !is_label(word)), number, parts.last_mut()) {
            (Some(direction), "", Some(last)) => last.direction = Some(direction),
            (None, ..) | (_, "", None) => parts.push(whole(word)),
            (direction, ..) => parts.push(Part { direction, ..whole(number) }),
        }
    }
    parts
}

fn direction_named(name: &str) -> Option<Direction> {
    match name.to_ascii_lowercase().as_str() {
        "a" | "ac" | "acr" | "across" => Some(Direction::Across),
        "d" | "dn" | "down" => Some(Direction::Down),
        _ => None,
    }
}
