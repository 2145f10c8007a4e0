//! The little HTML that clues may hold, read and written.

use crosshunt_core::italics;
use html_escape::{decode_html_entities, encode_text};

use crate::findings::Findings;
use crate::raised::Level;
use crate::styled::{self, Style, StyledText};

/// Anything else in angle brackets is text, as in `a<b`.
const TAGS: [(&[&str], Style); 9] = [
    (&["i", "em", "cite"], Style::Italic),
    (&["sup"], Style::At(Level::Raised)),
    (&["sub"], Style::At(Level::Lowered)),
    (&["b", "strong"], Style::BOLD),
    (&["u"], Style::UNDERLINED),
    (&["s", "strike", "del"], Style::STRUCK_OUT),
    (&["a"], Style::LINK),
    (&["big", "code", "font", "mark", "small"], Style::OTHER),
    (&["br", "center", "div", "img", "li", "p", "span", "ul"], Style::Plain),
];
const LINE_BREAKS: [&str; 4] = ["br", "div", "li", "p"];

struct Tag<'a> {
    /// In lower case.
    name: String,
    attributes: &'a str,
    is_end: bool,
    style: Style,
}

impl<'a> Tag<'a> {
    /// Reads what stands between `<` and `>`, if that is a tag: `/i` is, and `b and c` is not.
    fn parse(inside: &'a str) -> Option<Self> {
        let after_slash = inside.strip_prefix('/');
        let tag = after_slash.unwrap_or(inside).trim_end_matches(['/', ' ']);
        let (name, attributes) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
        let name = name.to_ascii_lowercase();
        let &(_, style) = TAGS.iter().find(|(names, _)| names.contains(&name.as_str()))?;
        let is_tag = attributes.is_empty() || attributes.contains('=');
        is_tag.then_some(Self { name, attributes, is_end: after_slash.is_some(), style })
    }

    /// The value of an attribute, which is empty if there is none.
    fn attribute(&self, name: &str) -> &'a str {
        let Some((_, rest)) = self.attributes.split_once(&format!("{name}=")) else { return "" };
        match rest.chars().next() {
            Some(quote @ ('"' | '\'')) => rest[1..].split(quote).next(),
            _ => rest.split_whitespace().next(),
        }
        .unwrap_or_default()
    }
}

pub(crate) fn is_tag_name(name: &str) -> bool {
    Tag::parse(name).is_some()
}

/// The first tag, with the texts before it and after it.
fn split_at_tag(html: &str) -> Option<(&str, Tag<'_>, &str)> {
    html.match_indices('<').find_map(|(start, _)| {
        let rest = &html[start + 1..];
        let (inside, after) = rest.split_at(rest.find(['<', '>'])?);
        Some((&html[..start], Tag::parse(inside)?, after.strip_prefix('>')?))
    })
}

/// The text with the marks of its [`italics`].
pub(crate) fn to_marked(mut html: &str, findings: &mut Findings) -> String {
    let mut text = StyledText::new(findings);
    while let Some((before, tag, after)) = split_at_tag(html) {
        html = after;
        text.push(&decode_html_entities(before));
        if LINE_BREAKS.contains(&tag.name.as_str()) {
            text.push("\n");
        }
        if tag.is_end {
            text.close(tag.style);
        } else if tag.name == "img" {
            text.push_picture(&decode_html_entities(tag.attribute("alt")));
        } else {
            text.open(tag.style);
            text.open(if tag.attribute("style").is_empty() { Style::Plain } else { Style::OTHER });
        }
    }
    text.push(&decode_html_entities(html));
    text.into_marked()
}

/// The text, for a place that has no italics.
pub(crate) fn to_plain(html: &str, findings: &mut Findings) -> String {
    styled::without_italics(&to_marked(html, findings), findings)
}

/// Takes out the tags and decodes the entities.
pub fn html_to_text(html: &str) -> String {
    to_plain(html, &mut Findings::default())
}

/// Whether text from a format that has no markup holds some all the same. A clue may be about `<b>` or
/// `<br>`, so it takes an entity, an end tag, a picture, or a `<br>` that is no word of its own.
pub(crate) fn is_in(text: &str) -> bool {
    let is_markup = |(before, tag, _): (&str, Tag, &str)| {
        let follows_text = before.ends_with(|c: char| !c.is_whitespace());
        tag.is_end || !tag.attribute("src").is_empty() || (tag.name == "br" && follows_text)
    };
    let tags = || std::iter::successors(split_at_tag(text), |&(.., after)| split_at_tag(after));
    text.contains(['<', '&']) && (decode_html_entities(text) != text || tags().any(is_markup))
}

/// As [`to_marked`], for a format that has no markup.
pub(crate) fn to_marked_if_in(text: &str, findings: &mut Findings) -> String {
    if is_in(text) { to_marked(text, findings) } else { styled::without_marks(text) }
}

/// As [`to_plain`], for a format that has no markup.
pub(crate) fn to_plain_if_in(text: &str, findings: &mut Findings) -> String {
    if is_in(text) { to_plain(text, findings) } else { text.to_owned() }
}

/// The HTML of text that may have the marks of [`italics`].
pub(crate) fn from_marked(marked: &str) -> String {
    italics::enclosed(&encode_text(marked).replace('\n', "<br>"), "<i>", "</i>")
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

    #[test]
    fn a_clue_about_a_tag_is_no_markup() {
        for plain in ["B&O", "What <b> makes", "<br> or <p>", "R&D; a<b"] {
            assert!(!is_in(plain), "{plain}");
        }
        for markup in ["<i>Emma</i>", "A &amp; B", "One<br>two", "<img src=a.png>"] {
            assert!(is_in(markup), "{markup}");
        }
    }
}
