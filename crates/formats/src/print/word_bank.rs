//! The box of answers, which may run over several pages.

use super::drawing::{Anchor, Shape, TextStyle};
use super::pages::{MARGIN, Pages};

const PADDING: f32 = 8.0;

pub(super) fn set(pages: &mut Pages, words: &[String]) {
    let (style, inside) = (pages.style, pages.width() - 2.0 * PADDING);
    let pitch = words.iter().map(|word| pages.fonts.width(word, style)).fold(0.0, f32::max) + style.size;
    let per_line = ((inside / pitch) as usize).max(1);
    let mut lines: Vec<_> = words.chunks(per_line).collect();
    while !lines.is_empty() {
        let height = |lines: usize| (lines + 1) as f32 * style.line_height() + 2.0 * PADDING;
        pages.y += style.size;
        pages.need(height(lines.len().min(8)));
        let fitting =
            (1..=lines.len()).take_while(|&count| height(count) <= pages.room()).last().unwrap_or(1);
        let size = [pages.width(), height(fitting)];
        pages.page.shapes.push(Shape::Rect { corner: [MARGIN, pages.y], size, fill: None, stroke: 0.7 });
        let mut at = [MARGIN + PADDING, pages.y + PADDING + style.size];
        pages.page.text(at, Anchor::Start, TextStyle::bold(style.size), "Word bank");
        for line in lines.drain(..fitting) {
            at[1] += style.line_height();
            for (index, word) in line.iter().enumerate() {
                let fitted =
                    TextStyle::plain(style.size * (inside / pages.fonts.width(word, style)).min(1.0));
                pages.page.text(
                    [at[0] + index as f32 * inside / per_line as f32, at[1]],
                    Anchor::Start,
                    fitted,
                    word,
                );
            }
        }
        pages.y += size[1];
    }
}
