//! The saved form of a game. docs/saves.md describes it, and every version of it must always load.

use anyhow::{Context, Result, anyhow, ensure};
use crosshunt_core::{Game, Move, Rules};
use crosshunt_formats::{Format, PuzzleFile};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::clock;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    version: u32,
    rules: String,
    pub(crate) player: Option<String>,
    pub(crate) daily: Option<Daily>,
    pub(crate) seconds: u64,
    /// It follows from the rest, but replaying years of games would make the statistics slow.
    pub(crate) result: Option<Finish>,
    moves: Vec<String>,
    /// An ipuz document, with any letters that the game started with.
    puzzle: Box<RawValue>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Daily {
    pub(crate) date: Date,
    pub(crate) edition: u32,
    pub(crate) practice: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub(crate) date: Date,
    pub(crate) moves: usize,
    pub(crate) par: Option<usize>,
}

impl Record {
    pub(crate) fn new(
        file: &PuzzleFile,
        rules: Rules,
        player: Option<&str>,
        daily: Option<Daily>,
    ) -> Result<Self> {
        let puzzle = serde_json::from_slice(file.write(Format::Ipuz)?.bytes())?;
        let (rules, player, seconds) = (rules.to_string(), player.map(str::to_owned), file.seconds());
        Ok(Self { version: VERSION, rules, player, daily, seconds, result: None, moves: Vec::new(), puzzle })
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self> {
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
        ensure!(version <= VERSION, "it is from a newer version of Crosshunt (format {version})");
        record.context("it is damaged")
    }

    /// Takes in the moves so far. The first result stands.
    pub(super) fn update(&mut self, game: &Game, seconds: u64) {
        let view = game.view();
        self.moves = game.moves().iter().map(Move::to_string).collect();
        self.seconds = seconds;
        if view.is_done() && self.result.is_none() {
            let par = view.hunt().map(|hunt| hunt.par());
            self.result = Some(Finish { date: clock::today(), moves: view.moves(), par });
        }
    }

    pub(super) fn replay(&self) -> Result<Game> {
        let replay = || {
            let rules = Rules::named(&self.rules)
                .with_context(|| format!("no rules are called \"{}\"", self.rules))?;
            let file = PuzzleFile::read(self.puzzle.get().as_bytes())?;
            let mut game = Game::with_guesses(file.puzzle().clone(), rules, file.guesses());
            for (number, text) in (1..).zip(&self.moves) {
                let chosen = Move::parse(text).with_context(|| format!("move {number} is not a move"))?;
                game.play(chosen).map_err(|cause| anyhow!("move {number}: {cause}"))?;
            }
            anyhow::Ok(game)
        };
        replay().context("it is damaged")
    }
}
