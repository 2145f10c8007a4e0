//! Refuses the files that people take for lists, and says what to do instead.

use super::ListError;

const AS_TEXT: &str = "save it as plain text, or paste its words into a text file";

/// How a file starts, in lower case, with what it is and what to do about it.
const KINDS: [(&[u8], &str, &str); 9] = [
    (b"\xD0\xCF\x11\xE0", "an old or password-protected Office file", "save it as .xlsx or .csv"),
    (b"{\\rtf", "rich text (.rtf)", AS_TEXT),
    (b"%pdf-", "a PDF", "paste its words into a plain text file"),
    (b"<!doctype html", "a web page", AS_TEXT),
    (b"<html", "a web page", AS_TEXT),
    (b"<?xml", "XML", "save it as plain text, .csv or .xlsx"),
    (b"\x89png", "a picture", "type its words into a plain text file"),
    (b"\xFF\xD8\xFF", "a picture", "type its words into a plain text file"),
    (b"<across puzzle", "a puzzle, not a list", "use play, show or convert"),
];

pub(super) fn refuse(bytes: &[u8]) -> Result<(), ListError> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let starts_with =
        |start: &[u8]| bytes.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
    if let Some((_, kind, advice)) = KINDS.iter().find(|(start, ..)| starts_with(start)) {
        return Err(ListError::new(format_args!("this is {kind}: {advice}")));
    }
    if let [b'{' | b'[', rest @ ..] = bytes
        && matches!(rest.trim_ascii_start(), [b'"', ..] | [b'{' | b'[', b'"' | b' ' | b'\r' | b'\n', ..])
    {
        return Err(ListError::new("this is JSON: save the words as plain text or .csv, one to a line"));
    }
    Ok(())
}
