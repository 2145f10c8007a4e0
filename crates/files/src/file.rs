//! A puzzle file: what it holds, and how it is read from and written to each format.

use crosshunt_core::word_bank::{self, Listed};
use crosshunt_core::{Coord, EntryId, Grid, Guess, Puzzle, Warning};

use crate::details::Detail;
use crate::findings::Findings;
use crate::{Language, PuzzleReader, ReadError, WriteError, board, ipuz, losses, puz, stand_ins, xd};

/// What a puzzle file holds: a puzzle, and how far a solver has got with it.
///
/// ```
/// use crosshunt_files::{Format, PuzzleFile};
///
/// let file = PuzzleFile::read(b"Title: Pets\n\n\nCAT\n\n\nA1. It purrs ~ CAT\n")?;
/// assert_eq!(file.puzzle().title(), "Pets");
///
/// // A board file holds only letters, and what is lost is said.
/// let board = file.write(Format::Board)?;
/// assert_eq!(board.bytes(), b"CAT\n");
/// assert_eq!(board.warnings(), ["a board file cannot hold these, which were not kept: clues, the title"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleFile {
    pub(crate) puzzle: Puzzle,
    pub(crate) guesses: Grid<Guess>,
    pub(crate) seconds: u64,
    pub(crate) details: Vec<Detail>,
    /// How each clue works, where the file says, in the order of the clues.
    pub(crate) clue_explanations: Vec<(EntryId, String)>,
    pub(crate) language: Option<Language>,
    /// Its letters only stand in for answers that the file does not give.
    pub(crate) lacks_answers: bool,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) warning_texts: Vec<String>,
}

