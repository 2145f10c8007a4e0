//! Classic: pick squares until every letter shows. The dig itself is in [`crate::classic`].

use serde::Serialize;

use super::mask::Mask;
use super::{Board, LayoutKind, Profile, RuleSet, Rules, RulesView};
use crate::moves::DIG;
use crate::outcome::Reply;
use crate::typing::COORDINATE;
use crate::{Grid, Guess, Move, MoveError, Puzzle};

pub(super) const PROFILE: Profile = Profile {
    name: "classic",
    summary: &[
        "Words are hidden on the board.",
        "Dig a square: a hit uncovers the words through it at 5 points a letter, and a miss leaves ~.",
        "Uncover every letter to finish.",
    ],
    verbs: &[DIG],
    shorthand: COORDINATE,
    prepare: |puzzle| Ok(puzzle.clone()),
    // The published forms do.
    plays_on_when_done: true,
    may_undo: true,
    has_par: false,
    is_timed: false,
    takes_guesses: false,
    digs_are_helps: false,
    layout: LayoutKind::Islands,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Classic {
    mask: Mask,
}

impl RuleSet for Classic {
    fn start(puzzle: &Puzzle, _: Option<&Grid<Guess>>) -> Self {
        Self { mask: Mask::new(puzzle) }
    }

    fn own_view(&self, _: &Puzzle) -> RulesView<'_> {
        RulesView::Classic(())
    }

    fn own_json(&self, _: &Puzzle, _: bool) -> impl Serialize {}

    fn play(&mut self, puzzle: &Puzzle, chosen: &Move) -> Result<Reply, MoveError> {
        match chosen {
            Move::Dig(coord) => Ok(self.mask.dig(puzzle, coord)),
            _ => Err(MoveError::not_in(Rules::Classic)),
        }
    }

    fn board(&self) -> &dyn Board {
        &self.mask
    }
}
