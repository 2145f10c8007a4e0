//! The tables of a Word document: a grid, lists that stand side by side, and a manuscript's clues.

use crosshunt_core::{Shade, text};

use super::markup::{TAB, font_size, paragraph, runs, tab_stops, twips};
use crate::answer_table::RULE_GREY;
use crate::drawing::grey;
use crate::grid::{Cell, Picture};
use crate::pages::GUTTER;
use crate::squares::{self, OUTLINE};
use crate::text::Shaper;

/// A table cannot hold a circle, so a circled square is shaded.
const CIRCLED_GREY: Shade = grey(210);
/// On each side of the text in a cell.
pub(super) const CELL_PADDING: f32 = GUTTER / 4.0;

/// Every paragraph in it keeps with the next, so that it stays whole on one page.
pub(super) fn grid(picture: &Picture, side: f32, shaper: &Shaper) -> String {
    let writer = GridWriter { picture, side, shaper };
    let row = |row: usize| {
        let cells: String = (0..picture.rows[row].len()).map(|col| writer.cell(row, col)).collect();
        let height = format!(r#"<w:trHeight w:val="{}" w:hRule="exact"/>"#, twips(side));
        format!("<w:tr><w:trPr><w:cantSplit/>{height}</w:trPr>{cells}</w:tr>")
    };
    let rows: String = (0..picture.rows.len()).map(row).collect();
    table("", &vec![side; picture.rows[0].len()], 1.0, &rows)
}

/// Each column is the XML of its paragraphs.
pub(super) fn side_by_side(columns: &[String], width: f32, is_right_to_left: bool) -> String {
    let column_width = width / columns.len() as f32;
    let cells: String = columns.iter().map(|paragraphs| cell(column_width, "", paragraphs)).collect();
    let widths = vec![column_width; columns.len()];
    table(direction(is_right_to_left), &widths, CELL_PADDING, &format!("<w:tr>{cells}</w:tr>"))
}

/// Rows of two cells, each with a faint rule under it and never parted by the end of a page.
pub(super) fn ruled(rows: &[[String; 2]], widths: [f32; 2], padding: f32, is_right_to_left: bool) -> String {
    let padding = twips(padding);
    let properties = format!(
        r#"<w:tcBorders><w:bottom w:val="single" w:sz="2" w:color="{RULE_GREY}"/></w:tcBorders><w:tcMar><w:top w:w="{padding}" w:type="dxa"/><w:bottom w:w="{padding}" w:type="dxa"/></w:tcMar>"#
    );
    let row = |cells: &[String; 2]| {
        let cells = [0, 1].map(|index| cell(widths[index], &properties, &cells[index])).concat();
        format!("<w:tr><w:trPr><w:cantSplit/></w:trPr>{cells}</w:tr>")
    };
    table(direction(is_right_to_left), &widths, CELL_PADDING, &rows.iter().map(row).collect::<String>())
}

fn direction(is_right_to_left: bool) -> &'static str {
    if is_right_to_left { "<w:bidiVisual/>" } else { "" }
}

fn table(direction: &str, widths: &[f32], padding: f32, rows: &str) -> String {
    let (widths, padding) = (widths.iter().map(|&width| twips(width)), twips(padding));
    format!(
        r#"<w:tbl><w:tblPr>{direction}<w:tblW w:w="{}" w:type="dxa"/><w:jc w:val="center"/><w:tblLayout w:type="fixed"/><w:tblCellMar><w:left w:w="{padding}" w:type="dxa"/><w:right w:w="{padding}" w:type="dxa"/></w:tblCellMar></w:tblPr><w:tblGrid>{}</w:tblGrid>{rows}</w:tbl>"#,
        widths.clone().sum::<u32>(),
        widths.map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)).collect::<String>(),
    )
}

fn cell(width: f32, properties: &str, paragraphs: &str) -> String {
    format!(
        r#"<w:tc><w:tcPr><w:tcW w:w="{}" w:type="dxa"/>{properties}</w:tcPr>{paragraphs}</w:tc>"#,
        twips(width)
    )
}

