//! Writes sheets as a Word document, with each grid as a table and its clues as text.
//!
//! The XML is our own because docx-rs, the usual library, cannot mark text as Hebrew or Arabic or give its
//! language, and Word needs both.

mod markup;
mod package;
mod table;

use crosshunt_files::{Language, Paper, WriteError};

use crate::content::{Content, Item, List};
use crate::pages::{GUTTER, MARGIN};
use crate::text::{Shaper, TextStyle};
use crate::typeset::{self, DATE_WIDTH, Sizes};
use markup::{TAB, paragraph, runs};

/// Of a page's height, the most that a grid takes. The rest is for what stands above it.
const GRID_SHARE: f32 = 0.8;

/// Each sheet comes with the sizes at which it fits. All have the smallest of those sizes of text.
pub(crate) fn render(
    sheets: &[(Content, Sizes)],
    paper: Paper,
    language: Option<Language>,
    shaper: &Shaper,
) -> Result<Vec<u8>, WriteError> {
    let [width, height] = paper.size().map(|side| side - 2.0 * MARGIN);
    let text_size = sheets.iter().map(|(_, sizes)| sizes.text).fold(f32::MAX, f32::min);
    let mut body = String::new();
    for (index, (content, sizes)) in sheets.iter().enumerate() {
        let writer = SheetWriter { content, width, style: TextStyle::plain(text_size), shaper };
        let [cols, rows] = content.picture.extent();
        let square = sizes.square.min(width / cols).min(GRID_SHARE * height / rows);
        body += &writer.heading(index > 0);
        if let Some(example) = &content.example {
            // Word would join two tables with nothing between them.
            body +=
                &(table::grid(example, typeset::EXAMPLE_SQUARE, shaper) + &writer.paragraph("Gap", "", ""));
        }
        body += &table::grid(&content.picture, square, shaper);
        body += &writer.lists();
        body += &writer.word_bank();
    }
    package::zipped(&body, &sheets[0].0.title, paper, text_size, language).map_err(WriteError::new)
}

struct SheetWriter<'a> {
    content: &'a Content,
    /// Between the margins.
    width: f32,
    style: TextStyle,
    shaper: &'a Shaper,
}

impl SheetWriter<'_> {
    fn heading(&self, starts_a_page: bool) -> String {
        let content = self.content;
        let mut properties = if starts_a_page { "<w:pageBreakBefore/>" } else { "" }.to_owned();
        properties += &markup::tab_stops([("right", self.width)]);
        let mut title = self.runs(&content.title, "");
        if !content.corner.is_empty() {
            title += TAB;
            title += &self.runs(&content.corner.join("   "), "Corner");
        }

        let mut xml = self.paragraph("Title", &properties, &title);
        xml += &self.body_text(&content.instructions);
        if let Some([name, date]) = &content.blanks {
            let name_end = self.width - DATE_WIDTH;
            let stops = markup::tab_stops([("left", name_end + GUTTER)]);
            let blanks = [&self.blank(name, name_end), TAB, &self.blank(date, DATE_WIDTH - GUTTER)];
            xml += &self.paragraph("Blanks", &stops, &blanks.concat());
        }
        xml + &self.body_text(&content.paragraphs)
    }

    /// A label and a line to write on. The line is typed, since Google Docs draws none up to a tab stop.
    fn blank(&self, label: &str, width: f32) -> String {
        // In Arial an underscore is 0.56 of the size. This leaves room for the font that stands in for it.
        const UNDERSCORE_WIDTH: f32 = 0.62;
        let room = width - self.shaper.line(label, self.style).width;
        let count = (room / (UNDERSCORE_WIDTH * self.style.size)) as usize;
        self.runs(&format!("{label} {}", "_".repeat(count.saturating_sub(1))), "")
    }

    fn body_text(&self, paragraphs: &[String]) -> String {
        let lines = paragraphs.iter().flat_map(|text| text.lines());
        lines.map(|line| self.paragraph("BodyText", "", &self.runs(line, ""))).collect()
    }

    /// Two lists stand side by side, and one is split in half. A paragraph follows each table, as Word requires.
    fn lists(&self) -> String {
        let gap = self.paragraph("Gap", "", "");
        let columns = match &self.content.lists[..] {
            [] => return gap,
            [List { heading, items }] => {
                let (first, second) = items.split_at(items.len().div_ceil(2));
                vec![self.column(heading, first), self.column("", second)]
            }
            lists => lists.iter().map(|list| self.column(&list.heading, &list.items)).collect(),
        };
        let table = table::side_by_side(&columns, self.width, self.content.is_right_to_left);
        format!("{gap}{table}{gap}")
    }

    fn column(&self, heading: &str, items: &[Item]) -> String {
        let item = |item: &Item| {
            self.paragraph(
                "Clue",
                "",
                &[&self.runs(&item.label, "Strong"), TAB, &self.runs(&item.text, "")].concat(),
            )
        };
        self.paragraph("Heading1", "", &self.runs(heading, "")) + &items.iter().map(item).collect::<String>()
    }

    /// Paragraphs with the same border share one box.
    fn word_bank(&self) -> String {
        let Some((heading, words)) = &self.content.word_bank else { return String::new() };
        let per_line = typeset::words_per_line(words, self.width, self.style, self.shaper);
        let column_width = (self.width - GUTTER) / per_line as f32;
        let stops = markup::tab_stops((1..per_line).map(|column| ("left", column as f32 * column_width)));
        let line = |words: &[String]| {
            let words: Vec<_> = words.iter().map(|word| self.runs(word, "")).collect();
            self.paragraph("WordBank", &stops, &words.join(TAB))
        };
        self.paragraph("WordBank", "<w:keepNext/>", &self.runs(heading, "Strong"))
            + &words.chunks(per_line).map(line).collect::<String>()
    }

    fn paragraph(&self, style: &str, properties: &str, runs: &str) -> String {
        let direction = if self.content.is_right_to_left { "<w:bidi/>" } else { "" };
        paragraph(style, &format!("{properties}{direction}"), runs)
    }

    fn runs(&self, marked: &str, style: &str) -> String {
        runs(marked, style, None, self.content.is_right_to_left)
    }
}
