//! The [`Printer`]: its settings, and the steps from puzzles to each kind of file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crosshunt_core::Puzzle;
use crosshunt_core::word_bank::Listed;
use crosshunt_files::{
    Assignment, Handout, MAX_TEXT_IN_COPIES, Paper, PuzzleFile, Sheet, Wording, WriteError, Written,
};

use crate::art::{self, Gallery};
use crate::content::Content;
use crate::drawing::Drawing;
use crate::fonts::Fonts;
use crate::text::Shaper;
use crate::typeset::{self, Medium};
use crate::{PageImages, docx, key_sheet, manuscript, pdf, png, pupils_sheet, slide, svg};

/// The most that is printed of one puzzle's title, notes and clues, which is some dozens of pages.
const MAX_TEXT_BYTES: usize = 200_000;

/// Whether to print the answers. A manuscript has them whichever is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// The puzzle, and its answers on a page of their own.
    With,
    /// The puzzle alone.
    Without,
    /// The answers alone.
    Only,
    /// The puzzle alone, with its answers in a second file, which `Exporter::write_key` writes.
    #[default]
    Apart,
}

impl Key {
    /// The name of the key that goes beside a file: `week4-key.pdf` for `week4.pdf`.
    pub fn name_beside(name: impl AsRef<Path>) -> PathBuf {
        let name = name.as_ref();
        let mut beside = name.file_stem().unwrap_or_default().to_owned();
        beside.push("-key.");
        beside.push(name.extension().unwrap_or_default());
        name.with_file_name(beside)
    }
}

/// Prints puzzles. The same puzzles, settings and fonts give the same bytes.
///
/// ```
/// # use crosshunt_files::{Paper, PuzzleFile};
/// # use crosshunt_paper::{Key, Printer};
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
    handout: Handout,
    key: Key,
    with_clues: bool,
    font: Option<Vec<u8>>,
    spare_fonts: Vec<Arc<Vec<u8>>>,
    spare_pictures: HashMap<String, String>,
    qr_codes: Vec<Vec<Vec<bool>>>,
}

impl Printer {
    /// A printer of pupils' crosswords, on A4.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes on each setting of a handout that is not the default.
    #[must_use]
    pub fn handout(self, handout: Handout) -> Self {
        Self { handout: handout.or(self.handout), ..self }
    }

    /// Sets [`Handout::paper`].
    #[must_use]
    pub fn paper(mut self, paper: Paper) -> Self {
        self.handout.paper = paper;
        self
    }

    /// Sets whether the answers are printed.
    #[must_use]
    pub fn key(self, key: Key) -> Self {
        Self { key, ..self }
    }

    /// What was set by [`Self::key`].
    pub fn chosen_key(&self) -> Key {
        self.key
    }

    /// Sets [`Handout::sheet`].
    #[must_use]
    pub fn sheet(mut self, sheet: Sheet) -> Self {
        self.handout.sheet = Some(sheet);
        self
    }

    /// Sets [`Handout::word_bank`].
    #[must_use]
    pub fn word_bank(mut self, word_bank: bool) -> Self {
        self.handout.word_bank = word_bank;
        self
    }

    /// Puts the title and the clues in a picture, which is otherwise the grid alone.
    #[must_use]
    pub fn with_clues(self, with_clues: bool) -> Self {
        Self { with_clues, ..self }
    }

    /// Sets [`Handout::large_print`].
    #[must_use]
    pub fn large_print(mut self, large_print: bool) -> Self {
        self.handout.large_print = large_print;
        self
    }

    /// Prints with this TrueType or OpenType font. What it lacks comes from the built-in font, and what
    /// that lacks from the system's fonts.
    #[must_use]
    pub fn font(self, font: Option<Vec<u8>>) -> Self {
        Self { font, ..self }
    }

    /// A PDF of the puzzles, numbered if there are several. With [`Key::With`], their keys are at the end.
    ///
    /// # Errors
    /// There is no puzzle, one does not suit the sheet, the font cannot be read, or a character cannot be printed.
    pub fn pdf(&self, puzzles: &[Puzzle]) -> Result<Written, WriteError> {
        self.write_pdf(&puzzles.iter().cloned().map(PuzzleFile::new).collect::<Vec<_>>())
    }

    /// An SVG of the grid. It is solved for a manuscript or if the key is [`Key::Only`], and otherwise empty.
    ///
    /// # Errors
    /// The puzzle does not suit the sheet, or the font cannot be read.
    pub fn svg(&self, puzzle: &Puzzle) -> Result<Written, WriteError> {
        self.write_svg(&PuzzleFile::new(puzzle.clone()))
    }

    fn picture(&self, file: &PuzzleFile) -> Result<(Drawing, Vec<String>), WriteError> {
        let key = if self.key == Key::Only { Key::Only } else { Key::Without };
        let Sheets { contents, shaper, warnings } = self.sheets(std::slice::from_ref(file), key)?;
        Ok(if self.with_clues {
            (slide::with_clues(&contents[0], &shaper), warnings)
        } else {
            (slide::grid_alone(&contents[0].grid_and_boxes(), &shaper), Vec::new())
        })
    }

