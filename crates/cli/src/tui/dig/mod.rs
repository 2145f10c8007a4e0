//! The controls of the classic game and of hunt.
//!
//! There is one field for typing. A coordinate in it moves the cursor, and anything longer is a name,
//! so a player never has to change modes.

mod draw;

use crosshunt_core::{Coord, Move, View};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::board::Viewport;
use super::command::Command;
use super::key::Key;

const MAX_TYPED: usize = 60;

pub(super) struct Digger {
    cursor: Coord,
    /// Where the cursor was before the typing, which may turn out to be a name.
    anchor: Coord,
    typed: String,
    /// Set by Tab, for a word that looks like a coordinate.
    is_naming: bool,
    viewport: Viewport,
    panel_scroll: usize,
}

impl Digger {
    pub(super) fn new(view: View) -> Self {
        let cursor = Coord::new(view.size().rows() / 2, view.size().cols() / 2);
        Self {
            cursor,
            anchor: cursor,
            typed: String::new(),
            is_naming: false,
            viewport: Viewport::NONE,
            panel_scroll: 0,
        }
    }

    pub(super) fn key_line(view: View) -> &'static str {
        match view.hunt() {
            Some(_) => "? keys   arrows move   Enter dig or name   Ctrl-T hint   Esc menu",
            None => "? keys   arrows move   Enter dig   Ctrl-U undo   Esc menu",
        }
    }

    pub(super) fn keys(view: View) -> Vec<&'static str> {
        let own: &[_] = match view.hunt() {
            Some(_) => &[
                "TIGER, Enter   name a word; a wrong name costs one move",
                "Tab            name a word that looks like a coordinate",
                "Ctrl-T         hint, for one move",
                "PgUp, PgDn     scroll the clues",
                "▪ may hold a letter     · cannot     ~ a miss     ? the hint",
            ],
            None => &["Ctrl-U         undo", "Ctrl-Y         redo"],
        };
        let digging = [
            "",
            "arrows         move",
            "Enter, Space   dig there, as a click does",
            "2A, Enter      dig at row 2, column A",
        ];
        [view.rules().summary(), &digging[..], own].concat()
    }

    pub(super) fn press(&mut self, key: Key, view: View) -> Option<Command> {
        let is_hunt = view.hunt().is_some();
        let (row, col) = (self.cursor.row(), self.cursor.col());
        match key {
            Key::Plain(KeyCode::Up) => self.go(Coord::new(row.saturating_sub(1), col), view),
            Key::Plain(KeyCode::Down) => self.go(Coord::new(row + 1, col), view),
            Key::Plain(KeyCode::Left) => self.go(Coord::new(row, col.saturating_sub(1)), view),
            Key::Plain(KeyCode::Right) => self.go(Coord::new(row, col + 1), view),
            Key::Plain(KeyCode::Home) => self.go(Coord::new(row, 0), view),
            Key::Plain(KeyCode::End) => self.go(Coord::new(row, view.size().cols() - 1), view),
            Key::Plain(KeyCode::PageDown) => self.panel_scroll += 2,
            Key::Plain(KeyCode::PageUp) => self.panel_scroll = self.panel_scroll.saturating_sub(2),
            Key::Plain(KeyCode::Enter) => return self.submit(view),
            Key::Plain(KeyCode::Char(' '))
                if self.typed.is_empty() || !is_hunt && self.typed_square(view).is_some() =>
            {
                return self.submit(view);
            }
            Key::Plain(KeyCode::Char(letter)) if self.typed.len() < MAX_TYPED => {
                self.edit(view, |typed| typed.push(letter))
            }
            Key::Plain(KeyCode::Backspace) => self.edit(view, |typed| _ = typed.pop()),
            Key::Plain(KeyCode::Tab) if is_hunt => {
                self.is_naming = !self.is_naming;
                self.edit(view, |_| {});
            }
            Key::Plain(KeyCode::Esc) if self.typed.is_empty() && !self.is_naming => {
                return Some(Command::Leave);
            }
            Key::Plain(KeyCode::Esc) => self.settle(self.anchor),
            Key::Control('t') => return Some(Command::Play(Move::Hint)),
            Key::Control('u') => return Some(Command::Play(Move::Undo)),
            Key::Control('y') => return Some(Command::Play(Move::Redo)),
            _ => {}
        }
        None
    }

    pub(super) fn click(&mut self, position: Position) -> Option<Command> {
        self.settle(self.viewport.square_at(position)?);
        Some(Command::Play(Move::dig(self.cursor)))
    }

    /// Brings into view what a hint or a name has just shown.
    pub(super) fn follow(&mut self, played: &Move, view: View) {
        let shown = match played {
            Move::Hint => view.hunt().and_then(|hunt| hunt.hint()),
            Move::Name(_) => view.just_uncovered().first().copied(),
            _ => None,
        };
        self.settle(shown.unwrap_or(self.cursor));
    }

    fn go(&mut self, to: Coord, view: View) {
        if view.size().contains(to) {
            self.settle(to);
        }
    }

    fn settle(&mut self, at: Coord) {
        (self.cursor, self.anchor, self.is_naming) = (at, at, false);
        self.typed.clear();
    }

    fn edit(&mut self, view: View, change: impl FnOnce(&mut String)) {
        change(&mut self.typed);
        self.cursor = self.typed_square(view).filter(|_| !self.is_name(view)).unwrap_or(self.anchor);
    }

    fn typed_square(&self, view: View) -> Option<Coord> {
        Coord::parse_loosely(&self.typed).filter(|&at| view.size().contains(at))
    }

    fn is_name(&self, view: View) -> bool {
        let Some(hunt) = view.hunt() else { return false };
        let length = self.typed.chars().filter(|c| c.is_alphanumeric()).count();
        let could_be_word =
            self.typed_square(view).is_none() && hunt.clues().iter().any(|clue| clue.length() == length);
        // `2,10` is a slip for a coordinate, and must not cost a move as a wrong name would.
        self.is_naming || could_be_word || length > 2 && self.typed.contains(char::is_alphabetic)
    }

    fn submit(&mut self, view: View) -> Option<Command> {
        Some(Command::Play(match Coord::parse_loosely(&self.typed) {
            _ if self.is_name(view) => Move::Name(self.typed.clone()),
            _ if self.typed.is_empty() => Move::dig(self.cursor),
            Some(at) => Move::dig(at),
            None => Move::Dig(self.typed.to_uppercase()),
        }))
    }
}
