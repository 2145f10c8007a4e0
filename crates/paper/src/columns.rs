//! Sets lists of clues in columns.

use std::ops::Range;

use crate::content::List;
use crate::pages::{GUTTER, Pages};
use crate::text::{Line, Shaper, TextStyle};

/// So many heights are tried for the last columns of a sheet, from the shortest, to make them even.
const HEIGHTS_TO_TRY: usize = 40;
const USUAL: Columns = Columns { gutter: GUTTER, least_ems: 12.0 };

/// How closely columns may stand.
#[derive(Clone, Copy)]
pub(crate) struct Columns {
    pub(crate) gutter: f32,
    /// The narrowest, in the size of its text.
    pub(crate) least_ems: f32,
}

impl Columns {
    /// Of each, when so many share a width.
    pub(crate) fn width(self, whole: f32, count: usize) -> f32 {
        (whole + self.gutter) / count as f32 - self.gutter
    }

    /// The same, but wide enough for the longest word of any answer in the lists, with its number before it.
    pub(crate) fn for_answers(self, lists: &[List], style: TextStyle, shaper: &Shaper) -> Self {
        const NUMBER_EMS: f32 = 2.5;
        let items = lists.iter().flat_map(|list| &list.items);
        let widest = items.map(|item| shaper.widest_word(&item.answer, style)).fold(0.0, f32::max);
        Self { least_ems: self.least_ems.max(widest / style.size + NUMBER_EMS), ..self }
    }

    pub(crate) fn most(self, whole: f32, text_size: f32) -> usize {
        ((whole + self.gutter) / (self.least_ems * text_size + self.gutter)) as usize
    }
}

/// One line of a list.
struct Row {
    label: Option<Line>,
    line: Line,
    indent: f32,
    /// The space above it. A column may end only before a row that has some.
    gap: f32,
}

/// Gives each list a column of its own if that fits. Otherwise they run on through as few as will do.
pub(crate) fn set(pages: &mut Pages, lists: &[List]) {
    let half_width = column_width(pages, 2);
    let apart: Vec<_> = lists.iter().map(|list| rows_of(pages, list, half_width)).collect();
    if apart.len() == 2 && apart.iter().all(|rows| height(rows) <= pages.room()) {
        return draw_side_by_side(pages, apart.iter().map(Vec::as_slice), half_width);
    }

    let rows_for = |count: usize| -> Vec<Row> {
        lists.iter().flat_map(|list| rows_of(pages, list, column_width(pages, count))).collect()
    };
    let fits_this_page = |&count: &usize| break_columns(&rows_for(count), pages.room()).len() <= count;
    let most = USUAL.for_answers(lists, pages.style, pages.shaper).most(pages.width(), pages.style.size);
    let count = (2..=most).find(fits_this_page).unwrap_or(2);
    let rows = rows_for(count);
    flow(pages, &rows, count);
}

/// Gives each list a column of its own, however long.
pub(crate) fn set_side_by_side(pages: &mut Pages, lists: &[List]) {
    let width = column_width(pages, lists.len());
    let columns: Vec<_> = lists.iter().map(|list| rows_of(pages, list, width)).collect();
    draw_side_by_side(pages, columns.iter().map(Vec::as_slice), width);
}

/// Runs the lists through columns that start at these heights and end level. Unless they fit the page, nothing is set.
pub(crate) fn set_from(pages: &mut Pages, lists: &[List], columns: Columns, tops: &[f32]) -> Option<()> {
    let width = columns.width(pages.width(), tops.len());
    let rows: Vec<_> = lists.iter().flat_map(|list| rows_of(pages, list, width)).collect();
    let lowest_top = tops.iter().copied().fold(0.0, f32::max);
    // No column is so short that it would part a heading from its first clue.
    let (highest_end, lowest_end) = (lowest_top + 4.0 * pages.style.size, pages.y + pages.room());
    let ending_at = |step: usize| {
        let end = highest_end + (lowest_end - highest_end) * step as f32 / HEIGHTS_TO_TRY as f32;
        let ranges = break_unequal_columns(&rows, |column| end - tops.get(column).unwrap_or(&lowest_top));
        (ranges.len() <= tops.len()).then_some((end, ranges))
    };
    let (end, ranges) = (0..=HEIGHTS_TO_TRY).filter(|_| highest_end <= lowest_end).find_map(ending_at)?;
    for (index, (range, &top)) in ranges.into_iter().zip(tops).enumerate() {
        draw_column(pages, &rows[range], index as f32 * (width + columns.gutter), top);
    }
    pages.y = end;
    Some(())
}

