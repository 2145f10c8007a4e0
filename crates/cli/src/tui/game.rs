//! The screen of a game: it gives input to the controls, and does what they ask.

use std::time::Duration;

use crosshunt_core::{Move, RulesView, Size};
use crosshunt_play::{Games, Session};
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};

use super::chrome::Areas;
use super::controls::{Command, Controls, Overlay};
use super::deduce::DeduceControls;
use super::dig::DigControls;
use super::key::{self, Key};
use super::menu::Destination;
use super::popup;
use super::solve::{Preferences, SolveControls};
use crate::phrases;

const ENDING_KEYS: &str = "N another game   Esc menu   Q quit";
const EXPLAINED_ENDING_KEYS: &str = "E explanations   N another game   Esc menu   Q quit";
const GUIDE_KEYS: &str = "? keys   Esc skip this guide   Ctrl-T hint";
const GUIDE_ENDING_KEYS: &str = "Enter go on to your game   Q quit";
const SHARED_KEYS: &str = if cfg!(unix) {
    "Esc  menu     Ctrl-C  quit     Ctrl-Z  suspend     Every move is saved."
} else {
    "Esc  menu     Ctrl-C  quit     Every move is saved."
};
const OVERLAY_SCROLL_LINES: usize = 5;

fn controls_for(games: &Games, session: &Session) -> Box<dyn Controls> {
    let view = session.view();
    match view.by_rules() {
        RulesView::Classic(()) | RulesView::Hunt(_) => Box::new(DigControls::new(view)),
        RulesView::Solve(solve) => {
            Box::new(SolveControls::new(solve, session.moves(), Preferences::of(games)))
        }
        RulesView::Deduce(_) => Box::new(DeduceControls::new(view)),
    }
}

pub(super) struct GameScreen {
    games: Games,
    pub(super) session: Session,
    controls: Box<dyn Controls>,
    overlay: Option<Overlay>,
    overlay_scroll: usize,
    /// Why the last move was refused.
    refusal: Option<String>,
    /// The player's own game, if this is the guide that comes before it.
    pub(super) waiting: Option<Box<Session>>,
}

impl GameScreen {
    pub(super) fn new(games: &Games, mut session: Session) -> Self {
        // A game that ended just before a crash is still among the unfinished ones.
        if session.view().is_done() {
            session.save_before_leaving();
        }
        Self {
            games: games.clone(),
            controls: controls_for(games, &session),
            session,
            overlay: None,
            overlay_scroll: 0,
            refusal: None,
            waiting: None,
        }
    }

    pub(super) fn warn(&mut self, warning: String) {
        match &mut self.overlay {
            Some(Overlay::Warnings(warnings)) => warnings.push(warning),
            _ => self.overlay = Some(Overlay::Warnings(vec![warning])),
        }
    }

    /// How long until the timer shows its next second, if it shows at all.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        let is_ticking = self.session.view().rules().is_timed() && self.session.is_timer_running();
        let into_this_second = Duration::from_nanos(self.session.time_played().subsec_nanos().into());
        is_ticking.then(|| Duration::from_secs(1) - into_this_second)
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Destination> {
        let view = self.session.view();
        let command = match Key::of(event) {
            Some(key) if self.overlay.is_some() => {
                self.press_in_overlay(key);
                return None;
            }
            Some(Key::Plain(KeyCode::Char('?') | KeyCode::F(1))) if !self.controls.takes_any_character() => {
                Some(Command::Open(Overlay::Keys))
            }
            Some(Key::Plain(KeyCode::Char('e' | 'E'))) if !self.explanations().is_empty() => {
                Some(Command::Open(Overlay::Explanations))
            }
            Some(key) if view.is_done() => return self.press_at_end(key),
            Some(key) if view.is_right_to_left() => self.controls.press(key.mirrored(), view),
            Some(key) => self.controls.press(key, view),
            None if self.overlay.is_some() || view.is_done() => return None,
            None => self.controls.click(key::click(event)?, view),
        };
        self.refusal = None;
        match command? {
            Command::Play(chosen) => self.play(&chosen),
            Command::PlayEach(moves) => self.play_each(moves),
            Command::Remember(preferences) => preferences.remember(&self.games),
            Command::Open(overlay) => self.set_overlay(Some(overlay)),
            Command::Leave => return Some(self.leave()),
        }
        None
    }

    fn leave(&mut self) -> Destination {
        if self.waiting.is_some() {
            self.games.skip_guide();
        }
        self.waiting.take().map_or(Destination::Menu, Destination::WaitingGame)
    }

