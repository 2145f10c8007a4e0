//! The start menu.

use crosshunt_core::Rules;
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::command::Transition;
use super::palette::{BAD, CURSOR, FAINT, PLAIN, STRONG};
use super::{key, popup};

const ITEMS: [(&str, &str, Transition); 5] = [
    ("Continue", "your last unfinished game", Transition::Resume),
    ("Classic game", "uncover the hidden words", Transition::NewGame(Rules::Classic, None)),
    ("Daily hunt", "today's board, against par", Transition::Daily),
    ("Statistics", "games, streak and results", Transition::Stats),
    ("Quit", "", Transition::Quit),
];
const WIDTH: u16 = 46;
const HEADING_LINES: u16 = 3;

pub(super) struct Menu {
    /// The first item that can be chosen, which passes over Continue if there is no game for it.
    first: usize,
    chosen: usize,
    pub(super) problem: Option<String>,
    area: Rect,
}

impl Menu {
    pub(super) fn new(can_continue: bool) -> Self {
        let first = usize::from(!can_continue);
        Self { first, chosen: first, problem: None, area: Rect::ZERO }
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Transition> {
        let pick = |index: usize| ITEMS.get(index).map(|&(.., transition)| transition);
        if let Some(position) = key::click(event).filter(|&position| self.area.contains(position)) {
            return pick((position.y - self.area.y).checked_sub(HEADING_LINES)?.into());
        }
        match event.as_key_press_event()?.code {
            KeyCode::Up => self.chosen = self.chosen.saturating_sub(1).max(self.first),
            KeyCode::Down | KeyCode::Tab => self.chosen = (self.chosen + 1).min(ITEMS.len() - 1),
            KeyCode::Enter | KeyCode::Char(' ') => return pick(self.chosen),
            KeyCode::Esc | KeyCode::Char('q') => return Some(Transition::Quit),
            KeyCode::Char('?') => return Some(Transition::MenuKeys),
            KeyCode::Char(digit) => return pick((digit.to_digit(10)? as usize).checked_sub(1)?),
            _ => {}
        }
        None
    }

    pub(super) fn keys() -> Vec<String> {
        ["↑ ↓      choose", "Enter    start", "1 to 5   start that line, as a click does", "Esc      quit"]
            .map(String::from)
            .into()
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let mut lines = vec![
            Line::styled("C R O S S H U N T", STRONG).centered(),
            Line::styled("Words are hidden. Find them.", FAINT).centered(),
            Line::default(),
        ];
        for (index, (name, about, _)) in ITEMS.iter().enumerate() {
            let (pointer, style) = match index {
                _ if index == self.chosen => ('>', CURSOR),
                _ if index < self.first => (' ', FAINT),
                _ => (' ', PLAIN),
            };
            let about = if index < self.first { "no unfinished game" } else { about };
            let name = Span::styled(format!("{pointer} {} {name:<14}", index + 1), style);
            lines.push(Line::from(vec![name, Span::styled(format!(" {about}"), FAINT)]));
        }
        lines.extend([Line::default(), Line::styled("↑↓ choose   Enter start   ? keys", FAINT).centered()]);
        lines.extend(
            self.problem.iter().flat_map(|problem| popup::wrap("", &format!("\n{problem}"), WIDTH, BAD)),
        );
        self.area = frame.area().centered(Constraint::Length(WIDTH), Constraint::Length(lines.len() as u16));
        frame.render_widget(Paragraph::new(lines), self.area);
    }
}
