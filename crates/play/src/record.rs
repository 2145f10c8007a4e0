//! The saved form of a game. docs/saves.md describes it, and every version of it must always load.

use std::fmt::Display;

use crosshunt_core::{Coord, Game, Move, Rules};
use crosshunt_files::{Assignment, Handout, Identity, PuzzleFile};
use jiff::civil;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::attempts::Earlier;
use crate::boards::Series;
use crate::slot::SavedGame;
use crate::{Date, PlayError, version_1};

const VERSION: u32 = 2;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    version: u32,
    pub(crate) rules: String,
    pub(crate) player: Option<String>,
    pub(crate) daily: Option<Daily>,
    pub(crate) seconds: u64,
    /// It follows from the rest, but replaying years of games would make the statistics slow.
    pub(crate) result: Option<Finish>,
    pub(crate) moves: Vec<String>,
    /// The squares whose answers were shown, which the moves do not tell if a reveal was undone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    revealed: Vec<String>,
    /// In homework, each word that a check or a reveal has helped with, in any attempt.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) helps: Vec<String>,
    #[serde(default, skip_serializing_if = "Earlier::is_none")]
    pub(crate) earlier: Earlier,
    /// How the puzzle was put to the player, if somebody handed it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) handout: Option<Handout>,
    /// Which handout that was, for the player to find their game of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) identity: Option<Identity>,
    /// Whether it may have an [outdated name](crate::outdated_names).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_outdated_name: bool,
    /// In format 1 alone, where it is 1 if the name is up to date.
    #[serde(default, skip_serializing)]
    reading: u32,
    /// An ipuz document, with any letters that the game started with.
    puzzle: Box<RawValue>,
}

/// Which daily a game is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Daily {
    #[serde(deserialize_with = "crate::time::deserialize_date")]
    pub(crate) date: civil::Date,
    pub(crate) edition: u32,
    pub(crate) practice: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Finish {
    #[serde(deserialize_with = "crate::time::deserialize_date")]
    pub(crate) date: civil::Date,
    pub(crate) moves: usize,
    pub(crate) par: Option<usize>,
    /// The slips and helps of a deduce.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) faults: Option<usize>,
}

