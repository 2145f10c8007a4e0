//! The controls of the classic game and of hunt.
//!
//! There is one field for typing. A coordinate in it moves the cursor, and anything longer is a name,
//! so a player never has to change modes.

mod draw;

use crosshunt_core::{Coord, Effect, Move, Outcome, View};
use crosshunt_play::Session;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::board::Viewport;
use super::chrome::Areas;
use super::controls::{Command, Controls, MAX_TYPED};
use super::counted_board::Panel;
use super::key::Key;

pub(super) struct DigControls {
    cursor: Coord,
    /// Where the cursor goes back to if the typing turns out to be a name.
    cursor_before_typing: Coord,
    typed: String,
    /// Set by Tab, for a word that looks like a coordinate.
    is_naming: bool,
    /// Unless a key has been pressed since.
    last_clicked: Option<Coord>,
    viewport: Viewport,
    panel: Panel,
}

impl DigControls {
    pub(super) fn new(view: View) -> Self {
        let middle = Coord::new(view.size().rows() / 2, view.size().cols() / 2);
        Self {
            cursor: middle,
            cursor_before_typing: middle,
            typed: String::new(),
            is_naming: false,
            last_clicked: None,
            viewport: Viewport::new(view.is_right_to_left()),
            panel: Panel::default(),
        }
    }

    /// Puts the cursor on a square, and empties the field.
    fn go_to(&mut self, at: Coord) {
        self.cursor = at;
        self.cursor_before_typing = at;
        self.is_naming = false;
        self.typed.clear();
    }

    /// Lets the cursor show what the field now means.
    fn follow_typing(&mut self, view: View) {
        let square = self.typed_square(view).filter(|_| !self.is_name(view));
        self.cursor = square.unwrap_or(self.cursor_before_typing);
    }

    fn typed_square(&self, view: View) -> Option<Coord> {
        Coord::parse_loosely(&self.typed).filter(|&at| view.size().contains(at))
    }

    fn is_name(&self, view: View) -> bool {
        let Some(hunt) = view.hunt() else { return false };
        let length = self.typed.chars().filter(|c| c.is_alphanumeric()).count();
        let fits_a_clue =
            self.typed_square(view).is_none() && hunt.clues().iter().any(|clue| clue.length() == length);
        // `2,10` is a slip for a coordinate, and must not cost a move as a wrong name would.
        let is_word = length > 2 && self.typed.contains(char::is_alphabetic);
        self.is_naming || fits_a_clue || is_word
    }

    /// Space digs as Enter does, except where it could be part of a name or of `2 A`.
    fn space_digs(&self, view: View) -> bool {
        self.typed.is_empty() || (view.hunt().is_none() && self.typed_square(view).is_some())
    }

    fn typed_move(&self, view: View) -> Move {
        if self.is_name(view) {
            Move::Name(self.typed.clone())
        } else if self.typed.is_empty() {
            Move::dig(self.cursor)
        } else {
            Coord::parse_loosely(&self.typed).map_or_else(|| Move::Dig(self.typed.to_uppercase()), Move::dig)
        }
    }
}

impl Controls for DigControls {
    fn press(&mut self, key: Key, view: View) -> Option<Command> {
        self.last_clicked = None;
        if let Some(at) = key.square_reached_from(self.cursor, view.size()) {
            self.go_to(at);
            return None;
        }
        match key {
            Key::Plain(key @ (KeyCode::PageUp | KeyCode::PageDown)) => self.panel.scroll(key),
            Key::Plain(KeyCode::Enter) => return Some(Command::Play(self.typed_move(view))),
            Key::Plain(KeyCode::Char(' ')) if self.space_digs(view) => {
                return Some(Command::Play(self.typed_move(view)));
            }
            Key::Plain(KeyCode::Char(letter)) if self.typed.len() < MAX_TYPED => {
                self.typed.push(letter);
                self.follow_typing(view);
            }
            Key::Plain(KeyCode::Backspace) => {
                self.typed.pop();
                self.follow_typing(view);
            }
            Key::Plain(KeyCode::Tab) if view.hunt().is_some() => {
                self.is_naming = !self.is_naming;
                self.follow_typing(view);
            }
            Key::Plain(KeyCode::Esc) if self.typed.is_empty() && !self.is_naming => {
                return Some(Command::Leave);
            }
            Key::Plain(KeyCode::Esc) => self.go_to(self.cursor_before_typing),
            Key::Control('t') => return Some(Command::Play(Move::Hint)),
            Key::Control('u') => return Some(Command::Play(Move::Undo)),
            Key::Control('y') => return Some(Command::Play(Move::Redo)),
            _ => {}
        }
        None
    }

    fn click(&mut self, position: Position, _: View) -> Option<Command> {
        self.go_to(self.viewport.square_at(position)?);
        // The second half of a double click would cost another move.
        (self.last_clicked.replace(self.cursor) != Some(self.cursor))
            .then(|| Command::Play(Move::dig(self.cursor)))
    }

    /// Brings into view what a hint or a name has just shown.
    fn after_move(&mut self, _: &Move, outcome: Option<Outcome>, _: View) {
        let shows_a_place = |outcome: &Outcome| matches!(outcome.effect(), Effect::Hinted | Effect::Named);
        let shown = outcome.filter(shows_a_place).and_then(Outcome::square);
        self.go_to(shown.unwrap_or(self.cursor));
    }

    fn figures(&self, session: &Session) -> String {
        let view = session.view();
        let last = match view.hunt() {
            Some(hunt) => format!("Par {}", hunt.par()),
            None => format!("Words left {}", view.words_left()),
        };
        format!("Score {}   Moves {}   {last}", view.score(), view.moves())
    }

    fn key_line(&self, view: View) -> &'static str {
        match view.hunt() {
            Some(_) => "? keys   arrows move   Enter dig or name   Ctrl-T hint   Esc menu",
            None => "? keys   arrows move   Enter dig   Ctrl-U undo   Esc menu",
        }
    }

    fn all_keys(&self, view: View) -> Vec<&'static str> {
        let mut lines = view.rules().summary().to_vec();
        lines.extend([
            "",
            "arrows         move",
            "Enter, Space   dig there, as a click does",
            "2A, Enter      dig at row 2, column A",
        ]);
        if view.hunt().is_some() {
            lines.extend([
                "TIGER, Enter   name a word; a wrong name costs one move",
                "Tab            name a word that looks like a coordinate",
                "Ctrl-T         hint, for one move",
                "PgUp, PgDn     scroll the clues",
                "▪ may hold a letter     · cannot     ~ a miss     ? the hint",
            ]);
        }
        if view.rules().may_undo() {
            lines.extend(["Ctrl-U         undo", "Ctrl-Y         redo"]);
        }
        lines
    }

    fn draw(&mut self, frame: &mut Frame, areas: &Areas, session: &Session) {
        let view = session.view();
        self.draw_board_and_panel(frame, areas.body, view, session.ending().as_ref());
        self.draw_status(frame, areas, view);
    }

    fn viewport(&self) -> &Viewport {
        &self.viewport
    }
}
