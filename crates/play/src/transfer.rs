//! Moving games between storages in one file. docs/saves.md describes it, and every version must always load.

use std::collections::HashMap;
use std::fmt;

use crosshunt_core::text::counted;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::record::Record;
use crate::slot::{self, SavedGame, Slot};
use crate::{Folder, Games, PlayError, listing};

const VERSION: u32 = 1;
const LONGEST_NAME: usize = 64;

#[derive(Serialize, Deserialize)]
struct Export<'a, Save> {
    /// The version. The key also tells this file from any other JSON.
    crosshunt_export: u32,
    games: Vec<Named<Save>>,
    /// The web app's puzzles in the making, each with a version of its own.
    #[serde(borrow, default, skip_serializing_if = "Vec::is_empty")]
    drafts: Vec<&'a RawValue>,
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
    drafts: Vec<String>,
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

    /// The JSON of each draft in the file. They were not stored, since only the web app has a place for them.
    #[doc(hidden)]
    pub fn drafts(&self) -> &[String] {
        &self.drafts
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
        self.export_with_drafts("[]", left_out)
    }

    /// The same with the web app's drafts, which are given as a JSON array.
    ///
    /// # Errors
    /// The storage cannot be read, or that is no array.
    #[doc(hidden)]
    pub fn export_with_drafts(
        &self,
        drafts: &str,
        left_out: impl FnMut(PlayError),
    ) -> Result<String, PlayError> {
        let drafts = serde_json::from_str(drafts).map_err(PlayError::new)?;
        let saves = self.saves(&Folder::BOTH, left_out)?;
        let games = saves.map(|save| Named { name: save.name, save: save.record }).collect();
        serde_json::to_string(&Export { crosshunt_export: VERSION, games, drafts }).map_err(PlayError::new)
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
        let mut here: HashMap<String, Vec<Named<Record>>> = HashMap::new();
        for listing::Save { name, record: save, .. } in self.saves(&Folder::BOTH, drop)? {
            here.entry(slot::first_name(&name).to_owned()).or_default().push(Named { name, save });
        }

        let Contents { games, drafts } = contents_of(text)?;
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
                    let name = name.as_deref().unwrap_or("the game");
                    imported.left_out.push(PlayError::new(format_args!("{name} was left out: {cause}")));
                }
            }
        }
        Ok(imported)
    }

    /// Saves a game, unless it is among those `here` already.
    fn add(&self, game: Named<Record>, here: &mut Vec<Named<Record>>) -> Result<bool, PlayError> {
        if here.iter().any(|other| other.save.includes(&game.save)) {
            return Ok(false);
        }
        let is_earlier_state =
            |other: &Named<Record>| other.save.result.is_none() && game.save.includes(&other.save);
        let name = match here.iter().position(is_earlier_state) {
            Some(earlier) => here.swap_remove(earlier).name,
            None => {
                let taken = slot::names_in_use(&*self.storage, Folder::Playing, &game.name);
                slot::numbered(&game.name, taken.map_err(PlayError::new)?.len() + 1)
            }
        };
        let mut slot = Slot::claim(&self.storage, &name)?;
        slot.write(&game.save, false)?;
        if game.save.result.is_some() {
            slot.move_to_finished()?;
        }
        here.push(Named { name, ..game });
        Ok(true)
    }
}

struct Contents<'a> {
    /// The text of each save, with its name if the file gives one.
    games: Vec<(Option<String>, &'a str)>,
    drafts: Vec<String>,
}

fn contents_of(text: &str) -> Result<Contents<'_>, PlayError> {
    #[derive(Deserialize)]
    struct Kind<'a> {
        crosshunt_export: Option<u32>,
        #[serde(borrow)]
        moves: Option<&'a RawValue>,
    }
    const NOT_GAMES: &str = "it is not a file of Crosshunt games";
    let unreadable = |cause| PlayError::new(format_args!("{NOT_GAMES}, or it is damaged: {cause}"));
    match serde_json::from_str(text).map_err(unreadable)? {
        Kind { crosshunt_export: Some(VERSION), .. } => {
            let export: Export<&RawValue> = serde_json::from_str(text).map_err(unreadable)?;
            Ok(Contents {
                games: export.games.into_iter().map(|game| (Some(game.name), game.save.get())).collect(),
                drafts: export.drafts.into_iter().map(|draft| draft.get().to_owned()).collect(),
            })
        }
        Kind { crosshunt_export: Some(version), .. } => {
            Err(PlayError::new(format_args!("it is from a newer version of Crosshunt (format {version})")))
        }
        Kind { moves: Some(_), .. } => Ok(Contents { games: vec![(None, text)], drafts: Vec::new() }),
        _ => Err(PlayError::new(NOT_GAMES)),
    }
}

/// A save that replays, with the first name of its puzzle's saves. That name is safe for a file.
fn checked(name: Option<&str>, save: &str) -> Result<Named<Record>, PlayError> {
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
