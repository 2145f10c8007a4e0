//! Which kind of file a name means, and writing a puzzle as any kind.

use std::path::Path;

#[cfg(feature = "paper")]
use crosshunt_core::Puzzle;
#[cfg(feature = "page")]
use crosshunt_core::Rules;

#[cfg(feature = "paper")]
use crate::Printer;
use crate::{Format, PuzzleFile, WriteError, Written};

/// A kind of file that an [`Exporter`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// A file that can be read back as a puzzle.
    Puzzle(Format),
    /// Worksheets.
    #[cfg(feature = "paper")]
    Pdf,
    /// A picture of the grid.
    #[cfg(feature = "paper")]
    Svg,
    /// A web page that plays the puzzle.
    #[cfg(feature = "page")]
    Page,
}

/// In the order in which an error lists them.
const EXTENSIONS: &[(&str, FileKind)] = &[
    #[cfg(feature = "paper")]
    ("pdf", FileKind::Pdf),
    #[cfg(feature = "page")]
    ("html", FileKind::Page),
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
    #[cfg(feature = "paper")]
    printer: Printer,
    #[cfg(feature = "paper")]
    other_copies: Vec<Puzzle>,
    #[cfg(feature = "page")]
    rules: Option<Rules>,
}

impl Exporter {
    /// An exporter of ordinary crosswords, with the default settings for paper.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how a PDF or an SVG is printed.
    #[cfg(feature = "paper")]
    #[must_use]
    pub fn printer(mut self, printer: Printer) -> Self {
        self.printer = printer;
        self
    }

    /// Sets the puzzles that follow the first in a PDF, such as other layouts of the same words.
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

    /// Writes the file, with a warning for each thing that was left out or changed.
    ///
    /// # Errors
    /// The kind cannot hold this puzzle or needs answers that it lacks, or on paper the font cannot print it.
    pub fn write(&self, file: &PuzzleFile, kind: FileKind) -> Result<Written, WriteError> {
        #[cfg(feature = "paper")]
        if file.lacks_answers
            && matches!(kind, FileKind::Pdf | FileKind::Svg)
            && let Some(printer) = self.printer.without_answers(kind == FileKind::Svg)
        {
            return self.clone().printer(printer).write_any(file, kind);
        }
        file.require_answers()?;
        self.write_any(file, kind)
    }

    fn write_any(&self, file: &PuzzleFile, kind: FileKind) -> Result<Written, WriteError> {
        match kind {
            FileKind::Puzzle(format) => file.write(format),
            #[cfg(feature = "paper")]
            FileKind::Pdf => {
                let mut puzzles = vec![file.puzzle().clone()];
                puzzles.extend_from_slice(&self.other_copies);
                self.printer.pdf(&puzzles)
            }
            #[cfg(feature = "paper")]
            FileKind::Svg => self.printer.svg(file.puzzle()),
            #[cfg(feature = "page")]
            FileKind::Page => Ok(crate::web_page(file.puzzle(), self.rules.unwrap_or(Rules::Solve))),
        }
    }
}
