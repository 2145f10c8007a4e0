//! A small XML tree. It is built without recursion, and takes HTML's entities, which real files use.

use std::mem;

use html_escape::{encode_double_quoted_attribute, encode_text};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::findings::Findings;
use crate::{Encoding, MAX_DEPTH, ReadError, html};

/// Elements, attributes and texts: many times what the largest puzzle needs. It bounds the memory that a file can take.
const MAX_PARTS: usize = 500_000;
/// Of one element, for the same reason.
const MAX_ATTRIBUTES: usize = 64;

#[derive(Default)]
pub(super) struct Element {
    /// Without any namespace.
    pub(super) name: String,
    attributes: Vec<(String, String)>,
    nodes: Vec<Node>,
}

enum Node {
    Element(Element),
    Text(String),
}

impl Element {
    /// An element without a name, which holds the root.
    pub(super) fn parse(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        let mut current = Self::default();
        let mut parents = Vec::new();
        let mut parts = 0;
        while parts <= MAX_PARTS {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().map_err(|cause| {
                let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
                ReadError::damaged(ReadError::at_line(line, cause))
            })?;
            match event {
                Event::Start(_) if parents.len() == MAX_DEPTH => return Err(ReadError::too_deep()),
                Event::Start(tag) => {
                    let parent = mem::replace(&mut current, Self::opened(&tag));
                    parts += 1 + current.attributes.len();
                    parents.push(parent);
                }
                Event::End(_) => {
                    let parent = parents.pop().unwrap_or_default();
                    let mut child = mem::replace(&mut current, parent);
                    child.nodes.shrink_to_fit();
                    current.nodes.push(Node::Element(child));
                }
                Event::Text(text) => parts += current.add_text(&text),
                Event::CData(text) => parts += current.add_text(&text),
                Event::GeneralRef(name) => parts += current.add_text(&unescape(&format!("&{};", &*name))),
                Event::Eof if parents.is_empty() => return Ok(current),
                Event::Eof => {
                    return Err(ReadError::damaged(format_args!("it is cut off in <{}>", current.name)));
                }
                _ => {}
            }
        }
        Err(ReadError::new(format_args!("the XML has more than the limit of {MAX_PARTS} parts")))
    }

    /// Gives the number of new parts. A text with entities in it comes in pieces, but is one.
    fn add_text(&mut self, piece: &str) -> usize {
        if let Some(Node::Text(text)) = self.nodes.last_mut() {
            text.push_str(piece);
            return 0;
        }
        self.nodes.push(Node::Text(piece.to_owned()));
        1
    }

    fn opened(tag: &BytesStart) -> Self {
        let mut attributes = tag.attributes();
        let attributes = attributes.with_checks(false).map_while(Result::ok);
        Self {
            name: tag.local_name().as_ref().to_owned(),
            attributes: attributes
                .map(|item| (item.key.local_name().as_ref().to_owned(), unescape(&item.value)))
                .take(MAX_ATTRIBUTES)
                .collect(),
            nodes: Vec::new(),
        }
    }

    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn elements(&self) -> impl Iterator<Item = &Self> {
        self.nodes.iter().filter_map(|node| match node {
            Node::Element(element) => Some(element),
            Node::Text(_) => None,
        })
    }

    pub(super) fn children(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.elements().filter(move |element| element.name == name)
    }

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children(name).next()
    }

    /// What is inside, with the tags that clues may have.
    pub(super) fn inner_html(&self) -> String {
        let html = |node: &Node| match node {
            Node::Text(text) => encode_text(text).into_owned(),
            Node::Element(element) => element.outer_html(),
        };
        self.nodes.iter().map(html).collect()
    }

    fn outer_html(&self) -> String {
        let (name, inner) = (&self.name, self.inner_html());
        if !html::is_tag_name(name) {
            return inner;
        }
        let attribute = |(key, value): &(String, String)| {
            format!(" {}=\"{}\"", encode_text(key), encode_double_quoted_attribute(value))
        };
        let attributes: String = self.attributes.iter().map(attribute).collect();
        let end = if inner.is_empty() && name.eq_ignore_ascii_case("br") {
            String::new()
        } else {
            format!("</{name}>")
        };
        format!("<{name}{attributes}>{inner}{end}")
    }

    /// Notes as dropped each attribute that says something, and is not known.
    pub(super) fn note_other_attributes(&self, known: &[&str], findings: &mut Findings) {
        for (name, value) in &self.attributes {
            if !known.contains(&name.as_str()) && !["", "false"].contains(&value.as_str()) {
                findings.drop_named("attribute", name);
            }
        }
    }

    /// The same for the elements inside.
    pub(super) fn note_other_children(&self, known: &[&str], findings: &mut Findings) {
        for child in self.elements() {
            let is_empty = child.nodes.is_empty() && child.attributes.is_empty();
            if !known.contains(&child.name.as_str()) && !is_empty {
                findings.drop_named("element", &child.name);
            }
        }
    }
}

/// The encoding that a file's `<?xml ...?>` names.
pub(crate) fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    let start = bytes.trim_ascii_start().utf8_chunks().next()?.valid();
    let Ok(Event::Decl(declaration)) = Reader::from_str(start).read_event() else { return None };
    Encoding::declared_as(&declaration.encoding()?.ok()?)
}

fn unescape(text: &str) -> String {
    html_escape::decode_html_entities(text).into_owned()
}
