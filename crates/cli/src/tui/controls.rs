//! What a rule set supplies to be played on the full screen.

use crosshunt_core::{Move, Outcome, View};
use crosshunt_play::Session;
use ratatui::Frame;
use ratatui::layout::Position;

use super::board::Viewport;
use super::chrome::Areas;
use super::key::Key;
use super::solve::Preferences;

/// The most bytes that the field for a move takes.
pub(super) const MAX_TYPED: usize = 60;

/// A rule set's part of the screen: its cursor and prompts, what its keys do, and its drawing.
pub(super) trait Controls {
    fn press(&mut self, key: Key, view: View) -> Option<Command>;

    fn click(&mut self, position: Position, view: View) -> Option<Command>;

    /// Hears of a move that was tried, and of its outcome unless it was refused.
    fn after_move(&mut self, tried: &Move, outcome: Option<Outcome>, view: View);

    /// Hears that all the moves of a [`Command::PlayEach`] have been made.
    fn after_each(&mut self, _view: View) {}

    /// Whether even `?` is text just now.
    fn takes_any_character(&self) -> bool {
        false
    }

    /// The figures at the right of the heading.
    fn figures(&self, session: &Session) -> String;

    /// The few keys that are always shown.
    fn key_line(&self, view: View) -> &'static str;

    /// The lines that `?` shows.
    fn all_keys(&self, view: View) -> Vec<&'static str>;

    /// Draws the body and the status line.
    fn draw(&mut self, frame: &mut Frame, areas: &Areas, session: &Session);

    /// The part of the board that was last drawn.
    fn viewport(&self) -> &Viewport;
}

/// What a key or a click asks of the game's screen.
pub(super) enum Command {
    Play(Move),
    /// Moves that come of typing, of which the controls hear only once.
    PlayEach(Vec<Move>),
    Open(Overlay),
    Remember(Preferences),
    Leave,
}

/// A box over the game, which any key closes.
#[derive(Clone, PartialEq)]
pub(super) enum Overlay {
    Explanations,
    Keys,
    Notes(Vec<String>),
    Paused,
    Warnings(Vec<String>),
}
