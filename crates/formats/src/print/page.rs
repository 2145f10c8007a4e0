//! Fits a sheet onto one page if it can be read there, and otherwise lets it flow on.

use std::ops::Range;

use super::Paper;
use super::drawing::{Anchor, Drawing, Point, Shape, TextStyle};
use super::fonts::Fonts;
use super::grid::Picture;

/// 15 mm, which any printer can reach.
const MARGIN: f32 = 42.0;
const GUTTER: f32 = 16.0;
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
/// The narrowest column, in the size of its text.
const COLUMN_EMS: f32 = 12.0;

/// What a sheet says, from top to bottom.
pub(super) struct Content<'a> {
    pub(super) title: String,
    /// At the right of the title.
    pub(super) corner: Vec<String>,
    pub(super) has_name_line: bool,
    pub(super) paragraphs: Vec<String>,
    pub(super) picture: Picture<'a>,
    pub(super) lists: Vec<List>,
    pub(super) word_bank: Vec<String>,
}

pub(super) struct List {
    pub(super) heading: String,
    /// A label, such as a clue's number, and its text.
    pub(super) items: Vec<(String, String)>,
}

pub(super) fn lay_out(content: &Content, paper: Paper, large_print: bool, fonts: &Fonts) -> Vec<Drawing> {
    let sizes: &[_] = if large_print { &LARGE } else { &USUAL };
    let typeset =
        |(square, text), may_shrink| Typesetter::new(paper, fonts, text).set(content, square, may_shrink);
    // Sheets that must flow on have room to spare, and go back to a comfortable size.
    let mut attempts = sizes.iter().map(|&size| typeset(size, false));
    attempts.find(|pages| pages.len() == 1).unwrap_or_else(|| typeset(sizes[sizes.len() / 3], true))
}

/// One line of a list.
struct Row<'a> {
    label: &'a str,
    text: String,
    style: TextStyle,
    indent: f32,
    /// The space above it. A column may end only before a row that has some.
    gap: f32,
}

struct Typesetter<'a> {
    fonts: &'a Fonts<'a>,
    style: TextStyle,
    done: Vec<Drawing>,
    page: Drawing,
    /// The top of the free part of the page.
    y: f32,
}

impl<'a> Typesetter<'a> {
    fn new(paper: Paper, fonts: &'a Fonts, text_size: f32) -> Self {
        let page = match paper {
            Paper::A4 => Drawing::new(595.28, 841.89),
            Paper::Letter => Drawing::new(612.0, 792.0),
        };
        Self { fonts, style: TextStyle::plain(text_size), done: Vec::new(), page, y: MARGIN }
    }

    fn set(mut self, content: &Content, square: f32, may_shrink: bool) -> Vec<Drawing> {
        self.heading(content);
        for paragraph in &content.paragraphs {
            self.paragraph(paragraph, self.style, self.width());
            self.y += 0.4 * self.style.size;
        }
        self.picture(&content.picture, square, may_shrink);
        self.lists(&content.lists);
        self.word_bank(&content.word_bank);
        self.done.push(self.page);
        self.done
    }

    fn width(&self) -> f32 {
        self.page.width - 2.0 * MARGIN
    }

    fn room(&self) -> f32 {
        self.page.height - MARGIN - self.y
    }

    fn turn_page(&mut self) {
        let next = Drawing::new(self.page.width, self.page.height);
        self.done.push(std::mem::replace(&mut self.page, next));
        self.y = MARGIN;
    }

    fn need(&mut self, height: f32) {
        if height > self.room() {
            self.turn_page();
        }
    }

    fn paragraph(&mut self, text: &str, style: TextStyle, width: f32) {
        for line in self.fonts.wrap(text, style, width) {
            self.need(style.line_height());
            self.page.text([MARGIN, self.y + style.size], Anchor::Start, style, &line);
            self.y += style.line_height();
        }
    }

    fn heading(&mut self, content: &Content) {
        let (title, right) = (TextStyle::bold(self.style.size + 8.0), self.page.width - MARGIN);
        let corner = content.corner.join("   ");
        self.page.text([right, self.y + title.size], Anchor::End, self.style, &corner);
        self.paragraph(&content.title, title, self.width() - self.fonts.width(&corner, self.style) - GUTTER);
        self.y += 6.0;
        if content.has_name_line {
            self.y += self.style.size + 8.0;
            for (name, from, to) in [("Name", MARGIN, right - 170.0), ("Date", right - 155.0, right)] {
                self.page.text([from, self.y], Anchor::Start, self.style, name);
                let from = [from + self.fonts.width(name, self.style) + 5.0, self.y + 1.0];
                self.page.shapes.push(Shape::Line { from, to: [to, self.y + 1.0], stroke: 0.5 });
            }
            self.y += 10.0;
        }
    }

    fn picture(&mut self, picture: &Picture, square: f32, may_shrink: bool) {
        let [cols, rows] = picture.extent();
        self.y += 6.0;
        let mut square = square.min(self.width() / cols).min((self.page.height - 2.0 * MARGIN - 1.0) / rows);
        // A slightly smaller grid is better than a first page with only a title on it.
        if may_shrink && self.room() > 0.7 * square * rows {
            square = square.min((self.room() - 1.0) / rows);
        }
        self.need(square * rows);
        let corner = [(self.page.width - square * cols) / 2.0, self.y];
        picture.draw(&mut self.page, corner, square, self.fonts);
        self.y += square * rows + 1.6 * self.style.size;
    }

