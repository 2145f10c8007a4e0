//! The saved form of a game. docs/saves.md describes it, and every version of it must always load.

use std::fmt::Display;

use crosshunt_core::{Game, Move, Rules};
use crosshunt_formats::{Format, PuzzleFile};
use jiff::civil;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Date, PlayError};

const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    version: u32,
    pub(crate) rules: String,
    pub(crate) player: Option<String>,
    pub(crate) daily: Option<Daily>,
    pub(crate) seconds: u64,
    /// It follows from the rest, but replaying years of games would make the statistics slow.
    pub(crate) result: Option<Finish>,
    moves: Vec<String>,
    /// An ipuz document, with any letters that the game started with.
    puzzle: Box<RawValue>,
}

/// Which daily a game is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Daily {
    pub(crate) date: civil::Date,
    pub(crate) edition: u32,
    pub(crate) practice: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub(crate) date: civil::Date,
    pub(crate) moves: usize,
    pub(crate) par: Option<usize>,
    /// The slips and helps of a deduce.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) faults: Option<usize>,
}

impl Record {
    /// The record of a game with no moves yet.
    pub(crate) fn new(file: &PuzzleFile, rules: Rules, daily: Option<Daily>) -> Result<Self, PlayError> {
        let ipuz = file.write(Format::Ipuz).map_err(PlayError::new)?;
        Ok(Self {
            version: VERSION,
            rules: rules.to_string(),
            player: None,
            daily,
            seconds: file.seconds(),
            result: None,
            moves: Vec::new(),
            puzzle: serde_json::from_slice(ipuz.bytes()).map_err(PlayError::new)?,
        })
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, PlayError> {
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
            return Err(PlayError::new(format_args!(
                "it is from a newer version of Crosshunt (format {version})"
            )));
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
        self.seconds = seconds;
        if view.is_done() && self.result.is_none() {
            let par = view.par().map(|par| par.moves);
            self.result =
                Some(Finish { date: today().0, moves: view.moves(), par, faults: view.verdict().faults });
        }
    }

    /// The game as it was left.
    pub(crate) fn replay(&self) -> Result<Game, PlayError> {
        let rules = Rules::named(&self.rules)
            .ok_or_else(|| damaged(format_args!("no rules are called \"{}\"", self.rules)))?;
        let file = PuzzleFile::read(self.puzzle.get().as_bytes()).map_err(damaged)?;
        let mut game = Game::with_guesses(file.puzzle().clone(), rules, file.guesses());
        for (number, text) in (1..).zip(&self.moves) {
            let chosen =
                Move::parse(text).ok_or_else(|| damaged(format_args!("move {number} is not a move")))?;
            game.replay_move(chosen).map_err(|cause| damaged(format_args!("move {number}: {cause}")))?;
        }
        Ok(game)
    }
}

fn damaged(cause: impl Display) -> PlayError {
    PlayError::new(format_args!("it is damaged: {cause}"))
}
