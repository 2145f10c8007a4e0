//! Lays out a picture for a slide or a document: the grid alone, or with its clues beside it.

use crosshunt_files::Sheet;

use crate::content::Content;
use crate::drawing::{Drawing, Shape, WHITE};
use crate::grid::Picture;
use crate::pages::{GUTTER, Pages};
use crate::text::Shaper;
use crate::{answer_table, columns, picture_clues, squares, typeset};

// All in points.
const SQUARE: f32 = 32.0;
/// Squares grow up to this, to make the grid as tall as its clues.
const LARGEST_SQUARE: f32 = 56.0;
const TEXT: f32 = 15.0;
const COLUMN_WIDTH: f32 = 260.0;

pub(crate) fn grid_alone(picture: &Picture, shaper: &Shaper) -> Drawing {
    const MARGIN: f32 = 4.0;
    let [cols, rows] = picture.extent();
    let mut drawing = Drawing::new(cols * SQUARE + 2.0 * MARGIN, rows * SQUARE + 2.0 * MARGIN);
    squares::draw(&mut drawing, picture, [MARGIN; 2], SQUARE, shaper);
    drawing
}

pub(crate) fn with_clues(content: &Content, shaper: &Shaper) -> Drawing {
    let (_, text_height) = set(content, SQUARE, shaper);
    let [_, rows] = content.grid_and_boxes().extent();
    let (mut drawing, _) = set(content, (text_height / rows).clamp(SQUARE, LARGEST_SQUARE), shaper);
    // Black text would be lost on a dark slide.
    let size = [drawing.width, drawing.height];
    drawing.shapes.insert(0, Shape::Rect { corner: [0.0; 2], size, fill: Some(WHITE), stroke: 0.0 });
    drawing
}

/// The drawing, and the height of what stands beside its grid.
fn set(content: &Content, square: f32, shaper: &Shaper) -> (Drawing, f32) {
    const MARGIN: f32 = 20.0;
    let picture = content.grid_and_boxes();
    let [grid_width, grid_height] = picture.extent().map(|squares| squares * square);
    let text_width = COLUMN_WIDTH * content.lists.len().max(1) as f32;
    let endless = Drawing::new(grid_width + 2.0 * GUTTER + text_width + 2.0 * MARGIN, f32::MAX);
    let mut pages = Pages::new(endless, MARGIN, shaper, TEXT, content.is_right_to_left);
    typeset::set_title(&mut pages, content);
    typeset::set_paragraphs(&mut pages, &content.paragraphs);

    pages.y += 6.0;
    let corner @ [_, top] = [pages.left(0.0, grid_width), pages.y];
    squares::draw(&mut pages.page, &picture, corner, square, shaper);
    pages.least_indent = grid_width + 2.0 * GUTTER;
    if content.sheet == Sheet::Manuscript {
        answer_table::set(&mut pages, &content.lists);
    } else if content.has_art() {
        picture_clues::set(&mut pages, &content.lists);
    } else {
        columns::set_side_by_side(&mut pages, &content.lists);
    }
    typeset::set_word_bank(&mut pages, content);

    let text_height = pages.y - top;
    (Drawing { height: top + text_height.max(grid_height) + MARGIN, ..pages.page }, text_height)
}
