//! A game's view as the browser's views take it.
//!
//! A square is its index in reading order. A direction is 0 for across and 1 for down.

use crosshunt_core::classic::MISS;
use crosshunt_core::{
    Coord, Effect, HuntClue, HuntView, Mark, Outcome, RulesView, Seen, Size, SolveView, View,
};
use crosshunt_play::Session;
use serde::Serialize;
use ts_rs::TS;

use crate::deduce::DeduceSnapshot;

/// What the player may know now.
#[derive(Serialize, TS)]
pub(crate) struct Snapshot {
    /// What shows in each square: a letter, `~` for a miss, or nothing.
    shown: Vec<String>,
    score: usize,
    moves: usize,
    misses: usize,
    ending: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, inline)]
    classic: Option<ClassicSnapshot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    hunt: Option<HuntSnapshot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    solve: Option<SolveSnapshot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    deduce: Option<DeduceSnapshot>,
}

#[derive(Serialize, TS)]
pub(crate) struct Ending {
    headline: String,
    remarks: Vec<String>,
    /// What the puzzle's file keeps for the end, each after its label.
    explanations: Vec<(String, String)>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ClassicSnapshot {
    words_left: usize,
}

#[derive(Serialize, TS)]
pub(crate) struct HuntSnapshot {
    par: usize,
    /// The letters still hidden in each row, and in each column.
    counts: Vec<Vec<usize>>,
    lengths: Vec<usize>,
    clues: Vec<String>,
    hint: Option<usize>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SolveSnapshot {
    empty_squares: usize,
    /// The squares whose letters cannot be changed.
    fixed: Vec<usize>,
    #[ts(inline)]
    marks: SolveMarks,
    /// The explanations of the clues that have been solved or revealed, each after its entry's name.
    explained: Vec<(String, String)>,
}

#[derive(Serialize, TS)]
struct SolveMarks {
    given: Vec<usize>,
    pencil: Vec<usize>,
    right: Vec<usize>,
    wrong: Vec<usize>,
    revealed: Vec<usize>,
}

/// What a move did.
#[derive(Serialize, TS)]
pub(crate) struct Played {
    #[ts(type = "Effect")]
    effect: Effect,
    square: Option<usize>,
    /// The squares whose letters were hidden until now, and the words that they finish.
    uncovered: Vec<usize>,
    words: Vec<String>,
}

/// Why a move was not made.
#[derive(Serialize, TS)]
#[serde(tag = "effect", rename_all = "lowercase")]
pub(crate) enum NotPlayed {
    Refused { reason: String },
}

impl Snapshot {
    pub(crate) fn of(session: &Session) -> Self {
        let (view, size) = (session.view(), session.view().size());
        let shown = |at| match view.seen(at) {
            Seen::Letter(letter) => letter.to_owned(),
            Seen::Miss => MISS.to_string(),
            _ => String::new(),
        };
        let ending = session.ending().map(|ending| Ending {
            headline: ending.headline().to_owned(),
            remarks: ending.remarks().to_vec(),
            explanations: ending.explanations().to_vec(),
        });
        let (mut classic, mut hunt, mut solve, mut deduce) = (None, None, None, None);
        match view.by_rules() {
            RulesView::Classic(()) => classic = Some(ClassicSnapshot { words_left: view.words_left() }),
            RulesView::Hunt(view) => hunt = Some(of_hunt(view, size)),
            RulesView::Solve(view) => solve = Some(of_solve(view, size, session)),
            RulesView::Deduce(view) => deduce = Some(DeduceSnapshot::of(view, size, session.lesson())),
        }
        let shown = size.coords().map(shown).collect();
        Self {
            shown,
            score: view.score(),
            moves: view.moves(),
            misses: view.misses(),
            ending,
            classic,
            hunt,
            solve,
            deduce,
        }
    }
}

fn of_hunt(hunt: HuntView, size: Size) -> HuntSnapshot {
    HuntSnapshot {
        par: hunt.par(),
        counts: vec![hunt.row_counts(), hunt.col_counts()],
        lengths: hunt.lengths(),
        clues: hunt.clues().into_iter().map(HuntClue::marked_line).collect(),
        hint: hunt.hint().map(|at| size.index_of(at)),
    }
}

fn of_solve(solve: SolveView, size: Size, session: &Session) -> SolveSnapshot {
    let (squares, guesses) = (solve.blank().squares(), solve.guesses());
    let marked = |mark| squares_where(size, |at| guesses[at].mark() == mark);
    SolveSnapshot {
        empty_squares: solve.empty_squares(),
        fixed: squares_where(size, |at| squares[at].is_letter() && !solve.is_open(at)),
        marks: SolveMarks {
            given: squares_where(size, |at| squares[at].is_given()),
            pencil: squares_where(size, |at| guesses[at].is_pencil()),
            right: marked(Mark::Right),
            wrong: marked(Mark::Wrong),
            revealed: marked(Mark::Revealed),
        },
        explained: session
            .explained()
            .iter()
            .map(|(id, text)| (id.to_string(), (*text).to_owned()))
            .collect(),
    }
}

impl Played {
    /// `view` is of the game just after the move.
    pub(crate) fn of(outcome: Outcome, view: View) -> Self {
        let is_undone = outcome.effect() == Effect::Undone;
        Self {
            effect: outcome.effect(),
            square: outcome.square().map(|at| view.size().index_of(at)),
            uncovered: squares_where(view.size(), |at| !is_undone && view.just_uncovered().contains(&at)),
            words: if is_undone { Vec::new() } else { view.just_found() },
        }
    }
}

pub(crate) fn squares_where(size: Size, holds: impl Fn(Coord) -> bool) -> Vec<usize> {
    size.coords().filter(|&at| holds(at)).map(|at| size.index_of(at)).collect()
}
