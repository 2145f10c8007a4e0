//! Which screen is showing, and how one leads to the next.

use std::time::Duration;

use anyhow::Result;
use ratatui::Frame;
use ratatui::crossterm::event::Event;
use ratatui::widgets::Paragraph;

use super::command::Transition;
use super::game::GameScreen;
use super::menu::Menu;
use super::palette::PLAIN;
use super::popup;
use crate::saves::Saves;
use crate::session::Session;
use crate::stats::Stats;
use crate::{ending, phrases, start};

const LEAST_WIDTH: u16 = 50;
const LEAST_HEIGHT: u16 = 16;

pub(super) enum Screen {
    Menu(Menu),
    /// A title and lines, which any key closes.
    Page(&'static str, Vec<String>),
    Game(Box<GameScreen>),
}

pub(super) struct App {
    pub(super) screen: Screen,
    /// What to print afterwards about the last game.
    farewell: Option<String>,
    is_too_small: bool,
    is_quitting: bool,
}

impl App {
    pub(super) fn new(session: Option<Session>) -> Self {
        let screen = session.map_or_else(|| Screen::Menu(menu()), game);
        Self { screen, farewell: None, is_too_small: false, is_quitting: false }
    }

    pub(super) fn is_quitting(&self) -> bool {
        self.is_quitting
    }

    pub(super) fn handle(&mut self, event: &Event) {
        let transition = match &mut self.screen {
            // A move made blind could not be meant.
            _ if self.is_too_small => None,
            Screen::Menu(menu) => menu.handle(event),
            Screen::Page(..) => event.is_key_press().then_some(Transition::Menu),
            Screen::Game(game) => game.handle(event),
        };
        if let Some(transition) = transition {
            let player = self.leave_game();
            self.screen = self.follow(transition, player.as_deref()).unwrap_or_else(|cause| {
                let mut menu = menu();
                menu.problem = Some(phrases::sentence(cause));
                Screen::Menu(menu)
            });
        }
    }

    fn follow(&mut self, transition: Transition, player: Option<&str>) -> Result<Screen> {
        let mut problems = Vec::new();
        let note = |cause| problems.push(phrases::sentence(cause));
        Ok(match transition {
            Transition::Menu => Screen::Menu(menu()),
            Transition::MenuKeys => Screen::Page("Keys", Menu::keys()),
            Transition::Stats => {
                Screen::Page("Statistics", [Stats::gather(note)?.lines(), problems].concat())
            }
            Transition::Resume => {
                let mut game = GameScreen::new(start::last_unfinished(note)?);
                problems.into_iter().for_each(|problem| game.warn(problem));
                Screen::Game(Box::new(game))
            }
            Transition::Daily => game(start::daily(None)?),
            Transition::NewGame(rules, size) => game(start::random(rules, size, player)?),
            Transition::Quit => {
                self.is_quitting = true;
                Screen::Menu(Menu::new(false))
            }
        })
    }

    /// Saves the game and lets go of it, so that it can be opened again. Returns its player.
    fn leave_game(&mut self) -> Option<String> {
        let Screen::Game(game) = std::mem::replace(&mut self.screen, Screen::Menu(Menu::new(false))) else {
            return None;
        };
        let mut session = game.session;
        session.put_away();
        let parting = match session.take_trouble() {
            _ if session.view().is_done() => Some(ending::text(&session)),
            Some(trouble) => Some(phrases::sentence(trouble)),
            None => {
                session.can_resume().then(|| "Your game is saved. Carry on with: crosshunt resume".to_owned())
            }
        };
        self.farewell = parting.or(self.farewell.take());
        session.player().map(str::to_owned)
    }

    pub(super) fn close(mut self) -> Option<String> {
        self.leave_game();
        self.farewell
    }

    /// Runs `away` with the game saved and its clock stopped.
    pub(super) fn while_away<T>(&mut self, away: impl FnOnce() -> T) -> T {
        let Screen::Game(game) = &mut self.screen else { return away() };
        let session = &mut game.session;
        let was_running = session.clock.is_running();
        session.clock.set_running(false);
        session.put_away();
        let result = away();
        session.clock.set_running(was_running);
        result
    }

    /// How long until the screen changes by itself.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        if let Screen::Game(game) = &self.screen { game.next_tick() } else { None }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        self.is_too_small = area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT;
        match &mut self.screen {
            _ if self.is_too_small => {
                let (width, height) = (area.width, area.height);
                let text = format!(
                    "Crosshunt needs {LEAST_WIDTH} columns and {LEAST_HEIGHT} lines, and this window is {width}x{height}. \
                     Make it larger, or quit with Ctrl-C."
                );
                frame.render_widget(Paragraph::new(popup::wrap("", &text, width, PLAIN)), area);
            }
            Screen::Menu(menu) => menu.draw(frame),
            Screen::Page(title, lines) => popup::draw(frame, title, lines, &mut 0),
            Screen::Game(game) => game.draw(frame),
        }
    }
}

fn menu() -> Menu {
    Menu::new(Saves::locate().is_ok_and(|saves| !saves.unfinished().is_empty()))
}

fn game(session: Session) -> Screen {
    Screen::Game(Box::new(GameScreen::new(session)))
}
