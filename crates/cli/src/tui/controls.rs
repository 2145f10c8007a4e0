//! The one door to each rule set's part of the screen.

use crosshunt_core::{Move, View};
use ratatui::Frame;
use ratatui::layout::Position;

use super::chrome::Areas;
use super::command::Command;
use super::dig::Digger;
use super::key::Key;
use super::solve::Solver;

pub(super) enum Controls {
    Dig(Digger),
    Solve(Solver),
}

impl Controls {
    /// `moves` are those of earlier sittings.
    pub(super) fn new(view: View, moves: &[Move]) -> Self {
        match view.solve() {
            Some(solve) => Self::Solve(Solver::new(solve, moves)),
            None => Self::Dig(Digger::new(view)),
        }
    }

    pub(super) fn press(&mut self, key: Key, view: View) -> Option<Command> {
        match self {
            Self::Dig(digger) => digger.press(key, view),
            Self::Solve(solver) => solver.press(key, view.solve()?),
        }
    }

    pub(super) fn click(&mut self, position: Position, view: View) -> Option<Command> {
        match self {
            Self::Dig(digger) => digger.click(position),
            Self::Solve(solver) => solver.click(position, view.solve()?),
        }
    }

    /// Hears of a move that was tried, and of the one that it undid or redid.
    pub(super) fn follow(&mut self, tried: &Move, changed: Option<&Move>, view: View) {
        match self {
            Self::Dig(digger) => digger.follow(tried, view),
            Self::Solve(solver) => solver.follow(tried, changed, view),
        }
    }

    /// Whether even `?` is text just now.
    pub(super) fn takes_any_character(&self) -> bool {
        matches!(self, Self::Solve(solver) if solver.is_entering_rebus())
    }

    pub(super) fn key_line(&self, view: View) -> &'static str {
        match self {
            Self::Dig(_) => Digger::key_line(view),
            Self::Solve(_) => Solver::KEY_LINE,
        }
    }

    pub(super) fn keys(&self, view: View) -> Vec<&'static str> {
        match self {
            Self::Dig(_) => Digger::keys(view),
            Self::Solve(_) => Solver::keys(),
        }
    }

    /// Returns where more of the board is.
    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        areas: &Areas,
        view: View,
        ending: Option<&str>,
    ) -> String {
        match (self, view.solve()) {
            (Self::Dig(digger), _) => digger.draw(frame, areas, view, ending),
            (Self::Solve(solver), Some(solve)) => solver.draw(frame, areas, solve, ending),
            (Self::Solve(_), None) => String::new(),
        }
    }
}
