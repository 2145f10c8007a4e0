//! A game for a script to play, as `play --json` has it. It is never saved.

use std::ffi::OsString;

use anyhow::Result;
use crosshunt_formats::PuzzleFile;
use crosshunt_play::Session;

use super::parse;
use crate::commands::play;
use crate::{args, host, lines};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct NotAMove(String);

/// `play`.
pub fn play(file: Option<PuzzleFile>, arguments: Vec<OsString>) -> Result<Session> {
    let mut args: args::Play = parse(arguments)?;
    args.interface.json = true;
    play::open(&host::games_in_memory(), &args, file)
}

/// `daily`.
pub fn daily(arguments: Vec<OsString>) -> Result<Session> {
    let args: args::Daily = parse(arguments)?;
    Ok(host::games_in_memory().daily(args.rules, args.date)?)
}

/// Makes a move, as it is typed in plain play.
pub fn make_move(session: &mut Session, line: &str) -> Result<()> {
    let (view, rules) = (session.view(), session.view().rules());
    let unknown = || format!("\"{line}\" is not a move of {rules} ({})", lines::moves_in_brief(view));
    let chosen = rules.read_typed_move(line).ok_or_else(|| NotAMove(unknown()))?;
    session.play(chosen)?;
    Ok(())
}

/// What plain play prints.
pub fn frame(session: &Session) -> Result<String> {
    let mut text = Vec::new();
    lines::write_plain_state(&mut text, session)?;
    Ok(String::from_utf8(text)?)
}
