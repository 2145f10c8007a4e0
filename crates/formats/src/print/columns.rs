//! Sets lists of clues in columns.

use std::ops::Range;

use super::content::List;
use super::drawing::{Anchor, Point, TextStyle};
use super::pages::{GUTTER, MARGIN, Pages};

/// The narrowest column, in the size of its text.
const COLUMN_EMS: f32 = 12.0;

/// One line of a list.
struct Row<'a> {
    label: &'a str,
    text: String,
    style: TextStyle,
    indent: f32,
    /// The space above it. A column may end only before a row that has some.
    gap: f32,
}

/// Gives each list a column of its own if that fits. Otherwise they run on through as few as will do.
pub(super) fn set(pages: &mut Pages, lists: &[List]) {
    let lists: Vec<_> = lists.iter().filter(|list| !list.items.is_empty()).collect();
    let full_width = pages.width();
    let most = (((full_width + GUTTER) / (COLUMN_EMS * pages.style.size + GUTTER)) as usize).max(2);
    let width = |count: usize| (full_width + GUTTER) / count as f32 - GUTTER;

    let apart: Vec<_> = lists.iter().map(|list| rows_of(pages, list, width(2))).collect();
    if apart.len() == 2 && apart.iter().all(|rows| height(rows) <= pages.room()) {
        return draw_side_by_side(pages, apart.iter().map(Vec::as_slice), width(2));
    }
    let rows_in =
        |count| lists.iter().flat_map(|list| rows_of(pages, list, width(count))).collect::<Vec<_>>();
    let count =
        (2..=most).find(|&count| break_columns(&rows_in(count), pages.room()).len() <= count).unwrap_or(2);
    let rows = rows_in(count);
    let mut rest = &rows[..];
    while !rest.is_empty() {
        pages.need(6.0 * pages.style.line_height());
        // On the last page the columns are as short, and so as even, as they can be.
        let limits = (1..=40)
            .map(|step| pages.room() * step as f32 / 40.0)
            .filter(|&limit| limit >= 4.0 * pages.style.size);
        let even = limits.map(|limit| break_columns(rest, limit)).find(|breaks| breaks.len() <= count);
        let mut breaks = even.unwrap_or_else(|| break_columns(rest, pages.room()));
        breaks.truncate(count);
        draw_side_by_side(pages, breaks.iter().map(|range| &rest[range.clone()]), width(count));
        rest = &rest[breaks.last().map_or(0, |range| range.end)..];
        if !rest.is_empty() {
            pages.turn();
        }
    }
}

fn rows_of<'l>(pages: &Pages, list: &'l List, width: f32) -> Vec<Row<'l>> {
    let (style, bold) = (pages.style, TextStyle::bold(pages.style.size));
    let indent = list.items.iter().map(|(label, _)| pages.fonts.width(label, bold)).fold(0.0, f32::max)
        + 0.5 * style.size;
    let heading = TextStyle::bold(style.size + 1.5);
    let mut rows = vec![Row {
        label: "",
        text: list.heading.clone(),
        style: heading,
        indent: 0.0,
        gap: 0.8 * style.size,
    }];
    for (item, (label, text)) in list.items.iter().enumerate() {
        for (line, text) in pages.fonts.wrap(text, style, width - indent).into_iter().enumerate() {
            let gap = if line == 0 && item > 0 { 0.2 * style.size } else { 0.0 };
            rows.push(Row { label: if line == 0 { label } else { "" }, text, style, indent, gap });
        }
    }
    rows
}

fn draw_side_by_side<'r>(pages: &mut Pages, columns: impl Iterator<Item = &'r [Row<'r>]>, width: f32) {
    let top = pages.y;
    for (index, rows) in columns.enumerate() {
        draw_column(pages, rows, [MARGIN + index as f32 * (width + GUTTER), top]);
        pages.y = pages.y.max(top + height(rows));
    }
}

fn draw_column(pages: &mut Pages, rows: &[Row], [x, mut y]: Point) {
    for (index, row) in rows.iter().enumerate() {
        y += if index > 0 { row.gap } else { 0.0 };
        let baseline = y + row.style.size;
        pages.page.text(
            [x + row.indent - 0.5 * row.style.size, baseline],
            Anchor::End,
            TextStyle::bold(row.style.size),
            row.label,
        );
        pages.page.text([x + row.indent, baseline], Anchor::Start, row.style, &row.text);
        y += row.style.line_height();
    }
}

fn height(rows: &[Row]) -> f32 {
    rows.iter().map(|row| row.gap + row.style.line_height()).sum::<f32>()
        - rows.first().map_or(0.0, |row| row.gap)
}

/// Splits rows into columns no taller than `limit`, between items unless one is taller than a column.
fn break_columns(rows: &[Row], limit: f32) -> Vec<Range<usize>> {
    let mut columns = Vec::new();
    let mut start = 0;
    while let Some(first) = rows.get(start) {
        let mut used = -first.gap;
        let fitting = rows[start..].iter().take_while(|row| {
            used += row.gap + row.style.line_height();
            used <= limit
        });
        let most = start + fitting.count().max(1);
        let end = (start + 1..=most)
            .rev()
            .find(|&end| rows.get(end).is_none_or(|next| next.gap > 0.0))
            .unwrap_or(most);
        columns.push(start..end);
        start = end;
    }
    columns
}
