//! Turns bytes into text.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use crosshunt_core::{Setting, Warning};

use crate::{MIB, ReadError};

/// Text can take three times its size once it is UTF-8. This bounds the memory for that.
const MAX_CONVERTED_BYTES: usize = 2 * crate::MAX_BYTES;

/// How a text file is encoded. It is parsed from any name that browsers know, such as `windows-1252`,
/// `macintosh` or `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    pub(crate) const WINDOWS_1252: Self = Self(encoding_rs::WINDOWS_1252);

    /// One string of a binary file.
    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }

    /// The encoding that a file names in its own text, which could not be done legibly in UTF-16.
    pub(crate) fn declared_as(name: &str) -> Option<Self> {
        name.parse().ok().map(|Self(encoding)| Self(encoding.output_encoding()))
    }
}

impl FromStr for Encoding {
    type Err = ReadError;

    fn from_str(name: &str) -> Result<Self, ReadError> {
        let unknown =
            || ReadError::new("give an encoding such as utf-8, windows-1252, macintosh or shift_jis");
        encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).map(Self).ok_or_else(unknown)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// The text of a file, with `\n` line ends.
#[derive(Debug)]
pub struct Decoded<'a> {
    /// The text.
    pub text: Cow<'a, str>,
    /// The encoding that it was read in.
    pub encoding: Encoding,
    /// Why some of its letters may be wrong.
    pub doubt: Option<Warning>,
}

impl<'a> Decoded<'a> {
    /// Decodes by the byte-order mark, or else as `declared`, or else by a guess.
    ///
    /// # Errors
    /// The bytes are not text.
    pub fn new(bytes: &'a [u8], declared: Option<Encoding>) -> Result<Self, ReadError> {
        let declared = if bytes.len() > MAX_CONVERTED_BYTES { Some(only_utf_8(bytes)?) } else { declared };
        let (text, used, is_malformed) = declared.map_or_else(|| guess(bytes), |known| known.0).decode(bytes);
        let text = with_line_feeds(text);
        let line_with = |c: char| text.find(c).map(|at| text[..at].matches('\n').count() + 1);
        if let Some(line) = line_with('\0') {
            return Err(ReadError::at_line(line, "a NUL byte, so this is a binary file and not text"));
        }

        let encoding = Encoding(used);
        // Only a guess can end in an encoding that has no byte-order mark, unless it was declared.
        let is_guess = declared.is_none() && used.output_encoding() != encoding_rs::UTF_8;
        let doubt = if is_malformed {
            line_with('\u{FFFD}').map(|line| format!("line {line} has bytes that are not {encoding}"))
        } else {
            is_guess.then(|| format!("it is not UTF-8, and {encoding} is a guess"))
        };
        let advised =
            |doubt| Warning::new(doubt).advising(Setting::Encoding.which("sets it, if letters look wrong"));
        Ok(Self { text, encoding, doubt: doubt.map(advised) })
    }
}

fn only_utf_8(bytes: &[u8]) -> Result<Encoding, ReadError> {
    let limit = MAX_CONVERTED_BYTES / MIB;
    let refusal =
        |_| ReadError::new(format_args!("it is past the limit of {limit} MiB for text that is not UTF-8"));
    str::from_utf8(bytes).map(|_| Encoding(encoding_rs::UTF_8)).map_err(refusal)
}

/// Makes one copy at the most.
fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once('\r') else { return text };
    let mut copy = String::with_capacity(text.len());
    copy.push_str(first);
    for line in rest.split('\r') {
        copy.extend(["\n", line.strip_prefix('\n').unwrap_or(line)]);
    }
    copy.into()
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    if is_utf_8_but_for_a_few_bytes(bytes) {
        return encoding_rs::UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// One bad byte rules UTF-8 out for the detector, which would garble every other accent. In another encoding few
/// characters are valid UTF-8 by chance, and hardly any whole lines.
fn is_utf_8_but_for_a_few_bytes(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() {
        return true;
    }
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    let lines = || bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii());
    good >= 4 * bad || 2 * lines().filter(|line| str::from_utf8(line).is_ok()).count() > lines().count()
}

/// Turns the bytes of a text file into text with `\n` line ends, whichever way it was saved.
///
/// # Errors
/// The bytes are not text.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    Decoded::new(bytes, None).map(|decoded| decoded.text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_becomes_one_line_feed() {
        assert_eq!(decode_text(b"\ra\r\nb\r\rc\n\r\n\r").unwrap(), "\na\nb\n\nc\n\n\n");
    }

    #[test]
    fn a_bad_byte_in_utf_8_spoils_only_itself_and_is_named() {
        for (good, line) in [("ÉPI\nTHÉ\n", 3), ("ÉTÉ ÉPI THÉ ", 1)] {
            let bytes = [good.as_bytes(), b"NA\xCFF"].concat();
            let decoded = Decoded::new(&bytes, None).unwrap();
            assert_eq!(decoded.text, format!("{good}NA\u{FFFD}F"));
            assert_eq!(decoded.doubt.unwrap().text, format!("line {line} has bytes that are not UTF-8"));
        }
    }

    #[test]
    fn another_encoding_is_not_taken_for_damaged_utf_8() {
        for (encoding, text) in [
            (encoding_rs::WINDOWS_1252, "été\ncafé\nnaïf"),
            (encoding_rs::GBK, "学校\n老师\n苹果\n中国\n朋友\n时间"),
            (encoding_rs::SHIFT_JIS, "ねこ\nいぬ\nがっこう\nせんせい"),
        ] {
            assert_eq!(decode_text(&encoding.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn a_very_large_text_must_be_utf_8() {
        let refusal = decode_text(&vec![0x80; MAX_CONVERTED_BYTES + 1]).unwrap_err();
        assert!(refusal.to_string().contains("32 MiB for text that is not UTF-8"));
    }
}
