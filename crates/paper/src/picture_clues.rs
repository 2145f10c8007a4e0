//! Sets lists that have pictures among their clues. The pictures run across the page, which takes least room.

use crate::content::{Item, List};
use crate::pages::{GUTTER, Pages};
use crate::text::{Line, TextStyle};
use crate::{art, columns};

/// Each list's pictures, and then its clues in words.
pub(crate) fn set(pages: &mut Pages, lists: &[List]) {
    let style = pages.style;
    for List { heading, items } in lists {
        let (pictures, texts): (Vec<&Item>, Vec<&Item>) = items.iter().partition(|item| !item.art.is_empty());
        pages.make_room(3.0 * style.line_height() + art::SIDE);
        pages.paragraph(heading, TextStyle::bold(style.size + 1.5), pages.width());
        set_pictures(pages, &pictures);
        if let Some(list) = List::new(String::new(), texts.into_iter().cloned()) {
            columns::set(pages, &[list]);
        }
        pages.y += 0.5 * style.size;
    }
}

/// Each stands under its number and its length.
fn set_pictures(pages: &mut Pages, items: &[&Item]) {
    let (shaper, style) = (pages.shaper, pages.style);
    let row_height = style.line_height() + art::SIDE + 0.5 * style.size;
    let (mut indent, mut top) = (f32::INFINITY, pages.y);
    for item in items {
        let [label, text]: [Line; 2] =
            [shaper.line(&item.label, TextStyle::bold(style.size)), shaper.line(&item.text, style)];
        let text_indent = label.width + 0.4 * style.size;
        let width = (text_indent + text.width).max(item.art.len() as f32 * art::SIDE);
        if indent + width > pages.width() {
            pages.make_room(row_height);
            (indent, top) = (0.0, pages.y);
            pages.y += row_height;
        }
        pages.write(indent, top + style.size, label);
        pages.write(indent + text_indent, top + style.size, text);
        for (place, art) in item.art.iter().enumerate() {
            let left = pages.left(indent + place as f32 * art::SIDE, art::SIDE);
            art.draw(&mut pages.page, [left, top + style.line_height()]);
        }
        indent += width + GUTTER;
    }
}
