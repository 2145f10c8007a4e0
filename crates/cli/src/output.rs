//! Writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Context, Result, bail, ensure};
use crosshunt_core::{Puzzle, Rules};
use crosshunt_formats::{Format, Printer, PuzzleFile, web_page};
use tempfile::NamedTempFile;

use crate::args::Output;
use crate::{input, report};

/// A file that is to be written. It is checked when made, so that no search runs in vain.
pub(crate) struct Target {
    path: PathBuf,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Puzzle(Format),
    Pdf,
    Svg,
    Page,
}

const KINDS: [(&str, Kind); 7] = [
    ("pdf", Kind::Pdf),
    ("html", Kind::Page),
    ("svg", Kind::Svg),
    ("ipuz", Kind::Puzzle(Format::Ipuz)),
    ("puz", Kind::Puzzle(Format::Puz)),
    ("xd", Kind::Puzzle(Format::Xd)),
    ("txt", Kind::Puzzle(Format::Board)),
];

impl Target {
    pub(crate) fn new(path: &Path, force: bool) -> Result<Self> {
        let (name, extension) = (path.display(), path.extension().unwrap_or_default());
        let Some((_, kind)) = KINDS.into_iter().find(|(known, _)| extension.eq_ignore_ascii_case(known))
        else {
            bail!(
                "cannot write {name}: its extension picks the format, from .{}",
                KINDS.map(|(known, _)| known).join(" .")
            );
        };
        ensure!(force || !path.exists(), "{name} already exists (--force replaces it)");
        ensure!(folder_of(path).is_dir(), "cannot write {name}: there is no such folder");
        Ok(Self { path: path.to_owned(), kind })
    }
}

/// Makes every file before writing any, so that a refusal leaves none behind. A PDF has the
/// `other_copies` too, and a page plays by `rules`.
pub(crate) fn write_all(
    targets: &[Target],
    file: &PuzzleFile,
    other_copies: &[Puzzle],
    options: &Output,
    rules: Rules,
) -> Result<()> {
    let printer = Printer::new()
        .paper(options.paper)
        .key(options.key)
        .sheet(options.sheet)
        .word_bank(options.word_bank)
        .large_print(options.large_print)
        .font(options.font.as_deref().map(input::font).transpose()?);
    let context = |target: &Target| format!("cannot write {}", target.path.display());
    let render = |target: &Target| match target.kind {
        Kind::Puzzle(format) => file.write(format),
        Kind::Pdf => printer.pdf(&[slice::from_ref(file.puzzle()), other_copies].concat()),
        Kind::Svg => printer.svg(file.puzzle()),
        Kind::Page => Ok(web_page(file.puzzle(), rules)),
    };
    let rendered = targets.iter().map(|target| render(target).with_context(|| context(target)));
    for (target, written) in targets.iter().zip(rendered.collect::<Result<Vec<_>>>()?) {
        write_whole(&target.path, written.bytes(), options.force).with_context(|| context(target))?;
        report::warnings(&target.path.display(), written.warnings());
    }
    Ok(())
}

fn write_whole(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    // Through a link, the file that it leads to is the one to replace.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let staged = stage(path, bytes)?;
    staged.as_file().sync_all()?;
    if replace {
        staged.persist(path)?
    } else {
        staged.persist_noclobber(path)?
    };
    Ok(())
}

/// A temporary file beside `path` with these contents, ready to be renamed over it.
pub(crate) fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Opened by us, so that it has the usual permissions and not those of a secret.
    let mut file = tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
    file.write_all(bytes)?;
    Ok(file)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
