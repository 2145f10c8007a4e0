//! Play by lines of text: a move in, a frame out. It suits pipes, scripts and screen readers.

mod deduce;
mod plain;

use std::io::{self, BufRead, IsTerminal, Read, StdoutLock, Write};

use crosshunt_core::Move;
use crosshunt_core::classic::Dialect;
use crosshunt_play::Session;

use crate::{phrases, report};
pub(crate) use plain::{moves_in_brief, write_state as write_plain_state};

/// No move is this long. The rest of a longer line is dropped, so that it cannot fill the memory.
const MAX_LINE_BYTES: u64 = 4096;

const HELP: &str = "help";
const QUIT: &str = "quit";
const CLUES: &str = "clues";

/// What is printed for each state of the game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Plain,
    Published(Dialect),
    Json,
}

/// What a line of input asks for.
enum Request {
    Play(Move),
    Clues,
    Help,
    Quit,
    Nothing,
    Unknown,
}

/// Plays `script`, or without one the lines of standard input.
pub(crate) fn play(session: &mut Session, style: Style, script: Option<&str>) -> io::Result<()> {
    let played = LineGame { session, style, out: io::stdout().lock() }.run(script);
    session.save_before_leaving();
    warn_if_not_saved(session);
    played
}

fn warn_if_not_saved(session: &mut Session) {
    if let Some(failure) = session.take_save_failure() {
        report::warning(failure);
    }
}

struct LineGame<'a> {
    session: &'a mut Session,
    style: Style,
    out: StdoutLock<'static>,
}

impl LineGame<'_> {
    fn run(&mut self, script: Option<&str>) -> io::Result<()> {
        let is_typed = script.is_none() && self.style == Style::Plain;
        let mut script = script.map(|script| self.split_script(script).into_iter());
        let has_scripted_moves = script.as_ref().is_some_and(|lines| lines.len() > 0);
        if !has_scripted_moves || self.is_over() {
            self.write_opening()?;
        }

        let mut is_first_line = true;
        while !self.is_over() {
            let line = match &mut script {
                Some(lines) => lines.next(),
                None if is_typed => self.prompt_for_line(is_first_line)?,
                None => read_line()?,
            };
            is_first_line = false;
            match line.map_or(Request::Quit, |line| self.parse(&line)) {
                Request::Quit => return Ok(()),
                Request::Nothing => {}
                Request::Help => self.write_message(&plain::help(self.session.view()))?,
                Request::Unknown => self.write_message(&plain::not_a_move(self.session.view()))?,
                Request::Clues => self.write_clues()?,
                Request::Play(chosen) => self.play(chosen, is_typed)?,
            }
            warn_if_not_saved(self.session);
        }
        match self.session.ending() {
            Some(ending) if self.style == Style::Plain => writeln!(self.out, "{ending}"),
            _ => Ok(()),
        }
    }

    /// A person is saved from a move that can only be a mistake. A script gets the move that it asks for.
    fn play(&mut self, chosen: Move, is_typed: bool) -> io::Result<()> {
        if is_typed && let Some(objection) = self.session.view().objection(&chosen) {
            return self.write_message(&phrases::sentence(objection));
        }
        let told = self.explanations();
        match self.session.play(chosen) {
            Ok(_) => self.write_move().and_then(|()| self.write_explanations(&told)),
            Err(refusal) => self.write_message(&phrases::sentence(refusal)),
        }
    }

    fn is_published(&self) -> bool {
        matches!(self.style, Style::Published(_))
    }

    /// The published forms play on when nothing is left to find.
    fn is_over(&self) -> bool {
        self.session.view().is_done() && !self.is_published()
    }

    fn split_script(&self, script: &str) -> Vec<String> {
        if self.is_published() {
            script.split_whitespace().map(str::to_owned).collect()
        } else {
            self.session.view().rules().split_script(script, &[HELP, QUIT, CLUES])
        }
    }

    /// The published forms take nearly every line as a coordinate, exactly as it is written.
    fn parse(&self, line: &str) -> Request {
        match line.trim().to_lowercase().as_str() {
            HELP => Request::Help,
            QUIT => Request::Quit,
            word if self.is_published() && Move::parse(word) == Some(Move::Undo) => Request::Play(Move::Undo),
            _ if self.is_published() => Request::Play(Move::Dig(line.to_owned())),
            "?" => Request::Help,
            "q" | "exit" => Request::Quit,
            CLUES => Request::Clues,
            "" => Request::Nothing,
            _ => self.session.view().rules().read_typed_move(line).map_or(Request::Unknown, Request::Play),
        }
    }

    fn prompt_for_line(&mut self, is_first: bool) -> io::Result<Option<String>> {
        write!(self.out, "{}", plain::prompt(self.session.view(), is_first))?;
        self.out.flush()?;
        let line = read_line()?;
        // A terminal echoes the player's Enter. Otherwise the prompt's line is still open.
        if line.is_none() || !io::stdin().is_terminal() {
            writeln!(self.out)?;
        }
        Ok(line)
    }

    /// JSON has what never changes only `in_full`.
    fn write_state(&mut self, in_full: bool) -> io::Result<()> {
        match self.style {
            Style::Plain => plain::write_state(&mut self.out, self.session),
            Style::Published(dialect) => {
                let player = self.session.player().unwrap_or(Dialect::DEFAULT_PLAYER);
                self.out.write_all(self.session.view().published_frame(dialect, player).as_bytes())
            }
            Style::Json if in_full => writeln!(self.out, "{}", self.session.snapshot().in_full().to_json()),
            Style::Json => writeln!(self.out, "{}", self.session.snapshot().to_json()),
        }
    }

    fn write_opening(&mut self) -> io::Result<()> {
        self.write_state(true)?;
        match self.clue_list() {
            Some(_) if !self.session.view().is_done() => self.write_clues(),
            _ => Ok(()),
        }
    }

    fn write_move(&mut self) -> io::Result<()> {
        self.write_state(false)?;
        match self.style {
            Style::Published(dialect) => self.out.write_all(dialect.gap().as_bytes()),
            Style::Plain | Style::Json => Ok(()),
        }
    }

    fn write_clues(&mut self) -> io::Result<()> {
        match self.clue_list() {
            Some(clues) => writeln!(self.out, "{clues}").and_then(|()| self.write_explanations(&[])),
            None => self.write_state(true),
        }
    }

    /// A line for each clue that is solved or revealed, until the ending has them all.
    fn explanations(&self) -> Vec<String> {
        if self.style != Style::Plain || self.is_over() {
            return Vec::new();
        }
        self.session.explained().iter().map(|(id, text)| format!("{id}: {text}")).collect()
    }

    fn write_explanations(&mut self, told: &[String]) -> io::Result<()> {
        let mut untold = self.explanations().into_iter().filter(|line| !told.contains(line));
        untold.try_for_each(|line| writeln!(self.out, "{line}"))
    }

    /// The clues, if they are printed apart from the state.
    fn clue_list(&self) -> Option<String> {
        if self.style == Style::Plain { plain::clue_list(self.session.view()) } else { None }
    }

    /// Answers a line that changed nothing.
    fn write_message(&mut self, message: &str) -> io::Result<()> {
        match self.style {
            Style::Plain => writeln!(self.out, "{message}"),
            Style::Published(_) => {
                message.lines().for_each(report::note);
                Ok(())
            }
            Style::Json => writeln!(self.out, "{}", self.session.snapshot().with_message(message).to_json()),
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
