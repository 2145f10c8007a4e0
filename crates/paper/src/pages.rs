//! The pages of one sheet, filled from the top.
//!
//! A place across the page is an *indent*: the distance from the margin at which lines start. That margin is
//! the right one for Hebrew and Arabic, so whatever is set by indents is mirrored for them.

use crate::drawing::{Anchor, Drawing};
use crate::text::{Line, Shaper, TextStyle};

/// 15 mm, which any printer can reach.
pub(crate) const MARGIN: f32 = 42.0;
/// The space between two texts that stand side by side.
pub(crate) const GUTTER: f32 = 16.0;
pub(crate) const RUNNING_HEAD_SIZE: f32 = 9.0;

pub(crate) struct Pages<'a> {
    pub(crate) shaper: &'a Shaper,
    /// Of the clues, which the other sizes follow.
    pub(crate) style: TextStyle,
    pub(crate) page: Drawing,
    /// The top of the free part of the page.
    pub(crate) y: f32,
    margin: f32,
    /// Of the part that text may use. It is 0 unless that is beside a grid.
    pub(crate) least_indent: f32,
    is_right_to_left: bool,
    running_head: Option<Line>,
    done: Vec<Drawing>,
}

impl<'a> Pages<'a> {
    pub(crate) fn new(
        page: Drawing,
        margin: f32,
        shaper: &'a Shaper,
        text_size: f32,
        is_right_to_left: bool,
    ) -> Self {
        let style = TextStyle::plain(text_size);
        Self {
            shaper,
            style,
            page,
            y: margin,
            margin,
            least_indent: 0.0,
            is_right_to_left,
            running_head: None,
            done: Vec::new(),
        }
    }

    pub(crate) fn finish(mut self) -> Vec<Drawing> {
        self.done.push(self.page);
        self.done
    }

    /// Each page that is begun from now on starts with this, cut to one line, and then its number.
    pub(crate) fn set_running_head(&mut self, text: &str) {
        let style = TextStyle::plain(RUNNING_HEAD_SIZE);
        self.running_head = self.shaper.wrap(text, style, self.width() - 3.0 * GUTTER).into_iter().next();
    }

    pub(crate) fn width(&self) -> f32 {
        self.page.width - 2.0 * self.margin - self.least_indent
    }

    pub(crate) fn room(&self) -> f32 {
        self.page.height - self.margin - self.y
    }

    pub(crate) fn turn(&mut self) {
        let next = Drawing::new(self.page.width, self.page.height);
        self.done.push(std::mem::replace(&mut self.page, next));
        self.y = self.margin;
        if let Some(head) = self.running_head.clone() {
            let (number, baseline) = ((self.done.len() + 1).to_string(), self.y + head.style.size);
            self.write_up_to(self.width(), baseline, self.shaper.line(&number, head.style));
            self.y += 2.5 * head.height;
            self.write(0.0, baseline, head);
        }
    }

    /// Turns the page unless it has this much room.
    pub(crate) fn make_room(&mut self, height: f32) {
        if height > self.room() {
            self.turn();
        }
    }

    /// The left edge of something with this indent and width.
    pub(crate) fn left(&self, indent: f32, width: f32) -> f32 {
        let from_edge = self.margin + self.least_indent + indent;
        if self.is_right_to_left { self.page.width - from_edge - width } else { from_edge }
    }

    /// Writes a line that starts at this indent.
    pub(crate) fn write(&mut self, indent: f32, baseline: f32, line: Line) {
        let anchor = if self.is_right_to_left { Anchor::Right } else { Anchor::Left };
        self.page.text([self.left(indent, 0.0), baseline], anchor, line);
    }

    /// Writes a line that ends at this indent.
    pub(crate) fn write_up_to(&mut self, indent: f32, baseline: f32, line: Line) {
        let anchor = if self.is_right_to_left { Anchor::Left } else { Anchor::Right };
        self.page.text([self.left(indent, 0.0), baseline], anchor, line);
    }

    pub(crate) fn paragraph(&mut self, text: &str, style: TextStyle, width: f32) {
        for line in self.shaper.wrap(text, style, width) {
            self.make_room(line.height);
            let baseline = self.y + style.size;
            self.y += line.height;
            self.write(0.0, baseline, line);
        }
    }
}
