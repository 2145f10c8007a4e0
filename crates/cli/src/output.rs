//! The files that `make`, `fill` and `convert` write.

use std::collections::HashSet;
use std::fmt;
use std::io;
use std::io::ErrorKind::{AlreadyExists, NotFound};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use crosshunt_core::{Puzzle, Warning};
use crosshunt_formats::{Exporter, FileKind, Key, Language, Printer, PuzzleFile, WriteError, Written};

use crate::args::Output;
use crate::atomic::{self, Writing};
use crate::{input, report};

/// A file that is to be written. It is checked when made, so that no search runs in vain.
pub(crate) struct Target {
    path: PathBuf,
    pub(crate) kind: FileKind,
    /// Where its answers go, if they are kept apart.
    key_path: Option<PathBuf>,
}

impl Target {
    /// `sources` are the files that the command reads, which not even `--force` replaces.
    pub(crate) fn new(path: &Path, sources: &[&Path], options: &Output) -> Result<Self> {
        let kind = FileKind::from_name(path)?;
        ensure!(
            options.key != Some(Key::Without) || options.chosen_key() == Key::Without,
            "a manuscript always has the answers; for a page without them, use --sheet newspaper"
        );
        let key_path = kind.has_key_beside(options.chosen_key()).then(|| Key::name_beside(path));
        let target = Self { path: path.to_owned(), kind, key_path };
        for path in target.paths() {
            ensure!(
                !sources.iter().any(|source| input::is_same_file(source, path)),
                "{} is the input, and is never replaced: give the output another name",
                path.display()
            );
            check_place(path, options.force)?;
        }
        Ok(target)
    }

    /// Its own, and that of its key.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.path].into_iter().chain(&self.key_path)
    }
}

/// The files that `-o` names. None of them may be one of the `sources`.
pub(crate) fn targets(paths: &[PathBuf], sources: &[&Path], options: &Output) -> Result<Vec<Target>> {
    let targets: Vec<_> =
        paths.iter().map(|path| Target::new(path, sources, options)).collect::<Result<_>>()?;
    let written: Vec<_> = targets.iter().flat_map(Target::paths).collect();
    for (index, path) in written.iter().enumerate() {
        if written[index + 1..].contains(path) {
            let is_named_twice = paths.iter().filter(|named| named == path).count() > 1;
            let cause = if is_named_twice { " twice" } else { ", which is where another file's key goes" };
            return Err(report::usage_error(format_args!("-o names {}{cause}", path.display())));
        }
    }
    Ok(targets)
}

/// It prints as a line that says that a file is there, and where its answers went.
pub(crate) struct Receipt {
    path: PathBuf,
    key_path: Option<PathBuf>,
    ends_with_key: bool,
}

impl Receipt {
    pub(crate) fn names_a_key(&self) -> bool {
        self.key_path.is_some()
    }
}

impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wrote {}", self.path.display())?;
        match &self.key_path {
            Some(key_path) => write!(f, ", and its answers apart in {}", key_path.display()),
            None if self.ends_with_key => f.write_str(", with the answers at the end"),
            None => Ok(()),
        }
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

/// The printer that the options ask for, apart from their handout.
pub(crate) fn printer(options: &Output) -> Result<Printer> {
    let font = options.font.as_deref().map(input::font).transpose()?;
    Ok(Printer::new().key(options.chosen_key()).with_clues(options.with_clues).font(font))
}

/// Writes a puzzle to each target. A file with pages has the `other_copies` too.
pub(crate) fn write_all(
    targets: &[Target],
    file: &PuzzleFile,
    other_copies: &[Puzzle],
    options: &Output,
    language: Option<Language>,
) -> Result<Vec<Receipt>> {
    let exporter = Exporter::new()
        .handout(options.handout(language))
        .printer(printer(options)?)
        .other_copies(other_copies.to_vec());
    write_each(targets, options, |kind| exporter.write(file, kind), |kind| exporter.write_key(file, kind))
}

/// Makes every file before writing any, so that a refusal leaves none behind.
pub(crate) fn write_each(
    targets: &[Target],
    options: &Output,
    make: impl Fn(FileKind) -> Result<Written, WriteError>,
    make_key: impl Fn(FileKind) -> Result<Option<Written>, WriteError>,
) -> Result<Vec<Receipt>> {
    let key = options.chosen_key();
    let context = |path: &Path| format!("cannot write {}", path.display());

    let (mut contents, mut receipts) = (Vec::new(), Vec::new());
    for Target { path, kind, key_path } in targets {
        let written = make(*kind).with_context(|| context(path))?;
        report::warnings(&path.display(), &written.warnings().iter().map(Warning::new).collect::<Vec<_>>());
        contents.push((path, written));
        let beside = Key::name_beside(path);
        if kind.has_pages() && key_path.is_none() && path.exists() && beside.exists() {
            report::warning(format_args!(
                "{} was not written again, so it may no longer match",
                beside.display()
            ));
        }
        let made_key =
            key_path.as_ref().map(|_| make_key(*kind)).transpose().with_context(|| context(path))?;
        let its_key = key_path.as_ref().zip(made_key.flatten());
        receipts.push(Receipt {
            path: path.clone(),
            key_path: its_key.as_ref().map(|&(key_path, _)| key_path.clone()),
            ends_with_key: key == Key::With && kind.has_pages(),
        });
        contents.extend(its_key);
    }
    let writing = Writing { replaces: options.force, syncs: true };
    let mut tidied = HashSet::new();
    for (path, written) in contents {
        let folder = atomic::folder_of(path);
        if tidied.insert(folder) {
            atomic::tidy(folder);
        }
        atomic::write(path, written.bytes(), writing).with_context(|| context(path))?;
    }
    Ok(receipts)
}
