//! Sets a manuscript's lists: each clue with its answer across from it, and room for an editor's pen.

use crosshunt_core::Shade;

use crate::art;
use crate::content::{Item, List};
use crate::drawing::{Shape, grey};
use crate::pages::{GUTTER, Pages};
use crate::text::{Line, Shaper, TextStyle};

/// Of the rule under each clue, which leads the eye across to its answer.
pub(crate) const RULE_GREY: Shade = grey(200);

// In the size of the clues.
/// That of an explanation.
pub(crate) const NOTE_SIZE: f32 = 0.75;
/// Above a clue, and below it.
pub(crate) const PADDING: f32 = 0.55;

/// The width of the answers' column, in a table of this width.
pub(crate) fn answer_width(lists: &[List], width: f32, style: TextStyle, shaper: &Shaper) -> f32 {
    let answers =
        lists.iter().flat_map(|list| &list.items).map(|item| shaper.line(&item.answer, style).width);
    (answers.fold(0.0, f32::max) + style.size).clamp(0.2 * width, 0.4 * width)
}

pub(crate) fn set(pages: &mut Pages, lists: &[List]) {
    let (shaper, style) = (pages.shaper, pages.style);
    let labels = lists.iter().flat_map(|list| &list.items).map(|item| label(pages, item).width);
    let table = Table {
        clue_indent: labels.fold(0.0, f32::max) + 0.8 * style.size,
        answer_indent: pages.width() - answer_width(lists, pages.width(), style, shaper),
    };
    for List { heading, items } in lists {
        let heading_style = TextStyle::bold(style.size + 1.5);
        for (index, item) in items.iter().enumerate() {
            let row = table.row(pages, item);
            // A heading stays with its first clue.
            let above = if index == 0 { heading_style.line_height() + style.size } else { 0.0 };
            pages.make_room((above + row.height(style)).min(pages.page.height / 2.0));
            if index == 0 {
                pages.paragraph(heading, heading_style, pages.width());
            }
            table.draw(pages, item, row);
        }
        pages.y += 1.5 * style.size;
    }
}

struct Table {
    clue_indent: f32,
    answer_indent: f32,
}

struct Row {
    /// Those of the clue, and then of its explanation.
    clue: Vec<Line>,
    answer: Vec<Line>,
    art_height: f32,
}

impl Row {
    fn height(&self, style: TextStyle) -> f32 {
        let [clue, answer] =
            [&self.clue, &self.answer].map(|lines| lines.iter().map(|line| line.height).sum::<f32>());
        clue.max(answer) + self.art_height + 2.0 * PADDING * style.size
    }
}

impl Table {
    fn row(&self, pages: &Pages, item: &Item) -> Row {
        let (shaper, style) = (pages.shaper, pages.style);
        let width = self.answer_indent - GUTTER - self.clue_indent;
        let mut clue = shaper.wrap(&item.text, style, width);
        clue.extend(shaper.wrap(&item.note, TextStyle::plain(NOTE_SIZE * style.size), width));
        Row {
            clue,
            answer: shaper.wrap_around(&item.answer, &item.answer, style, pages.width() - self.answer_indent),
            art_height: if item.art.is_empty() { 0.0 } else { art::SIDE },
        }
    }

    fn draw(&self, pages: &mut Pages, item: &Item, row: Row) {
        let size = pages.style.size;
        pages.y += PADDING * size;
        let top = pages.y;
        pages.write_up_to(self.clue_indent - 0.8 * size, top + size, label(pages, item));
        let mut answer_bottom = top;
        for line in row.answer {
            let baseline = answer_bottom + size;
            answer_bottom += line.height;
            pages.write(self.answer_indent, baseline, line);
        }
        for (place, art) in item.art.iter().enumerate() {
            let left = pages.left(self.clue_indent + place as f32 * art::SIDE, art::SIDE);
            art.draw(&mut pages.page, [left, top]);
        }
        pages.y += row.art_height;
        for line in row.clue {
            // Only a clue of more than half a page is ever parted.
            if line.height > pages.room() {
                pages.turn();
                answer_bottom = 0.0;
            }
            let baseline = pages.y + line.style.size;
            pages.y += line.height;
            pages.write(self.clue_indent, baseline, line);
        }
        pages.y = pages.y.max(answer_bottom) + PADDING * size;
        let (corner, size) = ([pages.left(0.0, pages.width()), pages.y], [pages.width(), 0.4]);
        pages.page.shapes.push(Shape::Rect { corner, size, fill: Some(RULE_GREY), stroke: 0.0 });
    }
}

fn label(pages: &Pages, item: &Item) -> Line {
    pages.shaper.line(&item.label, TextStyle::bold(pages.style.size))
}