/// Why a save cannot be opened.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("it is from a newer version of Crosshunt (format {0})")]
    Newer(u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl Record {
    /// The record of a game with no moves yet.
    pub(crate) fn new(file: &PuzzleFile, rules: Rules, daily: Option<Daily>) -> Result<Self, PlayError> {
        Ok(Self {
            version: VERSION,
            rules: rules.to_string(),
            player: None,
            daily,
            seconds: file.seconds(),
            result: None,
            moves: Vec::new(),
            revealed: Vec::new(),
            helps: Vec::new(),
            earlier: Earlier::default(),
            handout: None,
            identity: None,
            has_outdated_name: false,
            reading: 0,
            puzzle: as_ipuz(file)?,
        })
    }

    /// The record of the next attempt after `game`, on this board. What the player has been told stays told.
    pub(crate) fn started_again(self, game: &Game, board: &PuzzleFile) -> Result<Self, PlayError> {
        Ok(Self {
            seconds: 0,
            result: None,
            moves: Vec::new(),
            revealed: revealed_in(game),
            earlier: if game.moves().is_empty() { self.earlier } else { self.earlier.and(game.view()) },
            puzzle: as_ipuz(board)?,
            ..self
        })
    }

    /// The same game, with the clues and credits of a later version of its puzzle.
    pub(crate) fn with_texts_of(self, later: &PuzzleFile) -> Result<Self, PlayError> {
        let saved = self.file().map_err(PlayError::new)?;
        let given = saved.puzzle().squares().iter().filter(|(_, square)| square.is_given()).map(|(at, _)| at);
        let mended = later.unstarted(later.puzzle().with_given(given));
        Ok(Self { puzzle: as_ipuz(&mended.with_progress(saved.guesses(), saved.seconds()))?, ..self })
    }

    /// Whether the player has done anything, in this attempt or before it.
    pub(crate) fn has_work(&self) -> bool {
        !self.moves.is_empty() || !self.earlier.is_none()
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let record = serde_json::from_slice::<Self>(bytes);
        // A newer format may have any shape, so its version is all that can be asked of it.
        let version = match &record {
            Ok(record) => record.version,
            Err(_) => serde_json::from_slice(bytes).map_or(VERSION, |Versioned { version }| version),
        };
        if version > VERSION {
            return Err(Unreadable::Newer(version));
        }
        record
            .map(|record| if version == 1 { record.converted_from_version_1() } else { record })
            .map_err(damaged)
    }

    fn converted_from_version_1(self) -> Self {
        let puzzle = || Some(self.file().ok()?.puzzle().clone());
        let converted = |saved: &String| version_1::converted(saved, puzzle).unwrap_or_else(|| saved.clone());
        let moves = self.moves.iter().map(converted).collect();
        Self { version: VERSION, moves, has_outdated_name: self.reading == 0 && self.daily.is_none(), ..self }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a record is plain data")
    }

    /// Takes in the moves so far. The first result stands.
    pub(crate) fn update(&mut self, game: &Game, seconds: u64, today: impl FnOnce() -> Date) {
        let view = game.view();
        self.moves = game.moves().iter().map(Move::to_string).collect();
        self.revealed = revealed_in(game);
        self.seconds = seconds;
        if view.is_done() && self.result.is_none() {
            let par = view.par().map(|par| par.moves);
            let all = self.earlier.and(view);
            let faults = view.verdict().faults.map(|_| all.faults);
            self.result = Some(Finish { date: today().0, moves: all.moves, par, faults });
        }
    }

    /// Whether this is the same game as `other`, or a later state of it.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        let is_same_puzzle = || self.file().ok() == other.file().ok();
        let is_of_same_pupil =
            other.identity.is_none() || (self.identity == other.identity && self.player == other.player);
        self.moves.starts_with(&other.moves)
            && self.earlier == other.earlier
            && (other.handout.is_none() || self.handout == other.handout)
            && is_of_same_pupil
            && other.revealed.iter().all(|square| self.revealed.contains(square))
            && other.helps.iter().all(|help| self.helps.contains(help))
            && (self.result.is_some() || other.result.is_none())
            && is_same_puzzle()
    }

    /// The name that a new game like this one is saved under.
    pub(crate) fn usual_name(&self) -> Result<String, Unreadable> {
        let rules = self.rules()?;
        Ok(match self.daily.zip(Series::of(rules)) {
            Some((daily, series)) => series.save_name(daily),
            None => name_for_puzzle(&self.file()?, rules),
        })
    }

    pub(crate) fn rules(&self) -> Result<Rules, Unreadable> {
        Rules::try_named(&self.rules).map_err(damaged)
    }

    pub(crate) fn file(&self) -> Result<PuzzleFile, Unreadable> {
        PuzzleFile::from_ipuz(self.puzzle.get()).map_err(damaged)
    }

    pub(crate) fn assignment(&self) -> Result<Assignment, Unreadable> {
        Ok(assign(self.handout.clone(), self.rules()?, &self.file()?))
    }

    /// The game as it was left.
    pub(crate) fn replay(self) -> Result<SavedGame, Unreadable> {
        let (rules, file) = (self.rules()?, self.file()?);
        let assignment = assign(self.handout.clone(), rules, &file);
        let mut game = Game::with_guesses(assignment.file().puzzle().clone(), rules, file.guesses());
        let revealed: Vec<_> = self.revealed.iter().filter_map(|square| Coord::parse(square)).collect();
        game.remember_revealed(&revealed);
        for (number, text) in (1..).zip(&self.moves) {
            let chosen =
                Move::parse(text).ok_or_else(|| damaged(format_args!("move {number} is not a move")))?;
            game.replay_move(chosen).map_err(|cause| damaged(format_args!("move {number}: {cause}")))?;
        }
        Ok(SavedGame { record: self, assignment, game })
    }
}

/// A puzzle that nobody handed out has the usual settings.
pub(crate) fn assign(handout: Option<Handout>, rules: Rules, file: &PuzzleFile) -> Assignment {
    let mut handout = handout.unwrap_or_default();
    handout.rules = Some(rules);
    Assignment::new(&handout, file)
}

fn as_ipuz(file: &PuzzleFile) -> Result<Box<RawValue>, PlayError> {
    serde_json::from_str(&file.to_ipuz().map_err(PlayError::new)?).map_err(PlayError::new)
}

fn revealed_in(game: &Game) -> Vec<String> {
    game.revealed().iter().map(Coord::to_string).collect()
}

/// The name of the save of any game but a daily.
pub(crate) fn name_for_puzzle(file: &PuzzleFile, rules: Rules) -> String {
    format!("{rules}-{:016x}", file.puzzle().fingerprint())
}

fn damaged(cause: impl Display) -> Unreadable {
    Unreadable::Damaged(cause.to_string())
}
