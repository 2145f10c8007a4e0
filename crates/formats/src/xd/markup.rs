//! Takes xd's markup out of a clue: `{/italic/}`, `{*bold*}`, `{@text|link@}` and their like.

const MARKS: &str = "/*_-~^=@!#";

pub(super) fn to_text(clue: &str) -> String {
    let mut text = String::new();
    // The mark of each open span, and where in `text` its opening brace is.
    let mut open: Vec<(char, usize)> = Vec::new();
    let mut chars = clue.chars().peekable();
    while let Some(c) = chars.next() {
        if let Some(&(mark, start)) = open.last()
            && c == mark
            && chars.next_if_eq(&'}').is_some()
        {
            open.pop();
            let span = text.split_off(start);
            text.push_str(visible(mark, &span[2..]));
        } else if c == '{'
            && open.len() < crate::MAX_DEPTH
            && let Some(mark) = chars.next_if(|&next| MARKS.contains(next))
        {
            open.push((mark, text.len()));
            text.extend([c, mark]);
        } else {
            text.push(if c == '\\' { '\n' } else { c });
        }
    }
    text
}

fn visible(mark: char, inside: &str) -> &str {
    match mark {
        '@' | '#' => inside.split('|').next().unwrap_or_default().trim(),
        '!' => inside.split('|').nth(1).unwrap_or_default().trim(),
        _ => inside,
    }
}
