//! The screen of a game: it gives input to the controls, and does what they ask.

use std::time::Duration;

use crosshunt_core::{Move, Size};
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};

use super::chrome::Areas;
use super::command::{Command, Overlay, Transition};
use super::controls::Controls;
use super::key::{self, Key};
use super::popup;
use super::solve::Solver;
use crate::session::Session;
use crate::{ending, phrases};

const ENDING_KEYS: &str = "N another game   Esc menu   Q quit";
const SHARED_KEYS: &str = if cfg!(unix) {
    "Esc  menu     Ctrl-C  quit     Ctrl-Z  suspend     Every move is saved."
} else {
    "Esc  menu     Ctrl-C  quit     Every move is saved."
};

pub(super) struct GameScreen {
    pub(super) session: Session,
    controls: Controls,
    overlay: Option<Overlay>,
    overlay_scroll: usize,
    /// Why the last move was refused.
    refusal: Option<String>,
}

impl GameScreen {
    pub(super) fn new(mut session: Session) -> Self {
        // A game that ended just before a crash is still among the unfinished ones.
        if session.view().is_done() {
            session.put_away();
        }
        let controls = Controls::new(session.view(), session.game().moves());
        Self { session, controls, overlay: None, overlay_scroll: 0, refusal: None }
    }

    pub(super) fn warn(&mut self, warning: String) {
        match &mut self.overlay {
            Some(Overlay::Warnings(warnings)) => warnings.push(warning),
            _ => self.overlay = Some(Overlay::Warnings(vec![warning])),
        }
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        let clock = &self.session.clock;
        let shows_clock = self.session.view().solve().is_some() && clock.is_running();
        shows_clock
            .then(|| Duration::from_secs(1) - Duration::from_nanos(clock.elapsed().subsec_nanos().into()))
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Transition> {
        let view = self.session.view();
        let command = match Key::of(event) {
            Some(key) if self.overlay.is_some() => {
                self.press_in_overlay(key);
                return None;
            }
            Some(Key::Plain(KeyCode::Char('?') | KeyCode::F(1))) if !self.controls.takes_any_character() => {
                Some(Command::Open(Overlay::Keys))
            }
            Some(key) if view.is_done() => return self.press_at_end(key),
            Some(key) => self.controls.press(key, view),
            None if self.overlay.is_some() || view.is_done() => return None,
            None => self.controls.click(key::click(event)?, view),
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
        let last = |session: &Session| session.game().moves().last().cloned();
        let before = last(&self.session);
        self.refusal = self.session.play(chosen.clone()).err().map(phrases::sentence);
        let changed = match chosen {
            _ if self.refusal.is_some() => None,
            Move::Undo => before,
            Move::Redo => last(&self.session),
            _ => None,
        };
        self.controls.follow(&chosen, changed.as_ref(), self.session.view());
    }

    fn open(&mut self, overlay: Option<Overlay>) {
        let is_running = overlay != Some(Overlay::Paused) && !self.session.view().is_done();
        self.session.clock.set_running(is_running);
        (self.overlay, self.overlay_scroll) = (overlay, 0);
    }

    fn press_in_overlay(&mut self, key: Key) {
        match key {
            Key::Plain(KeyCode::PageDown) => self.overlay_scroll += 5,
            Key::Plain(KeyCode::PageUp) => self.overlay_scroll = self.overlay_scroll.saturating_sub(5),
            _ => self.open(None),
        }
    }

    fn press_at_end(&self, key: Key) -> Option<Transition> {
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
        let (areas, view) = (Areas::of(frame), self.session.view());
        areas.draw_heading(frame, &self.session);
        // A stopped clock is no time to think about the clues.
        if self.overlay != Some(Overlay::Paused) {
            let ending = view.is_done().then(|| ending::text(&self.session));
            let more = self.controls.draw(frame, &areas, view, ending.as_deref());
            self.refusal.iter().for_each(|refusal| areas.draw_refusal(frame, refusal));
            let keys = if view.is_done() { ENDING_KEYS } else { self.controls.key_line(view) };
            areas.draw_keys(frame, keys, view.is_done(), &more);
        }
        if let Some((title, lines)) = self.overlay_text() {
            popup::draw(frame, title, &lines, &mut self.overlay_scroll);
        }
    }

    fn overlay_text(&self) -> Option<(&'static str, Vec<String>)> {
        let view = self.session.view();
        Some(match self.overlay.as_ref()? {
            Overlay::Paused => {
                ("Paused", vec![format!("The clock has stopped at {}.", self.session.clock.reading())])
            }
            Overlay::Warnings(warnings) => ("Warning", warnings.clone()),
            Overlay::Notes => ("About this puzzle", Solver::notes(view.solve()?)),
            Overlay::Keys => (
                "Keys",
                self.controls.keys(view).into_iter().chain([SHARED_KEYS]).map(String::from).collect(),
            ),
        })
    }
}
