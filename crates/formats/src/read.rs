//! Tells the formats apart by their content.

use crate::{MAX_BYTES, PuzzleFile, ReadError, across_text, board, decode_text, ipuz, jpz, puz, xd};

impl PuzzleFile {
    /// Reads a file of any known format.
    ///
    /// # Errors
    /// The file is damaged, past a limit, without answers, or not a crossword.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::too_large());
        }
        if jpz::is_zip(bytes) {
            return jpz::read(&decode_text(&jpz::unzip(bytes)?)?);
        }
        if let Some(bytes) = puz::find(bytes) {
            return puz::read(bytes);
        }
        let text = decode_text(bytes)?;
        if across_text::recognises(&text) {
            across_text::read(&text)
        } else if ipuz::recognises(&text) {
            ipuz::read(&text)
        } else if jpz::recognises(&text) {
            jpz::read(&text)
        } else if xd::recognises(&text) {
            xd::read(&text)
        } else {
            board::read(&text).map(Self::new)
        }
    }
}
