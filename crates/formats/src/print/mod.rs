//! Worksheets. A puzzle becomes the `content` of a sheet. That is `typeset` on pages, or laid out as a `slide`,
//! which gives a `drawing` of plain shapes for a PDF, an SVG or a PNG. A Word document is made from the content.

mod columns;
mod content;
mod docx;
mod drawing;
mod fonts;
mod grid;
mod page_images;
mod pages;
mod paths;
mod pdf;
mod png;
mod slide;
mod squares;
mod svg;
mod text;
mod typeset;

use std::sync::Arc;

use crosshunt_core::{Puzzle, Rules};

use crate::{Handout, WriteError, Written};
use content::{Content, Part};
use drawing::Drawing;
use fonts::Fonts;
pub use page_images::PageImages;
use text::Shaper;
use typeset::Medium;

/// The most that is printed of one puzzle's title, notes and clues, which is some dozens of pages.
const MAX_TEXT_BYTES: usize = 200_000;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 x 297 mm.
    #[default]
    A4,
    /// 8.5 x 11 inches.
    Letter,
}

impl Paper {
    /// The width and the height, in points.
    fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// Whether to print the answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// The puzzle, and its answers on a page of their own.
    #[default]
    With,
    /// The puzzle alone.
    Without,
    /// The answers alone.
    Only,
}

/// The game that a sheet is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sheet {
    /// A numbered grid and its clues.
    #[default]
    Crossword,
    /// Hunt for pairs. The puzzle is the player's sheet, and the key is the caller's.
    Hunt,
    /// Counts at the edges, and clues without places. More words show if the rest could not be deduced.
    Deduce,
}

impl Sheet {
    /// The sheet for a game. Classic is played in pairs, like hunt.
    #[doc(hidden)]
    pub fn for_rules(rules: Rules) -> Self {
        [Self::Crossword, Self::Deduce].into_iter().find(|sheet| sheet.rules() == rules).unwrap_or(Self::Hunt)
    }

    /// The rules that the sheet is played by.
    #[doc(hidden)]
    pub fn rules(self) -> Rules {
        match self {
            Self::Crossword => Rules::Solve,
            Self::Hunt => Rules::Hunt,
            Self::Deduce => Rules::Deduce,
        }
    }
}

/// Prints puzzles. The same puzzles, settings and fonts give the same bytes.
///
/// ```
/// use crosshunt_formats::{Key, Paper, Printer, PuzzleFile};
///
/// let file = PuzzleFile::read(b"Title: Pets\n\n\nCAT\n\n\nA1. It purrs ~ CAT\n")?;
/// let printer = Printer::new().paper(Paper::Letter).key(Key::Without);
///
/// let worksheet = printer.pdf(&[file.puzzle().clone()])?;
/// assert!(worksheet.bytes().starts_with(b"%PDF"));
/// let picture = printer.svg(file.puzzle())?;
/// assert!(picture.bytes().starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Printer {
    paper: Paper,
    key: Key,
    sheet: Sheet,
    handout: Handout,
    large_print: bool,
    with_clues: bool,
    font: Option<Vec<u8>>,
    spare_fonts: Vec<Arc<Vec<u8>>>,
    qr_codes: Vec<Vec<Vec<bool>>>,
    lacks_answers: bool,
}

impl Printer {
    /// A printer of crosswords with their keys, on A4.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the paper.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets whether the answers are printed.
    #[must_use]
    pub fn key(self, key: Key) -> Self {
        Self { key, ..self }
    }

    /// Sets the game.
    #[must_use]
    pub fn sheet(self, sheet: Sheet) -> Self {
        Self { sheet, ..self }
    }

    /// Lists all the answers in a box. Those without a clue are listed in any case.
    #[must_use]
    pub fn word_bank(self, word_bank: bool) -> Self {
        Self { handout: Handout { word_bank, ..self.handout }, ..self }
    }

    /// Puts the title and the clues in a picture, which is otherwise the grid alone.
    #[must_use]
    pub fn with_clues(self, with_clues: bool) -> Self {
        Self { with_clues, ..self }
    }

    /// Uses clues of 16 points or more, and the largest squares that fit.
    #[must_use]
    pub fn large_print(self, large_print: bool) -> Self {
        Self { large_print, ..self }
    }

