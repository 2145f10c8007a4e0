//! What every game's screen has: a heading, a status line, a line of keys, and boxes that open over it.

use std::time::Duration;

use crosshunt_core::{Move, Size};
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::app::Transition;
use super::dig::Digger;
use super::palette::{BAD, FAINT, STRONG};
use super::popup;
use super::solve::Solver;
use crate::session::Session;
use crate::{ending, phrases};

/// A key, with Ctrl and its letter as one thing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Plain(KeyCode),
    Control(char),
}

/// What the part of the screen for a rule set asks of the rest.
pub(super) enum Command {
    Play(Move),
    Open(Overlay),
    Leave,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Overlay {
    Keys,
    Notes,
    Paused,
    Warning,
}

/// The parts of the screen that a rule set draws in.
pub(super) struct Areas {
    pub(super) body: Rect,
    pub(super) status: Rect,
}

enum Controls {
    Dig(Digger),
    Solve(Solver),
}

pub(super) struct GameScreen {
    session: Session,
    controls: Controls,
    overlay: Option<Overlay>,
    overlay_scroll: usize,
    warnings: Vec<String>,
    /// Why the last move was refused.
    refusal: Option<String>,
}

impl GameScreen {
    pub(super) fn new(mut session: Session) -> Self {
        let view = session.view();
        let controls = view
            .solve()
            .map_or_else(|| Controls::Dig(Digger::new(view)), |solve| Controls::Solve(Solver::new(solve)));
        // A game that ended just before a crash is still among the unfinished ones.
        if view.is_done() {
            session.put_away();
        }
        Self { session, controls, overlay: None, overlay_scroll: 0, warnings: Vec::new(), refusal: None }
    }

    pub(super) fn into_session(self) -> Session {
        self.session
    }

    pub(super) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub(super) fn warn(&mut self, warning: String) {
        self.warnings.push(warning);
        self.overlay = Some(Overlay::Warning);
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        let clock = &self.session.clock;
        let shows_clock = matches!(self.controls, Controls::Solve(_)) && clock.is_running();
        shows_clock
            .then(|| Duration::from_secs(1) - Duration::from_nanos(clock.elapsed().subsec_nanos().into()))
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Transition> {
        let view = self.session.view();
        let command = match (event, &mut self.controls) {
            (Event::Mouse(mouse), controls) if self.overlay.is_none() && !view.is_done() => {
                let position = (mouse.kind == MouseEventKind::Down(MouseButton::Left))
                    .then_some((mouse.column, mouse.row))?;
                match controls {
                    Controls::Dig(digger) => digger.click(position.into()),
                    Controls::Solve(solver) => solver.click(position.into(), view.solve()?),
                }
            }
            (event, controls) => {
                match (key(event.as_key_event().filter(|key| !key.is_release())?)?, controls) {
                    (key, _) if self.overlay.is_some() => return self.handle_overlay(key),
                    (Key::Plain(KeyCode::Char('?') | KeyCode::F(1)), controls)
                        if !controls.takes_any_character() =>
                    {
                        Some(Command::Open(Overlay::Keys))
                    }
                    (key, _) if view.is_done() => return self.handle_ending(key),
                    (key, Controls::Dig(digger)) => digger.press(key, view),
                    (key, Controls::Solve(solver)) => solver.press(key, view.solve()?),
                }
            }
        };
        self.refusal = None;
        match command? {
            Command::Play(chosen) => self.play(chosen),
            Command::Open(overlay) => self.open(Some(overlay)),
            Command::Leave => return Some(Transition::Menu),
        }
        None
    }

    fn play(&mut self, chosen: Move) {
        let undone = self.session.game().moves().last().filter(|_| chosen == Move::Undo).cloned();
        self.refusal = self.session.play(chosen.clone()).err().map(phrases::sentence);
        let view = self.session.view();
        let redone =
            self.session.game().moves().last().filter(|_| chosen == Move::Redo && self.refusal.is_none());
        match &mut self.controls {
            Controls::Dig(digger) => digger.follow(&chosen, view),
            Controls::Solve(solver) => {
                view.solve().into_iter().for_each(|solve| solver.follow(undone.as_ref().or(redone), solve))
            }
        }
    }

    fn open(&mut self, overlay: Option<Overlay>) {
        (self.overlay, self.overlay_scroll) = (overlay, 0);
        self.warnings.clear();
        let is_done = self.session.view().is_done();
        self.session.clock.set_running(overlay != Some(Overlay::Paused) && !is_done);
    }

    fn handle_overlay(&mut self, key: Key) -> Option<Transition> {
        match key {
            Key::Plain(KeyCode::PageDown) => self.overlay_scroll += 5,
            Key::Plain(KeyCode::PageUp) => self.overlay_scroll = self.overlay_scroll.saturating_sub(5),
            _ => self.open(None),
        }
        None
    }

    fn handle_ending(&self, key: Key) -> Option<Transition> {
        let view = self.session.view();
        let size = Size::classic(view.size().rows() as i64, view.size().cols() as i64).ok();
        match key {
            Key::Plain(KeyCode::Char('n' | 'N')) => Some(Transition::NewGame(view.rules(), size)),
            Key::Plain(KeyCode::Char('q' | 'Q')) => Some(Transition::Quit),
            Key::Plain(KeyCode::Esc) => Some(Transition::Menu),
            _ => None,
        }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        self.session.take_trouble().into_iter().for_each(|trouble| self.warn(phrases::sentence(trouble)));
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)];
        let [heading, body, status, keys] =
            frame.area().inner(Margin::new(1, 0)).layout(&Layout::vertical(rows));
        let view = self.session.view();
        let ending = view.is_done().then(|| ending::text(&self.session));

