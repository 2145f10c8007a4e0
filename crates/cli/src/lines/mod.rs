//! Play by lines of text: a move in, a frame out. It suits pipes, scripts and screen readers.

mod json;
mod plain;
mod request;

use std::io::{self, BufRead, IsTerminal, Read, StdoutLock, Write};

use crosshunt_core::classic::Dialect;

use crate::session::Session;
use crate::{ending, phrases, report};
use request::Request;

/// No move is this long. The rest of a longer line is dropped, so that it cannot fill the memory.
const MAX_LINE_BYTES: u64 = 4096;

/// What is printed for each state of the game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Plain,
    Published(Dialect),
    Json,
}

/// Plays `script`, or without one the lines of standard input.
pub(crate) fn play(session: &mut Session, style: Style, script: Option<&str>) -> io::Result<()> {
    let played = Talk { session, style, out: io::stdout().lock() }.run(script);
    session.put_away();
    session.take_trouble().into_iter().for_each(report::warning);
    played
}

struct Talk<'a> {
    session: &'a mut Session,
    style: Style,
    out: StdoutLock<'static>,
}

impl Talk<'_> {
    fn run(&mut self, script: Option<&str>) -> io::Result<()> {
        let rules = self.session.view().rules();
        let is_published = matches!(self.style, Style::Published(_));
        let is_over = |session: &Session| session.view().is_done() && !is_published;
        let mut script = script.map(|moves| request::split_script(moves, rules, is_published).into_iter());
        let prompts = script.is_none() && self.style == Style::Plain;
        if script.as_ref().is_none_or(|moves| moves.len() == 0) || is_over(self.session) {
            self.write_opening()?;
        }

        let mut is_first = true;
        while !is_over(self.session) {
            if prompts {
                plain::write_prompt(&mut self.out, self.session.view(), std::mem::take(&mut is_first))?;
            }
            let line = script.as_mut().map_or_else(read_line, |moves| Ok(moves.next()))?;
            // A terminal echoes the player's Enter. Otherwise the prompt's line is still open.
            if prompts && (line.is_none() || !io::stdin().is_terminal()) {
                writeln!(self.out)?;
            }
            match line.map_or(Request::Quit, |line| Request::parse(&line, rules, is_published)) {
                Request::Quit => return Ok(()),
                Request::Nothing => {}
                Request::Help => self.write_message(&plain::help(rules))?,
                Request::Unknown => self.write_message("That is not a move. Try 1A CAT, clues or help.")?,
                Request::Clues => self.write_clues()?,
                Request::Play(chosen) => match self.session.play(chosen) {
                    Ok(()) => self.write_move()?,
                    Err(refusal) => self.write_message(&phrases::sentence(refusal))?,
                },
            }
            self.session.take_trouble().into_iter().for_each(report::warning);
        }
        if self.style == Style::Plain {
            writeln!(self.out, "{}", ending::text(self.session))?;
        }
        Ok(())
    }

    fn write_state(&mut self, with_clues: bool) -> io::Result<()> {
        match self.style {
            Style::Plain => plain::write_state(&mut self.out, self.session),
            Style::Published(dialect) => {
                let player = self.session.player().unwrap_or(Dialect::DEFAULT_PLAYER);
                self.out.write_all(self.session.view().published_frame(dialect, player).as_bytes())
            }
            Style::Json => json::write_state(&mut self.out, self.session, with_clues, None),
        }
    }

    fn write_opening(&mut self) -> io::Result<()> {
        self.write_state(true)?;
        let view = self.session.view();
        if self.style == Style::Plain && view.solve().is_some() && !view.is_done() {
            self.write_clues()
        } else {
            Ok(())
        }
    }

    fn write_move(&mut self) -> io::Result<()> {
        self.write_state(false)?;
        match self.style {
            Style::Published(dialect) => self.out.write_all(dialect.gap().as_bytes()),
            _ => Ok(()),
        }
    }

    fn write_clues(&mut self) -> io::Result<()> {
        match self.session.view().solve() {
            Some(solve) if self.style == Style::Plain => writeln!(self.out, "{}", plain::clue_list(solve)),
            _ => self.write_state(true),
        }
    }

    /// Answers a line that changed nothing.
    fn write_message(&mut self, message: &str) -> io::Result<()> {
        match self.style {
            Style::Plain => writeln!(self.out, "{message}"),
            Style::Published(_) => {
                message.lines().for_each(report::note);
                Ok(())
            }
            Style::Json => json::write_state(&mut self.out, self.session, false, Some(message)),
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
