//! Writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use crosshunt_formats::{Format, PuzzleFile};
use tempfile::NamedTempFile;

use crate::report;

/// A file that is to be written. It is checked when made, so that no search runs in vain.
pub(crate) struct Target {
    path: PathBuf,
    format: Format,
    force: bool,
}

impl Target {
    pub(crate) fn new(path: &Path, force: bool) -> Result<Self> {
        let name = path.display();
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("txt") => Format::Board,
            Some("ipuz") => Format::Ipuz,
            Some("puz") => Format::Puz,
            Some("xd") => Format::Xd,
            _ => bail!("cannot write {name}: its extension picks the format, from .txt .ipuz .puz .xd"),
        };
        ensure!(force || !path.exists(), "{name} already exists (--force replaces it)");
        ensure!(folder_of(path).is_dir(), "cannot write {name}: there is no such folder");
        Ok(Self { path: path.to_owned(), format, force })
    }
}

/// Makes every file before writing any, so that a refusal leaves none behind.
pub(crate) fn write_all(targets: &[Target], file: &PuzzleFile) -> Result<()> {
    let context = |target: &Target| format!("cannot write {}", target.path.display());
    let render = |target: &Target| file.write(target.format).with_context(|| context(target));
    for (target, written) in targets.iter().zip(targets.iter().map(render).collect::<Result<Vec<_>>>()?) {
        write_whole(&target.path, written.bytes(), target.force).with_context(|| context(target))?;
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
