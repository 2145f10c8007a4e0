//! Several puzzles in one PDF with page numbers, each with settings of its own.

use crosshunt_files::{Handout, PuzzleFile, WriteError, Written};

use crate::drawing::{Anchor, Drawing};
use crate::pages::MARGIN;
use crate::text::{Shaper, TextStyle};
use crate::{Key, Printer, pdf};

/// Puzzles to be printed as one file.
///
/// ```
/// # use crosshunt_files::PuzzleFile;
/// # use crosshunt_paper::{Booklet, Key, Printer};
/// let file = PuzzleFile::read(b"Title: Pets\n\n\nCAT\n\n\nA1. It purrs ~ CAT\n")?;
/// let booklet = Booklet::new().puzzle(file.clone(), Printer::new()).puzzle(file, Printer::new().word_bank(true));
/// let (for_pupils, keys) = (booklet.pdf(Key::Apart)?, booklet.pdf(Key::Only)?);
/// assert_ne!(for_pupils.bytes(), keys.bytes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Booklet(Vec<(PuzzleFile, Printer)>);

impl Booklet {
    /// The most puzzles in one.
    pub const MAX_PUZZLES: usize = 200;

    /// One with no puzzles yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle, as a printer would print it but on the paper of the first.
    #[must_use]
    pub fn puzzle(mut self, file: PuzzleFile, printer: Printer) -> Self {
        let paper = self.0.first().map(|(_, first)| first.chosen_handout().paper);
        let Handout { paper: own, .. } = *printer.chosen_handout();
        self.0.push((file, printer.paper(paper.unwrap_or(own))));
        self
    }

    /// The pupils' sheets, the keys, or with [`Key::With`] the one after the other. A sheet and its key have the same number.
    ///
    /// # Errors
    /// There is no puzzle or there are too many, or as for [`Printer::pdf`].
    pub fn pdf(&self, key: Key) -> Result<Written, WriteError> {
        if !(1..=Self::MAX_PUZZLES).contains(&self.0.len()) {
            return Err(WriteError::new(format_args!(
                "a booklet has from 1 to {} puzzles",
                Self::MAX_PUZZLES
            )));
        }
        let parts: &[Key] = match key {
            Key::With => &[Key::Without, Key::Only],
            Key::Only => &[Key::Only],
            _ => &[Key::Without],
        };
        let (mut pages, mut warnings) = (Vec::new(), Vec::new());
        for &part in parts {
            for (number, (file, printer)) in (1..).zip(&self.0) {
                if key == Key::With && part == Key::Only && printer.is_for_manuscript() {
                    continue;
                }
                let named = |text: &dyn std::fmt::Display| format!("puzzle {number}: {text}");
                let (drawings, shaper, its_warnings) = printer
                    .numbered_pages(file, part, number)
                    .map_err(|error| WriteError::new(named(&error)))?;
                for mut page in drawings {
                    add_number(&mut page, pages.len() + 1, &shaper);
                    pages.push(page);
                }
                warnings.extend(its_warnings.iter().map(|warning| named(warning)));
            }
        }
        Ok(Written::new(pdf::render(&pages, "Puzzles")?, warnings))
    }
}

fn add_number(page: &mut Drawing, number: usize, shaper: &Shaper) {
    let at = [page.width / 2.0, page.height - 0.6 * MARGIN];
    page.text(at, Anchor::Middle, shaper.line(&number.to_string(), TextStyle::plain(10.0)));
}
