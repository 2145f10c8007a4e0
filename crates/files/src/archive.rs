//! Takes one file out of a .zip or a .gz, within a limit on its size.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use crosshunt_core::text::{in_series, quoted};
use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;

use crate::{MAX_BYTES, MIB, ReadError};

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// How the names begin of the files that come with a list.
const PAPERS: [&str; 7] = ["readme", "licence", "license", "copying", "changelog", "authors", "notice"];
const LIST_EXTENSIONS: [&str; 5] = [".dict", ".dic", ".txt", ".csv", ".tsv"];
const MOST_NAMED: usize = 4;

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The one file of a zipped .jpz.
pub(crate) fn unzip_puzzle(bytes: &[u8]) -> Result<Vec<u8>, ReadError> {
    let (mut zip, files) = open(bytes)?;
    let [(index, _)] = files[..] else {
        return Err(ReadError::new("this zip file holds several files, so it is not a .jpz puzzle"));
    };
    read_within(zip.by_index(index).map_err(ReadError::damaged)?, MAX_BYTES)?.ok_or_else(ReadError::too_large)
}

/// A list of words as it was downloaded: out of its .gz or its .zip, or else as it is.
///
/// # Errors
/// The archive is damaged or holds no one list, or the list has more bytes than `limit`.
pub fn unpacked_list(bytes: &[u8], limit: usize) -> Result<Cow<'_, [u8]>, ReadError> {
    let list = if bytes.starts_with(b"\x1F\x8B") {
        read_within(MultiGzDecoder::new(bytes), limit)?
    } else if is_zip(bytes) {
        let (mut zip, files) = open(bytes)?;
        read_within(zip.by_index(the_list(files)?).map_err(ReadError::damaged)?, limit)?
    } else {
        return Ok(bytes.into());
    };
    match list {
        None => {
            Err(ReadError::new(format_args!("unpacked, it is larger than the limit of {} MiB", limit / MIB)))
        }
        Some(list) if is_tar(&list) => {
            Err(ReadError::new("it is a tar archive, so take the list out of it first"))
        }
        Some(list) => Ok(list.into()),
    }
}

fn is_tar(bytes: &[u8]) -> bool {
    matches!(bytes.get(257..265), Some(b"ustar\x0000" | b"ustar  \0"))
}

/// With the index and the name of each file, but for the folders and hidden files that archivers add.
fn open(bytes: &[u8]) -> Result<(Zip<'_>, Vec<(usize, String)>), ReadError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(ReadError::damaged)?;
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(ReadError::damaged)?;
        let path = String::from_utf8_lossy(file.name_raw());
        let is_hidden = |step: &str| (step.starts_with('.') && step != ".") || step == "__MACOSX";
        if !file.is_dir() && !path.split('/').any(is_hidden) {
            files.push((index, path.rsplit('/').next().unwrap_or_default().to_owned()));
        }
    }
    if files.is_empty() { Err(ReadError::damaged("the zip file is empty")) } else { Ok((zip, files)) }
}

/// Of several files, the only one that is named like a list.
fn the_list(mut files: Vec<(usize, String)>) -> Result<usize, ReadError> {
    let signs_of_a_list: [fn(&str) -> bool; 2] = [
        |name| !PAPERS.iter().any(|paper| name.starts_with(paper)),
        |name| LIST_EXTENSIONS.iter().any(|extension| name.ends_with(extension)),
    ];
    for has_sign in signs_of_a_list {
        let is_likely = |(_, name): &(usize, String)| has_sign(&name.to_lowercase());
        if files.iter().any(is_likely) {
            files.retain(is_likely);
        }
    }
    if let [(index, _)] = files[..] {
        return Ok(index);
    }
    let mut names: Vec<_> = files.iter().take(MOST_NAMED).map(|(_, name)| quoted(name)).collect();
    names.extend((files.len() > MOST_NAMED).then(|| "more".to_owned()));
    let names = in_series(&names, "and");
    Err(ReadError::new(format_args!("this zip file holds {names}, so take the list out of it first")))
}

/// Nothing if there is more than `limit`, whatever size the archive states.
fn read_within(source: impl Read, limit: usize) -> Result<Option<Vec<u8>>, ReadError> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(ReadError::damaged)?;
    Ok((bytes.len() <= limit).then_some(bytes))
}
