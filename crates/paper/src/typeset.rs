//! Fits a sheet onto one page if it can be read there, and otherwise lets it flow on.

use std::ops::Range;

use crosshunt_files::{Paper, Sheet};

use crate::content::Content;
use crate::drawing::{Drawing, Shape};
use crate::grid::Picture;
use crate::pages::{GUTTER, MARGIN, Pages};
use crate::text::{Shaper, TextStyle};
use crate::{answer_table, columns, newspaper, picture_clues, squares};

/// The width of the date and its line, with the gap before it.
pub(crate) const DATE_WIDTH: f32 = 170.0;
pub(crate) const EXAMPLE_SQUARE: f32 = 10.0;
/// Inside the box of the word bank.
const PADDING: f32 = 8.0;

/// How large a sheet is set, in points.
#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    pub(crate) square: f32,
    /// Of the clues.
    pub(crate) text: f32,
}

/// The sizes that are tried in turn, from generous to just legible.
const USUAL: &[Sizes] = &[
    Sizes { square: 34.0, text: 12.0 },
    Sizes { square: 30.0, text: 11.5 },
    Sizes { square: 27.0, text: 11.0 },
    Sizes { square: 24.0, text: 10.5 },
    Sizes { square: 22.0, text: 10.0 },
    Sizes { square: 20.0, text: 9.5 },
    Sizes { square: 18.0, text: 9.0 },
    Sizes { square: 17.0, text: 8.5 },
];
/// A newspaper goes on to these.
const NEWSPRINT: &[Sizes] = &[
    Sizes { square: 16.0, text: 8.0 },
    Sizes { square: 15.0, text: 7.5 },
    Sizes { square: 14.0, text: 7.0 },
];
/// The same for large print.
const LARGE: &[Sizes] = &[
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

/// What a sheet is set for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Medium {
    Pdf,
    /// It sets the sheet again in fonts of its own, so some room is left. A worksheet's two lists keep a column each.
    WordProcessor,
}

/// The pages of a sheet, and the sizes that were chosen for them.
pub(crate) fn lay_out(
    content: &Content,
    paper: Paper,
    medium: Medium,
    is_large_print: bool,
    shaper: &Shaper,
) -> (Vec<Drawing>, Sizes) {
    let [width, height] = paper.size();
    let height = if medium == Medium::WordProcessor { 0.93 * height } else { height };
    let blank = |sizes: Sizes| {
        let mut pages =
            Pages::new(Drawing::new(width, height), MARGIN, shaper, sizes.text, content.is_right_to_left);
        pages.set_running_head(&content.running_head);
        pages
    };
    let set =
        |sizes: Sizes, if_tall| (set_sheet(blank(sizes), content, medium, sizes.square, if_tall), sizes);
    let choices = if is_large_print { LARGE } else { USUAL };
    if content.sheet == Sheet::Manuscript {
        return set(choices[0], TallGrid::Shrink);
    }
    let is_newspaper = content.sheet == Sheet::Newspaper;
    let smaller = if is_newspaper && !is_large_print { NEWSPRINT } else { &[] };
    let may_wrap = is_newspaper && medium == Medium::Pdf && content.message.is_none() && !content.has_art();
    let on_one_page = choices.iter().chain(smaller).find_map(|&sizes| {
        let is_one_page = |(pages, _): &(Vec<Drawing>, Sizes)| pages.len() == 1;
        let wrapped = || Some((set_wrapped(blank(sizes), content, sizes.square)?, sizes)).filter(is_one_page);
        Some(set(sizes, TallGrid::TurnPage)).filter(is_one_page).or_else(|| may_wrap.then(wrapped)?)
    });
    // Sheets that must flow on have room to spare, and go back to a comfortable size.
    let comfortable = choices.len() * if is_newspaper { 2 } else { 1 } / 3;
    on_one_page.unwrap_or_else(|| set(choices[comfortable], TallGrid::Shrink))
}

/// A sheet whose clues run round its grid, if they fit there.
fn set_wrapped(mut pages: Pages, content: &Content, square: f32) -> Option<Vec<Drawing>> {
    set_title(&mut pages, content);
    set_paragraphs(&mut pages, &content.paragraphs);
    newspaper::set_around_grid(&mut pages, content, square)?;
    Some(set_foot(pages, content, Medium::Pdf))
}

fn set_sheet(
    mut pages: Pages,
    content: &Content,
    medium: Medium,
    square: f32,
    if_tall: TallGrid,
) -> Vec<Drawing> {
    set_title(&mut pages, content);
    if let Some([name, date]) = &content.blanks {
        let width = pages.width();
        pages.y += pages.style.size + 8.0;
        set_blank(&mut pages, name, 0.0..width - DATE_WIDTH);
        set_blank(&mut pages, date, width - DATE_WIDTH + GUTTER..width);
        pages.y += 10.0;
    }
    set_paragraphs(&mut pages, &content.paragraphs);
    if let Some(example) = &content.example {
        set_picture(&mut pages, example, EXAMPLE_SQUARE, TallGrid::TurnPage);
        pages.y -= 1.6 * pages.style.size;
    }
    set_picture(&mut pages, &content.picture, square, if_tall);
    if let Some((heading, boxes)) = &content.message {
        pages.y -= pages.style.size;
        pages.make_room(3.0 * pages.style.line_height() + square);
        pages.paragraph(heading, TextStyle::bold(pages.style.size + 1.5), pages.width());
        set_picture(&mut pages, boxes, square, TallGrid::TurnPage);
    }
    if content.sheet == Sheet::Manuscript {
        if !content.lists.is_empty() {
            pages.turn();
        }
        answer_table::set(&mut pages, &content.lists);
    } else if content.has_art() {
        picture_clues::set(&mut pages, &content.lists);
    } else if medium == Medium::WordProcessor && content.lists.len() == 2 && content.sheet != Sheet::Newspaper
    {
        columns::set_side_by_side(&mut pages, &content.lists);
        pages.make_room(0.0);
    } else {
        columns::set(&mut pages, &content.lists);
    }
    set_foot(pages, content, medium)
}

