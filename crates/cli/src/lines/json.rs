//! The state of a game as one line of JSON.

use std::io::{self, Write};

use crosshunt_core::classic::{Dialect, EMPTY, MISS};
use crosshunt_core::{Coord, Grid, Mark, Seen, View};
use serde::Serialize;

use crate::ending;
use crate::json::{Place, write_line};
use crate::session::Session;

#[derive(Serialize)]
struct State<'a> {
    mask: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Vec<Option<String>>>>,
    score: usize,
    moves: usize,
    done: bool,
    last_move: &'a str,
    #[serde(flatten)]
    hunt: Option<Hunt<'a>>,
    #[serde(flatten)]
    solve: Option<Solve>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

#[derive(Serialize)]
struct Hunt<'a> {
    par: usize,
    row_counts: Vec<usize>,
    col_counts: Vec<usize>,
    lengths: Vec<usize>,
    clues: Vec<HuntClue<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
}

#[derive(Serialize)]
struct HuntClue<'a> {
    clue: &'a str,
    length: usize,
}

#[derive(Serialize)]
struct Solve {
    /// The row and column of each square that a check found wrong.
    wrong: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<Vec<SolveClue>>,
}

#[derive(Serialize)]
struct SolveClue {
    #[serde(flatten)]
    place: Place,
    length: usize,
    clue: String,
}

/// A solve's clues never change, so they are written only `with_clues`.
pub(super) fn write_state(
    out: &mut impl Write,
    session: &Session,
    with_clues: bool,
    message: Option<&str>,
) -> io::Result<()> {
    let view = session.view();
    let hunt = view.hunt().map(|hunt| Hunt {
        par: hunt.par(),
        row_counts: hunt.row_counts(),
        col_counts: hunt.col_counts(),
        lengths: hunt.lengths(),
        clues: hunt
            .clues()
            .iter()
            .map(|clue| HuntClue { clue: clue.text(), length: clue.length() })
            .collect(),
        hint: hunt.hint().map(|at| at.to_string()),
    });
    let solve = view.solve().map(|solve| {
        let wrong = solve.guesses().iter().filter(|(_, guess)| guess.mark() == Mark::Wrong);
        let puzzle = solve.blank();
        let clue = |entry| SolveClue {
            place: Place::of(entry),
            length: entry.length(),
            clue: puzzle.clue_line(entry),
        };
        Solve {
            wrong: wrong.map(|(at, _)| [at.row(), at.col()]).collect(),
            clues: with_clues.then(|| puzzle.entries().iter().map(clue).collect()),
        }
    });
    let state = State {
        mask: view.mask(),
        cells: (solve.is_some() || view.has_rebus()).then(|| cells(view)),
        score: view.score(),
        moves: view.moves(),
        done: view.is_done(),
        last_move: view.last_move().unwrap_or(Dialect::Python.no_move_yet()),
        hunt,
        solve,
        share: ending::share(session).map(|lines| lines.join("\n")),
        message,
    };
    write_line(out, &state)
}

fn cells(view: View) -> Vec<Vec<Option<String>>> {
    let cell = |at: Coord| match view.seen(at) {
        Seen::Letter(letter) => Some(letter.to_owned()),
        Seen::Miss => Some(MISS.into()),
        Seen::Covered if view.solve().is_some() => Some(String::new()),
        Seen::Covered => Some(EMPTY.into()),
        _ => None,
    };
    Grid::from_fn(view.size(), cell).rows().map(<[_]>::to_vec).collect()
}
