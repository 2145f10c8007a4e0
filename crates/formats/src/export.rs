//! Which kind of file a name means, and writing a puzzle as any kind.

use std::path::Path;

use crosshunt_core::Rules;
use crosshunt_files::Assignment;

use crate::{Format, Given, Handout, PuzzleFile, WriteError, Written};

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
    pub(crate) handout: Handout,
    #[cfg(feature = "paper")]
    pub(crate) printing: crate::paper::Printing,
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

    /// Writes the file, with a warning for each thing that was left out or changed.
    ///
    /// A puzzle file keeps a solver's letters and time, unless the handout has rules or given letters. It is then
    /// a copy for somebody else to start on.
    ///
    /// # Errors
    /// The kind cannot hold this puzzle or needs answers that it lacks, or on paper no font can print it.
    pub fn write(&self, file: &PuzzleFile, kind: FileKind) -> Result<Written, WriteError> {
        match kind {
            FileKind::Puzzle(format) => Assignment::puzzle_file(&self.handout, file).write(format),
            #[cfg(feature = "paper")]
            FileKind::Pdf | FileKind::Docx | FileKind::Svg | FileKind::Png => self.print(file, kind),
            #[cfg(feature = "page")]
            FileKind::Page => file.require_answers().map(|()| crate::page::write(file, &self.handout)),
        }
    }
}
