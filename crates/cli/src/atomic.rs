//! Writes a file whole or not at all: to a temporary file beside it, which is then renamed.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// How the name of each temporary file begins.
const TEMPORARY: &str = ".tmp";

#[derive(Clone, Copy)]
pub(crate) struct Writing {
    /// Whether to replace a file that is there, and not to fail.
    pub(crate) replaces: bool,
    /// Whether to wait until the file would outlast a power cut.
    pub(crate) syncs: bool,
}

pub(crate) fn write(path: &Path, bytes: &[u8], writing: Writing) -> io::Result<()> {
    // Through a link, the file that it leads to is the one to replace.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // Opened by us, so that it has the usual permissions and not those of a secret.
    let mut temporary =
        tempfile::Builder::new().prefix(TEMPORARY).make_in(folder_of(path), |path| File::create_new(path))?;
    temporary.write_all(bytes)?;
    // An answer key that was made private stays so.
    if let Ok(old) = fs::metadata(path) {
        temporary.as_file().set_permissions(old.permissions())?;
    }

    if writing.syncs {
        temporary.as_file().sync_all()?;
    }
    if writing.replaces {
        temporary.persist(path)?;
    } else {
        temporary.persist_noclobber(path)?;
    }
    if writing.syncs {
        sync_folder_of(path);
    }
    Ok(())
}

/// Whether a file is one that [`write()`] makes, and leaves behind if the program is killed just then.
pub(crate) fn is_temporary(path: &Path) -> bool {
    path.file_name().and_then(OsStr::to_str).is_some_and(|name| name.starts_with(TEMPORARY))
}

/// Makes a rename last. Windows cannot open a folder like this, and does not need to.
pub(crate) fn sync_folder_of(path: &Path) {
    if let Ok(folder) = File::open(folder_of(path)) {
        let _ = folder.sync_all();
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
