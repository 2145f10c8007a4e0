//! The state of a game as one line of JSON.

use std::io::{self, Write};

use crosshunt_core::View;
use crosshunt_core::classic::Dialect;
use serde::Serialize;

use crate::listing::write_json;

#[derive(Serialize)]
struct State<'a> {
    mask: Vec<String>,
    score: usize,
    moves: usize,
    done: bool,
    last_move: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

pub(super) fn write_state(out: &mut impl Write, view: View, message: Option<&str>) -> io::Result<()> {
    let state = State {
        mask: view.mask(),
        score: view.score(),
        moves: view.moves(),
        done: view.is_done(),
        last_move: view.last_move().unwrap_or(Dialect::Python.no_move_yet()),
        message,
    };
    write_json(out, &state)
}
