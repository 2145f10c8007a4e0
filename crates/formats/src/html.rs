//! Between plain text and the little HTML that clues may hold.

/// Anything else in angle brackets is text, as in `a<b`.
const TAGS: [&str; 24] = [
    "a", "b", "big", "br", "center", "code", "del", "div", "em", "font", "i", "img", "li", "mark", "p", "s",
    "small", "span", "strike", "strong", "sub", "sup", "u", "ul",
];

pub(crate) fn breaks_line(tag: &str) -> bool {
    ["br", "div", "li", "p"].iter().any(|name| name.eq_ignore_ascii_case(tag))
}

/// Takes out the tags and decodes the entities.
pub fn html_to_text(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((tag, rest)) = piece.split_once('>')
            && let Some(name) = tag_name(tag)
        {
            if breaks_line(name) {
                text.push('\n');
            }
            text.push_str(rest);
        } else {
            text.push('<');
            text.push_str(piece);
        }
    }
    html_escape::decode_html_entities(&text).into_owned()
}

/// The name in what stands between `<` and `>`, if that is a tag: `/i` is, and `b and c` is not.
fn tag_name(tag: &str) -> Option<&str> {
    let tag = tag.strip_prefix('/').unwrap_or(tag).trim_end_matches(['/', ' ']);
    let (name, attributes) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
    let is_known = TAGS.iter().any(|known| known.eq_ignore_ascii_case(name));
    (is_known && (attributes.is_empty() || attributes.contains('='))).then_some(name)
}

pub(crate) fn from_text(text: &str) -> String {
    html_escape::encode_text(text).replace('\n', "<br>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_markup_is_taken_out() {
        assert_eq!(
            html_to_text("<I>Emma</I> &amp; co.<br/>&#8212;<span class=\"x\">ok</span>"),
            "Emma & co.\n—ok"
        );
        for plain in ["B&O", "a<b", "a<b and c>d", "R&D; x < y > z", "<3"] {
            assert_eq!(html_to_text(plain), plain);
        }
    }
}
