//! The art for a clue that is only emoji. It is Twemoji's, by Twitter and other contributors, under CC BY 4.0.

use std::collections::HashMap;
use std::rc::Rc;

use crosshunt_core::{Shade, text};
use tiny_skia::Transform;
use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::{FillRule, Group, Node, Paint, Tree};

use crate::drawing::{Drawing, Point, Shape};
use crate::paths::InkedPath;

/// The side of a picture, which is a little over 20 mm.
pub(crate) const SIDE: f32 = 58.0;
/// Round the whole picture, so that a cloud or an egg shows on a printer that has no colour.
const OUTLINE: f32 = 1.3;
/// A longer row of emoji is set as text.
const MOST_IN_A_CLUE: usize = 4;
const AS_EMOJI: char = '\u{FE0F}';

/// Filled paths in a square of [`SIDE`], from the back to the front.
pub(crate) struct Art(Vec<InkedPath>);

impl Art {
    fn from_svg(svg: &str) -> Option<Self> {
        let tree = Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
        let scale = (SIDE - OUTLINE) / tree.size().width().max(tree.size().height());
        let placed = Transform::from_scale(scale, scale).post_translate(OUTLINE / 2.0, OUTLINE / 2.0);
        let mut paths = Vec::new();
        add_paths(tree.root(), placed, &mut paths);
        Some(Self(paths))
    }

    /// The outlines go first, so that the fills hide all but the outermost.
    pub(crate) fn draw(&self, drawing: &mut Drawing, [x, y]: Point) {
        let moved = |it: &InkedPath| {
            Some(InkedPath { path: it.path.clone().transform(Transform::from_translate(x, y))?, ..*it })
        };
        let fills: Vec<InkedPath> = self.0.iter().filter_map(moved).collect();
        let outlines =
            fills.iter().map(|it| InkedPath { path: it.path.clone(), fill: None, stroke: OUTLINE, ..*it });
        drawing.shapes.extend(outlines.map(Shape::Path));
        drawing.shapes.extend(fills.into_iter().map(Shape::Path));
    }
}

/// The few shapes that are see-through are shadows and gleams, and are left out.
fn add_paths(group: &Group, placed: Transform, paths: &mut Vec<InkedPath>) {
    for node in group.children() {
        match node {
            Node::Group(inner) if inner.opacity().get() > 0.7 => add_paths(inner, placed, paths),
            Node::Path(shape) => paths.extend(filled(shape, placed)),
            _ => {}
        }
    }
}

fn filled(shape: &usvg::Path, placed: Transform) -> Option<InkedPath> {
    let fill = shape.fill().filter(|fill| fill.opacity().get() > 0.7)?;
    let Paint::Color(colour) = fill.paint() else { return None };
    Some(InkedPath {
        path: shape.data().clone().transform(placed.pre_concat(shape.abs_transform()))?,
        fill: Some(Shade([colour.red, colour.green, colour.blue])),
        stroke: 0.0,
        is_even_odd: fill.rule() == FillRule::EvenOdd,
    })
}

/// Finds the art of each emoji once.
pub(crate) struct Gallery<'a> {
    /// What the host has handed over.
    spare: &'a HashMap<String, String>,
    found: HashMap<String, Option<Rc<Art>>>,
}

impl<'a> Gallery<'a> {
    pub(crate) fn new(spare: &'a HashMap<String, String>) -> Self {
        Self { spare, found: HashMap::new() }
    }

    /// The art of a clue that is only emoji, and the length that follows them.
    pub(crate) fn split<'c>(&mut self, clue: &'c str) -> Option<(Vec<Rc<Art>>, &'c str)> {
        let (emoji, rest) = emoji_in(clue)?;
        let art_of = |emoji: String| {
            let svg = self.spare.get(&emoji).map(String::as_str).or_else(|| built_in_svg(&emoji));
            self.found.entry(emoji).or_insert_with(|| Art::from_svg(svg?).map(Rc::new)).clone()
        };
        Some((emoji.into_iter().map(art_of).collect::<Option<_>>()?, rest))
    }
}

/// Each emoji without its variation selectors, and what follows the last.
pub(crate) fn emoji_in(clue: &str) -> Option<(Vec<String>, &str)> {
    let (pictures, rest) = clue.split_at(clue.find('(').unwrap_or(clue.len()));
    let symbols =
        text::graphemes(pictures).filter(|symbol| !symbol.trim().is_empty()).take(MOST_IN_A_CLUE + 1);
    let emoji: Vec<String> = symbols
        .map(|symbol| emojis::get(symbol).map(|_| symbol.replace(AS_EMOJI, "")))
        .collect::<Option<_>>()?;
    let is_length =
        rest.is_empty() || text::split_enumeration(rest).is_some_and(|(before, _)| before.is_empty());
    ((1..=MOST_IN_A_CLUE).contains(&emoji.len()) && is_length).then_some((emoji, rest))
}

/// A browser is spared the 10 MB of them all, and its host hands over those that it needs.
fn built_in_svg(emoji: &str) -> Option<&'static str> {
    if cfg!(target_family = "wasm") {
        return None;
    }
    let asset = SvgTwemojiAsset::from_emoji(emoji)
        .or_else(|| SvgTwemojiAsset::from_emoji(emojis::get(emoji)?.as_str()))?;
    Some(asset.data.0)
}

/// Each emoji, as `Printer::spare_picture` takes it, with its SVG.
#[doc(hidden)]
pub fn all_pictures() -> impl Iterator<Item = (String, &'static str)> {
    let in_every_tone =
        emojis::iter().flat_map(|emoji| emoji.skin_tones().map_or(vec![emoji], Iterator::collect));
    let plain = in_every_tone.map(|emoji| emoji.as_str().replace(AS_EMOJI, ""));
    plain.filter_map(|emoji| built_in_svg(&emoji).map(|svg| (emoji, svg)))
}