        let (areas, ending) = (Areas { body, status }, ending.as_deref());
        let (key_line, more) = match (&mut self.controls, view.solve()) {
            _ if self.overlay == Some(Overlay::Paused) => ("", String::new()),
            (Controls::Dig(digger), _) => (Digger::key_line(view), digger.draw(frame, &areas, view, ending)),
            (Controls::Solve(solver), Some(solve)) => {
                (Solver::KEY_LINE, solver.draw(frame, &areas, view, solve, ending))
            }
            (Controls::Solve(_), None) => return,
        };
        if let Some(refusal) = &self.refusal {
            frame.render_widget(
                Line::styled(format!("{refusal:<0$}", usize::from(status.width)), BAD),
                status,
            );
        }
        let key_line = if ending.is_some() {
            Line::styled("N another game   Esc menu   Q quit", STRONG)
        } else {
            Line::styled(key_line, FAINT)
        };
        split_line(frame, keys, key_line, Line::styled(more, STRONG));
        split_line(frame, heading, self.title(), Line::from(self.figures()));
        self.draw_overlay(frame);
    }

    fn title(&self) -> Line<'static> {
        let rules = self.session.view().rules().to_string().to_uppercase();
        Line::from(vec![Span::styled(format!("{rules}  "), STRONG), self.session.titles().join(" · ").into()])
    }

    fn figures(&self) -> String {
        let view = self.session.view();
        match (view.hunt(), view.solve()) {
            (Some(hunt), _) => {
                format!("Score {}   Moves {}   Par {}", view.score(), view.moves(), hunt.par())
            }
            (_, Some(solve)) => {
                format!("{} to fill   {}", solve.empty_squares(), self.session.clock.reading())
            }
            _ => format!("Score {}   Moves {}   Misses {}", view.score(), view.moves(), view.misses()),
        }
    }

    fn draw_overlay(&mut self, frame: &mut Frame) {
        let view = self.session.view();
        let (title, mut lines) = match self.overlay {
            None => return,
            Some(Overlay::Paused) => {
                ("Paused", vec![format!("The clock has stopped at {}.", self.session.clock.reading())])
            }
            Some(Overlay::Warning) => ("Warning", self.warnings.clone()),
            Some(Overlay::Notes) => {
                ("About this puzzle", view.solve().map(Solver::notes).unwrap_or_default())
            }
            Some(Overlay::Keys) => {
                let own = if view.solve().is_some() { Solver::keys() } else { Digger::keys(view) };
                let shared = "Esc  menu     Ctrl-C  quit     Ctrl-Z  suspend     Every move is saved.";
                ("Keys", own.into_iter().chain([shared]).map(String::from).collect())
            }
        };
        lines.extend([String::new(), "Any key goes back.".to_owned()]);
        popup::draw(frame, frame.area(), title, &lines, &mut self.overlay_scroll);
    }
}

impl Controls {
    fn takes_any_character(&self) -> bool {
        matches!(self, Self::Solve(solver) if solver.is_entering_rebus())
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let held = event.modifiers - KeyModifiers::SHIFT;
    match event.code {
        // Some terminals send Ctrl-H for Backspace, and Ctrl-J for Enter.
        KeyCode::Char('h') if held == KeyModifiers::CONTROL => Some(Key::Plain(KeyCode::Backspace)),
        KeyCode::Char('j') if held == KeyModifiers::CONTROL => Some(Key::Plain(KeyCode::Enter)),
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => Some(Key::Control(letter)),
        KeyCode::Char(letter) if held == KeyModifiers::ALT || crosshunt_core::text::is_control(letter) => {
            None
        }
        code => Some(Key::Plain(code)),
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