    fn assign(&self, file: &PuzzleFile) -> Assignment {
        let mut on_paper = self.handout.clone();
        let sheet = on_paper.sheet_on_paper();
        on_paper.rules = Some(sheet.rules());
        if sheet == Sheet::Manuscript {
            // An editor sees the puzzle as its author made it.
            (on_paper.given, on_paper.lower_case, on_paper.word_bank) = (None, false, false);
        }
        if matches!(sheet, Sheet::Newspaper | Sheet::Manuscript) {
            // No word is listed for want of a clue, nor is any letter shown to settle where it goes.
            let puzzle = file.puzzle().clone().with_listed(Listed::Nothing);
            return Assignment::new(&on_paper, &file.with_version(puzzle));
        }
        Assignment::new(&on_paper, file)
    }

    pub(crate) fn is_for_manuscript(&self) -> bool {
        self.handout.sheet_on_paper() == Sheet::Manuscript
    }

    fn fonts_for(&self, assignment: &Assignment, copies: usize) -> Result<Fonts, WriteError> {
        let (puzzle, handout) = (assignment.file().puzzle(), assignment.handout());
        let mut text = [puzzle.title(), puzzle.author(), puzzle.copyright(), puzzle.notes()].concat();
        text += &handout.instructions;
        text += &handout.message.to_uppercase();
        if self.is_for_manuscript() {
            text += &self.handout.contact;
            text.extend(assignment.file().clue_explanations().iter().map(|(_, it)| it.as_str()));
        }
        let mut gallery = Gallery::new(&self.spare_pictures);
        for entry in puzzle.entries() {
            let clue = entry.clue().text();
            text.extend([
                puzzle.written_answer(entry).as_str(),
                gallery.split(clue).map_or(clue, |(_, rest)| rest),
            ]);
        }
        if text.len() > MAX_TEXT_BYTES {
            let limit = MAX_TEXT_BYTES / 1000;
            return Err(WriteError::new(format_args!(
                "its clues and notes pass the limit of {limit} KB for printing"
            )));
        }
        if text.len() * copies > MAX_TEXT_IN_COPIES {
            let (limit, most) = (MAX_TEXT_IN_COPIES / 1_000_000, MAX_TEXT_IN_COPIES / text.len());
            return Err(WriteError::new(format_args!(
                "{copies} copies of its clues pass the limit of {limit} MB for printing, so print {most} at a time"
            )));
        }
        let mut fonts = Fonts::new(self.font.as_deref(), &self.spare_fonts, handout.language)?;
        fonts.cover(&crosshunt_core::text::composed(&text));
        Ok(fonts)
    }

    fn sheets(&self, copies: &[PuzzleFile], key: Key) -> Result<Sheets, WriteError> {
        let assignments: Vec<_> = copies.iter().map(|copy| self.assign(copy)).collect();
        let first = assignments.first().ok_or_else(|| WriteError::new("there is no puzzle to print"))?;
        // A manuscript is its own key.
        let key = if self.is_for_manuscript() { Key::Only } else { key };
        let (has_puzzles, has_keys) = (key != Key::Only, matches!(key, Key::With | Key::Only));
        let Handout { word_bank, given, ref message, .. } = self.handout;
        if has_keys || word_bank || given.is_some() || !message.is_empty() || !first.rules().takes_guesses() {
            first.file().require_answers()?;
        }
        // The other copies have the words of the first.
        let shaper = Shaper::new(self.fonts_for(first, copies.len())?);
        let wording = Wording::of(first.handout().language);

        let gallery = &mut Gallery::new(&self.spare_pictures);
        let (mut puzzles, mut keys) = (Vec::new(), Vec::new());
        for (index, assignment) in assignments.iter().enumerate() {
            let game = assignment.game().map_err(WriteError::new)?;
            let finished = |mut content: Content| {
                content.corner.extend((copies.len() > 1).then(|| wording.with("No. {0}", index + 1)));
                Content { is_right_to_left: wording.is_right_to_left(game.puzzle()), ..content }
            };
            if has_puzzles {
                let qr_code = self.qr_codes.get(index).cloned().unwrap_or_default();
                puzzles.push(finished(Content {
                    qr_code,
                    ..pupils_sheet::compose(assignment.seen_by_pupil(&game), gallery)
                }));
            }
            if self.is_for_manuscript() {
                keys.push(finished(manuscript::compose(assignment, &game, &self.handout.contact, gallery)));
            } else if has_keys {
                keys.push(finished(key_sheet::compose(&game, assignment.handout(), gallery)));
            }
        }
        let mut for_author = if has_puzzles { first.warnings() } else { Vec::new() };
        if self.is_for_manuscript() {
            for_author.extend(manuscript::warning_of_unclued(first.file().puzzle()));
        }
        puzzles.append(&mut keys);
        Ok(Sheets {
            contents: puzzles,
            shaper,
            warnings: for_author.into_iter().chain(wording.warning()).collect(),
        })
    }