    /// Prints with this TrueType or OpenType font. What it lacks comes from the built-in font, and what
    /// that lacks from the system's fonts.
    #[must_use]
    pub fn font(self, font: Option<Vec<u8>>) -> Self {
        Self { font, ..self }
    }

    /// Adds a font to borrow from before the system's, for a host that has none.
    #[doc(hidden)]
    #[must_use]
    pub fn spare_font(mut self, font: Vec<u8>) -> Self {
        self.spare_fonts.push(Arc::new(font));
        self
    }

    /// Gives each puzzle of a PDF a QR code for its pupil's sheet. Each is rows of dots, which are true where black.
    #[doc(hidden)]
    #[must_use]
    pub fn qr_codes(self, qr_codes: Vec<Vec<Vec<bool>>>) -> Self {
        Self { qr_codes, ..self }
    }

    /// The characters that its sheets may need for this puzzle, and that no font has.
    ///
    /// # Errors
    /// The puzzle has too much text, or the font cannot be read.
    #[doc(hidden)]
    pub fn lacking_characters(&self, puzzle: &Puzzle) -> Result<String, WriteError> {
        let answers: String = puzzle.entries().iter().map(|entry| puzzle.answer(entry)).collect();
        let in_grid = self.handout.cased(answers);
        let mut fonts = self.fonts_for(puzzle)?;
        fonts.cover(&(in_grid + &self.handout.wording().of_any_sheet()));
        Ok(fonts.missing().collect())
    }

    /// The pages that [`Self::pdf`] has.
    ///
    /// # Errors
    /// There is no puzzle, one does not suit the sheet, or the font cannot be read.
    #[doc(hidden)]
    pub fn pages(&self, puzzles: &[Puzzle]) -> Result<PageImages, WriteError> {
        let shaper = self.shaper(puzzles)?;
        let (sheets, warnings) = self.sheets(puzzles)?;
        let pages = sheets.iter().flat_map(|content| self.lay_out(content, Medium::Pdf, &shaper).0).collect();
        Ok(PageImages { pages, warnings })
    }

    /// A PDF of the puzzles, numbered if there are several, with their keys at the end.
    ///
    /// # Errors
    /// There is no puzzle, one does not suit the sheet, the font cannot be read, or a character cannot be printed.
    pub fn pdf(&self, puzzles: &[Puzzle]) -> Result<Written, WriteError> {
        let PageImages { pages, warnings } = self.pages(puzzles)?;
        Ok(Written { bytes: pdf::render(&pages, puzzles[0].title())?, warnings })
    }

    /// The same sheets as a Word document.
    pub(crate) fn docx(&self, puzzles: &[Puzzle]) -> Result<Written, WriteError> {
        let shaper = self.shaper(puzzles)?;
        let (sheets, mut warnings) = self.sheets(puzzles)?;
        if puzzles[0].squares().iter().any(|(_, square)| square.is_circled()) {
            warnings.push("a table cannot hold circles, so those squares are shaded".to_owned());
        }
        if !self.qr_codes.is_empty() {
            warnings.push("the QR code is in the PDF, but not in this document".to_owned());
        }
        let with_sizes = |content| {
            let (_, sizes) = self.lay_out(&content, Medium::WordProcessor, &shaper);
            (content, sizes)
        };
        let sheets: Vec<_> = sheets.into_iter().map(with_sizes).collect();
        Ok(Written { bytes: docx::render(&sheets, self.paper, self.handout.language, &shaper)?, warnings })
    }

    /// An SVG of the grid. It is solved if the key is [`Key::Only`], and otherwise empty.
    ///
    /// # Errors
    /// The puzzle does not suit the sheet, or the font cannot be read.
    pub fn svg(&self, puzzle: &Puzzle) -> Result<Written, WriteError> {
        let (drawing, warnings) = self.picture(puzzle)?;
        Ok(Written { bytes: svg::render(&drawing, puzzle.title()).into_bytes(), warnings })
    }

    /// The same picture as a PNG.
    pub(crate) fn png(&self, puzzle: &Puzzle) -> Result<Written, WriteError> {
        let (drawing, warnings) = self.picture(puzzle)?;
        Ok(Written { bytes: png::render(&drawing)?, warnings })
    }