    fn rows<'l>(&self, list: &'l List, width: f32) -> Vec<Row<'l>> {
        let (style, bold) = (self.style, TextStyle::bold(self.style.size));
        let indent = list.items.iter().map(|(label, _)| self.fonts.width(label, bold)).fold(0.0, f32::max)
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
            for (line, text) in self.fonts.wrap(text, style, width - indent).into_iter().enumerate() {
                let gap = if line == 0 && item > 0 { 0.2 * style.size } else { 0.0 };
                rows.push(Row { label: if line == 0 { label } else { "" }, text, style, indent, gap });
            }
        }
        rows
    }

    /// Gives each list a column of its own if that fits. Otherwise they run on through as few as will do.
    fn lists(&mut self, lists: &[List]) {
        let lists: Vec<_> = lists.iter().filter(|list| !list.items.is_empty()).collect();
        let most = (((self.width() + GUTTER) / (COLUMN_EMS * self.style.size + GUTTER)) as usize).max(2);
        let width = |page: &Self, count: usize| (page.width() + GUTTER) / count as f32 - GUTTER;

        let apart: Vec<_> = lists.iter().map(|list| self.rows(list, width(self, 2))).collect();
        if apart.len() == 2 && apart.iter().all(|rows| height(rows) <= self.room()) {
            return self.columns(apart.iter().map(Vec::as_slice), width(self, 2));
        }
        let rows_in =
            |count| lists.iter().flat_map(|list| self.rows(list, width(self, count))).collect::<Vec<_>>();
        let count =
            (2..=most).find(|&count| break_columns(&rows_in(count), self.room()).len() <= count).unwrap_or(2);
        let rows = rows_in(count);
        let mut rest = &rows[..];
        while !rest.is_empty() {
            self.need(6.0 * self.style.line_height());
            // On the last page the columns are as short, and so as even, as they can be.
            let limits = (1..=40)
                .map(|step| self.room() * step as f32 / 40.0)
                .filter(|&limit| limit >= 4.0 * self.style.size);
            let even = limits.map(|limit| break_columns(rest, limit)).find(|breaks| breaks.len() <= count);
            let mut breaks = even.unwrap_or_else(|| break_columns(rest, self.room()));
            breaks.truncate(count);
            self.columns(breaks.iter().map(|range| &rest[range.clone()]), width(self, count));
            rest = &rest[breaks.last().map_or(0, |range| range.end)..];
            if !rest.is_empty() {
                self.turn_page();
            }
        }
    }

    fn columns<'r>(&mut self, columns: impl Iterator<Item = &'r [Row<'r>]>, width: f32) {
        let top = self.y;
        for (index, rows) in columns.enumerate() {
            self.column(rows, [MARGIN + index as f32 * (width + GUTTER), top]);
            self.y = self.y.max(top + height(rows));
        }
    }

    fn column(&mut self, rows: &[Row], [x, mut y]: Point) {
        for (index, row) in rows.iter().enumerate() {
            y += if index > 0 { row.gap } else { 0.0 };
            let baseline = y + row.style.size;
            self.page.text(
                [x + row.indent - 0.5 * row.style.size, baseline],
                Anchor::End,
                TextStyle::bold(row.style.size),
                row.label,
            );
            self.page.text([x + row.indent, baseline], Anchor::Start, row.style, &row.text);
            y += row.style.line_height();
        }
    }

    fn word_bank(&mut self, words: &[String]) {
        const PADDING: f32 = 8.0;
        let (style, inside) = (self.style, self.width() - 2.0 * PADDING);
        let pitch = words.iter().map(|word| self.fonts.width(word, style)).fold(0.0, f32::max) + style.size;
        let per_line = ((inside / pitch) as usize).max(1);
        let mut lines: Vec<_> = words.chunks(per_line).collect();
        while !lines.is_empty() {
            let height = |lines: usize| (lines + 1) as f32 * style.line_height() + 2.0 * PADDING;
            self.y += style.size;
            self.need(height(lines.len().min(8)));
            let fitting =
                (1..=lines.len()).take_while(|&count| height(count) <= self.room()).last().unwrap_or(1);
            let size = [self.width(), height(fitting)];
            self.page.shapes.push(Shape::Rect { corner: [MARGIN, self.y], size, fill: None, stroke: 0.7 });
            let mut at = [MARGIN + PADDING, self.y + PADDING + style.size];
            self.page.text(at, Anchor::Start, TextStyle::bold(style.size), "Word bank");
            for line in lines.drain(..fitting) {
                at[1] += style.line_height();
                for (index, word) in line.iter().enumerate() {
                    let fitted =
                        TextStyle::plain(style.size * (inside / self.fonts.width(word, style)).min(1.0));
                    self.page.text(
                        [at[0] + index as f32 * inside / per_line as f32, at[1]],
                        Anchor::Start,
                        fitted,
                        word,
                    );
                }
            }
            self.y += size[1];
        }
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
