//! Tells a file's format by its content, and has it read.

use crate::decode::Decoded;
use crate::findings::Findings;
use crate::{
    Encoding, MAX_BYTES, PuzzleFile, ReadError, across_text, archive, board, ipuz, jpz, puz, unfinished, xd,
};

/// Of a format that is read by lines. It bounds the memory that a file can take.
const MAX_LINES: usize = 500_000;

/// Reads puzzle files, where [`PuzzleFile::read`] needs to be told more.
///
/// ```
/// use crosshunt_files::PuzzleReader;
///
/// let reader = PuzzleReader::new().encoding(Some("macintosh".parse()?));
/// let file = reader.read(b"Title: Caf\x8E\n\n\nTEA\n")?;
/// assert_eq!(file.puzzle().title(), "Café");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct PuzzleReader {
    encoding: Option<Encoding>,
    may_lack_answers: bool,
    is_unfinished: bool,
}

impl PuzzleReader {
    /// The extensions that only puzzle files have. Reading goes by content, and never by these.
    #[doc(hidden)]
    pub const EXTENSIONS: [&'static str; 4] = ["puz", "ipuz", "xd", "jpz"];

    /// A reader that finds the encoding for itself, and refuses a file without answers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the encoding, which only a byte-order mark overrules.
    #[must_use]
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// Whether to read a file without answers, such as a prize puzzle. Its letters are then `?`, and all that
    /// an `Exporter` makes of it is an empty crossword on paper.
    #[must_use]
    pub fn may_lack_answers(self, may_lack_answers: bool) -> Self {
        Self { may_lack_answers, ..self }
    }

    /// Whether to read a grid that is still to be filled. Its empty squares have
    /// [`Square::UNKNOWN`](crosshunt_core::Square::UNKNOWN). Plain rows are then a pattern, with `#` for a block
    /// and `.` for an empty square.
    #[must_use]
    pub fn unfinished(self, is_unfinished: bool) -> Self {
        Self { is_unfinished, ..self }
    }

    /// Reads a file of any known format.
    ///
    /// # Errors
    /// The file is damaged, past a limit, without answers, or not a crossword.
    pub fn read(self, bytes: &[u8]) -> Result<PuzzleFile, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::too_large());
        }
        let mut findings = Findings::new(self.may_lack_answers, self.is_unfinished);
        let file = if archive::is_zip(bytes) {
            self.read_text(&archive::unzip_puzzle(bytes)?, jpz::read, &mut findings)
        } else if let Some(bytes) = puz::find(bytes) {
            puz::read(bytes, self.encoding, &mut findings)
        } else {
            self.read_text(bytes, read_any_text, &mut findings)
        };
        let file = file?.with_findings(findings);
        let puzzle =
            if self.is_unfinished { unfinished::without_placeholders(&file.puzzle) } else { file.puzzle };
        Ok(PuzzleFile { puzzle: puzzle.with_direction_of_script(), ..file })
    }

    fn read_text(
        self,
        bytes: &[u8],
        read: fn(&str, &mut Findings) -> Result<PuzzleFile, ReadError>,
        findings: &mut Findings,
    ) -> Result<PuzzleFile, ReadError> {
        let decoded = Decoded::new(bytes, self.encoding.or_else(|| jpz::declared_encoding(bytes)))?;
        let Some(doubt) = decoded.doubt else { return read(&decoded.text, findings) };
        findings.doubt = Some(doubt.clone());
        read(&decoded.text, findings)
            .map_err(|cause| ReadError::new(format_args!("{cause}; {doubt}")).advising(doubt.advice))
    }
}

fn read_any_text(text: &str, findings: &mut Findings) -> Result<PuzzleFile, ReadError> {
    if ipuz::recognises(text) {
        ipuz::read(text, findings)
    } else if jpz::recognises(text) && !across_text::recognises(text) {
        jpz::read(text, findings)
    } else if text.lines().nth(MAX_LINES).is_some() {
        Err(ReadError::new(format_args!("the file has more than the limit of {MAX_LINES} lines")))
    } else if across_text::recognises(text) {
        across_text::read(text, findings)
    } else if xd::recognises(text) {
        xd::read(text, findings)
    } else if findings.is_unfinished {
        unfinished::read_pattern(text).map(PuzzleFile::new)
    } else {
        board::read(text).map(PuzzleFile::new)
    }
}
