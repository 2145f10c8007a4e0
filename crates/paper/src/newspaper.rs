//! Sets the rest of a page as a newspaper does: the grid in its far corner, with columns of clues beside it and below.

use crate::columns::{self, Columns};
use crate::content::Content;
use crate::pages::Pages;
use crate::squares;

/// Narrower than a worksheet's, so that a Sunday puzzle has a chance of one page.
pub(crate) const COLUMNS: Columns = Columns { gutter: 10.0, least_ems: 11.0 };

/// The grid spans whole columns, with squares of about this size or more. Unless all fits, nothing is set.
pub(crate) fn set_around_grid(pages: &mut Pages, content: &Content, least_square: f32) -> Option<()> {
    let [cols, rows] = content.picture.extent();
    let top = pages.y + 6.0;
    (3..=COLUMNS.most(pages.width(), pages.style.size)).find_map(|count| {
        let pitch = COLUMNS.width(pages.width(), count) + COLUMNS.gutter;
        let square_in = |span: usize| (span as f32 * pitch - COLUMNS.gutter) / cols;
        let span = (1..count).find(|&span| square_in(span) >= 0.95 * least_square)?;
        let (square, beside) = (square_in(span), count - span);
        let below = top + square * rows + pages.style.size;
        let tops: Vec<_> = (0..count).map(|column| if column < beside { top } else { below }).collect();
        columns::set_from(pages, &content.lists, COLUMNS, &tops)?;
        let corner = [pages.left(beside as f32 * pitch, square * cols), top];
        squares::draw(&mut pages.page, &content.picture, corner, square, pages.shaper);
        Some(())
    })
}
