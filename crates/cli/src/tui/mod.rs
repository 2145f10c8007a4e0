//! The full-screen game. A key becomes a command, the command changes the state, and the state is drawn.

mod app;
mod board;
mod chrome;
mod controls;
mod counted_board;
mod deduce;
mod dig;
mod files;
mod game;
mod key;
mod keyboard;
mod menu;
mod palette;
mod popup;
mod solve;
mod terminal;
#[cfg(test)]
mod tests;

use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use crosshunt_play::{Games, Session};

use app::App;
use terminal::{Console, Input};

pub(crate) fn is_possible() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && can_redraw()
}

/// Whether the terminal, if there is one, can do more than add lines.
pub(crate) fn can_redraw() -> bool {
    env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Plays a session, or without one opens the menu.
pub(crate) fn run(games: &Games, session: Option<Session>) -> Result<()> {
    let mut app = App::new(games, session);
    let played = Console::open().and_then(|console| play(&mut app, console));
    let closing_message = app.close();
    played?;
    // On the ordinary screen, where it stays and can be copied.
    if let Some(message) = closing_message {
        writeln!(io::stdout(), "{message}")?;
    }
    Ok(())
}

fn play(app: &mut App, mut console: Console) -> io::Result<()> {
    while !app.is_closed() {
        console.draw(|frame| app.draw(frame))?;
        match console.next_input(app.next_tick()) {
            Input::Event(event) => app.handle(&event),
            Input::Tick => {}
            Input::Suspend => app.while_suspended(|| console.suspend())?,
            Input::Quit => break,
        }
    }
    Ok(())
}
