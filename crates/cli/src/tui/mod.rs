//! The full-screen game. A key becomes a command, the command changes the state, and the state is drawn.

mod app;
mod board;
mod dig;
mod game;
mod menu;
mod paint;
mod palette;
mod popup;
mod solve;
mod terminal;
#[cfg(test)]
mod tests;

use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::Result;

use crate::session::Session;
use app::App;
use terminal::{Input, Screen};

pub(crate) fn is_possible() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Plays a session, or without one opens the menu.
pub(crate) fn run(session: Option<Session>) -> Result<()> {
    let mut app = App::new(session);
    let played = Screen::open().and_then(|screen| play(&mut app, screen));
    // On the ordinary screen, where it stays and can be copied.
    let farewell = app.close();
    played?;
    farewell.iter().try_for_each(|text| writeln!(io::stdout(), "{text}"))?;
    Ok(())
}

fn play(app: &mut App, mut screen: Screen) -> io::Result<()> {
    while !app.is_quitting() {
        screen.draw(|frame| app.draw(frame))?;
        match screen.next_input(app.next_tick()) {
            Input::Event(event) => app.handle(&event),
            Input::Tick => {}
            Input::Suspend => app.while_away(|| screen.suspend())?,
            Input::Quit => break,
        }
    }
    Ok(())
}
