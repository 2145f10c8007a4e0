//! Writes sheets as a Word document, with each grid as a table and its clues as text.
//!
//! The XML is our own because docx-rs, the usual library, cannot mark text as Hebrew or Arabic or give its
//! language, and Word needs both.

mod markup;
mod package;
mod pictures;
mod table;

use crosshunt_files::{Language, Paper, Sheet, WriteError};

use crate::content::{Content, Item, List};
use crate::pages::{GUTTER, MARGIN, RUNNING_HEAD_SIZE};
use crate::text::{Shaper, TextStyle};
use crate::typeset::{self, DATE_WIDTH, Sizes};
use crate::{answer_table, art, newspaper};
use markup::{TAB, paragraph, runs};
use package::Frame;
use pictures::Pictures;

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
    let (mut body, pictures) = (String::new(), Pictures::default());
    let writer_of = |content| SheetWriter {
        content,
        width,
        style: TextStyle::plain(text_size),
        shaper,
        pictures: &pictures,
    };
    let frame = Frame { paper, header: writer_of(&sheets[0].0).running_head() };
    for (index, (content, sizes)) in sheets.iter().enumerate() {
        let writer = writer_of(content);
        let [cols, rows] = content.picture.extent();
        let square = sizes.square.min(width / cols).min(GRID_SHARE * height / rows);
        body += &writer.heading(index > 0);
        if let Some(example) = &content.example {
            // Word would join two tables with nothing between them.
            body +=
                &(table::grid(example, typeset::EXAMPLE_SQUARE, shaper) + &writer.paragraph("Gap", "", ""));
        }
        body += &table::grid(&content.picture, square, shaper);
        if let Some((heading, boxes)) = &content.message {
            body += &writer.paragraph("Heading1", "", &writer.runs(heading, ""));
            body += &table::grid(boxes, square.min(width / boxes.extent()[0]), shaper);
        }
        body += &match content.sheet {
            Sheet::Manuscript => writer.lists_with_answers(),
            _ if content.has_art() => writer.lists_with_art(),
            Sheet::Newspaper => writer.lists_in_columns(&frame),
            _ => writer.lists(),
        };
        body += &writer.word_bank();
    }
    package::zipped(&body, &pictures.into_files()?, &sheets[0].0.title, &frame, text_size, language)
        .map_err(WriteError::new)
}

