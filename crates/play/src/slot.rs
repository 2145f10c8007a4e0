//! The place of one saved game in a storage: claiming it, loading it, writing it and filing it.

use std::fmt::Display;
use std::io;
use std::sync::Arc;

use crosshunt_core::Game;
use crosshunt_files::Assignment;

use crate::record::{Record, Unreadable};
use crate::{Folder, Lock, PlayError, Storage};

/// A game as it was saved.
pub(crate) struct SavedGame {
    pub(crate) record: Record,
    pub(crate) assignment: Assignment,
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

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn load(&mut self, folder: Folder) -> Result<Option<SavedGame>, PlayError> {
        let saved = read_game(&*self.storage, folder, &self.name)?;
        self.holds_unfinished_game |= saved.is_some() && folder == Folder::Playing;
        Ok(saved)
    }

    /// A storage that can be neither written nor read stops no game. The player is told that it is not being saved.
    pub(crate) fn load_if_reachable(&mut self, folder: Folder) -> Result<Option<SavedGame>, PlayError> {
        let is_out_of_reach = self.lock.is_err() && self.storage.read(Folder::Playing, &self.name).is_err();
        if is_out_of_reach { Ok(None) } else { self.load(folder) }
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
    /// It gives that name.
    pub(crate) fn move_to_finished(self) -> Result<String, PlayError> {
        let first_name = first_name(&self.name);
        let failure = |name: &str, cause| self.failure(Folder::Finished, name, &cause);
        let taken = names_in_use(&*self.storage, Folder::Finished, first_name);
        let new_name = numbered(first_name, taken.map_err(|cause| failure(first_name, cause))?.len() + 1);
        self.storage.move_to_finished(&self.name, &new_name).map_err(|cause| failure(&new_name, cause))?;
        Ok(new_name)
    }

    fn failure(&self, folder: Folder, name: &str, cause: &io::Error) -> PlayError {
        PlayError::new(format_args!("{}: {cause}", self.storage.describe(folder, name)))
    }
}

/// The name of the first, the second or a later game of one puzzle: `NAME`, `NAME.2` and so on.
pub(crate) fn numbered(first_name: &str, number: usize) -> String {
    if number == 1 { first_name.to_owned() } else { format!("{first_name}.{number}") }
}

/// Undoes [`numbered`].
pub(crate) fn first_name(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

/// The [`numbered`] names up to the first that is free.
pub(crate) fn names_in_use(
    storage: &dyn Storage,
    folder: Folder,
    first_name: &str,
) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    loop {
        let name = numbered(first_name, names.len() + 1);
        if storage.read(folder, &name)?.is_none() {
            return Ok(names);
        }
        names.push(name);
    }
}

/// Reads a save and replays its moves, without claiming it.
pub(crate) fn read_game(
    storage: &dyn Storage,
    folder: Folder,
    name: &str,
) -> Result<Option<SavedGame>, PlayError> {
    read(storage, folder, name, |bytes| Record::parse(bytes)?.replay())
}

/// Reads a save without claiming it.
pub(crate) fn read<T>(
    storage: &dyn Storage,
    folder: Folder,
    name: &str,
    understand: fn(&[u8]) -> Result<T, Unreadable>,
) -> Result<Option<T>, PlayError> {
    let bytes = storage.read(folder, name).map_err(|cause| cannot_open(storage, folder, name, cause))?;
    match bytes.as_deref().map(understand).transpose() {
        Err(Unreadable::Damaged(_)) if storage.set_aside(folder, name) => Ok(None),
        understood => understood.map_err(|cause| cannot_open(storage, folder, name, cause)),
    }
}

fn cannot_open(storage: &dyn Storage, folder: Folder, name: &str, cause: impl Display) -> PlayError {
    let place = storage.describe(folder, name);
    PlayError::new(format_args!(
        "cannot open the saved game {place}, which was left as it is (move it away to start afresh): {cause}"
    ))
}
