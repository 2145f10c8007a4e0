//! The start menu, and the places that it and the other screens lead to.

use std::fmt::Display;

use crosshunt_core::{Rules, Size};
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::palette::{BAD, CURSOR, FAINT, PLAIN, STRONG};
use super::{key, popup};
use crate::phrases;

/// Where a screen asks the app to go.
#[derive(Clone, Copy)]
pub(super) enum Destination {
    Menu,
    MenuKeys,
    Stats,
    Resume,
    Daily,
    NewGame(Rules, Option<Size>),
    Quit,
}

struct Item {
    name: &'static str,
    about: &'static str,
    destination: Destination,
}

const ITEMS: [Item; 5] = [
    Item { name: "Continue", about: "your last unfinished game", destination: Destination::Resume },
    Item {
        name: "Classic game",
        about: "uncover the hidden words",
        destination: Destination::NewGame(Rules::Classic, None),
    },
    Item { name: "Daily hunt", about: "today's board, against par", destination: Destination::Daily },
    Item { name: "Statistics", about: "games, streak and results", destination: Destination::Stats },
    Item { name: "Quit", about: "", destination: Destination::Quit },
];
const WIDTH: u16 = 46;
const HEADING_LINES: u16 = 3;

pub(super) struct Menu {
    /// The first item that can be chosen, which passes over Continue if there is no game for it.
    first: usize,
    chosen: usize,
    problem: Option<String>,
    area: Rect,
}

impl Menu {
    pub(super) fn new(can_continue: bool) -> Self {
        let first = if can_continue { 0 } else { 1 };
        Self { first, chosen: first, problem: None, area: Rect::ZERO }
    }

    pub(super) fn with_problem(self, cause: impl Display) -> Self {
        Self { problem: Some(phrases::sentence(cause)), ..self }
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Destination> {
        let pick = |index: usize| ITEMS.get(index).map(|item| item.destination);
        if let Some(position) = key::click(event).filter(|&position| self.area.contains(position)) {
            let line = position.y - self.area.y;
            return pick(line.checked_sub(HEADING_LINES)?.into());
        }
        match event.as_key_press_event()?.code {
            KeyCode::Up => self.chosen = self.chosen.saturating_sub(1).max(self.first),
            KeyCode::Down | KeyCode::Tab => self.chosen = (self.chosen + 1).min(ITEMS.len() - 1),
            KeyCode::Enter | KeyCode::Char(' ') => return pick(self.chosen),
            KeyCode::Esc | KeyCode::Char('q') => return Some(Destination::Quit),
            KeyCode::Char('?') => return Some(Destination::MenuKeys),
            KeyCode::Char(digit) => {
                let number = digit.to_digit(10)? as usize;
                return pick(number.checked_sub(1)?);
            }
            _ => {}
        }
        None
    }

    pub(super) fn keys() -> Vec<String> {
        vec![
            "↑ ↓      choose".to_owned(),
            "Enter    start".to_owned(),
            format!("1 to {}   start that line, as a click does", ITEMS.len()),
            "Esc      quit".to_owned(),
        ]
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let mut lines = vec![
            Line::styled("C R O S S H U N T", STRONG).centered(),
            Line::styled("Words are hidden. Find them.", FAINT).centered(),
            Line::default(),
        ];
        lines.extend(ITEMS.iter().enumerate().map(|(index, item)| self.line_of(index, item)));
        lines.extend([Line::default(), Line::styled("↑↓ choose   Enter start   ? keys", FAINT).centered()]);
        if let Some(problem) = &self.problem {
            lines.push(Line::default());
            lines.extend(popup::wrap("", problem, WIDTH, BAD));
        }
        self.area = frame.area().centered(Constraint::Length(WIDTH), Constraint::Length(lines.len() as u16));
        frame.render_widget(Paragraph::new(lines), self.area);
    }

    fn line_of(&self, index: usize, item: &Item) -> Line<'static> {
        let (pointer, style, about) = if index == self.chosen {
            ('>', CURSOR, item.about)
        } else if index < self.first {
            (' ', FAINT, "no unfinished game")
        } else {
            (' ', PLAIN, item.about)
        };
        let name = Span::styled(format!("{pointer} {} {:<14}", index + 1, item.name), style);
        Line::from(vec![name, Span::styled(format!(" {about}"), FAINT)])
    }
}
