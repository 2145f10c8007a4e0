//! The start menu, and the places that it and the other screens lead to.

use std::fmt::Display;
use std::path::PathBuf;

use crosshunt_core::{Rules, Size};
use crosshunt_maker::Level;
use crosshunt_play::Session;
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::palette::{BAD, CURSOR, FAINT, PLAIN, STRONG};
use super::{key, popup};
use crate::phrases;

/// Where a screen asks the app to go.
pub(super) enum Destination {
    Menu,
    MenuKeys,
    Stats,
    Resume,
    Daily(Rules),
    NewGame(Rules, Level, Option<Size>),
    Guide,
    /// The game that the guide came before.
    WaitingGame(Box<Session>),
    Files,
    File(PathBuf),
    Quit,
}

const ITEM_COUNT: usize = 9;
const WIDTH: u16 = 48;
const HEADING_LINES: u16 = 3;

pub(super) struct Menu {
    can_continue: bool,
    /// An index into [`Self::items`].
    chosen: usize,
    level: Level,
    problem: Option<String>,
    area: Rect,
}

impl Menu {
    pub(super) fn new(can_continue: bool) -> Self {
        Self { can_continue, chosen: 0, level: Level::default(), problem: None, area: Rect::ZERO }
    }

    pub(super) fn with_problem(self, cause: impl Display) -> Self {
        Self { problem: Some(phrases::sentence(cause)), ..self }
    }

    /// Where each leads, its name, and a few words about it.
    fn items(&self) -> [(Destination, &'static str, &'static str); ITEM_COUNT] {
        let new_game = |rules| Destination::NewGame(rules, self.level, None);
        [
            (Destination::Daily(Rules::Deduce), "Daily deduce", "today's board, by reasoning"),
            (Destination::Resume, "Continue", "your last unfinished game"),
            (new_game(Rules::Deduce), "Deduce", "a new board, at"),
            (Destination::Daily(Rules::Hunt), "Daily hunt", "today's board, against par"),
            (new_game(Rules::Classic), "Classic game", "uncover the hidden words"),
            (Destination::Files, "Open a file", ".puz, .ipuz, .xd or .jpz"),
            (Destination::Guide, "How to play", "learn deduce in a minute"),
            (Destination::Stats, "Statistics", "games, streaks and results"),
            (Destination::Quit, "Quit", ""),
        ]
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Destination> {
        if let Some(position) = key::click(event).filter(|&position| self.area.contains(position)) {
            let line = position.y - self.area.y;
            return self.destination(line.checked_sub(HEADING_LINES)?.into());
        }
        let is_offered = |&index: &usize| self.is_offered(index);
        match event.as_key_press_event()?.code {
            KeyCode::Up => self.chosen = (0..self.chosen).rfind(is_offered)?,
            KeyCode::Down | KeyCode::Tab => self.chosen = (self.chosen + 1..ITEM_COUNT).find(is_offered)?,
            KeyCode::Left => self.level = Level::new(self.level.number() - 1)?,
            KeyCode::Right => self.level = Level::new(self.level.number() + 1)?,
            KeyCode::Enter | KeyCode::Char(' ') => return self.destination(self.chosen),
            KeyCode::Esc | KeyCode::Char('q') => return Some(Destination::Quit),
            KeyCode::Char('?') => return Some(Destination::MenuKeys),
            KeyCode::Char(digit) => {
                let number = digit.to_digit(10)? as usize;
                return self.destination(number.checked_sub(1)?);
            }
            _ => {}
        }
        None
    }

    fn is_offered(&self, index: usize) -> bool {
        self.can_continue || !matches!(self.destination(index), Some(Destination::Resume))
    }

    fn destination(&self, index: usize) -> Option<Destination> {
        self.items().into_iter().nth(index).map(|(destination, ..)| destination)
    }

    pub(super) fn keys() -> Vec<String> {
        vec![
            "↑ ↓      choose".to_owned(),
            "← →      set the level of a new deduce".to_owned(),
            "Enter    start".to_owned(),
            format!("1 to {ITEM_COUNT}   start that line, as a click does"),
            "Esc      quit".to_owned(),
        ]
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let mut lines = vec![
            Line::styled("C R O S S H U N T", STRONG).centered(),
            Line::styled("Words are hidden. Find them.", FAINT).centered(),
            Line::default(),
        ];
        lines.extend((0..ITEM_COUNT).map(|index| self.line_of(index)));
        lines.extend([Line::default(), Line::styled("↑↓ choose   Enter start   ? keys", FAINT).centered()]);
        if let Some(problem) = &self.problem {
            lines.extend(popup::wrap("", problem, WIDTH, BAD));
        }
        self.area = frame.area().centered(Constraint::Length(WIDTH), Constraint::Length(lines.len() as u16));
        frame.render_widget(Paragraph::new(lines), self.area);
    }

    fn line_of(&self, index: usize) -> Line<'static> {
        let (destination, name, about) = &self.items()[index];
        let about = match destination {
            Destination::NewGame(Rules::Deduce, level, _) => format!("{about} ← level {} →", level.number()),
            Destination::Resume if !self.can_continue => "no unfinished game".to_owned(),
            _ => about.to_string(),
        };
        let (pointer, style) = match index == self.chosen {
            true => ('>', CURSOR),
            false if self.is_offered(index) => (' ', PLAIN),
            false => (' ', FAINT),
        };
        let name = Span::styled(format!("{pointer} {} {name:<14}", index + 1), style);
        Line::from(vec![name, Span::styled(format!(" {about}"), FAINT)])
    }
}