    fn play(&mut self, chosen: &Move) {
        if let Some(objection) = self.session.view().objection(chosen) {
            self.refusal = Some(phrases::sentence(objection));
            return self.controls.after_move(chosen, None, self.session.view());
        }
        let played = self.session.play(chosen.clone());
        self.refusal = played.as_ref().err().map(phrases::sentence);
        self.controls.after_move(chosen, played.ok(), self.session.view());
    }

    fn play_each(&mut self, moves: Vec<Move>) {
        for chosen in moves {
            // One of them may finish the puzzle.
            if !self.session.view().is_done() {
                self.refusal = self.session.play(chosen).err().map(phrases::sentence);
            }
        }
        self.controls.after_each(self.session.view());
    }

    fn set_overlay(&mut self, overlay: Option<Overlay>) {
        self.session.set_timer_running(overlay != Some(Overlay::Paused));
        self.overlay = overlay;
        self.overlay_scroll = 0;
    }

    fn press_in_overlay(&mut self, key: Key) {
        match key {
            Key::Plain(KeyCode::PageDown) => self.overlay_scroll += OVERLAY_SCROLL_LINES,
            Key::Plain(KeyCode::PageUp) => {
                self.overlay_scroll = self.overlay_scroll.saturating_sub(OVERLAY_SCROLL_LINES);
            }
            _ => self.set_overlay(None),
        }
    }

    fn press_at_end(&mut self, key: Key) -> Option<Destination> {
        let view = self.session.view();
        // A puzzle from a file may be smaller than a new board can be.
        let same_size = Size::classic(view.size().rows() as i64, view.size().cols() as i64).ok();
        match key {
            Key::Plain(KeyCode::Char('q' | 'Q')) => Some(Destination::Quit),
            Key::Plain(KeyCode::Enter) if self.waiting.is_some() => Some(self.leave()),
            Key::Plain(KeyCode::Char('n' | 'N')) if self.waiting.is_none() => {
                Some(Destination::NewGame(view.rules(), self.session.level().unwrap_or_default(), same_size))
            }
            Key::Plain(KeyCode::Esc) => Some(self.leave()),
            _ => None,
        }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        if let Some(failure) = self.session.take_save_failure() {
            self.warn(phrases::sentence(failure));
        }
        let areas = Areas::of(frame);
        areas.draw_heading(frame, &self.session, &self.controls.figures(&self.session));
        // A stopped timer is no time to think about the clues.
        if self.overlay != Some(Overlay::Paused) {
            self.draw_game(frame, &areas);
        }
        if let Some(overlay) = &self.overlay {
            let (title, lines) = self.overlay_text(overlay);
            popup::draw(frame, title, &lines, &mut self.overlay_scroll);
        }
    }

    fn draw_game(&mut self, frame: &mut Frame, areas: &Areas) {
        let view = self.session.view();
        self.controls.draw(frame, areas, &self.session);
        if let Some(refusal) = &self.refusal {
            areas.draw_refusal(frame, refusal);
        }
        let keys = match (view.is_done(), self.waiting.is_some()) {
            (true, true) => GUIDE_ENDING_KEYS,
            (true, false) if self.explanations().is_empty() => ENDING_KEYS,
            (true, false) => EXPLAINED_ENDING_KEYS,
            (false, true) => GUIDE_KEYS,
            (false, false) => self.controls.key_line(view),
        };
        areas.draw_keys(frame, keys, view.is_done(), &self.controls.viewport().scroll_arrows(view.size()));
    }

    /// There are none before the end.
    fn explanations(&self) -> Vec<String> {
        self.session.ending().map(|ending| ending.explanation_lines()).unwrap_or_default()
    }

    fn overlay_text(&self, overlay: &Overlay) -> (&'static str, Vec<String>) {
        match overlay {
            Overlay::Paused => {
                ("Paused", vec![format!("The clock has stopped at {}.", self.session.time_shown())])
            }
            Overlay::Explanations => ("Explanations", self.explanations()),
            Overlay::Warnings(warnings) => ("Warning", warnings.clone()),
            Overlay::Notes(notes) => ("About this puzzle", notes.clone()),
            Overlay::Keys => {
                let own_keys = self.controls.all_keys(self.session.view());
                ("Keys", own_keys.into_iter().chain([SHARED_KEYS]).map(String::from).collect())
            }
        }
    }
}
