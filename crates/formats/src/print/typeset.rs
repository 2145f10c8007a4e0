//! Fits a sheet onto one page if it can be read there, and otherwise lets it flow on.

use std::ops::Range;

use super::content::Content;
use super::drawing::{Anchor, Drawing, Shape, TextStyle};
use super::fonts::Fonts;
use super::grid::Picture;
use super::pages::{GUTTER, MARGIN, Pages};
use super::{Paper, columns};

/// Inside the box of the word bank.
const PADDING: f32 = 8.0;

/// How large a sheet is set, in points.
pub(super) struct Sizes {
    square: f32,
    /// Of the clues.
    text: f32,
}

/// The sizes that are tried in turn, from generous to just legible.
pub(super) const USUAL: &[Sizes] = &[
    Sizes { square: 34.0, text: 12.0 },
    Sizes { square: 30.0, text: 11.5 },
    Sizes { square: 27.0, text: 11.0 },
    Sizes { square: 24.0, text: 10.5 },
    Sizes { square: 22.0, text: 10.0 },
    Sizes { square: 20.0, text: 9.5 },
    Sizes { square: 18.0, text: 9.0 },
    Sizes { square: 17.0, text: 8.5 },
];
/// The same for large print.
pub(super) const LARGE: &[Sizes] = &[
    Sizes { square: 44.0, text: 18.0 },
    Sizes { square: 36.0, text: 17.0 },
    Sizes { square: 30.0, text: 16.0 },
];

/// What becomes of a grid that is a little too tall for the rest of its page.
#[derive(Clone, Copy, PartialEq)]
enum TallGrid {
    TurnPage,
    Shrink,
}

pub(super) fn lay_out(content: &Content, paper: Paper, choices: &[Sizes], fonts: &Fonts) -> Vec<Drawing> {
    for sizes in choices {
        let pages =
            set_sheet(Pages::new(paper, fonts, sizes.text), content, sizes.square, TallGrid::TurnPage);
        if pages.len() == 1 {
            return pages;
        }
    }
    // Sheets that must flow on have room to spare, and go back to a comfortable size.
    let comfortable = &choices[choices.len() / 3];
    set_sheet(Pages::new(paper, fonts, comfortable.text), content, comfortable.square, TallGrid::Shrink)
}

fn set_sheet(mut pages: Pages, content: &Content, square: f32, if_tall: TallGrid) -> Vec<Drawing> {
    set_heading(&mut pages, content);
    for paragraph in &content.paragraphs {
        pages.paragraph(paragraph, pages.style, pages.width());
        pages.y += 0.4 * pages.style.size;
    }
    set_picture(&mut pages, &content.picture, square, if_tall);
    columns::set(&mut pages, &content.lists);
    set_word_bank(&mut pages, &content.word_bank.words);
    pages.finish()
}

fn set_heading(pages: &mut Pages, content: &Content) {
    let title = TextStyle::bold(pages.style.size + 8.0);
    let right = pages.page.width - MARGIN;
    let corner = content.corner.join("   ");
    pages.page.text([right, pages.y + title.size], Anchor::End, pages.style, &corner);
    let title_width = pages.width() - pages.fonts.width(&corner, pages.style) - GUTTER;
    pages.paragraph(&content.title, title, title_width);
    pages.y += 6.0;
    if content.has_name_line {
        pages.y += pages.style.size + 8.0;
        set_blank(pages, "Name", MARGIN..right - 170.0);
        set_blank(pages, "Date", right - 155.0..right);
        pages.y += 10.0;
    }
}

/// A label and a line to write on, which together span `across`.
fn set_blank(pages: &mut Pages, label: &str, across: Range<f32>) {
    pages.page.text([across.start, pages.y], Anchor::Start, pages.style, label);
    let line_start = across.start + pages.fonts.width(label, pages.style) + 5.0;
    let y = pages.y + 1.0;
    pages.page.shapes.push(Shape::Line { from: [line_start, y], to: [across.end, y], stroke: 0.5 });
}

fn set_picture(pages: &mut Pages, picture: &Picture, square: f32, if_tall: TallGrid) {
    let [cols, rows] = picture.extent();
    pages.y += 6.0;
    let full_height = pages.page.height - 2.0 * MARGIN - 1.0;
    let mut square = square.min(pages.width() / cols).min(full_height / rows);
    // A slightly smaller grid is better than a first page with only a title on it.
    if if_tall == TallGrid::Shrink && pages.room() > 0.7 * square * rows {
        square = square.min((pages.room() - 1.0) / rows);
    }
    pages.make_room(square * rows);
    let corner = [(pages.page.width - square * cols) / 2.0, pages.y];
    picture.draw(&mut pages.page, corner, square, pages.fonts);
    pages.y += square * rows + 1.6 * pages.style.size;
}

/// The box of answers, which may run over several pages.
fn set_word_bank(pages: &mut Pages, words: &[String]) {
    /// With room for fewer lines than this, the box starts on the next page.
    const FEWEST_LINES: usize = 8;
    let style = pages.style;
    let inner_width = pages.width() - 2.0 * PADDING;
    let widest_word = words.iter().map(|word| pages.fonts.width(word, style)).fold(0.0, f32::max);
    let per_line = ((inner_width / (widest_word + style.size)) as usize).max(1);
    // The heading takes a line too.
    let box_height = |lines: usize| (lines + 1) as f32 * style.line_height() + 2.0 * PADDING;

    let mut lines: Vec<_> = words.chunks(per_line).collect();
    while !lines.is_empty() {
        pages.y += style.size;
        pages.make_room(box_height(lines.len().min(FEWEST_LINES)));
        let fitting = (1..=lines.len()).take_while(|&count| box_height(count) <= pages.room()).count().max(1);
        let size = [pages.width(), box_height(fitting)];
        pages.page.shapes.push(Shape::Rect { corner: [MARGIN, pages.y], size, fill: None, stroke: 0.7 });

        let left = MARGIN + PADDING;
        let mut baseline = pages.y + PADDING + style.size;
        pages.page.text([left, baseline], Anchor::Start, TextStyle::bold(style.size), "Word bank");
        for line in lines.drain(..fitting) {
            baseline += style.line_height();
            for (column, word) in line.iter().enumerate() {
                let x = left + column as f32 * inner_width / per_line as f32;
                let scale = (inner_width / pages.fonts.width(word, style)).min(1.0);
                pages.page.text([x, baseline], Anchor::Start, TextStyle::plain(style.size * scale), word);
            }
        }
        pages.y += box_height(fitting);
    }
}
