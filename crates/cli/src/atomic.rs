//! Writes a file whole or not at all: to a temporary file beside it, which is then renamed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::{Builder, TempPath};

/// How the name of each temporary file begins.
const TEMPORARY: &str = ".tmp-crosshunt-";
/// No file takes so long to write.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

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
    let fill = |mut file: &File| {
        file.write_all(bytes)?;
        // An answer key that was made private stays so.
        if let Ok(old) = fs::metadata(path) {
            file.set_permissions(old.permissions())?;
        }
        if writing.syncs { file.sync_all() } else { Ok(()) }
    };
    let folder = folder_of(path);
    let temporary = named_once_filled(folder, fill).or_else(|_| {
        // Opened by us, so that it has the usual permissions and not those of a secret.
        let named = Builder::new().prefix(TEMPORARY).make_in(folder, |path| File::create_new(path))?;
        fill(named.as_file()).map(|()| named.into_temp_path())
    })?;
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

/// A file without a name goes with the process, however that ends. Most of Linux's file systems have them.
#[cfg(target_os = "linux")]
fn named_once_filled(folder: &Path, fill: impl Fn(&File) -> io::Result<()>) -> io::Result<TempPath> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let file = File::from(open(folder, flags, Mode::from_raw_mode(0o666))?);
    fill(&file)?;
    let handle = format!("/proc/self/fd/{}", file.as_raw_fd());
    let link = |name: &Path| Ok(linkat(CWD, &handle, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
    Ok(Builder::new().prefix(TEMPORARY).make_in(folder, link)?.into_temp_path())
}

#[cfg(not(target_os = "linux"))]
fn named_once_filled(_: &Path, _: impl Fn(&File) -> io::Result<()>) -> io::Result<TempPath> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Removes the temporary files that a program which was killed has left in a folder.
pub(crate) fn tidy(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(TEMPORARY) && age() > Some(ABANDONED_AFTER) {
            let _ = fs::remove_file(entry.path());
        }
    }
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
