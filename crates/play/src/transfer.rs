//! Moving games between storages in one file. docs/saves.md describes it, and every version must always load.

use std::collections::HashMap;
use std::fmt;

use crosshunt_core::text::counted;
use crosshunt_files::{MAX_BYTES, check_json_size};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::record::Record;
use crate::slot::{self, SavedGame, Slot};
use crate::{Folder, Games, PlayError};

const VERSION: u32 = 1;
const LONGEST_NAME: usize = 64;
/// A century of dailies. It bounds the memory that a file can take.
const MAX_GAMES: usize = 100_000;

/// The web app adds keys of its own.
#[derive(Serialize, Deserialize)]
struct Export<Save> {
    /// The version. The key also tells this file from any other JSON.
    crosshunt_export: u32,
    games: Vec<Named<Save>>,
}

#[derive(Serialize, Deserialize)]
struct Named<Save> {
    name: String,
    save: Save,
}

/// What an [import](Games::import) did. It prints as a sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    added: usize,
    already_here: usize,
    left_out: Vec<PlayError>,
    drafts: usize,
}

impl Imported {
    /// The games that are new here, or have come further.
    pub fn added(&self) -> usize {
        self.added
    }

    /// Why each game that could not be imported was not.
    pub fn left_out(&self) -> &[PlayError] {
        &self.left_out
    }

    /// The drafts in the file. They were not stored, since only the web app has a place for them.
    #[doc(hidden)]
    pub fn drafts(&self) -> usize {
        self.drafts
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Imported {}", counted(self.added, "game"))?;
        for (count, what) in [(self.already_here, "already here"), (self.left_out.len(), "left out")] {
            if count > 0 {
                write!(f, "; {count} {what}")?;
            }
        }
        f.write_str(".")
    }
}

impl Games {
    /// The largest file that is [imported](Self::import), which is decades of games.
    pub const MAX_IMPORT_BYTES: usize = 128 << 20;

    /// Every saved game, as the text of one file. `left_out` hears of each one that cannot be read.
    ///
    /// # Errors
    /// The storage cannot be read.
    pub fn export(&self, left_out: impl FnMut(PlayError)) -> Result<String, PlayError> {
        let saves = self.saves(&Folder::BOTH, left_out)?;
        let games = saves.map(|save| Named { name: save.name, save: save.record }).collect();
        serde_json::to_string(&Export { crosshunt_export: VERSION, games }).map_err(PlayError::new)
    }

    /// Adds the games of an [export](Self::export), or one saved game. Nothing is lost: a game replaces only
    /// an earlier state of itself, and one that went another way here is kept beside it.
    ///
    /// ```
    /// # use std::sync::Arc;
    /// # use crosshunt_core::{Coord, Move, Rules};
    /// # use crosshunt_play::{Date, Games, ManualClock, MemoryStorage};
    /// # let clock = Arc::new(ManualClock::new(Date::new(2027, 3, 1)?));
    /// let [phone, laptop] = [(); 2].map(|()| Games::new(clock.clone(), Arc::new(MemoryStorage::default())));
    /// phone.daily(Rules::Hunt, None)?.play(Move::dig(Coord::new(7, 7)))?;
    ///
    /// assert_eq!(laptop.import(&phone.export(drop)?)?.to_string(), "Imported 1 game.");
    /// assert_eq!(laptop.daily(Rules::Hunt, None)?.view().moves(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The text is neither, or is from a newer version, or the storage cannot be read.
    pub fn import(&self, text: &str) -> Result<Imported, PlayError> {
        let Contents { games, drafts } = contents_of(text)?;
        // By the first name of their puzzle's saves.
        let mut here: HashMap<String, Vec<Place>> = HashMap::new();
        for folder in Folder::BOTH {
            for name in self.names(folder)? {
                here.entry(slot::first_name(&name).to_owned()).or_default().push((folder, name));
            }
        }

        let mut imported = Imported { drafts, ..Imported::default() };
        // The game that was played last comes first, and must be written last.
        for (name, save) in games.into_iter().rev() {
            let added = checked(name.as_deref(), save).and_then(|game| {
                let of_this_puzzle = here.entry(game.name.clone()).or_default();
                self.add(game, of_this_puzzle)
            });
            match added {
                Ok(true) => imported.added += 1,
                Ok(false) => imported.already_here += 1,
                Err(cause) => {
                    let name =
                        name.as_deref().filter(|name| name.len() <= LONGEST_NAME).unwrap_or("the game");
                    imported.left_out.push(PlayError::new(format_args!("{name} was left out: {cause}")));
                }
            }
        }
        Ok(imported)
    }

