//! Worksheets. A puzzle becomes the `content` of a sheet, that is `typeset` as a `drawing` of plain
//! shapes, and the drawing becomes a PDF or an SVG.

mod columns;
mod content;
mod drawing;
mod fonts;
mod grid;
mod pages;
mod pdf;
mod svg;
mod typeset;

use crosshunt_core::{Puzzle, Rules};

use crate::presentation::WordBank;
use crate::{WriteError, Written};
use content::{Content, Part};
use drawing::Drawing;
use fonts::Fonts;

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

/// Prints puzzles. The same puzzles and settings give the same bytes.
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
    word_bank: bool,
    large_print: bool,
    font: Option<Vec<u8>>,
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
    /// There is no puzzle, one does not suit the sheet, the font cannot be read, or a character cannot be printed.
    pub fn pdf(&self, puzzles: &[Puzzle]) -> Result<Written, WriteError> {
        let fonts = Fonts::new(self.font.as_deref())?;
        let first = puzzles.first().ok_or_else(|| WriteError::new("there is no puzzle to print"))?;
        let parts: &[Part] = match self.key {
            Key::With => &[Part::Puzzle, Part::Answers],
            Key::Without => &[Part::Puzzle],
            Key::Only => &[Part::Answers],
        };
        let sizes = if self.large_print { typeset::LARGE } else { typeset::USUAL };

        let puzzles: Vec<_> = puzzles.iter().map(|puzzle| self.prepared(puzzle)).collect::<Result<_, _>>()?;

        let mut pages = Vec::new();
        let mut warnings = Vec::new();
        for &part in parts {
            for (number, puzzle) in (1..).zip(&puzzles) {
                let mut content = self.content(puzzle, part);
                if puzzles.len() > 1 {
                    content.corner.push(format!("No. {number}"));
                }
                pages.extend(typeset::lay_out(&content, self.paper, sizes, &fonts));
                warnings.extend(content.word_bank.warning);
            }
        }
        warnings.dedup();
        Ok(Written { bytes: pdf::render(&pages, first.title(), &fonts)?, warnings })
    }

    /// An SVG of the grid alone. It is solved if the key is [`Key::Only`], and otherwise empty.
    ///
    /// # Errors
    /// The puzzle does not suit the sheet, or the font cannot be read.
    pub fn svg(&self, puzzle: &Puzzle) -> Result<Written, WriteError> {
        const SQUARE: f32 = 32.0;
        const MARGIN: f32 = 4.0;
        let fonts = Fonts::new(self.font.as_deref())?;
        let part = if self.key == Key::Only { Part::Answers } else { Part::Puzzle };
        let puzzle = self.prepared(puzzle)?;
        let picture = self.content(&puzzle, part).picture;
        let [cols, rows] = picture.extent();
        let mut drawing = Drawing::new(cols * SQUARE + 2.0 * MARGIN, rows * SQUARE + 2.0 * MARGIN);
        picture.draw(&mut drawing, [MARGIN; 2], SQUARE, &fonts);
        Ok(Written { bytes: svg::render(&drawing, puzzle.title()).into_bytes(), warnings: Vec::new() })
    }

    /// This printer for a puzzle whose answers are not known, if what it prints needs none.
    pub(crate) fn without_answers(&self, is_grid_alone: bool) -> Option<Self> {
        let needs_answers = match self.key {
            Key::With => !is_grid_alone,
            Key::Without => false,
            Key::Only => true,
        };
        let is_possible = !needs_answers && self.sheet == Sheet::Crossword && !self.word_bank;
        is_possible.then(|| Self { lacks_answers: true, ..self.clone() })
    }

    fn prepared(&self, puzzle: &Puzzle) -> Result<Puzzle, WriteError> {
        self.sheet.rules().prepare(puzzle).map_err(WriteError::new)
    }

    fn content<'a>(&self, puzzle: &'a Puzzle, part: Part) -> Content<'a> {
        let mut content = match (self.sheet, part) {
            (Sheet::Crossword, Part::Puzzle) => Content::crossword(puzzle),
            (Sheet::Crossword, Part::Answers) => Content::answer_key(puzzle),
            (Sheet::Hunt, Part::Puzzle) => Content::hunt_player(puzzle),
            (Sheet::Hunt, Part::Answers) => Content::hunt_caller(puzzle),
            (Sheet::Deduce, Part::Puzzle) => Content::deduce(puzzle),
            (Sheet::Deduce, Part::Answers) => Content::deduce_key(puzzle),
        };
        if self.word_bank && part == Part::Puzzle {
            content.word_bank = WordBank::of_all(puzzle);
        }
        if self.lacks_answers {
            content.word_bank = WordBank::default();
        }
        content
    }
}
