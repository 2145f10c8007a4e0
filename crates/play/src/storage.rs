//! The storage that a host hands in, and one that keeps its saves in memory.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Where a save is. The two are kept apart so that starting a game never looks through years of old ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Folder {
    /// Unfinished games.
    Playing,
    /// Finished games.
    Finished,
}

impl Folder {
    pub(crate) const BOTH: [Self; 2] = [Self::Playing, Self::Finished];

    /// What every host stores it under.
    pub fn name(self) -> &'static str {
        if self == Self::Playing { "playing" } else { "finished" }
    }
}

/// The sole right to write one save. Dropping it gives that right up.
pub trait Lock: Debug + Send + Sync {}

/// Keeps saved games as bytes under names. The names of new saves are safe as file names.
pub trait Storage: Debug + Send + Sync {
    /// Takes the sole right to write the save with this name, whether or not there is one yet.
    ///
    /// # Errors
    /// [`io::ErrorKind::WouldBlock`] if somebody else has it. After any other error the game is played
    /// without being saved.
    fn lock(&self, name: &str) -> io::Result<Box<dyn Lock>>;

    /// The names of the saves in a folder. Those in [`Folder::Playing`] come with the last one written first.
    ///
    /// # Errors
    /// The folder cannot be read. One that was never written to is empty.
    fn names(&self, folder: Folder) -> io::Result<Vec<String>>;

    /// A save, if there is one.
    ///
    /// # Errors
    /// There may be one, and it cannot be read.
    fn read(&self, folder: Folder, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a save in [`Folder::Playing`], whole or not at all. With `sync` it must outlast a power
    /// cut, which takes too long to ask for at every key.
    ///
    /// # Errors
    /// It was not written.
    fn write(&self, name: &str, bytes: &[u8], sync: bool) -> io::Result<()>;

    /// Moves a save from [`Folder::Playing`] to [`Folder::Finished`], where `new_name` is free.
    ///
    /// # Errors
    /// It was not moved.
    fn move_to_finished(&self, name: &str, new_name: &str) -> io::Result<()>;

    /// Gives a save in [`Folder::Playing`] a name that is free. Only saves from release fcaf4fa need that.
    ///
    /// # Errors
    /// It was not renamed, and is played under the name that it has.
    fn rename(&self, _name: &str, _new_name: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Moves a damaged save out of the way and tells the player, where they could not do that themselves.
    /// If it returns `false`, the save stays, and opening it is an error.
    #[doc(hidden)]
    fn set_aside(&self, _folder: Folder, _name: &str) -> bool {
        false
    }

    /// A small thing that is remembered beside the games, such as a preference.
    #[doc(hidden)]
    fn setting(&self, _name: &str) -> Option<String> {
        None
    }

    /// Remembers one, if it can. No work depends on that.
    #[doc(hidden)]
    fn set_setting(&self, _name: &str, _value: &str) {}

    /// Where a save is, as a message should tell the player.
    fn describe(&self, _folder: Folder, name: &str) -> String {
        name.to_owned()
    }
}

/// A [`Storage`] that lasts as long as it is kept, for tests and bots.
#[derive(Debug, Default)]
pub struct MemoryStorage {
    /// The last one written comes last.
    saves: Mutex<Vec<Save>>,
    locked: Arc<Mutex<HashSet<String>>>,
    settings: Mutex<HashMap<String, String>>,
}

#[derive(Debug)]
struct Save {
    folder: Folder,
    name: String,
    bytes: Vec<u8>,
}

impl Save {
    fn is_at(&self, folder: Folder, name: &str) -> bool {
        self.folder == folder && self.name == name
    }
}

#[derive(Debug)]
struct MemoryLock {
    name: String,
    locked: Arc<Mutex<HashSet<String>>>,
}

impl Lock for MemoryLock {}

impl Drop for MemoryLock {
    fn drop(&mut self) {
        contents(&self.locked).remove(&self.name);
    }
}

impl Storage for MemoryStorage {
    fn lock(&self, name: &str) -> io::Result<Box<dyn Lock>> {
        if !contents(&self.locked).insert(name.to_owned()) {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(MemoryLock { name: name.to_owned(), locked: Arc::clone(&self.locked) }))
    }

    fn names(&self, folder: Folder) -> io::Result<Vec<String>> {
        let saves = contents(&self.saves);
        Ok(saves.iter().rev().filter(|save| save.folder == folder).map(|save| save.name.clone()).collect())
    }

    fn read(&self, folder: Folder, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(contents(&self.saves).iter().find(|save| save.is_at(folder, name)).map(|save| save.bytes.clone()))
    }

    fn write(&self, name: &str, bytes: &[u8], _sync: bool) -> io::Result<()> {
        let mut saves = contents(&self.saves);
        saves.retain(|save| !save.is_at(Folder::Playing, name));
        saves.push(Save { folder: Folder::Playing, name: name.to_owned(), bytes: bytes.to_vec() });
        Ok(())
    }

    fn move_to_finished(&self, name: &str, new_name: &str) -> io::Result<()> {
        let mut saves = contents(&self.saves);
        let save =
            saves.iter_mut().find(|save| save.is_at(Folder::Playing, name)).ok_or(io::ErrorKind::NotFound)?;
        save.folder = Folder::Finished;
        new_name.clone_into(&mut save.name);
        Ok(())
    }

    fn setting(&self, name: &str) -> Option<String> {
        contents(&self.settings).get(name).cloned()
    }

    fn set_setting(&self, name: &str, value: &str) {
        contents(&self.settings).insert(name.to_owned(), value.to_owned());
    }
}

/// Locks a mutex, even one that a panic has poisoned.
pub(crate) fn contents<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
