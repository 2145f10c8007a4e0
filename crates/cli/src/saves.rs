//! Saved games as files: `playing/NAME.json` and `finished/NAME.json` in the user's data folder.
//!
//! An open game holds a lock on `playing/NAME.lock`, which the system frees however the process ends.

use std::cmp::Reverse;
use std::env;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Once;

use crosshunt_play::{Folder, Lock, Storage};
use etcetera::BaseStrategy;

use crate::atomic::{self, Writing};

const SAVE: &str = "json";
const LOCK: &str = "lock";
/// The folder with a file for each setting.
const SETTINGS: &str = "settings";
/// Every open game shares a lock on this file, so whoever can lock it alone knows that none is open.
const OPEN_GAMES: &str = "games.lock";

#[derive(Debug)]
pub(crate) struct SaveFiles {
    root: Option<PathBuf>,
    /// Once is enough. An import opens thousands of games, and would look through them all for each.
    tidying: Once,
}

impl SaveFiles {
    pub(crate) fn locate() -> Self {
        let chosen = env::var_os("CROSSHUNT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual =
            || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("crosshunt"));
        Self { root: chosen.or_else(usual), tidying: Once::new() }
    }

    fn root(&self) -> io::Result<&Path> {
        let missing = || io::Error::other("there is no home folder to save games in (set CROSSHUNT_HOME)");
        self.root.as_deref().ok_or_else(missing)
    }

    fn folder(&self, folder: Folder) -> io::Result<PathBuf> {
        Ok(self.root()?.join(folder.name()))
    }

    fn path(&self, folder: Folder, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder(folder)?.join(format!("{name}.{SAVE}")))
    }

    /// Counts this process among those with a game open. If it is the only one, it first tidies up.
    fn join_open_games(&self) -> io::Result<File> {
        let open_games =
            File::options().read(true).append(true).create(true).open(self.root()?.join(OPEN_GAMES))?;
        if open_games.try_lock().is_ok() {
            let playing = self.folder(Folder::Playing)?;
            self.tidying.call_once(|| remove_leftovers(&playing));
            open_games.unlock()?;
        }
        open_games.lock_shared()?;
        Ok(open_games)
    }
}

impl Storage for SaveFiles {
    fn lock(&self, name: &str) -> io::Result<Box<dyn Lock>> {
        fs::create_dir_all(self.folder(Folder::Playing)?)?;
        // Some network drives cannot lock at all, and saving unlocked is better than not saving.
        let open_games = self.join_open_games().ok();
        let path = self.path(Folder::Playing, name)?.with_extension(LOCK);
        let file = File::create(&path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(LockFile { path, _file: file, _open_games: open_games }))
    }

    fn names(&self, folder: Folder) -> io::Result<Vec<String>> {
        let place = self.folder(folder)?;
        let mut paths = match files_in(&place) {
            Ok(paths) => paths,
            Err(cause) if cause.kind() == ErrorKind::NotFound => Vec::new(),
            Err(cause) => return Err(io::Error::new(cause.kind(), format!("{}: {cause}", place.display()))),
        };
        paths.retain(|path| has_extension(path, SAVE));
        if folder == Folder::Playing {
            paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
        }
        Ok(paths.iter().filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect())
    }

    fn read(&self, folder: Folder, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path(folder, name)?) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Err(cause) => Err(cause),
        }
    }

    fn write(&self, name: &str, bytes: &[u8], sync: bool) -> io::Result<()> {
        atomic::write(&self.path(Folder::Playing, name)?, bytes, Writing { replaces: true, syncs: sync })
    }

    fn move_to_finished(&self, name: &str, new_name: &str) -> io::Result<()> {
        let finished = self.path(Folder::Finished, new_name)?;
        fs::create_dir_all(self.folder(Folder::Finished)?)?;
        fs::rename(self.path(Folder::Playing, name)?, &finished)?;
        atomic::sync_folder_of(&finished);
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.path(Folder::Playing, name)?, self.path(Folder::Playing, new_name)?)
    }

    fn setting(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.root().ok()?.join(SETTINGS).join(name)).ok()
    }

    fn set_setting(&self, name: &str, value: &str) {
        let Ok(folder) = self.root().map(|root| root.join(SETTINGS)) else { return };
        let writing = Writing { replaces: true, syncs: false };
        let _ = fs::create_dir_all(&folder)
            .and_then(|()| atomic::write(&folder.join(name), value.as_bytes(), writing));
    }

    fn describe(&self, folder: Folder, name: &str) -> String {
        self.path(folder, name).map_or_else(|_| name.to_owned(), |path| path.display().to_string())
    }
}

/// Its files stay locked for as long as they are open.
#[derive(Debug)]
struct LockFile {
    path: PathBuf,
    _file: File,
    _open_games: Option<File>,
}

impl Lock for LockFile {}

impl Drop for LockFile {
    fn drop(&mut self) {
        if is_lock_without_save(&self.path) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// While there is a save its lock file stays, or two processes could each lock a file of that name.
fn is_lock_without_save(path: &Path) -> bool {
    has_extension(path, LOCK) && !path.with_extension(SAVE).exists()
}

/// Removes what killed games have left behind. No game may be open. What stays is tried again next time.
fn remove_leftovers(playing: &Path) {
    for path in files_in(playing).unwrap_or_default() {
        let is_temporary = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(".tmp"));
        if is_temporary || is_lock_without_save(&path) {
            let _ = fs::remove_file(path);
        }
    }
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}
