//! Reads and writes crossword files.

#![forbid(unsafe_code)]

mod board;
mod decode;
mod error;

use crosshunt_core::Puzzle;

pub use decode::decode_text;
pub use error::ReadError;

/// The largest file that is read.
pub const MAX_BYTES: usize = 16 << 20;

/// Reads a puzzle file.
///
/// # Errors
/// The file is binary, damaged or past a limit.
pub fn read(bytes: &[u8]) -> Result<Puzzle, ReadError> {
    board::read(&decode_text(bytes)?)
}
