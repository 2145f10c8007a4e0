//! Goes through the saved games, as a screen lists them or as their records.

use serde::Serialize;

use crate::record::Record;
use crate::{Date, Folder, Games, PlayError, Session, slot};

/// A saved game, for the player to pick. It has only what is quick to read in years of them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ListedGame {
    /// What [`Games::reopen`] takes.
    pub name: String,
    /// The name of its rules.
    #[cfg_attr(test, ts(type = "RulesName"))]
    pub rules: String,
    /// The day on which it was finished, if it has been.
    pub finished: Option<String>,
    /// Who played it, if they gave a name.
    pub player: Option<String>,
    /// The date of a daily.
    pub date: Option<String>,
    /// Whether a daily was played as practice.
    pub is_practice: bool,
    /// The number of moves that stand, even those that do not count.
    pub moves: usize,
    /// What every player's game of one handout has in common. Other games have none.
    pub handout: Option<String>,
}

/// A save that could be read, and where it is.
pub(crate) struct Save {
    pub(crate) folder: Folder,
    pub(crate) name: String,
    pub(crate) record: Record,
}

impl Games {
    /// The games in a folder that can be read, in the order of [`Storage::names`](crate::Storage::names).
    ///
    /// # Errors
    /// The storage cannot be read.
    #[doc(hidden)]
    pub fn list(&self, folder: Folder) -> Result<Vec<ListedGame>, PlayError> {
        let folders = [folder];
        let listed = self.saves(&folders, drop)?.map(|Save { name, record, .. }| ListedGame {
            name,
            finished: record.result.map(|result| Date(result.date).to_string()),
            player: record.player,
            date: record.daily.map(|daily| Date(daily.date).to_string()),
            is_practice: record.daily.is_some_and(|daily| daily.practice),
            moves: record.moves.len(),
            handout: record.identity.map(|identity| format!("{} {:?}", identity.key, identity.texts)),
            rules: record.rules,
        });
        Ok(listed.collect())
    }

    /// A listed game, to look at. Nothing that is done with it is saved.
    ///
    /// # Errors
    /// It is damaged or from a newer version.
    #[doc(hidden)]
    pub fn look_at(&self, folder: Folder, name: &str) -> Result<Option<Session>, PlayError> {
        let saved = slot::read_game(&*self.storage, folder, name)?;
        Ok(saved.map(|saved| Session::finished(saved, slot::first_name(name), &self.clock)))
    }

    /// Each save in these folders that can be read.
    pub(crate) fn saves(
        &self,
        folders: &[Folder],
        mut left_out: impl FnMut(PlayError),
    ) -> Result<impl Iterator<Item = Save>, PlayError> {
        let mut places = Vec::new();
        for &folder in folders {
            places.extend(self.names(folder)?.into_iter().map(|name| (folder, name)));
        }
        Ok(places.into_iter().filter_map(move |(folder, name)| {
            let record = slot::read(&*self.storage, folder, &name, Record::parse);
            Some(Save { folder, record: record.map_err(&mut left_out).ok()??, name })
        }))
    }
}