    /// The pages of one puzzle of a booklet, with what set their text, and the warnings.
    pub(crate) fn numbered_pages(
        &self,
        file: &PuzzleFile,
        key: Key,
        number: usize,
    ) -> Result<(Vec<Drawing>, Shaper, Vec<String>), WriteError> {
        let Sheets { mut contents, shaper, warnings } = self.sheets(std::slice::from_ref(file), key)?;
        contents[0].corner.push(Wording::of(self.assign(file).handout().language).with("No. {0}", number));
        Ok((self.lay_out(&contents[0], Medium::Pdf, &shaper).0, shaper, warnings))
    }

    pub(crate) fn chosen_handout(&self) -> &Handout {
        &self.handout
    }

    fn lay_out(&self, content: &Content, medium: Medium, shaper: &Shaper) -> (Vec<Drawing>, typeset::Sizes) {
        typeset::lay_out(content, self.handout.paper, medium, self.handout.large_print, shaper)
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Printer {
    /// Adds a font to borrow from before the system's, for a host that has none.
    #[must_use]
    pub fn spare_font(mut self, font: Vec<u8>) -> Self {
        self.spare_fonts.push(Arc::new(font));
        self
    }

    /// Adds the SVG of an emoji, for a host that has none built in.
    #[must_use]
    pub fn spare_picture(mut self, emoji: String, svg: String) -> Self {
        self.spare_pictures.insert(emoji, svg);
        self
    }

    /// The emoji that are a puzzle's clues, as [`Self::spare_picture`] takes them.
    pub fn pictures_in(puzzle: &Puzzle) -> Vec<String> {
        puzzle
            .entries()
            .iter()
            .filter_map(|entry| art::emoji_in(entry.clue().text()))
            .flat_map(|(emoji, _)| emoji)
            .collect()
    }

    /// Gives each puzzle of a PDF a QR code for its pupil's sheet. Each is rows of dots, which are true where black.
    #[must_use]
    pub fn qr_codes(self, qr_codes: Vec<Vec<Vec<bool>>>) -> Self {
        Self { qr_codes, ..self }
    }

    /// The characters that its sheets may need for this puzzle, and that no font has.
    ///
    /// # Errors
    /// The puzzle has too much text, or the font cannot be read.
    pub fn lacking_characters(&self, file: &PuzzleFile) -> Result<String, WriteError> {
        let assignment = self.assign(file);
        let (puzzle, handout) = (assignment.file().puzzle(), assignment.handout());
        let answers: String = puzzle.entries().iter().map(|entry| puzzle.answer(entry)).collect();
        let mut fonts = self.fonts_for(&assignment, 1)?;
        fonts.cover(&(handout.cased(answers) + &Wording::of(handout.language).of_any_sheet()));
        Ok(fonts.missing().collect())
    }

    /// The pages that a PDF of these copies has.
    ///
    /// # Errors
    /// There is no puzzle, one does not suit the sheet, or the font cannot be read.
    pub fn pages(&self, copies: &[PuzzleFile]) -> Result<PageImages, WriteError> {
        let Sheets { contents, shaper, warnings } = self.sheets(copies, self.key)?;
        let pages =
            contents.iter().flat_map(|content| self.lay_out(content, Medium::Pdf, &shaper).0).collect();
        Ok(PageImages { pages, warnings })
    }

    pub fn write_pdf(&self, copies: &[PuzzleFile]) -> Result<Written, WriteError> {
        let PageImages { pages, warnings } = self.pages(copies)?;
        Ok(Written::new(pdf::render(&pages, copies[0].puzzle().title())?, warnings))
    }

    pub fn write_docx(&self, copies: &[PuzzleFile]) -> Result<Written, WriteError> {
        let Sheets { contents, shaper, mut warnings } = self.sheets(copies, self.key)?;
        if copies[0].puzzle().squares().iter().any(|(_, square)| square.is_circled()) {
            warnings.push("a table cannot hold circles, so those squares are shaded".to_owned());
        }
        if contents.iter().any(|content| !content.qr_code.is_empty()) {
            warnings.push("the QR code is in the PDF, but not in this document".to_owned());
        }
        let with_sizes = |content| {
            let (_, sizes) = self.lay_out(&content, Medium::WordProcessor, &shaper);
            (content, sizes)
        };
        let sheets: Vec<_> = contents.into_iter().map(with_sizes).collect();
        let Handout { paper, language, .. } = *self.assign(&copies[0]).handout();
        Ok(Written::new(docx::render(&sheets, paper, language, &shaper)?, warnings))
    }

    pub fn write_svg(&self, file: &PuzzleFile) -> Result<Written, WriteError> {
        let (drawing, warnings) = self.picture(file)?;
        Ok(Written::new(svg::render(&drawing, file.puzzle().title()).into_bytes(), warnings))
    }

    pub fn write_png(&self, file: &PuzzleFile) -> Result<Written, WriteError> {
        let (drawing, warnings) = self.picture(file)?;
        Ok(Written::new(png::render(&drawing)?, warnings))
    }
}

/// What each sheet says, with any keys at the end.
struct Sheets {
    contents: Vec<Content>,
    shaper: Shaper,
    warnings: Vec<String>,
}
