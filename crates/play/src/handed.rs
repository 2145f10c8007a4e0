//! Puzzles that were handed out. On a device that pupils share, each has their own game of each handout.

use std::cmp::Reverse;

use crosshunt_core::{Puzzle, text};
use crosshunt_files::{Assignment, Handout, Identity};

use crate::listing::Save;
use crate::record::{self, Record};
use crate::slot::{self, SavedGame, Slot};
use crate::{Folder, Games, PlayError, Session};

/// A puzzle that was handed out, before it is known who is playing.
#[derive(Clone, Debug)]
pub struct HandedPuzzle {
    assignment: Assignment,
    /// That of the puzzle as it came. The one in a save may have more letters showing.
    identity: Identity,
    prepared: Option<Puzzle>,
}

impl HandedPuzzle {
    /// One that has just come.
    pub fn new(assignment: Assignment) -> Self {
        Self { identity: assignment.identity(), assignment, prepared: None }
    }

    /// As for [`NewGame::prepared`](crate::NewGame::prepared).
    pub fn set_prepared(&mut self, puzzle: Puzzle) {
        self.prepared = Some(puzzle);
    }

    /// The puzzle and its settings.
    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    /// A player's game of it. One with work comes first, then an unfinished one, and then the latest of the most alike.
    fn own_game<'a>(&self, saves: &'a [Save], player: Option<&str>) -> Option<&'a Save> {
        let player = player.map(comparable);
        let theirs = saves.iter().filter(|save| save.record.player.as_deref().map(comparable) == player);
        let ranked = theirs.filter_map(|save| {
            let Record { identity, earlier, moves, .. } = &save.record;
            let mends = self.identity.mends_since(identity.as_ref()?)?;
            let is_empty = !save.record.has_work();
            Some((
                (is_empty, save.folder == Folder::Finished, mends, Reverse((earlier.attempts, moves.len()))),
                save,
            ))
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, save)| save)
    }

    /// Work under no name, for a player who has none of their own: a guest's, or that of a save with no identity.
    fn nameless_work<'a>(&self, saves: &'a [Save], player: Option<&str>) -> Option<&'a Save> {
        let work_of = |player| self.own_game(saves, player).filter(|save| save.record.has_work());
        if player.is_some() && work_of(player).is_some() {
            return None;
        }
        // A finished game is never written again, so it cannot be given a name.
        let of_guest = work_of(None).filter(|save| player.is_none() || save.folder == Folder::Playing);
        of_guest.or_else(|| saves.iter().find(|save| self.could_be_of(save)))
    }

    /// A save with no identity is named for its grid and clues, and may have been shared by several handouts.
    fn could_be_of(&self, Save { folder, name, record }: &Save) -> bool {
        let Self { assignment, .. } = self;
        let has_same_terms = |saved: Assignment| {
            let [theirs, ours] = [&saved, assignment].map(|each| {
                let Handout { word_bank, may_reveal, homework, .. } = *each.handout();
                (each.file().puzzle().title(), word_bank, may_reveal, homework)
            });
            theirs == ours
        };
        (*folder == Folder::Playing && record.identity.is_none() && record.has_work())
            && slot::first_name(name) == record::name_for_puzzle(assignment.file(), assignment.rules())
            && record.assignment().is_ok_and(has_same_terms)
    }

    /// A name for a new save. It is the same on another device, so that an import finds the game.
    fn free_name(&self, saves: &[Save], player: Option<&str>) -> String {
        let Identity { key, texts, .. } = &self.identity;
        let mut facts = format!("{key} {texts:?} {}", player.map(comparable).unwrap_or_default());
        loop {
            let name = format!("{}-{:016x}", self.assignment.rules(), text::stable_hash(&facts));
            if saves.iter().all(|save| slot::first_name(&save.name) != name) {
                return name;
            }
            facts.push('\n');
        }
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Games {
    /// The handout that the save with this name is somebody's game of, if it is one.
    ///
    /// # Errors
    /// The save is damaged or from a newer version.
    pub fn handed_puzzle(&self, name: &str) -> Result<Option<HandedPuzzle>, PlayError> {
        let Some(SavedGame { record, assignment, .. }) = self.latest_game(name)? else { return Ok(None) };
        Ok(record.identity.map(|identity| HandedPuzzle { assignment, identity, prepared: None }))
    }

    /// Whether there is work under no name that may be this player's. A guest is a player without a name.
    ///
    /// # Errors
    /// The storage cannot be read.
    pub fn has_nameless_work(&self, handed: &HandedPuzzle, player: Option<&str>) -> Result<bool, PlayError> {
        let saves: Vec<_> = self.saves(&Folder::BOTH, drop)?.collect();
        Ok(handed.nameless_work(&saves, player).is_some())
    }

    /// Opens a player's own game of a handout, with any texts that have been mended. One that is finished stays
    /// so. If they claim the [nameless work](Self::has_nameless_work), it becomes their game.
    ///
    /// # Errors
    /// As for [`Games::open`].
    pub fn open_handed(
        &self,
        handed: &HandedPuzzle,
        player: Option<&str>,
        claims_work: bool,
    ) -> Result<Session, PlayError> {
        let assignment = &handed.assignment;
        let saves: Vec<_> = self.saves(&Folder::BOTH, drop)?.collect();
        let claimed = claims_work.then(|| handed.nameless_work(&saves, player)).flatten();
        let found = claimed.or_else(|| handed.own_game(&saves, player));
        if let Some(Save { folder: Folder::Finished, name, .. }) = found
            && let Some(finished) = slot::read_game(&*self.storage, Folder::Finished, name)?
        {
            return Ok(Session::finished(finished, slot::first_name(name), &self.clock));
        }

        let name = found.map_or_else(|| handed.free_name(&saves, player), |save| save.name.clone());
        let mut slot = Slot::claim(&self.storage, &name)?;
        let mut record = if let Some(saved) = slot.load_if_reachable(Folder::Playing)? {
            saved.record.with_texts_of(assignment.file())?
        } else {
            let prepare = || assignment.rules().prepare(assignment.file().puzzle()).map_err(PlayError::new);
            let puzzle = handed.prepared.clone().map_or_else(prepare, Ok)?;
            Record::new(&assignment.file().unstarted(puzzle), assignment.rules(), None)?
        };
        record.player = player.map(str::to_owned);
        record.handout = Some(assignment.handout().clone());
        record.identity = Some(handed.identity.clone());
        let mut session = Session::saved(record.replay().map_err(PlayError::new)?, slot, &self.clock);
        // A claim and a mend must hold without another move.
        if found.is_some() {
            session.save();
        }
        Ok(session)
    }
}

/// A name is the same however it is spaced, in either case, and with the apostrophe of any keyboard.
fn comparable(name: &str) -> String {
    let straight: String =
        text::composed(name).chars().map(|c| if "‘’ʼ`´".contains(c) { '\'' } else { c }).collect();
    straight.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}
