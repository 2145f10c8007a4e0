//! Keys and clicks, as the screens want them.

use crosshunt_core::{Coord, Size, text};
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

/// A key, with Ctrl and its letter as one thing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Plain(KeyCode),
    Control(char),
}

impl Key {
    pub(super) fn of(event: &Event) -> Option<Self> {
        let event = event.as_key_event().filter(|key| !key.is_release())?;
        let held = event.modifiers - KeyModifiers::SHIFT;
        match event.code {
            // Some terminals send Ctrl-H for Backspace, and Ctrl-J for Enter.
            KeyCode::Char('h') if held == KeyModifiers::CONTROL => Some(Self::Plain(KeyCode::Backspace)),
            KeyCode::Char('j') if held == KeyModifiers::CONTROL => Some(Self::Plain(KeyCode::Enter)),
            KeyCode::Char(letter) if held == KeyModifiers::CONTROL => Some(Self::Control(letter)),
            KeyCode::Char(letter) if held == KeyModifiers::ALT || text::is_control(letter) => None,
            code => Some(Self::Plain(code)),
        }
    }

    /// The same key on a board that is drawn the other way round.
    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Plain(KeyCode::Left) => Self::Plain(KeyCode::Right),
            Self::Plain(KeyCode::Right) => Self::Plain(KeyCode::Left),
            same => same,
        }
    }

    /// Where an arrow, Home or End leads on a board whose every square can be chosen.
    pub(super) fn square_reached_from(self, at: Coord, size: Size) -> Option<Coord> {
        let (row, col) = (at.row(), at.col());
        let reached = match self {
            Self::Plain(KeyCode::Up) => Coord::new(row.saturating_sub(1), col),
            Self::Plain(KeyCode::Down) => Coord::new(row + 1, col),
            Self::Plain(KeyCode::Left) => Coord::new(row, col.saturating_sub(1)),
            Self::Plain(KeyCode::Right) => Coord::new(row, col + 1),
            Self::Plain(KeyCode::Home) => Coord::new(row, 0),
            Self::Plain(KeyCode::End) => Coord::new(row, size.cols() - 1),
            _ => return None,
        };
        size.contains(reached).then_some(reached)
    }
}

/// Where the left button has gone down.
pub(super) fn click(event: &Event) -> Option<Position> {
    let mouse =
        event.as_mouse_event().filter(|mouse| mouse.kind == MouseEventKind::Down(MouseButton::Left))?;
    Some(Position::new(mouse.column, mouse.row))
}
