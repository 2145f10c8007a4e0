//! What is around every game: a heading above it, and a status line and a line of keys below.

use crosshunt_core::View;
use crosshunt_play::Session;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::palette::{BAD, FAINT, STRONG};

/// The room for a field on the status line, so that the last move stays still while one types.
const FIELD_WIDTH: u16 = 26;

/// A rule set draws in `body` and `status`.
pub(super) struct Areas {
    heading: Rect,
    pub(super) body: Rect,
    pub(super) status: Rect,
    keys: Rect,
}

impl Areas {
    pub(super) fn of(frame: &Frame) -> Self {
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)];
        let [heading, body, status, keys] =
            frame.area().inner(Margin::new(1, 0)).layout(&Layout::vertical(rows));
        Self { heading, body, status, keys }
    }

    pub(super) fn draw_heading(&self, frame: &mut Frame, session: &Session, figures: &str) {
        let rules = Span::styled(format!("{}  ", session.view().rules().name().to_uppercase()), STRONG);
        let title = Line::from(vec![rules, session.titles().join(" · ").into()]);
        split_line(frame, self.heading, title, Line::from(figures));
    }

    /// Fills the status line with what is being typed, until the game is done, and with the last move.
    pub(super) fn draw_field(&self, frame: &mut Frame, label: &str, typed: &str, view: View) {
        let area = self.status;
        let last_move = view.last_move().map(|text| format!("Last move: {text}")).unwrap_or_default();
        if view.is_done() {
            return frame.render_widget(Line::from(last_move), area);
        }
        let field = Span::styled(format!("{label}{}", typed.to_uppercase()), STRONG);
        let field_end = (field.width() as u16).min(area.width - 1);
        frame.set_cursor_position((area.x + field_end, area.y));
        let gap = " ".repeat(usize::from(FIELD_WIDTH.saturating_sub(field_end)) + 2);
        frame.render_widget(Line::from(vec![field, gap.into(), last_move.into()]), area);
    }

    /// Covers the status line.
    pub(super) fn draw_refusal(&self, frame: &mut Frame, refusal: &str) {
        let width = usize::from(self.status.width);
        frame.render_widget(Line::styled(format!("{refusal:<width$}"), BAD), self.status);
    }

    pub(super) fn draw_keys(&self, frame: &mut Frame, keys: &str, is_urgent: bool, scroll_arrows: &str) {
        let keys = Line::styled(keys, if is_urgent { STRONG } else { FAINT });
        split_line(frame, self.keys, keys, Line::styled(scroll_arrows, STRONG));
    }
}

/// Two texts at the ends of a line. The left one gives way.
fn split_line(frame: &mut Frame, area: Rect, left: Line, right: Line) {
    let columns =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(right.width() as u16)]).spacing(2);
    let [start, end] = area.layout(&columns);
    frame.render_widget(left, start);
    frame.render_widget(right, end);
}
