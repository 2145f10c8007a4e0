//! Play by lines of text: a move in, a frame out. It suits pipes, scripts and screen readers.

mod json;
mod plain;
mod request;

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crosshunt_core::classic::Dialect;
use crosshunt_core::{Game, View};

use crate::report;
use request::Request;

/// No move is this long. The rest of a longer line is dropped, so that it cannot fill the memory.
const MAX_LINE_BYTES: u64 = 4096;

/// What is printed for each state of the game.
pub(crate) enum Style {
    Plain { player: Option<String> },
    Published { dialect: Dialect, player: Option<String> },
    Json,
}

/// Plays `script`, or without one the lines of standard input.
pub(crate) fn play(game: &mut Game, style: &Style, script: Option<&str>) -> io::Result<()> {
    let out = &mut io::stdout().lock();
    let is_published = matches!(style, Style::Published { .. });
    let mut script = script.map(|moves| moves.split_whitespace().map(str::to_owned).peekable());
    if script.as_mut().is_none_or(|moves| moves.peek().is_none()) {
        style.write_state(out, game.view())?;
    }
    let prompts = script.is_none() && matches!(style, Style::Plain { .. });

    loop {
        if prompts {
            plain::write_prompt(out, game.view())?;
        }
        let line = match &mut script {
            Some(moves) => moves.next(),
            None => read_line()?,
        };
        // A terminal echoes the player's Enter. Otherwise the prompt's line is still open.
        if prompts && (line.is_none() || !io::stdin().is_terminal()) {
            writeln!(out)?;
        }
        match line.map_or(Request::Quit, |line| Request::parse(&line, is_published)) {
            Request::Quit => return Ok(()),
            Request::Nothing => {}
            Request::Help => style.write_message(out, game.view(), plain::HELP)?,
            Request::Play(chosen) => {
                if let Err(refusal) = game.play(chosen) {
                    style.write_message(out, game.view(), &plain::sentence(refusal))?;
                    continue;
                }
                style.write_move(out, game.view())?;
                if game.view().is_done() && !is_published {
                    return style.write_ending(out, game.view());
                }
            }
        }
    }
}

fn read_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if !line.ends_with(b"\n") && line.len() as u64 == MAX_LINE_BYTES {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&line);
    Ok(Some(line.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n']).to_owned()))
}

impl Style {
    fn write_state(&self, out: &mut impl Write, view: View) -> io::Result<()> {
        match self {
            Self::Plain { player } => plain::write_state(out, view, player.as_deref()),
            Self::Published { dialect, player } => {
                let frame =
                    view.published_frame(*dialect, player.as_deref().unwrap_or(Dialect::DEFAULT_PLAYER));
                out.write_all(frame.as_bytes())
            }
            Self::Json => json::write_state(out, view, None),
        }
    }

    fn write_move(&self, out: &mut impl Write, view: View) -> io::Result<()> {
        self.write_state(out, view)?;
        match self {
            Self::Published { dialect, .. } => out.write_all(dialect.gap().as_bytes()),
            _ => Ok(()),
        }
    }

    /// Answers a line that changed nothing.
    fn write_message(&self, out: &mut impl Write, view: View, message: &str) -> io::Result<()> {
        match self {
            Self::Plain { .. } => writeln!(out, "{message}"),
            Self::Published { .. } => {
                message.lines().for_each(report::note);
                Ok(())
            }
            Self::Json => json::write_state(out, view, Some(message)),
        }
    }

    fn write_ending(&self, out: &mut impl Write, view: View) -> io::Result<()> {
        match self {
            Self::Plain { .. } => plain::write_ending(out, view),
            _ => Ok(()),
        }
    }
}
