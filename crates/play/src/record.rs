//! The saved form of a game. docs/saves.md describes it, and every version of it must always load.

use std::fmt::Display;

use crosshunt_core::{Coord, Game, Move, Rules};
use crosshunt_formats::PuzzleFile;
use jiff::civil;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::boards::Series;
use crate::{Date, PlayError};

const VERSION: u32 = 1;
/// It rises whenever a better reading of some files changes their fingerprints.
pub(crate) const READING: u32 = 1;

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
    /// The [`READING`] of the puzzle's file that the save is named for.
    #[serde(default)]
    pub(crate) reading: u32,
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
        let ipuz = file.to_ipuz().map_err(PlayError::new)?;
        Ok(Self {
            version: VERSION,
            rules: rules.to_string(),
            player: None,
            daily,
            seconds: file.seconds(),
            result: None,
            moves: Vec::new(),
            revealed: Vec::new(),
            reading: READING,
            puzzle: serde_json::from_str(&ipuz).map_err(PlayError::new)?,
        })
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
        record.map_err(damaged)
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a record is plain data")
    }

    /// Takes in the moves so far. The first result stands.
    pub(crate) fn update(&mut self, game: &Game, seconds: u64, today: impl FnOnce() -> Date) {
        let view = game.view();
        self.moves = game.moves().iter().map(Move::to_string).collect();
        self.revealed = game.revealed().iter().map(Coord::to_string).collect();
        self.seconds = seconds;
        if view.is_done() && self.result.is_none() {
            let par = view.par().map(|par| par.moves);
            self.result =
                Some(Finish { date: today().0, moves: view.moves(), par, faults: view.verdict().faults });
        }
    }

    /// Whether this is the same game as `other`, or a later state of it.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        let is_same_puzzle = || self.file().ok() == other.file().ok();
        self.moves.starts_with(&other.moves)
            && other.revealed.iter().all(|square| self.revealed.contains(square))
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

    /// The game as it was left.
    pub(crate) fn replay(&self) -> Result<Game, Unreadable> {
        let (rules, file) = (self.rules()?, self.file()?);
        let mut game = Game::with_guesses(file.puzzle().clone(), rules, file.guesses());
        let revealed: Vec<_> = self.revealed.iter().filter_map(|square| Coord::parse(square)).collect();
        game.remember_revealed(&revealed);
        for (number, text) in (1..).zip(&self.moves) {
            let chosen =
                Move::parse(text).ok_or_else(|| damaged(format_args!("move {number} is not a move")))?;
            game.replay_move(chosen).map_err(|cause| damaged(format_args!("move {number}: {cause}")))?;
        }
        Ok(game)
    }
}

/// The name of the save of any game but a daily.
pub(crate) fn name_for_puzzle(file: &PuzzleFile, rules: Rules) -> String {
    format!("{rules}-{:016x}", file.puzzle().fingerprint())
}

fn damaged(cause: impl Display) -> Unreadable {
    Unreadable::Damaged(cause.to_string())
}
