//! Our own text form: the classic frame, with a prompt and an ending.

use std::fmt::Display;
use std::io::{self, Write};

use crosshunt_core::View;

pub(super) const HELP: &str = "\
Words are hidden on the board. Name a square by its row and then its column, such as 2A.
A hit uncovers the words through that square, at 5 points a letter. A miss leaves ~.
undo takes back a move, and quit leaves the game.";

pub(super) fn write_state(out: &mut impl Write, view: View, player: Option<&str>) -> io::Result<()> {
    let title = player.map_or("Crosshunt".to_owned(), |player| format!("Crosshunt - Player: {player}"));
    out.write_all(view.frame(&title).as_bytes())
}

pub(super) fn write_prompt(out: &mut impl Write, view: View) -> io::Result<()> {
    let advice = if view.moves() == 0 { " (row then column, such as 2A; help; quit)" } else { "" };
    write!(out, "Move{advice}> ")?;
    out.flush()
}

pub(super) fn write_ending(out: &mut impl Write, view: View) -> io::Result<()> {
    writeln!(out, "Finished! Score: {}  Moves: {}  Misses: {}", view.score(), view.moves(), view.misses())
}

/// An error's text as a sentence for the player.
pub(super) fn sentence(error: impl Display) -> String {
    let text = error.to_string();
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).chain(['.']).collect()
}
