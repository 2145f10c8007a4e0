//! What a key or a click asks for. Each part of the screen hands these up, and never reaches up itself.

use crosshunt_core::{Move, Rules, Size};

/// From a rule set's controls to the game's screen.
pub(super) enum Command {
    Play(Move),
    Open(Overlay),
    Leave,
}

/// A box over the game, which any key closes.
#[derive(Clone, PartialEq)]
pub(super) enum Overlay {
    Keys,
    Notes,
    Paused,
    Warnings(Vec<String>),
}

/// From a screen to the app.
#[derive(Clone, Copy)]
pub(super) enum Transition {
    Menu,
    MenuKeys,
    Stats,
    Resume,
    Daily,
    NewGame(Rules, Option<Size>),
    Quit,
}
