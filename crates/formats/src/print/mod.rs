//! Worksheets. A puzzle becomes the `content` of a sheet, that is `typeset` as a `drawing` of plain
//! shapes, and the drawing becomes a PDF or an SVG.

mod columns;
mod content;
mod crossword;
mod drawing;
mod fonts;
mod grid;
mod hunt;
mod pages;
mod pdf;
mod settings;
mod square;
mod svg;
mod typeset;
mod word_bank;

use crosshunt_core::Puzzle;

use crate::{WriteError, Written};
use fonts::Fonts;
use grid::Picture;
pub use settings::{Key, Paper, Sheet};

/// Prints puzzles. The same puzzles and settings give the same bytes.
#[derive(Clone, Debug, Default)]
pub struct Printer {
    paper: Paper,
    key: Key,
    sheet: Sheet,
    word_bank: bool,
    large_print: bool,
    font: Option<Vec<u8>>,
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
        Self { word_bank, ..self }
    }

    /// Uses clues of 16 points or more, and the largest squares that fit.
    #[must_use]
    pub fn large_print(self, large_print: bool) -> Self {
        Self { large_print, ..self }
    }

    /// Prints with this TrueType or OpenType font, and with the built-in one where it lacks a character.
    #[must_use]
    pub fn font(self, font: Option<Vec<u8>>) -> Self {
        Self { font, ..self }
    }

    /// A PDF of the puzzles, numbered if there are several, with their keys at the end.
    ///
    /// # Errors
    /// There is no puzzle, the font cannot be read, or a character cannot be printed.
    pub fn pdf(&self, puzzles: &[Puzzle]) -> Result<Written, WriteError> {
        let fonts = Fonts::new(self.font.as_deref())?;
        let (mut pages, mut warnings) = (Vec::new(), Vec::new());
        let parts: &[bool] = match self.key {
            Key::With => &[false, true],
            Key::Without => &[false],
            Key::Only => &[true],
        };
        for &is_key in parts {
            for (number, puzzle) in (1..).zip(puzzles) {
                let mut content = match self.sheet {
                    Sheet::Crossword => crossword::content(puzzle, is_key, self.word_bank, &mut warnings),
                    Sheet::Hunt => hunt::content(puzzle, is_key, self.word_bank),
                };
                content.corner.extend((puzzles.len() > 1).then(|| format!("No. {number}")));
                pages.extend(typeset::lay_out(&content, self.paper, self.large_print, &fonts));
            }
        }
        warnings.dedup();
        let title = puzzles.first().ok_or_else(|| WriteError::new("there is no puzzle to print"))?.title();
        Ok(Written { bytes: pdf::render(&pages, title, &fonts)?, warnings })
    }

    /// An SVG of the grid alone. It is solved if the key is [`Key::Only`], and otherwise empty.
    ///
    /// # Errors
    /// The font cannot be read.
    pub fn svg(&self, puzzle: &Puzzle) -> Result<Written, WriteError> {
        const SQUARE: f32 = 32.0;
        const MARGIN: f32 = 4.0;
        let picture = match self.sheet {
            Sheet::Crossword => Picture::crossword(puzzle, self.key == Key::Only),
            Sheet::Hunt => hunt::content(puzzle, self.key == Key::Only, false).picture,
        };
        let [cols, rows] = picture.extent();
        let mut drawing = drawing::Drawing::new(cols * SQUARE + 2.0 * MARGIN, rows * SQUARE + 2.0 * MARGIN);
        picture.draw(&mut drawing, [MARGIN; 2], SQUARE, &Fonts::new(self.font.as_deref())?);
        Ok(Written { bytes: svg::render(&drawing, puzzle.title()).into_bytes(), warnings: Vec::new() })
    }
}