struct SheetWriter<'a> {
    content: &'a Content,
    /// Between the margins.
    width: f32,
    style: TextStyle,
    shaper: &'a Shaper,
    pictures: &'a Pictures,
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

    /// The paragraph at the top of later pages, if they have one.
    fn running_head(&self) -> Option<String> {
        let small = |text| runs(text, "", Some(RUNNING_HEAD_SIZE), self.content.is_right_to_left);
        let number = format!(r#"<w:fldSimple w:instr="PAGE">{}</w:fldSimple>"#, small("2"));
        let head = Some(&self.content.running_head).filter(|head| !head.is_empty())?;
        let stops = markup::tab_stops([("right", self.width)]);
        Some(self.paragraph("BodyText", &stops, &[&small(head), TAB, &number].concat()))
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

    /// A section of the document with columns of its own, which Word fills evenly.
    fn lists_in_columns(&self, frame: &Frame) -> String {
        /// Fewer would look lost in a column.
        const FEWEST_CLUES: usize = 12;
        /// Word's indents leave more than this too narrow.
        const MOST_COLUMNS: usize = 4;
        let Content { ref lists, is_right_to_left, .. } = *self.content;
        let clues: usize = lists.iter().map(|list| list.items.len()).sum();
        if clues < 2 * FEWEST_CLUES {
            return self.lists();
        }
        let most =
            newspaper::COLUMNS.for_answers(lists, self.style, self.shaper).most(self.width, self.style.size);
        let count = most.min(clues / FEWEST_CLUES).clamp(1, MOST_COLUMNS);
        let list = |List { heading, items }: &List| {
            let clues: String = items.iter().map(|item| self.clue(item)).collect();
            self.paragraph("Heading1", "<w:keepNext/>", &self.runs(heading, "")) + &clues
        };
        let gap = self.paragraph("Gap", "", "");
        let end_of_section = |count| paragraph("Gap", &frame.section(count, is_right_to_left), "");
        let lists: String = lists.iter().map(list).collect();
        [gap.as_str(), &end_of_section(1), &lists, &end_of_section(count), &gap].concat()
    }

    /// From a new page, a table for each list, with each answer across from its clue.
    fn lists_with_answers(&self) -> String {
        let Content { ref lists, is_right_to_left, .. } = *self.content;
        let answer_width = answer_table::answer_width(lists, self.width, self.style, self.shaper);
        let widths =
            [self.width - answer_width - 2.0 * table::CELL_PADDING, answer_width + 2.0 * table::CELL_PADDING];
        let row = |item: &Item| {
            let mut clue = self.clue(item);
            if !item.note.is_empty() {
                let note =
                    runs(&item.note, "", Some(answer_table::NOTE_SIZE * self.style.size), is_right_to_left);
                clue += &self.paragraph("Clue", "", &[TAB, &note].concat());
            }
            let size = self.shaper.fitting(&item.answer, self.style, answer_width).size;
            [clue, self.paragraph("Normal", "", &runs(&item.answer, "", Some(size), is_right_to_left))]
        };
        let gap = self.paragraph("Gap", "", "");
        let list = |(index, List { heading, items }): (usize, &List)| {
            let properties = if index == 0 { "<w:keepNext/><w:pageBreakBefore/>" } else { "<w:keepNext/>" };
            let rows: Vec<_> = items.iter().map(row).collect();
            let table =
                table::ruled(&rows, widths, answer_table::PADDING * self.style.size, is_right_to_left);
            [gap.as_str(), &self.paragraph("Heading1", properties, &self.runs(heading, "")), &table].concat()
        };
        lists.iter().enumerate().map(list).collect::<String>() + &gap
    }

    /// Each list's pictures in the cells of a table, and then its clues in words.
    fn lists_with_art(&self) -> String {
        let gap = self.paragraph("Gap", "", "");
        let list = |List { heading, items }: &List| {
            let (pictures, texts): (Vec<&Item>, Vec<&Item>) =
                items.iter().partition(|item| !item.art.is_empty());
            let widest = pictures.iter().map(|item| item.art.len()).max().unwrap_or(1) as f32 * art::SIDE;
            let per_row = ((self.width / (widest + GUTTER)) as usize).max(1);
            let cell = |item: &&Item| {
                let art: String = item.art.iter().map(|art| self.pictures.run(art)).collect();
                let label = self.runs(&item.label, "Strong") + &self.runs(&format!(" {}", item.text), "");
                self.paragraph("Normal", "", &label) + &self.paragraph("Normal", "", &art)
            };
            let mut cells: Vec<String> = pictures.iter().map(cell).collect();
            cells.resize(cells.len().next_multiple_of(per_row), gap.clone());
            let rows = cells
                .chunks(per_row)
                .map(|row| table::side_by_side(row, self.width, self.content.is_right_to_left));
            let texts: String = texts.into_iter().map(|item| self.clue(item)).collect();
            self.paragraph("Heading1", "", &self.runs(heading, "")) + &rows.collect::<String>() + &texts
        };
        self.content.lists.iter().map(list).collect::<String>() + &gap
    }

    fn column(&self, heading: &str, items: &[Item]) -> String {
        self.paragraph("Heading1", "", &self.runs(heading, ""))
            + &items.iter().map(|item| self.clue(item)).collect::<String>()
    }

    fn clue(&self, item: &Item) -> String {
        let (label, text) = (self.runs(&item.label, "Strong"), self.runs(&item.text, ""));
        let art: String = item.art.iter().map(|art| self.pictures.run(art)).collect();
        self.paragraph("Clue", "", &[&label, TAB, &art, &text].concat())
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
