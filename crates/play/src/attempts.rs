//! What stays with a game when it is started again, so that its ending claims no more than was done.

use crosshunt_core::View;
use crosshunt_core::text::counted;
use serde::{Deserialize, Serialize};

/// The attempts at a puzzle before the present one, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Earlier {
    pub(crate) attempts: usize,
    /// Those that count.
    pub(crate) moves: usize,
    /// The slips and helps of a deduce.
    pub(crate) faults: usize,
}

impl Earlier {
    pub(crate) fn is_none(&self) -> bool {
        self.attempts == 0
    }

    /// These and one more.
    pub(crate) fn and(self, attempt: View) -> Self {
        Self {
            attempts: self.attempts.saturating_add(1),
            moves: self.moves.saturating_add(attempt.moves()),
            faults: self.faults.saturating_add(attempt.verdict().faults.unwrap_or(0)),
        }
    }

    /// What the ending of a later attempt says of them.
    pub(crate) fn remarks(self, last: View) -> Vec<String> {
        let cost = match last.verdict().faults {
            Some(_) => Some(format!("Slips and helps before it: {}.", self.faults)),
            None if last.rules().is_timed() => None,
            None => Some(format!("Those before it took {}.", counted(self.moves, "move"))),
        };
        [format!("This was attempt {}.", self.attempts.saturating_add(1))].into_iter().chain(cost).collect()
    }
}
