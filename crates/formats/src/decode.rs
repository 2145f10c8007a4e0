//! Turns bytes into text, guessing their encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use crate::ReadError;

/// The detector is slow, and this much from the first byte beyond ASCII is plenty to judge by.
const SAMPLE_BYTES: usize = 64 * 1024;

/// Turns the bytes of a text file into text with `\n` line ends, whichever way it was saved.
///
/// # Errors
/// The bytes are not text.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    // A byte-order mark overrules the guess.
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.split('\n').position(|line| line.contains('\0')) {
        Some(line) => Err(ReadError::at_line(line + 1, "a NUL byte, so this is a binary file and not text")),
        None => Ok(text),
    }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    // Curly quotes, dashes and ellipses are alike in every Windows code page, and too little to detect.
    if bytes.iter().all(|byte| matches!(byte, ..0x80 | 0x85 | 0x91..=0x97 | 0xA0)) {
        return WINDOWS_1252;
    }
    let sample_end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end], sample_end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}
