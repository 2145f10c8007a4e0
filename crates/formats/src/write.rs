//! Writes a file in any format, and finds what that has lost.

use crate::{Format, PuzzleFile, WriteError, Written, board, ipuz, losses, puz, xd};

impl PuzzleFile {
    /// Writes the file, with a warning for each thing that the format cannot hold.
    ///
    /// # Errors
    /// The result would be a different puzzle.
    pub fn write(&self, format: Format) -> Result<Written, WriteError> {
        let mut warnings = Vec::new();
        let file = match format {
            Format::Puz | Format::Xd => &losses::fold_into_clues(self, format, &mut warnings),
            Format::Board | Format::Ipuz => self,
        };
        let bytes = match format {
            Format::Board => board::write(&file.puzzle).into_bytes(),
            Format::Ipuz => ipuz::write(file).into_bytes(),
            Format::Puz => puz::write(file)?,
            Format::Xd => xd::write(&file.puzzle).into_bytes(),
        };
        warnings.extend(losses::find(file, &bytes, format)?);
        Ok(Written { bytes, warnings })
    }
}
