//! Reads the files that are named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use crosshunt_core::Puzzle;
use crosshunt_formats::MAX_BYTES;

pub(crate) fn puzzle(path: &Path) -> Result<Puzzle> {
    crosshunt_formats::read(&bytes(path)?).with_context(|| name(path))
}

fn is_stdin(path: &Path) -> bool {
    path == "-"
}

fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

fn bytes(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let source: Box<dyn Read> =
            if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MAX_BYTES, "it is larger than the limit of {} MiB", MAX_BYTES >> 20);
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", name(path)))
}
