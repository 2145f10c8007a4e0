//! The files that `make` and `convert` write.

use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Context, Result, bail, ensure};
use crosshunt_core::{Puzzle, Rules};
use crosshunt_formats::{Format, Key, Printer, PuzzleFile, web_page};

use crate::args::Output;
use crate::{atomic, input, report};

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
        ensure!(atomic::folder_of(path).is_dir(), "cannot write {name}: there is no such folder");
        Ok(Self { path: path.to_owned(), kind })
    }

    /// Says that the file is there, and warns of answers in what may be handed out.
    pub(crate) fn receipt(&self, options: &Output) -> String {
        let has_key = self.kind == Kind::Pdf && options.key == Key::With;
        let aside =
            if has_key { ", with the answers at the end (--key without leaves them out)" } else { "" };
        format!("Wrote {}{aside}", self.path.display())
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
        atomic::write(&target.path, written.bytes(), options.force).with_context(|| context(target))?;
        report::warnings(&target.path.display(), written.warnings());
    }
    Ok(())
}
