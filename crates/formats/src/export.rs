//! Which kind of file a name means, and writing a puzzle as any kind.

use std::path::Path;
#[cfg(feature = "paper")]
use std::path::PathBuf;

#[cfg(feature = "paper")]
use crosshunt_core::Puzzle;
use crosshunt_core::Rules;

use crate::{Format, Given, Handout, PuzzleFile, WriteError, Written};
#[cfg(feature = "paper")]
use crate::{Key, Printer};

/// A kind of file that an [`Exporter`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// A file that can be read back as a puzzle.
    Puzzle(Format),
    /// Worksheets.
    #[cfg(feature = "paper")]
    Pdf,
    /// The same worksheets, to edit in Word.
    #[cfg(feature = "paper")]
    Docx,
    /// A picture of the grid, as shapes and text.
    #[cfg(feature = "paper")]
    Svg,
    /// The same picture, as pixels.
    #[cfg(feature = "paper")]
    Png,
    /// A web page that plays the puzzle.
    #[cfg(feature = "page")]
    Page,
}

/// In the order in which an error lists them.
const EXTENSIONS: &[(&str, FileKind)] = &[
    #[cfg(feature = "paper")]
    ("pdf", FileKind::Pdf),
    #[cfg(feature = "paper")]
    ("docx", FileKind::Docx),
    #[cfg(feature = "page")]
    ("html", FileKind::Page),
    #[cfg(feature = "paper")]
    ("png", FileKind::Png),
    #[cfg(feature = "paper")]
    ("svg", FileKind::Svg),
    ("ipuz", FileKind::Puzzle(Format::Ipuz)),
    ("puz", FileKind::Puzzle(Format::Puz)),
    ("xd", FileKind::Puzzle(Format::Xd)),
    ("txt", FileKind::Puzzle(Format::Board)),
];

impl FileKind {
    /// The kind that a file name's extension means, in upper or lower case. The file need not exist.
    ///
    /// # Errors
    /// No kind has that extension. The message lists those that this build can write.
    pub fn from_name(name: impl AsRef<Path>) -> Result<Self, WriteError> {
        let name = name.as_ref();
        let extension = name.extension().unwrap_or_default();
        if let Some(&(_, kind)) = EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known)) {
            return Ok(kind);
        }
        let known: Vec<String> = EXTENSIONS.iter().map(|(known, _)| format!(".{known}")).collect();
        Err(WriteError::new(format_args!(
            "cannot write {}: its extension picks the format, from {}",
            name.display(),
            known.join(" ")
        )))
    }

    /// Whether it has pages, and so can hold class copies and a key.
    #[cfg(feature = "paper")]
    pub fn has_pages(self) -> bool {
        matches!(self, Self::Pdf | Self::Docx)
    }
}

#[cfg(feature = "paper")]
impl Key {
    /// Whether a file of this kind has its key in a second file.
    pub fn is_beside(self, kind: FileKind) -> bool {
        self == Self::Apart && kind.has_pages()
    }

    /// The name of the key that goes beside a file: `week4-key.pdf` for `week4.pdf`.
    pub fn name_beside(name: impl AsRef<Path>) -> PathBuf {
        let name = name.as_ref();
        let mut beside = name.file_stem().unwrap_or_default().to_owned();
        beside.push("-key.");
        beside.push(name.extension().unwrap_or_default());
        name.with_file_name(beside)
    }
}

/// Writes a puzzle as any [`FileKind`]. Each kind ignores the settings that are for the others.
///
/// ```
/// use crosshunt_formats::{Exporter, FileKind, PuzzleFile};
///
/// let file = PuzzleFile::read(b"CAT\n..O\n..P\n")?;
/// let kind = FileKind::from_name("pets.ipuz")?;
/// let written = Exporter::new().write(&file, kind)?;
/// assert!(written.bytes().starts_with(b"{"));
///
/// assert!(FileKind::from_name("pets.doc").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Exporter {
    handout: Handout,
    #[cfg(feature = "paper")]
    printer: Printer,
    #[cfg(feature = "paper")]
    other_copies: Vec<Puzzle>,
}

