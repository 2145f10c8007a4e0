//! The search for a fill, as a problem of constraints.
//!
//! A `problem` is slots that share cells. A `state` keeps the `letters` of each cell and the `candidates` of each
//! slot consistent, and a `descent` makes choices in it. `first_fill` and `polish` are both made of many descents.
//! No word comes twice, nor in two `forms`.

mod branches;
mod candidates;
mod descent;
mod first_fill;
mod forms;
mod letters;
mod polish;
mod problem;
mod state;
mod variety;

use std::ops::ControlFlow;

use crosshunt_core::random::Random;

use crate::dictionary::WordId;
pub(crate) use first_fill::Finding;
pub(crate) use forms::Forms;
use letters::Wide;
pub(crate) use problem::{Problem, Words};
pub(crate) use variety::polish_by_lot;

/// Is told how far on the work is, from 0 to 1, and may stop it.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(f64) -> ControlFlow<()>;

#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) seed: u64,
    /// The most to do.
    pub(crate) work: u64,
    pub(crate) threads: usize,
}

macro_rules! with_narrowest_letters {
    ($module:ident::$function:ident($problem:expr $(, $argument:expr)*)) => {
        match $problem.alphabet_size {
            ..=32 => $module::$function::<u32>($problem $(, $argument)*),
            33..=64 => $module::$function::<u64>($problem $(, $argument)*),
            _ => $module::$function::<Wide>($problem $(, $argument)*),
        }
    };
}

/// What was found, and the work that it took.
pub(crate) fn find(problem: &Problem, plan: &Plan, watch: Watch) -> (Finding, u64) {
    with_narrowest_letters!(first_fill::find(problem, plan, watch))
}

/// Any fill that is found before so many dead ends, and the work that it took.
pub(crate) fn find_quickly(problem: &Problem, dead_ends: u32, random: &mut Random) -> (Option<Words>, u64) {
    with_narrowest_letters!(first_fill::find_quickly(problem, dead_ends, random))
}

/// The words of a slot that suit their crossings, best first. It fails with the blame of each cell.
pub(crate) fn candidates(problem: &Problem, slot: usize) -> Result<Vec<WordId>, Vec<f32>> {
    with_narrowest_letters!(state::candidates(problem, slot))
}

/// How many letters each cell could still have. It fails with the blame of each cell.
pub(crate) fn letter_counts(problem: &Problem) -> Result<Vec<usize>, Vec<f32>> {
    with_narrowest_letters!(state::letter_counts(problem))
}

/// A fill that scores at least as much as this one.
pub(crate) fn polish(problem: &Problem, words: Words, plan: &Plan, watch: Watch) -> Words {
    with_narrowest_letters!(polish::polish(problem, words, plan, watch))
}
