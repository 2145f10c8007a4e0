//! The pages of one sheet, filled from the top.

use super::Paper;
use super::drawing::{Anchor, Drawing, TextStyle};
use super::fonts::Fonts;

/// 15 mm, which any printer can reach.
pub(super) const MARGIN: f32 = 42.0;
/// The space between two texts that stand side by side.
pub(super) const GUTTER: f32 = 16.0;

pub(super) struct Pages<'a> {
    pub(super) fonts: &'a Fonts<'a>,
    /// Of the clues, which the other sizes follow.
    pub(super) style: TextStyle,
    pub(super) page: Drawing,
    /// The top of the free part of the page.
    pub(super) y: f32,
    done: Vec<Drawing>,
}

impl<'a> Pages<'a> {
    pub(super) fn new(paper: Paper, fonts: &'a Fonts, text_size: f32) -> Self {
        let page = match paper {
            Paper::A4 => Drawing::new(595.28, 841.89),
            Paper::Letter => Drawing::new(612.0, 792.0),
        };
        Self { fonts, style: TextStyle::plain(text_size), page, y: MARGIN, done: Vec::new() }
    }

    pub(super) fn finish(mut self) -> Vec<Drawing> {
        self.done.push(self.page);
        self.done
    }

    pub(super) fn width(&self) -> f32 {
        self.page.width - 2.0 * MARGIN
    }

    pub(super) fn room(&self) -> f32 {
        self.page.height - MARGIN - self.y
    }

    pub(super) fn turn(&mut self) {
        let next = Drawing::new(self.page.width, self.page.height);
        self.done.push(std::mem::replace(&mut self.page, next));
        self.y = MARGIN;
    }

    /// Turns the page unless it has this much room.
    pub(super) fn make_room(&mut self, height: f32) {
        if height > self.room() {
            self.turn();
        }
    }

    pub(super) fn paragraph(&mut self, text: &str, style: TextStyle, width: f32) {
        for line in self.fonts.wrap(text, style, width) {
            self.make_room(style.line_height());
            self.page.text([MARGIN, self.y + style.size], Anchor::Start, style, &line);
            self.y += style.line_height();
        }
    }
}