impl Exporter {
    /// An exporter of ordinary crosswords, with the default settings for paper.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes on each setting of a handout that is not the default.
    #[must_use]
    pub fn handout(mut self, handout: Handout) -> Self {
        self.handout = handout.or(self.handout);
        self
    }

    /// Sets [`Handout::rules`].
    #[must_use]
    pub fn rules(mut self, rules: Rules) -> Self {
        self.handout.rules = Some(rules);
        self
    }

    /// Sets [`Handout::given`].
    #[must_use]
    pub fn given(mut self, given: Option<Given>) -> Self {
        self.handout.given = given;
        self
    }

    /// Sets [`Handout::may_reveal`].
    #[must_use]
    pub fn may_reveal(mut self, may_reveal: bool) -> Self {
        self.handout.may_reveal = may_reveal;
        self
    }

    /// Sets how sheets and pictures are printed.
    #[cfg(feature = "paper")]
    #[must_use]
    pub fn printer(mut self, printer: Printer) -> Self {
        self.printer = printer;
        self
    }

    /// Sets the puzzles that follow the first on paper, such as other layouts of the same words.
    #[cfg(feature = "paper")]
    #[must_use]
    pub fn other_copies(mut self, puzzles: Vec<Puzzle>) -> Self {
        self.other_copies = puzzles;
        self
    }

    /// Writes the file, with a warning for each thing that was left out or changed.
    ///
    /// A puzzle file keeps a solver's letters and time, unless the handout has rules or given letters. It is then
    /// a copy for somebody else to start on.
    ///
    /// # Errors
    /// The kind cannot hold this puzzle or needs answers that it lacks, or on paper no font can print it.
    pub fn write(&self, file: &PuzzleFile, kind: FileKind) -> Result<Written, WriteError> {
        match kind {
            FileKind::Puzzle(format) => self.puzzle_file(file).write(format),
            #[cfg(feature = "paper")]
            FileKind::Pdf | FileKind::Docx | FileKind::Svg | FileKind::Png => {
                self.print(&self.printer, file, kind)
            }
            #[cfg(feature = "page")]
            FileKind::Page => file.require_answers().map(|()| crate::web::page(file, &self.handout)),
        }
    }

    /// Writes the key that goes [beside](Key::name_beside) a file. There is one if the printer's key is
    /// [`Key::Apart`], the kind [has pages](FileKind::has_pages), and the puzzle has answers.
    ///
    /// # Errors
    /// As for [`Self::write`].
    #[cfg(feature = "paper")]
    pub fn write_key(&self, file: &PuzzleFile, kind: FileKind) -> Result<Option<Written>, WriteError> {
        let has_one = self.printer.key.is_beside(kind) && !file.lacks_answers;
        has_one.then(|| self.print(&self.printer.clone().key(Key::Only), file, kind)).transpose()
    }

    fn puzzle_file(&self, file: &PuzzleFile) -> PuzzleFile {
        let Handout { rules, given, language, .. } = self.handout;
        if rules.is_none() && given.is_none() {
            return file.clone().with_language(language.or(file.language));
        }
        // It has no place for the other settings, and it stays the author's own file, with their annotation.
        let assigned = Handout { word_bank: false, ..self.handout.clone() }.assign(file).file;
        PuzzleFile { details: file.details.clone(), ..assigned }
    }

    #[cfg(feature = "paper")]
    fn print(&self, printer: &Printer, file: &PuzzleFile, kind: FileKind) -> Result<Written, WriteError> {
        let printer = printer.clone().handout(self.handout.clone());
        let other_copies = self.other_copies.iter().map(|copy| file.unstarted(copy.clone()));
        let copies: Vec<_> = std::iter::once(file.clone()).chain(other_copies).collect();
        match kind {
            FileKind::Svg => printer.write_svg(file),
            FileKind::Png => printer.write_png(file),
            FileKind::Docx => printer.write_docx(&copies),
            _ => printer.write_pdf(&copies),
        }
    }
}