struct GridWriter<'a> {
    picture: &'a Picture,
    side: f32,
    shaper: &'a Shaper,
}

impl GridWriter<'_> {
    fn cell(&self, row: usize, col: usize) -> String {
        let square = &self.picture.rows[row][col];
        let mut properties = if square.is_outlined { self.borders(row, col) } else { String::new() };
        if let Some(fill) = square.fill.or(square.is_circled.then_some(CIRCLED_GREY)) {
            properties += &format!(r#"<w:shd w:val="clear" w:color="auto" w:fill="{fill}"/>"#);
        }
        let paragraphs = if !square.is_outlined && square.text.is_empty() {
            paragraph("Square", "", "")
        } else if self.picture.is_numbered {
            self.number(square) + &self.letter(square, 0.62 * self.side)
        } else {
            self.letter(square, 0.85 * self.side)
        };
        cell(self.side, &properties, &paragraphs)
    }

    /// Both of the squares that a bar is between have it, since programs differ on which of them decides.
    fn borders(&self, row: usize, col: usize) -> String {
        let has_bar = |row: Option<usize>, col: Option<usize>, direction: usize| {
            let cell = row.zip(col).and_then(|(row, col)| self.picture.rows[row].get(col));
            cell.is_some_and(|cell| cell.has_bar_after[direction])
        };
        let [left, right] = if self.picture.is_right_to_left {
            [Some(col), Some(col + 1)]
        } else {
            [col.checked_sub(1), Some(col)]
        };
        let sides = [
            ("top", has_bar(row.checked_sub(1), Some(col), 1)),
            ("left", has_bar(Some(row), left, 0)),
            ("bottom", has_bar(Some(row), Some(col), 1)),
            ("right", has_bar(Some(row), right, 0)),
        ];
        let border = |(side, has_bar)| {
            let eighths_of_a_point =
                (8.0 * if has_bar { squares::bar_width(self.side) } else { OUTLINE }).round();
            format!(r#"<w:{side} w:val="single" w:sz="{eighths_of_a_point}" w:color="000000"/>"#)
        };
        format!("<w:tcBorders>{}</w:tcBorders>", sides.map(border).concat())
    }

    fn number(&self, square: &Cell) -> String {
        let size = Cell::number_size(self.side);
        let number = square.number.map(|number| number.to_string()).unwrap_or_default();
        let alignment = if self.picture.is_right_to_left { "right" } else { "left" };
        line(&runs(&number, "", Some(size), false), "", size, size + 0.5, alignment)
    }

    fn letter(&self, square: &Cell, height: f32) -> String {
        let size = squares::text_style(square, self.side, self.shaper).size;
        let style = if square.is_bold { "Strong" } else { "" };
        let is_right_to_left = text::is_right_to_left([square.text.as_str()]);
        let letter = runs(&square.text, style, Some(size), is_right_to_left);
        let Some(number) = square.message_number else { return line(&letter, "", size, height, "center") };
        // A square has no room for a third line, so its place in the message ends this one.
        let number = runs(&number.to_string(), "Strong", Some(0.85 * Cell::number_size(self.side)), false);
        let stops = tab_stops([("center", 0.35 * self.side), ("right", self.side - 3.0)]);
        line(&[TAB, &letter, TAB, &number].concat(), &stops, size, height, "left")
    }
}

/// A paragraph in a square. It has the size itself too, for whatever is later typed into it.
fn line(runs: &str, stops: &str, size: f32, height: f32, alignment: &str) -> String {
    let spacing = format!(r#"<w:spacing w:line="{}" w:lineRule="exact"/>"#, twips(height));
    paragraph(
        "Square",
        &format!(r#"{stops}{spacing}<w:jc w:val="{alignment}"/><w:rPr>{}</w:rPr>"#, font_size(size)),
        runs,
    )
}