    /// Saves a game, unless it is among those `here` already. They are read one at a time, to keep memory small.
    fn add(&self, game: Named<Record>, here: &mut Vec<Place>) -> Result<bool, PlayError> {
        let mut earlier_state = None;
        for (index, (folder, name)) in here.iter().enumerate() {
            let Ok(Some(other)) = slot::read(&*self.storage, *folder, name, Record::parse) else { continue };
            if other.includes(&game.save) {
                return Ok(false);
            }
            if other.result.is_none() && game.save.includes(&other) {
                earlier_state.get_or_insert(index);
            }
        }
        let name = match earlier_state {
            Some(index) => here.swap_remove(index).1,
            None => {
                let taken = slot::names_in_use(&*self.storage, Folder::Playing, &game.name);
                slot::numbered(&game.name, taken.map_err(PlayError::new)?.len() + 1)
            }
        };
        let mut slot = Slot::claim(&self.storage, &name)?;
        slot.write(&game.save, false)?;
        let is_finished = game.save.result.is_some();
        here.push(if is_finished {
            (Folder::Finished, slot.move_to_finished()?)
        } else {
            (Folder::Playing, name)
        });
        Ok(true)
    }
}

type Place = (Folder, String);

struct Contents<'a> {
    /// The text of each save, with its name if the file gives one.
    games: Vec<(Option<String>, &'a str)>,
    drafts: usize,
}

fn contents_of(text: &str) -> Result<Contents<'_>, PlayError> {
    /// It takes no memory, however long its lists are.
    #[derive(Deserialize)]
    struct Outline {
        crosshunt_export: Option<u32>,
        #[serde(default)]
        games: Vec<IgnoredAny>,
        #[serde(default)]
        drafts: Vec<IgnoredAny>,
        moves: Option<IgnoredAny>,
    }
    const NOT_GAMES: &str = "it is not a file of Crosshunt games";
    let unreadable = |cause: serde_json::Error| match cause.is_eof() {
        true => PlayError::new("it has been cut off, so copy it or export it again"),
        false => PlayError::new(format_args!("{NOT_GAMES}, or it is damaged: {cause}")),
    };
    match serde_json::from_str(text).map_err(unreadable)? {
        Outline { games, .. } if games.len() > MAX_GAMES => {
            Err(PlayError::new(format_args!("it has more than the limit of {MAX_GAMES} games")))
        }
        Outline { crosshunt_export: Some(VERSION), drafts, .. } => {
            let export: Export<&RawValue> = serde_json::from_str(text).map_err(unreadable)?;
            let games = export.games.into_iter().map(|game| (Some(game.name), game.save.get())).collect();
            Ok(Contents { games, drafts: drafts.len() })
        }
        Outline { crosshunt_export: Some(version), .. } => {
            Err(PlayError::new(format_args!("it is from a newer version of Crosshunt (format {version})")))
        }
        Outline { moves: Some(_), .. } => Ok(Contents { games: vec![(None, text)], drafts: 0 }),
        _ => Err(PlayError::new(NOT_GAMES)),
    }
}

/// A save that replays, with the first name of its puzzle's saves. That name is safe for a file.
fn checked(name: Option<&str>, save: &str) -> Result<Named<Record>, PlayError> {
    if save.len() > MAX_BYTES {
        return Err(PlayError::new(format_args!("it is larger than the limit of {} MiB", MAX_BYTES >> 20)));
    }
    check_json_size(save).map_err(PlayError::new)?;
    let SavedGame { record: save, game, .. } =
        Record::parse(save.as_bytes()).and_then(Record::replay).map_err(PlayError::new)?;
    let rules = game.rules();
    // The name that it had is kept where it cannot be worked out: deduce's is that of the puzzle before
    // any words were shown.
    let is_plain = |name: &&str| {
        name.len() <= LONGEST_NAME
            && name
                .strip_prefix(&format!("{rules}-"))
                .is_some_and(|rest| rest.chars().all(|c| c.is_ascii_hexdigit()))
    };
    let name = match name.map(slot::first_name).filter(is_plain) {
        Some(name) => name.to_owned(),
        None => save.usual_name().map_err(PlayError::new)?,
    };
    Ok(Named { name, save })
}
