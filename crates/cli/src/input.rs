//! Reads the files that are named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crosshunt_files::{Decoded, unpacked_list};
use crosshunt_fill::Dictionary;
use crosshunt_formats::{Encoding, MAX_BYTES, PuzzleFile, PuzzleReader};
use crosshunt_maker::{ListReader, ListTable, WordList};
use same_file::Handle;

use crate::advice::advised;
use crate::args::ListOptions;
use crate::clues::Found;
use crate::report;
use crate::report::usage_error;

pub(crate) fn puzzle(path: &Path, reader: PuzzleReader) -> Result<PuzzleFile> {
    let file = puzzle_without_warning(path, reader)?;
    report::warnings(&name(path), file.advised_warnings());
    Ok(file)
}

/// The same, unless the file's `contents` are at hand.
pub(crate) fn puzzle_in(path: &Path, contents: Option<&[u8]>, reader: PuzzleReader) -> Result<PuzzleFile> {
    let Some(contents) = contents else { return puzzle(path, reader) };
    let file = reader.read(contents)?;
    file.advised_warnings().iter().map(advised).for_each(report::warning);
    Ok(file)
}

/// A finished puzzle, or else a grid with empty squares. Plain rows may be either a board or a pattern.
pub(crate) fn puzzle_at_any_stage(path: &Path, reader: PuzzleReader) -> Result<PuzzleFile> {
    let file = reader.read_at_any_stage(&bytes(path, MAX_BYTES)?).with_context(|| name(path))?;
    report::warnings(&name(path), file.advised_warnings());
    Ok(file)
}

/// For the full screen, which shows the file's warnings in its own way.
pub(crate) fn puzzle_without_warning(path: &Path, reader: PuzzleReader) -> Result<PuzzleFile> {
    let extension = path.extension().unwrap_or_default();
    let is_list = ListReader::EXTENSIONS.iter().any(|list| extension.eq_ignore_ascii_case(list));
    let advice = if is_list { " (for a word list, use make or play --words)" } else { "" };
    reader.read(&bytes(path, MAX_BYTES)?).with_context(|| name(path) + advice)
}

/// Reads a list and says how, which it also returns.
pub(crate) fn word_list(
    path: &Path,
    encoding: Option<Encoding>,
    options: &ListOptions,
) -> Result<(WordList, String)> {
    let table = list_table(path, encoding, options)?;
    let summary = table.summary();
    if !table.rows().is_empty() {
        report::note(format_args!("Read {} as {summary}", name(path)));
    }
    let found = Found::for_list(table.words(), options)?;
    let table = table.with_missing_clues(|place| found.best(place));
    report::first_warnings(&name(path), table.advised_notes(), " (crosshunt words shows them all)");
    Ok((table.into_list().with_context(|| name(path))?, summary))
}

/// A list that is in no file, so that nothing about it is guessed.
pub(crate) fn word_pairs(pairs: &[(String, String)], options: &ListOptions) -> Result<WordList> {
    if options.is_about_a_file() {
        return Err(usage_error("the options for a list's sheet, rows and columns need a file"));
    }
    let list =
        options.reader().read_pairs(pairs.iter().map(|(word, clue)| (word.as_str(), clue.as_str())))?;
    let found = Found::for_list(list.words(), options)?;
    let list = list.with_missing_clues(|place| found.best(place));
    report::warnings(&"the list", list.advised_notes());
    Ok(list)
}

pub(crate) fn list_table(
    path: &Path,
    encoding: Option<Encoding>,
    options: &ListOptions,
) -> Result<ListTable> {
    options.reader().table(&bytes(path, MAX_BYTES)?, &options.choices(encoding)).with_context(|| name(path))
}

/// Lends `read` a text that may be too large to copy, after a warning if its encoding is in doubt.
pub(crate) fn with_text<T>(
    path: &Path,
    limit: usize,
    encoding: Option<Encoding>,
    read: impl FnOnce(&str) -> Result<T>,
) -> Result<T> {
    read(&decoded(path, &bytes(path, limit)?, encoding)?.text).with_context(|| name(path))
}

/// The same for a dictionary, which may be packed. `read` also learns of the doubt.
pub(crate) fn with_dictionary<T>(
    path: &Path,
    encoding: Option<Encoding>,
    read: impl FnOnce(&Decoded) -> Result<T>,
) -> Result<T> {
    let packed = bytes(path, Dictionary::MAX_BYTES)?;
    let list = unpacked_list(&packed, Dictionary::MAX_BYTES).with_context(|| name(path))?;
    read(&decoded(path, &list, encoding)?).with_context(|| name(path))
}

fn decoded<'a>(path: &Path, bytes: &'a [u8], encoding: Option<Encoding>) -> Result<Decoded<'a>> {
    let decoded = Decoded::new(bytes, encoding).with_context(|| name(path))?;
    report::warnings(&name(path), decoded.doubt.as_slice());
    Ok(decoded)
}

pub(crate) fn font(path: &Path) -> Result<Vec<u8>> {
    // Fonts for Chinese and Japanese are far larger than any puzzle.
    bytes(path, 128 << 20)
}

/// Whether an input is this file, under any name, through a link, or as standard input.
pub(crate) fn is_same_file(input: &Path, file: &Path) -> bool {
    // Opening a pipe only to look at it could wait for ever.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if is_stdin(input) { Handle::stdin().ok() } else { open(input) };
    input.is_some() && input == open(file)
}

fn is_stdin(path: &Path) -> bool {
    path == "-"
}

pub(crate) fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

#[derive(Debug, thiserror::Error)]
#[error("it is larger than the limit of {} MiB", .0 >> 20)]
pub(crate) struct TooLarge(usize);

fn bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let read = || {
        let source: Box<dyn Read> =
            if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let length = path.metadata().map_or(0, |metadata| metadata.len().min(limit as u64));
        let mut bytes = Vec::with_capacity(length as usize + 1);
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= limit, TooLarge(limit));
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", name(path)))
}
