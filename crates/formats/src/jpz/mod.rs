//! Crossword Compiler's XML, plain or zipped.

mod read;
mod xml;

use std::io::{Cursor, Read};

pub(crate) use read::read;

use crate::{MAX_BYTES, ReadError};

pub(crate) fn recognises(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("<?xml") || text.starts_with('<') && text.contains("<crossword-compiler")
}

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The one file in the archive, passing over the folders and hidden files that archivers add.
pub(crate) fn unzip(bytes: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(ReadError::damaged)?;
    let mut contents = None;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(ReadError::damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        if part.is_dir() || name.split('/').any(|step| step.starts_with('.') || step == "__MACOSX") {
            continue;
        }
        if contents.is_some() {
            return Err(ReadError::new("this zip file holds several files, so it is not a .jpz puzzle"));
        }
        let mut bytes = Vec::new();
        part.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(ReadError::damaged)?;
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::too_large());
        }
        contents = Some(bytes);
    }
    contents.ok_or_else(|| ReadError::damaged("the zip file is empty"))
}