fn set_foot(mut pages: Pages, content: &Content, medium: Medium) -> Vec<Drawing> {
    set_word_bank(&mut pages, content);
    if medium == Medium::Pdf && !content.qr_code.is_empty() {
        set_qr_code(&mut pages, &content.qr_code);
    }
    pages.finish()
}

/// At the far corner of the foot of the page, whose margins are two of the clear sides that a camera needs.
fn set_qr_code(pages: &mut Pages, rows: &[Vec<bool>]) {
    /// Half a millimetre, which an office printer and a phone's camera can both manage.
    const DOT: f32 = 1.44;
    const CLEAR_DOTS: f32 = 6.0;
    let side = rows.len() as f32 * DOT;
    pages.make_room(side + CLEAR_DOTS * DOT);
    let (left, top) = (pages.left(pages.width() - side, side), pages.y + pages.room() - side);
    let mut corners = Vec::new();
    for (row, dots) in rows.iter().enumerate() {
        let black = (0..dots.len()).filter(|&col| dots[col]);
        corners.extend(black.map(|col| [left + col as f32 * DOT, top + row as f32 * DOT]));
    }
    pages.page.shapes.push(Shape::Dots { corners, side: DOT });
}

/// The title, with the instructions under it.
pub(crate) fn set_title(pages: &mut Pages, content: &Content) {
    let title = TextStyle::bold(pages.style.size + 8.0);
    let corner = pages.shaper.line(&content.corner.join("   "), pages.style);
    let title_width = pages.width() - corner.width - GUTTER;
    pages.write_up_to(pages.width(), pages.y + title.size, corner);
    pages.paragraph(&content.title, title, title_width);
    pages.y += 6.0;
    set_paragraphs(pages, &content.instructions);
}

pub(crate) fn set_paragraphs(pages: &mut Pages, paragraphs: &[String]) {
    for paragraph in paragraphs {
        pages.paragraph(paragraph, pages.style, pages.width());
        pages.y += 0.4 * pages.style.size;
    }
}

/// A label and a line to write on, which together span these indents.
fn set_blank(pages: &mut Pages, label: &str, indents: Range<f32>) {
    let label = pages.shaper.line(label, pages.style);
    let [from, to] = [indents.start + label.width + 5.0, indents.end]
        .map(|indent| [pages.left(indent, 0.0), pages.y + 1.0]);
    pages.write(indents.start, pages.y, label);
    pages.page.shapes.push(Shape::Line { from, to, stroke: 0.5 });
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
    squares::draw(&mut pages.page, picture, corner, square, pages.shaper);
    pages.y += square * rows + 1.6 * pages.style.size;
}

/// How many words of a bank stand side by side in a box this wide.
pub(crate) fn words_per_line(words: &[String], width: f32, style: TextStyle, shaper: &Shaper) -> usize {
    let widest_word = words.iter().map(|word| shaper.line(word, style).width).fold(0.0, f32::max);
    // Short words would otherwise run together.
    let column = (widest_word + style.size).max(5.0 * style.size);
    (((width - 2.0 * PADDING) / column) as usize).max(1)
}

/// The box of answers, which may run over several pages.
pub(crate) fn set_word_bank(pages: &mut Pages, content: &Content) {
    /// With room for fewer lines than this, the box starts on the next page.
    const FEWEST_LINES: usize = 8;
    let Some((heading, words)) = &content.word_bank else { return };
    let (shaper, style) = (pages.shaper, pages.style);
    let inner_width = pages.width() - 2.0 * PADDING;
    let per_line = words_per_line(words, pages.width(), style, shaper);
    let line_height = words.iter().map(|word| shaper.line(word, style).height).fold(0.0, f32::max);
    // The heading takes a line too.
    let box_height = |lines: usize| (lines + 1) as f32 * line_height + 2.0 * PADDING;

    let mut lines: Vec<_> = words.chunks(per_line).collect();
    while !lines.is_empty() {
        pages.y += style.size;
        pages.make_room(box_height(lines.len().min(FEWEST_LINES)));
        let fitting = (1..=lines.len()).take_while(|&count| box_height(count) <= pages.room()).count().max(1);
        let (corner, size) =
            ([pages.left(0.0, pages.width()), pages.y], [pages.width(), box_height(fitting)]);
        pages.page.shapes.push(Shape::Rect { corner, size, fill: None, stroke: 0.7 });

        let mut baseline = pages.y + PADDING + style.size;
        pages.write(PADDING, baseline, shaper.line(heading, TextStyle::bold(style.size)));
        for line in lines.drain(..fitting) {
            baseline += line_height;
            for (column, word) in line.iter().enumerate() {
                let indent = PADDING + column as f32 * inner_width / per_line as f32;
                let scale = (inner_width / shaper.line(word, style).width).min(1.0);
                pages.write(indent, baseline, shaper.line(word, TextStyle::plain(style.size * scale)));
            }
        }
        pages.y += box_height(fitting);
    }
}