impl PuzzleFile {
    /// A puzzle that nobody has started.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            guesses: Grid::filled(puzzle.size(), Guess::default()),
            puzzle,
            seconds: 0,
            details: Vec::new(),
            clue_explanations: Vec::new(),
            language: None,
            lacks_answers: false,
            warnings: Vec::new(),
            warning_texts: Vec::new(),
        }
    }

    /// Reads a file of any known format, which is told by its content.
    ///
    /// # Errors
    /// The file is damaged, past a limit, without answers, or not a crossword.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        PuzzleReader::new().read(bytes)
    }

    /// Writes the file, with a warning for each thing that the format cannot hold.
    ///
    /// # Errors
    /// The result would be a different puzzle.
    pub fn write(&self, format: Format) -> Result<Written, WriteError> {
        self.require_answers()?;
        let mut warnings = Vec::new();
        let file = match format {
            Format::Puz | Format::Xd => &stand_ins::put_in(self, format, &mut warnings),
            Format::Board | Format::Ipuz => self,
        };
        let bytes = match format {
            Format::Board => board::write(&file.puzzle).into_bytes(),
            Format::Ipuz => ipuz::write(file).into_bytes(),
            Format::Puz => puz::write(file)?,
            Format::Xd => xd::write(file).into_bytes(),
        };
        warnings.extend(losses::report(file, &bytes, format)?);
        if self.puzzle.is_right_to_left() && matches!(format, Format::Puz | Format::Xd) {
            warnings.push(
                "other programs will run its across words from the left; in .ipuz they would not".into(),
            );
        }
        Ok(Written { bytes, warnings })
    }

    /// Reads ipuz alone, so that a program that only plays carries no other reader and no encodings. It
    /// runs from the right only if it says so, which keeps a saved game the way round that it was played.
    ///
    /// # Errors
    /// As for [`PuzzleFile::read`].
    pub fn from_ipuz(text: &str) -> Result<Self, ReadError> {
        let mut findings = Findings::default();
        Ok(ipuz::read(text, &mut findings)?.with_secret_entries(&findings))
    }

    /// Writes ipuz alone, for the same reason.
    ///
    /// # Errors
    /// As for [`PuzzleFile::write`].
    pub fn to_ipuz(&self) -> Result<String, WriteError> {
        let text = ipuz::write(self);
        losses::same_puzzle(&self.puzzle, Self::from_ipuz(&text), Format::Ipuz).map(|_| text)
    }

    /// This file with a solver's letters and time. Letters outside the puzzle's open squares are dropped.
    #[must_use]
    pub fn with_progress(self, guesses: &Grid<Guess>, seconds: u64) -> Self {
        let squares = self.puzzle.squares();
        let is_open = |at: Coord| squares[at].is_letter() && !squares[at].is_given();
        let guesses = Grid::from_fn(squares.size(), |at| match guesses.get(at) {
            Some(guess) if is_open(at) => guess.clone(),
            _ => Guess::default(),
        });
        Self { guesses, seconds, ..self }
    }

    /// This file with another version of its puzzle, on the same grid.
    #[must_use]
    pub fn with_version(&self, puzzle: Puzzle) -> Self {
        Self { puzzle, ..self.clone() }.with_progress(&self.guesses, self.seconds)
    }

    /// The same, without the solver's letters and time.
    #[must_use]
    pub fn unstarted(&self, puzzle: Puzzle) -> Self {
        Self { guesses: Grid::filled(puzzle.size(), Guess::default()), seconds: 0, puzzle, ..self.clone() }
    }

    /// This file with a language, for its sheets and pages to be in.
    #[must_use]
    pub fn with_language(self, language: Option<Language>) -> Self {
        Self { language, ..self }
    }

    /// The language, if the file gives one.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The solver's letters.
    pub fn guesses(&self) -> &Grid<Guess> {
        &self.guesses
    }

    /// The time on the solver's clock.
    pub fn seconds(&self) -> u64 {
        self.seconds
    }

    /// What was odd in the file that was read, though not enough to refuse it.
    pub fn warnings(&self) -> &[String] {
        &self.warning_texts
    }

    /// The same with their advice.
    pub fn advised_warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// What else the file says about its puzzle, such as `("Editor", "A. Name")`. It may give answers away.
    pub fn details(&self) -> impl Iterator<Item = (&str, &str)> {
        self.details.iter().map(|detail| (detail.kind.label, detail.text.as_str()))
    }

    /// What a solver earns by finishing, each with its label: the final answer, and how the puzzle and its clues work.
    pub fn explanations(&self) -> Vec<(String, String)> {
        let details = self.details.iter().filter(|detail| detail.is_for_the_end());
        let of_puzzle = details.map(|detail| (detail.kind.label.to_owned(), detail.text.clone()));
        of_puzzle
            .chain(self.clue_explanations.iter().map(|(id, text)| (id.to_string(), text.clone())))
            .collect()
    }

    /// How each clue works, where the file says.
    #[doc(hidden)]
    pub fn clue_explanations(&self) -> &[(EntryId, String)] {
        &self.clue_explanations
    }

    /// This file with these [explanations of its clues](Self::clue_explanations).
    #[doc(hidden)]
    #[must_use]
    pub fn with_clue_explanations(self, clue_explanations: Vec<(EntryId, String)>) -> Self {
        Self { clue_explanations, ..self }
    }

    /// This file with [details](Self::details) that were read from another.
    #[doc(hidden)]
    #[must_use]
    pub fn with_details(self, details: &[(String, String)]) -> Self {
        Self {
            details: details.iter().filter_map(|(label, text)| Detail::labelled(label, text)).collect(),
            ..self
        }
    }

    /// Checks that it has answers, which a prize puzzle's file may not.
    ///
    /// # Errors
    /// It has none.
    pub fn require_answers(&self) -> Result<(), WriteError> {
        const NO_ANSWERS: &str = "the puzzle has no answers, so it can only be printed as an empty crossword, \
            with no key and no word bank";
        if self.lacks_answers { Err(WriteError::new(NO_ANSWERS)) } else { Ok(()) }
    }

    pub(crate) fn with_findings(self, findings: Findings) -> Self {
        let lacks_answers = findings.lacks_answers && !findings.is_unfinished;
        let file = self.with_secret_entries(&findings);
        let warnings = findings.into_warnings();
        Self {
            lacks_answers,
            warning_texts: warnings.iter().map(Warning::to_string).collect(),
            warnings,
            ..file
        }
    }

    /// Where some entries have clues, the rest were left without on purpose, unless the file says otherwise.
    fn with_secret_entries(self, findings: &Findings) -> Self {
        let is_on_purpose = !findings.lists_unclued && self.puzzle.has_clues() && self.has_unclued();
        if is_on_purpose { Self { puzzle: self.puzzle.with_listed(Listed::Nothing), ..self } } else { self }
    }

    /// Whether a format that cannot name its maker must say that the entries without a clue go in a word bank.
    pub(crate) fn lists_unclued(&self) -> bool {
        self.puzzle.listed() != Listed::Nothing && self.has_unclued()
    }

    fn has_unclued(&self) -> bool {
        self.puzzle.entries().iter().any(|entry| word_bank::is_unclued(&self.puzzle, entry))
    }

    pub(crate) fn has_guesses(&self) -> bool {
        self.guesses.iter().any(|(_, guess)| !guess.is_empty())
    }
}

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Rows of letters, with `.` for an empty square.
    Board,
    /// ipuz, which loses nothing.
    Ipuz,
    /// Across Lite.
    Puz,
    /// xd.
    Xd,
}

impl Format {
    /// As a message names it.
    pub(crate) fn described(self) -> &'static str {
        match self {
            Self::Board => "a board file",
            Self::Ipuz => "an .ipuz file",
            Self::Puz => "a .puz file",
            Self::Xd => "an .xd file",
        }
    }
}

/// The bytes of a new file, and what they could not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub(crate) bytes: Vec<u8>,
    pub(crate) warnings: Vec<String>,
}

impl Written {
    #[doc(hidden)]
    pub fn new(bytes: Vec<u8>, warnings: Vec<String>) -> Self {
        Self { bytes, warnings }
    }

    /// The contents of the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What was left out or changed.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