    /// This printer with a handout's settings. It keeps a word bank that it was already asked for.
    #[doc(hidden)]
    #[must_use]
    pub fn with_handout(&self, handout: &Handout) -> Self {
        let word_bank = handout.word_bank || self.handout.word_bank;
        Self { handout: handout.clone(), ..self.clone() }.word_bank(word_bank)
    }

    pub(crate) fn rules(&self) -> Rules {
        self.sheet.rules()
    }

    /// This printer for a puzzle whose answers are not known, if what it prints needs none.
    pub(crate) fn without_answers(&self, is_picture: bool) -> Option<Self> {
        let needs_answers = match self.key {
            Key::With => !is_picture,
            Key::Without => false,
            Key::Only => true,
        };
        let is_possible = !needs_answers && self.sheet == Sheet::Crossword && !self.handout.word_bank;
        is_possible.then(|| Self { lacks_answers: true, ..self.clone() })
    }

    fn picture(&self, puzzle: &Puzzle) -> Result<(Drawing, Vec<String>), WriteError> {
        let puzzles = std::slice::from_ref(puzzle);
        let shaper = self.shaper(puzzles)?;
        let key = if self.key == Key::Only { Key::Only } else { Key::Without };
        let (sheets, warnings) = self.clone().key(key).sheets(puzzles)?;
        Ok(if self.with_clues {
            (slide::with_clues(&sheets[0], &shaper), warnings)
        } else {
            (slide::grid_alone(&sheets[0].picture, &shaper), Vec::new())
        })
    }

    /// A shaper with fonts for the first puzzle, whose words the others share.
    fn shaper(&self, puzzles: &[Puzzle]) -> Result<Shaper, WriteError> {
        let puzzle = puzzles.first().ok_or_else(|| WriteError::new("there is no puzzle to print"))?;
        self.fonts_for(puzzle).map(Shaper::new)
    }

    fn fonts_for(&self, puzzle: &Puzzle) -> Result<Fonts, WriteError> {
        let mut text = [puzzle.title(), puzzle.author(), puzzle.copyright(), puzzle.notes()].concat();
        text += &self.handout.instructions;
        text.extend(puzzle.entries().iter().map(|entry| puzzle.written_answer(entry) + entry.clue().text()));
        if text.len() > MAX_TEXT_BYTES {
            let limit = MAX_TEXT_BYTES / 1000;
            return Err(WriteError::new(format_args!(
                "its clues and notes pass the limit of {limit} KB for printing"
            )));
        }
        let mut fonts = Fonts::new(self.font.as_deref(), &self.spare_fonts, self.handout.language)?;
        fonts.cover(&crosshunt_core::text::composed(&text));
        Ok(fonts)
    }

    /// What each sheet says, with the keys at the end, and the warnings about them.
    fn sheets(&self, puzzles: &[Puzzle]) -> Result<(Vec<Content>, Vec<String>), WriteError> {
        let parts: &[Part] = match self.key {
            Key::With => &[Part::Puzzle, Part::Answers],
            Key::Without => &[Part::Puzzle],
            Key::Only => &[Part::Answers],
        };
        let prepared = |puzzle| self.sheet.rules().prepare(puzzle).map_err(WriteError::new);
        let puzzles: Vec<_> = puzzles.iter().map(prepared).collect::<Result<_, _>>()?;
        let wording = self.handout.wording();

        let mut sheets = Vec::new();
        for &part in parts {
            for (number, puzzle) in (1..).zip(&puzzles) {
                let mut content = Content::new(puzzle, self.sheet, part, &self.handout);
                content.corner.extend((puzzles.len() > 1).then(|| wording.with("No. {0}", number)));
                content.word_bank.take_if(|_| self.lacks_answers);
                if part == Part::Puzzle {
                    content.qr_code = self.qr_codes.get(number - 1).cloned().unwrap_or_default();
                }
                sheets.push(content);
            }
        }
        let bank_warning = sheets[0].word_bank.as_ref().and_then(|_| self.handout.bank_warning(&puzzles[0]));
        Ok((sheets, bank_warning.into_iter().chain(wording.warning()).collect()))
    }

    fn lay_out(&self, content: &Content, medium: Medium, shaper: &Shaper) -> (Vec<Drawing>, typeset::Sizes) {
        let choices = if self.large_print { typeset::LARGE } else { typeset::USUAL };
        typeset::lay_out(content, self.paper, medium, choices, shaper)
    }
}
