//! Which screen is showing, and how one leads to the next.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use crosshunt_core::{Rules, Size};
use crosshunt_formats::{PuzzleFile, PuzzleReader};
use crosshunt_maker::Level;
use crosshunt_play::{Games, NewGame, Session, maker_for, theme_for, usual_rules};
use ratatui::Frame;
use ratatui::crossterm::event::Event;
use ratatui::widgets::Paragraph;

use super::files::FilePicker;
use super::game::GameScreen;
use super::menu::{Destination, Menu};
use super::palette::PLAIN;
use super::popup;
use crate::{host, input, phrases};

const LEAST_WIDTH: u16 = 50;
const LEAST_HEIGHT: u16 = 16;

pub(super) enum Screen {
    Menu(Menu),
    /// Text that any key closes.
    Page {
        title: &'static str,
        lines: Vec<String>,
    },
    Files(FilePicker),
    Game(Box<GameScreen>),
    /// The player has quit.
    Closed,
}

pub(super) struct App {
    games: Games,
    pub(super) screen: Screen,
    /// What to print afterwards about the last game.
    closing_message: Option<String>,
    is_too_small: bool,
}

impl App {
    pub(super) fn new(games: &Games, session: Option<Session>) -> Self {
        let screen = session.map_or_else(|| Screen::Menu(menu(games)), |session| start(games, session));
        Self { games: games.clone(), screen, closing_message: None, is_too_small: false }
    }

    pub(super) fn is_closed(&self) -> bool {
        matches!(self.screen, Screen::Closed)
    }

    pub(super) fn handle(&mut self, event: &Event) {
        // A move made blind could not be meant.
        if self.is_too_small {
            return;
        }
        let destination = match &mut self.screen {
            Screen::Menu(menu) => menu.handle(event),
            Screen::Page { .. } => event.is_key_press().then_some(Destination::Menu),
            Screen::Files(files) => files.handle(event),
            Screen::Game(game) => game.handle(event),
            Screen::Closed => None,
        };
        if let Some(destination) = destination {
            let player = self.close_screen();
            let opened = self.open(destination, player.as_deref());
            self.screen = opened.unwrap_or_else(|cause| Screen::Menu(menu(&self.games).with_problem(cause)));
        }
    }

    fn open(&self, destination: Destination, player: Option<&str>) -> Result<Screen> {
        let mut problems = Vec::new();
        let note_problem = |cause| problems.push(phrases::sentence(cause));
        Ok(match destination {
            Destination::Menu => Screen::Menu(menu(&self.games)),
            Destination::MenuKeys => Screen::Page { title: "Keys", lines: Menu::keys() },
            Destination::Stats => {
                let stats = self.games.stats(note_problem)?;
                Screen::Page { title: "Statistics", lines: [phrases::statistics(&stats), problems].concat() }
            }
            Destination::Resume => game(&self.games, self.games.resume(note_problem)?, problems),
            Destination::Daily(rules) => start(&self.games, self.games.daily(rules, None)?),
            Destination::NewGame(rules, level, size) => {
                start(&self.games, self.games.open(random_game(rules, level, size)?.player(player))?)
            }
            Destination::Guide => game(&self.games, self.games.guide(), []),
            Destination::WaitingGame(mut session) => {
                session.set_timer_running(true);
                game(&self.games, *session, [])
            }
            Destination::Files => Screen::Files(FilePicker::new()),
            Destination::File(path) => self
                .open_file(&path)
                .unwrap_or_else(|cause| Screen::Files(FilePicker::after_failure(&path, cause))),
            Destination::Quit => Screen::Closed,
        })
    }

    fn open_file(&self, path: &Path) -> Result<Screen> {
        let file = input::puzzle_without_warning(path, PuzzleReader::new())?;
        let warnings: Vec<_> = file.warnings().iter().map(phrases::sentence).collect();
        let rules = usual_rules(file.puzzle());
        Ok(game(&self.games, self.games.open(NewGame::new(file, rules))?, warnings))
    }

    /// Saves any game and lets go of it, so that it can be opened again. Returns its player.
    fn close_screen(&mut self) -> Option<String> {
        let Screen::Game(game) = std::mem::replace(&mut self.screen, Screen::Closed) else { return None };
        let mut session = game.session;
        session.save_before_leaving();
        if let Some(ending) = session.ending() {
            self.closing_message = Some(ending.to_string());
        } else if let Some(failure) = session.take_save_failure() {
            self.closing_message = Some(phrases::sentence(failure));
        } else if session.can_resume() {
            self.closing_message = Some("Your game is saved. Carry on with: crosshunt resume".to_owned());
        }
        session.player().map(str::to_owned)
    }

    /// Saves any game, and returns what to print about the last one.
    pub(super) fn close(mut self) -> Option<String> {
        self.close_screen();
        self.closing_message
    }

    /// Runs `suspend` with the game saved and its timer stopped.
    pub(super) fn while_suspended<T>(&mut self, suspend: impl FnOnce() -> T) -> T {
        let Screen::Game(game) = &mut self.screen else { return suspend() };
        let session = &mut game.session;
        let was_running = session.is_timer_running();
        session.set_timer_running(false);
        session.save_before_leaving();
        let result = suspend();
        session.set_timer_running(was_running);
        result
    }

    /// How long until the screen changes by itself.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        if let Screen::Game(game) = &self.screen { game.next_tick() } else { None }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        self.is_too_small = area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT;
        if self.is_too_small {
            let text = format!(
                "Crosshunt needs {LEAST_WIDTH} columns and {LEAST_HEIGHT} lines, and this window is {}x{}. \
                 Make it larger, or quit with Ctrl-C.",
                area.width, area.height
            );
            return frame.render_widget(Paragraph::new(popup::wrap("", &text, area.width, PLAIN)), area);
        }
        match &mut self.screen {
            Screen::Menu(menu) => menu.draw(frame),
            Screen::Page { title, lines } => popup::draw(frame, title, lines, &mut 0),
            Screen::Files(files) => files.draw(frame),
            Screen::Game(game) => game.draw(frame),
            Screen::Closed => {}
        }
    }
}

fn menu(games: &Games) -> Menu {
    match games.can_resume() {
        Ok(can_resume) => Menu::new(can_resume),
        // There may be a game, so Continue is still offered.
        Err(cause) => Menu::new(true).with_problem(cause),
    }
}

/// The screen of a game, or of the guide if that should come first.
fn start(games: &Games, mut session: Session) -> Screen {
    let Some(guide) = games.guide_before(&mut session) else { return game(games, session, []) };
    let mut guide = GameScreen::new(games, guide);
    guide.waiting = Some(Box::new(session));
    Screen::Game(Box::new(guide))
}

fn game(games: &Games, session: Session, warnings: impl IntoIterator<Item = String>) -> Screen {
    let mut game = GameScreen::new(games, session);
    warnings.into_iter().for_each(|warning| game.warn(warning));
    Screen::Game(Box::new(game))
}

/// A new board from any theme.
fn random_game(rules: Rules, level: Level, size: Option<Size>) -> Result<NewGame> {
    let seed = host::fresh_seed();
    let layout = maker_for(rules, level, seed).size(size).make(&theme_for(rules, level, seed).list())?;
    Ok(NewGame::new(PuzzleFile::new(layout.puzzle().clone()), rules))
}
