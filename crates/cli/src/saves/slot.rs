use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use crosshunt_core::Game;

use super::{Record, Saves, left_alone, read};
use crate::atomic;

/// The right to read and write one saved game. No other process has it at the same time.
pub(crate) struct Slot {
    playing: PathBuf,
    finished: PathBuf,
    /// The system frees the lock however the process ends. Without one, the slot can only be read.
    lock: io::Result<File>,
}

impl Slot {
    pub(crate) fn claim(saves: &Saves, name: &str) -> Result<Self> {
        let file_name = format!("{name}.json");
        let playing = saves.playing().join(&file_name);
        let lock =
            fs::create_dir_all(saves.playing()).and_then(|()| File::create(playing.with_extension("lock")));
        // Some network drives cannot lock at all, and saving unlocked is better than not saving.
        if let Ok(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            bail!("this game is open in another window, so it was not opened again");
        }
        Ok(Self { playing, finished: saves.finished().join(file_name), lock })
    }

    /// The unfinished game here, or else the finished one if that is wanted.
    pub(crate) fn load(&self, or_finished: bool) -> Result<Option<(Record, Game)>> {
        let paths = [Some(&self.playing), or_finished.then_some(&self.finished)];
        let Some(path) = paths.into_iter().flatten().find(|path| path.exists()) else { return Ok(None) };
        let record = read(path)?;
        let game = record.replay().with_context(|| left_alone(path))?;
        Ok(Some((record, game)))
    }

    pub(super) fn is_filled(&self) -> bool {
        self.playing.exists()
    }

    /// Replaces the save in one step. Syncing takes too long to do for each key, so it is the caller's choice.
    pub(super) fn write(&self, record: &Record, sync: bool) -> Result<()> {
        let write = || {
            self.lock.as_ref().map_err(|cause| io::Error::new(cause.kind(), cause.to_string()))?;
            let staged = atomic::stage(&self.playing, &serde_json::to_vec(record)?)?;
            if sync {
                staged.as_file().sync_all()?;
            }
            staged.persist(&self.playing)?;
            if sync {
                sync_folder_of(&self.playing);
            }
            io::Result::Ok(())
        };
        write().with_context(|| self.playing.display().to_string())
    }

    /// Moves the save among the finished games, beside any earlier ones of the same puzzle.
    pub(super) fn archive(self) -> Result<()> {
        let numbered = (2..).map(|number| self.finished.with_extension(format!("{number}.json")));
        let free = [self.finished.clone()]
            .into_iter()
            .chain(numbered)
            .find(|path| !path.exists())
            .unwrap_or_default();
        let folder = free.parent().map_or(Ok(()), fs::create_dir_all);
        folder.and_then(|()| fs::rename(&self.playing, &free)).with_context(|| free.display().to_string())?;
        sync_folder_of(&free);
        Ok(())
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        // While there is a save its lock file stays, or two processes could each lock a file of that name.
        if !self.is_filled() {
            let _ = fs::remove_file(self.playing.with_extension("lock"));
        }
    }
}

/// Makes a rename last. Windows cannot open a folder like this, and does not need to.
fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}
