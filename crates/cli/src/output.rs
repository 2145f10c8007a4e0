//! The files that `make`, `fill` and `convert` write.

use std::io;
use std::io::ErrorKind::{AlreadyExists, NotFound};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use crosshunt_core::{Puzzle, Rules};
use crosshunt_formats::{Exporter, FileKind, Handout, Key, Language, Printer, PuzzleFile};

use crate::args::Output;
use crate::atomic::{self, Writing};
use crate::{input, report};

/// A file that is to be written. It is checked when made, so that no search runs in vain.
pub(crate) struct Target {
    path: PathBuf,
    pub(crate) kind: FileKind,
}

impl Target {
    /// `sources` are the files that the command reads, which not even `force` replaces.
    pub(crate) fn new(path: &Path, sources: &[&Path], force: bool) -> Result<Self> {
        let kind = FileKind::from_name(path)?;
        ensure!(
            !sources.iter().any(|source| input::is_same_file(source, path)),
            "{} is the input, and is never replaced: give the output another name",
            path.display()
        );
        check_place(path, force)?;
        Ok(Self { path: path.to_owned(), kind })
    }

    pub(crate) fn has_pages(&self) -> bool {
        matches!(self.kind, FileKind::Pdf | FileKind::Docx)
    }

    /// Says that the file is there, and warns of answers in what may be handed out.
    pub(crate) fn receipt(&self, options: &Output) -> String {
        let has_key = self.has_pages() && options.key.unwrap_or_default() == Key::With;
        let aside =
            if has_key { ", with the answers at the end (--key without leaves them out)" } else { "" };
        format!("Wrote {}{aside}", self.path.display())
    }
}

/// Refuses a file that exists, unless it may be replaced, and one in a folder that does not.
pub(crate) fn check_place(path: &Path, force: bool) -> Result<()> {
    let name = path.display();
    if !force && path.exists() {
        bail!(io::Error::new(AlreadyExists, format!("{name} already exists (--force replaces it)")));
    }
    if !atomic::folder_of(path).is_dir() {
        bail!(io::Error::new(NotFound, format!("cannot write {name}: there is no such folder")));
    }
    Ok(())
}

/// Makes every file before writing any, so that a refusal leaves none behind. A file with pages has the
/// `other_copies` too, and a web page plays by `rules`.
pub(crate) fn write_all(
    targets: &[Target],
    file: &PuzzleFile,
    other_copies: &[Puzzle],
    options: &Output,
    language: Option<Language>,
    rules: Rules,
) -> Result<()> {
    let printer = Printer::new()
        .paper(options.paper.unwrap_or_default())
        .key(options.key.unwrap_or_default())
        .sheet(options.sheet.unwrap_or_default())
        .large_print(options.large_print)
        .with_clues(options.with_clues)
        .font(options.font.as_deref().map(input::font).transpose()?);
    let mut handout = Handout::default();
    handout.language = language;
    handout.instructions = options.instructions.clone().unwrap_or_default();
    handout.word_bank = options.word_bank;
    handout.lower_case = options.lower_case;
    let exporter = Exporter::new()
        .given(options.given)
        .handout(handout)
        .printer(printer)
        .other_copies(other_copies.to_vec())
        .rules(rules)
        .may_reveal(!options.no_reveal);
    let context = |target: &Target| format!("cannot write {}", target.path.display());

    let mut contents = Vec::new();
    for target in targets {
        contents.push(exporter.write(file, target.kind).with_context(|| context(target))?);
    }
    let writing = Writing { replaces: options.force, syncs: true };
    for (target, written) in targets.iter().zip(contents) {
        atomic::write(&target.path, written.bytes(), writing).with_context(|| context(target))?;
        report::warnings(&target.path.display(), written.warnings());
    }
    Ok(())
}
