//! The place of one saved game in a storage: claiming it, loading it, writing it and filing it.

use std::fmt::Display;
use std::io;
use std::sync::Arc;

use crosshunt_core::Game;

use crate::record::Record;
use crate::{Folder, Lock, PlayError, Storage};

/// A game as it was saved.
pub(crate) struct SavedGame {
    pub(crate) record: Record,
    pub(crate) game: Game,
}

/// The right to read and write one saved game. Nobody else has it at the same time.
#[derive(Debug)]
pub(crate) struct Slot {
    storage: Arc<dyn Storage>,
    name: String,
    /// Without a lock, the slot can only be read.
    lock: io::Result<Box<dyn Lock>>,
    holds_unfinished_game: bool,
}

impl Slot {
    pub(crate) fn claim(storage: &Arc<dyn Storage>, name: &str) -> Result<Self, PlayError> {
        let lock = storage.lock(name);
        if lock.as_ref().is_err_and(|cause| cause.kind() == io::ErrorKind::WouldBlock) {
            return Err(PlayError::new("this game is open in another window, so it was not opened again"));
        }
        Ok(Self { storage: Arc::clone(storage), name: name.to_owned(), lock, holds_unfinished_game: false })
    }

    /// Whether it can be neither written nor read.
    pub(crate) fn is_out_of_reach(&self) -> bool {
        self.lock.is_err() && self.storage.read(Folder::Playing, &self.name).is_err()
    }

    pub(crate) fn load(&mut self, folder: Folder) -> Result<Option<SavedGame>, PlayError> {
        let Some(record) = read_record(&*self.storage, folder, &self.name)? else { return Ok(None) };
        let game = record.replay().map_err(|cause| cannot_open(&*self.storage, folder, &self.name, cause))?;
        self.holds_unfinished_game |= folder == Folder::Playing;
        Ok(Some(SavedGame { record, game }))
    }

    /// Whether a game was loaded from [`Folder::Playing`] or written there.
    pub(crate) fn holds_unfinished_game(&self) -> bool {
        self.holds_unfinished_game
    }

    pub(crate) fn write(&mut self, record: &Record, sync: bool) -> Result<(), PlayError> {
        let failure = |cause: &io::Error| self.failure(Folder::Playing, &self.name, cause);
        self.lock.as_ref().map_err(failure)?;
        self.storage.write(&self.name, &record.to_bytes(), sync).map_err(|cause| failure(&cause))?;
        self.holds_unfinished_game = true;
        Ok(())
    }

    /// Moves the save among the finished games, as `NAME.2` and so on if the puzzle was finished before.
    pub(crate) fn move_to_finished(self) -> Result<(), PlayError> {
        let mut new_name = self.name.clone();
        for number in 2.. {
            match self.storage.read(Folder::Finished, &new_name) {
                Ok(None) => break,
                Ok(Some(_)) => new_name = format!("{}.{number}", self.name),
                Err(cause) => return Err(self.failure(Folder::Finished, &new_name, &cause)),
            }
        }
        let moved = self.storage.move_to_finished(&self.name, &new_name);
        moved.map_err(|cause| self.failure(Folder::Finished, &new_name, &cause))
    }

    fn failure(&self, folder: Folder, name: &str, cause: &io::Error) -> PlayError {
        PlayError::new(format_args!("{}: {cause}", self.storage.describe(folder, name)))
    }
}

/// Reads a save without claiming it, or replaying its moves.
pub(crate) fn read_record(
    storage: &dyn Storage,
    folder: Folder,
    name: &str,
) -> Result<Option<Record>, PlayError> {
    let bytes = storage.read(folder, name).map_err(|cause| cannot_open(storage, folder, name, cause))?;
    let record = bytes.map(|bytes| Record::parse(&bytes)).transpose();
    record.map_err(|cause| cannot_open(storage, folder, name, cause))
}

fn cannot_open(storage: &dyn Storage, folder: Folder, name: &str, cause: impl Display) -> PlayError {
    let place = storage.describe(folder, name);
    PlayError::new(format_args!(
        "cannot open the saved game {place}, which was left as it is (move it away to start afresh): {cause}"
    ))
}