fn column_width(pages: &Pages, count: usize) -> f32 {
    USUAL.width(pages.width(), count)
}

/// Sets rows in `count` columns a page, on as many pages as they take.
fn flow(pages: &mut Pages, mut rows: &[Row], count: usize) {
    let width = column_width(pages, count);
    while !rows.is_empty() {
        pages.make_room(6.0 * pages.style.line_height());
        let columns = columns_of_page(pages, rows, count);
        draw_side_by_side(pages, columns.iter().map(|range| &rows[range.clone()]), width);
        let rows_set = columns.last().map_or(0, |range| range.end);
        rows = &rows[rows_set..];
        if !rows.is_empty() {
            pages.turn();
        }
    }
}

/// The rows of each column on this page. On the last they are as short, and so as even, as they can be.
fn columns_of_page(pages: &Pages, rows: &[Row], count: usize) -> Vec<Range<usize>> {
    let shortest = 4.0 * pages.style.size;
    let heights = (1..=HEIGHTS_TO_TRY).map(|step| pages.room() * step as f32 / HEIGHTS_TO_TRY as f32);
    for height in heights.filter(|&height| height >= shortest) {
        let columns = break_columns(rows, height);
        if columns.len() <= count {
            return columns;
        }
    }
    let mut columns = break_columns(rows, pages.room());
    columns.truncate(count);
    columns
}

fn rows_of(pages: &Pages, list: &List, width: f32) -> Vec<Row> {
    let (shaper, style) = (pages.shaper, pages.style);
    let labels: Vec<_> =
        list.items.iter().map(|item| shaper.line(&item.label, TextStyle::bold(style.size))).collect();
    let indent = labels.iter().map(|label| label.width).fold(0.0, f32::max) + 0.5 * style.size;
    let heading = shaper.line(&list.heading, TextStyle::bold(style.size + 1.5));
    let mut rows = vec![Row { label: None, line: heading, indent: 0.0, gap: 0.8 * style.size }];
    rows.retain(|_| !list.heading.is_empty());
    for (index, (item, label)) in list.items.iter().zip(labels).enumerate() {
        // With no gap, the first item stays with the heading.
        let gap = if index == 0 { 0.0 } else { 0.2 * style.size };
        let mut lines = shaper.wrap_around(&item.answer, &item.text, style, width - indent).into_iter();
        rows.extend(lines.next().map(|line| Row { label: Some(label), line, indent, gap }));
        rows.extend(lines.map(|line| Row { label: None, line, indent, gap: 0.0 }));
    }
    rows
}

fn draw_side_by_side<'r>(pages: &mut Pages, columns: impl Iterator<Item = &'r [Row]>, width: f32) {
    let top = pages.y;
    for (index, rows) in columns.enumerate() {
        draw_column(pages, rows, index as f32 * (width + GUTTER), top);
        pages.y = pages.y.max(top + height(rows));
    }
}

fn draw_column(pages: &mut Pages, rows: &[Row], indent: f32, mut y: f32) {
    for (index, row) in rows.iter().enumerate() {
        y += if index > 0 { row.gap } else { 0.0 };
        let size = row.line.style.size.max(pages.style.size);
        if let Some(label) = &row.label {
            pages.write_up_to(indent + row.indent - 0.5 * size, y + size, label.clone());
        }
        pages.write(indent + row.indent, y + size, row.line.clone());
        y += row.line.height;
    }
}

fn height(rows: &[Row]) -> f32 {
    let with_all_gaps: f32 = rows.iter().map(|row| row.gap + row.line.height).sum();
    with_all_gaps - rows.first().map_or(0.0, |row| row.gap)
}

/// Splits rows into columns no taller than `limit`, between items unless one is taller than a column.
fn break_columns(rows: &[Row], limit: f32) -> Vec<Range<usize>> {
    break_unequal_columns(rows, |_| limit)
}

fn break_unequal_columns(rows: &[Row], limit_of: impl Fn(usize) -> f32) -> Vec<Range<usize>> {
    let mut columns = Vec::new();
    let mut start = 0;
    while let Some(first) = rows.get(start) {
        let (mut used, limit) = (-first.gap, limit_of(columns.len()));
        let fitting = rows[start..].iter().take_while(|row| {
            used += row.gap + row.line.height;
            used <= limit
        });
        let latest_end = start + fitting.count().max(1);
        let may_end_at = |&end: &usize| rows.get(end).is_none_or(|next| next.gap > 0.0);
        let end = (start + 1..=latest_end).rfind(may_end_at).unwrap_or(latest_end);
        columns.push(start..end);
        start = end;
    }
    columns
}
