//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

pub(crate) fn write(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    // Through a link, the file that it leads to is the one to replace.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let staged = stage(path, bytes)?;
    // An answer key that was made private stays so.
    if let Ok(old) = fs::metadata(path) {
        staged.as_file().set_permissions(old.permissions())?;
    }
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

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
