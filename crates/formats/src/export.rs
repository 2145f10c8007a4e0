//! Which kind of file a name means, and writing a puzzle as any kind.

use std::path::Path;

use crosshunt_core::{Puzzle, Rules};

#[cfg(any(feature = "paper", feature = "page"))]
use crate::Handout;
#[cfg(feature = "paper")]
use crate::Printer;
use crate::{Format, Given, PuzzleFile, WriteError, Written};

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
    given: Option<Given>,
    #[cfg(any(feature = "paper", feature = "page"))]
    handout: Handout,
    #[cfg(feature = "paper")]
    printer: Printer,
    #[cfg(feature = "paper")]
    other_copies: Vec<Puzzle>,
    #[cfg(feature = "page")]
    rules: Option<Rules>,
    #[cfg(feature = "page")]
    hides_reveal: bool,
}

impl Exporter {
    /// An exporter of ordinary crosswords, with the default settings for paper.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets which letters are filled in, in every kind of file. Games that hide their words are not changed.
    #[must_use]
    pub fn given(mut self, given: Option<Given>) -> Self {
        self.given = given;
        self
    }

    /// Sets what sheets, pictures and web pages have in common.
    #[cfg(any(feature = "paper", feature = "page"))]
    #[must_use]
    pub fn handout(mut self, handout: Handout) -> Self {
        self.handout = handout;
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

    /// Sets the rules that a web page plays by, which are otherwise [`Rules::Solve`].
    #[cfg(feature = "page")]
    #[must_use]
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = Some(rules);
        self
    }

    /// Sets whether a web page can show its answers, as it otherwise can.
    #[cfg(feature = "page")]
    #[must_use]
    pub fn may_reveal(mut self, may_reveal: bool) -> Self {
        self.hides_reveal = !may_reveal;
        self
    }

    /// Writes the file, with a warning for each thing that was left out or changed.
    ///
    /// # Errors
    /// The kind cannot hold this puzzle or needs answers that it lacks, or on paper no font can print it.
    pub fn write(&self, file: &PuzzleFile, kind: FileKind) -> Result<Written, WriteError> {
        match kind {
            FileKind::Puzzle(format) => {
                file.with_version(self.version(file.puzzle(), Rules::Solve)).write(format)
            }
            #[cfg(feature = "paper")]
            FileKind::Pdf | FileKind::Docx | FileKind::Svg | FileKind::Png => self.print(file, kind),
            #[cfg(feature = "page")]
            FileKind::Page => {
                file.require_answers()?;
                let rules = self.rules.unwrap_or(Rules::Solve);
                Ok(crate::web::page(
                    &self.version(file.puzzle(), rules),
                    rules,
                    &self.handout,
                    !self.hides_reveal,
                ))
            }
        }
    }

    #[cfg(feature = "paper")]
    fn print(&self, file: &PuzzleFile, kind: FileKind) -> Result<Written, WriteError> {
        let mut printer = self.printer.with_handout(&self.handout);
        match printer.without_answers(matches!(kind, FileKind::Svg | FileKind::Png)) {
            Some(of_blanks) if file.lacks_answers && self.given.is_none() => printer = of_blanks,
            _ => file.require_answers()?,
        }
        let puzzles = std::iter::once(file.puzzle()).chain(&self.other_copies);
        let puzzles: Vec<_> = puzzles.map(|puzzle| self.version(puzzle, printer.rules())).collect();
        match kind {
            FileKind::Svg => printer.svg(&puzzles[0]),
            FileKind::Png => printer.png(&puzzles[0]),
            FileKind::Docx => printer.docx(&puzzles),
            _ => printer.pdf(&puzzles),
        }
    }

    fn version(&self, puzzle: &Puzzle, rules: Rules) -> Puzzle {
        self.given.map_or_else(|| puzzle.clone(), |given| given.applied_to(puzzle, rules))
    }
}
