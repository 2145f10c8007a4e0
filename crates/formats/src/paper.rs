//! What an [`Exporter`] does for the kinds of file that are printed.

use crosshunt_core::Puzzle;

use crate::{Exporter, FileKind, Key, Printer, PuzzleFile, WriteError, Written};

#[derive(Clone, Debug, Default)]
pub(crate) struct Printing {
    printer: Printer,
    other_copies: Vec<Puzzle>,
}

impl FileKind {
    /// Whether it has pages, and so can hold class copies and a key.
    pub fn has_pages(self) -> bool {
        matches!(self, Self::Pdf | Self::Docx)
    }

    /// Whether this choice puts its key in a second file.
    pub fn has_key_beside(self, key: Key) -> bool {
        key == Key::Apart && self.has_pages()
    }
}

impl Exporter {
    /// Sets how sheets and pictures are printed.
    #[must_use]
    pub fn printer(mut self, printer: Printer) -> Self {
        self.printing.printer = printer;
        self
    }

    /// Sets the puzzles that follow the first on paper, such as other layouts of the same words.
    #[must_use]
    pub fn other_copies(mut self, puzzles: Vec<Puzzle>) -> Self {
        self.printing.other_copies = puzzles;
        self
    }

    /// Writes the key that goes [beside](Key::name_beside) a file, if [it has one](FileKind::has_key_beside) and
    /// the puzzle has answers.
    ///
    /// # Errors
    /// As for [`Self::write`].
    pub fn write_key(&self, file: &PuzzleFile, kind: FileKind) -> Result<Option<Written>, WriteError> {
        let printer = &self.printing.printer;
        let has_one = kind.has_key_beside(printer.chosen_key()) && file.require_answers().is_ok();
        has_one.then(|| self.clone().printer(printer.clone().key(Key::Only)).print(file, kind)).transpose()
    }

    pub(crate) fn print(&self, file: &PuzzleFile, kind: FileKind) -> Result<Written, WriteError> {
        let printer = self.printing.printer.clone().handout(self.handout.clone());
        let other_copies = self.printing.other_copies.iter().map(|copy| file.unstarted(copy.clone()));
        let copies: Vec<_> = std::iter::once(file.clone()).chain(other_copies).collect();
        match kind {
            FileKind::Svg => printer.write_svg(file),
            FileKind::Png => printer.write_png(file),
            FileKind::Docx => printer.write_docx(&copies),
            _ => printer.write_pdf(&copies),
        }
    }
}
