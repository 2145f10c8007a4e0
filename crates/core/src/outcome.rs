//! What comes of a move: its outcome if it is made, and an error if it is refused.

use std::fmt::Display;

use crate::{Coord, Rules, text};

/// What a move did. [`View::last_move`](crate::View::last_move) says the same in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) effect: Effect,
    pub(crate) square: Option<Coord>,
}

impl Outcome {
    /// The kind of thing that happened.
    pub fn effect(self) -> Effect {
        self.effect
    }

    /// Where it happened, if that was at one square or began at one.
    pub fn square(self) -> Option<Coord> {
        self.square
    }
}

/// The kinds of thing that a move can do, under any rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Effect {
    /// A dig uncovered new letters.
    Found,
    /// A word was uncovered because the player knew it.
    Named,
    /// The move counted, and uncovered nothing.
    Missed,
    /// The move changed nothing, and did not count.
    Ignored,
    /// The player was helped, as by being told where to look.
    Hinted,
    /// The player wrote or erased something of their own.
    Wrote,
    /// Letters were marked as right or wrong.
    Checked,
    /// Answers were filled in.
    Revealed,
    /// A move was taken back. The square is that move's.
    Undone,
}

/// How a rule set answers a move that it has made.
pub(crate) struct Reply {
    pub(crate) outcome: Outcome,
    pub(crate) message: String,
}

impl Reply {
    pub(crate) fn new(effect: Effect, square: Option<Coord>, message: String) -> Self {
        Self { outcome: Outcome { effect, square }, message }
    }
}

/// A move that the rules do not allow now. The message says why, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MoveError(String);

impl MoveError {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self(text::printable(&cause.to_string()).into_owned())
    }

    pub(crate) fn not_in(rules: Rules) -> Self {
        Self::new(format_args!("the {rules} rules have no such move"))
    }

    /// The refusal of [a help](Rules::is_help), where that is not allowed.
    #[doc(hidden)]
    pub fn nothing_is_told() -> Self {
        Self::new("this puzzle was handed out without reveals or hints")
    }

    pub(crate) fn game_over() -> Self {
        Self::new("the game is over")
    }
}
