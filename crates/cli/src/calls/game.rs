//! A game for a script to play, as `play --json` has it. It is never saved.

use std::ffi::OsString;

use anyhow::Result;
use crosshunt_formats::PuzzleFile;
use crosshunt_play::Session;

use super::parse;
use crate::commands::play;
use crate::{args, host, lines};

#[derive(Debug)]
pub struct Game(Session);

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct NotAMove(String);

impl Game {
    /// `play`.
    pub fn new(file: Option<PuzzleFile>, arguments: Vec<OsString>) -> Result<Self> {
        let mut args: args::Play = parse(arguments)?;
        args.interface.json = true;
        play::open(&host::games_in_memory(), &args, file).map(Self)
    }

    /// `daily`.
    pub fn daily(arguments: Vec<OsString>) -> Result<Self> {
        let args: args::Daily = parse(arguments)?;
        Ok(Self(host::games_in_memory().daily(args.rules, args.date)?))
    }

    /// Makes a move, as it is typed in plain play.
    pub fn play(&mut self, line: &str) -> Result<()> {
        let view = self.0.view();
        let chosen = view.rules().read_typed_move(line).ok_or_else(|| {
            NotAMove(format!(
                "\"{line}\" is not a move of {} ({})",
                view.rules(),
                lines::moves_in_brief(view)
            ))
        })?;
        self.0.play(chosen)?;
        Ok(())
    }

    /// The JSON of all that the player may know.
    pub fn state(&self) -> String {
        self.0.snapshot().in_full().to_json()
    }

    /// What plain play prints.
    pub fn frame(&self) -> Result<String> {
        let mut text = Vec::new();
        lines::write_plain_state(&mut text, &self.0)?;
        Ok(String::from_utf8(text)?)
    }

    pub fn rules(&self) -> &'static str {
        self.0.view().rules().name()
    }

    pub fn file(&self) -> &PuzzleFile {
        self.0.assignment().file()
    }
}
