//! Fits a sheet onto one page if it can be read there, and otherwise lets it flow on.

use super::content::Content;
use super::drawing::{Anchor, Drawing, Shape, TextStyle};
use super::fonts::Fonts;
use super::grid::Picture;
use super::pages::{GUTTER, MARGIN, Pages};
use super::settings::Paper;
use super::{columns, word_bank};

/// The sizes of a square and of the clues that are tried in turn, from generous to just legible.
const USUAL: [(f32, f32); 8] = [
    (34.0, 12.0),
    (30.0, 11.5),
    (27.0, 11.0),
    (24.0, 10.5),
    (22.0, 10.0),
    (20.0, 9.5),
    (18.0, 9.0),
    (17.0, 8.5),
];
const LARGE: [(f32, f32); 3] = [(44.0, 18.0), (36.0, 17.0), (30.0, 16.0)];
pub(super) fn lay_out(content: &Content, paper: Paper, large_print: bool, fonts: &Fonts) -> Vec<Drawing> {
    let sizes: &[_] = if large_print { &LARGE } else { &USUAL };
    let typeset =
        |(square, text), may_shrink| set(Pages::new(paper, fonts, text), content, square, may_shrink);
    // Sheets that must flow on have room to spare, and go back to a comfortable size.
    let mut attempts = sizes.iter().map(|&size| typeset(size, false));
    attempts.find(|pages| pages.len() == 1).unwrap_or_else(|| typeset(sizes[sizes.len() / 3], true))
}

fn set(mut pages: Pages, content: &Content, square: f32, may_shrink: bool) -> Vec<Drawing> {
    heading(&mut pages, content);
    for paragraph in &content.paragraphs {
        pages.paragraph(paragraph, pages.style, pages.width());
        pages.y += 0.4 * pages.style.size;
    }
    picture(&mut pages, &content.picture, square, may_shrink);
    columns::set(&mut pages, &content.lists);
    word_bank::set(&mut pages, &content.word_bank);
    pages.finish()
}

fn heading(pages: &mut Pages, content: &Content) {
    let (title, right) = (TextStyle::bold(pages.style.size + 8.0), pages.page.width - MARGIN);
    let corner = content.corner.join("   ");
    pages.page.text([right, pages.y + title.size], Anchor::End, pages.style, &corner);
    pages.paragraph(&content.title, title, pages.width() - pages.fonts.width(&corner, pages.style) - GUTTER);
    pages.y += 6.0;
    if content.has_name_line {
        pages.y += pages.style.size + 8.0;
        for (name, from, to) in [("Name", MARGIN, right - 170.0), ("Date", right - 155.0, right)] {
            pages.page.text([from, pages.y], Anchor::Start, pages.style, name);
            let from = [from + pages.fonts.width(name, pages.style) + 5.0, pages.y + 1.0];
            pages.page.shapes.push(Shape::Line { from, to: [to, pages.y + 1.0], stroke: 0.5 });
        }
        pages.y += 10.0;
    }
}

fn picture(pages: &mut Pages, picture: &Picture, square: f32, may_shrink: bool) {
    let [cols, rows] = picture.extent();
    pages.y += 6.0;
    let mut square = square.min(pages.width() / cols).min((pages.page.height - 2.0 * MARGIN - 1.0) / rows);
    // A slightly smaller grid is better than a first page with only a title on it.
    if may_shrink && pages.room() > 0.7 * square * rows {
        square = square.min((pages.room() - 1.0) / rows);
    }
    pages.need(square * rows);
    let corner = [(pages.page.width - square * cols) / 2.0, pages.y];
    picture.draw(&mut pages.page, corner, square, pages.fonts);
    pages.y += square * rows + 1.6 * pages.style.size;
}
