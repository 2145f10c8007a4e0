//! The class's operations on its byte arrays, in safe code.

#![forbid(unsafe_code)]

use std::ffi::c_int;
use std::fmt::Display;

use crosshunt_core::classic::{self, Board, Dialect};
use crosshunt_core::{Coord, Size, text};

pub(crate) const DIALECT: Dialect = Dialect::Cpp;

pub(crate) type Squares = [[u8; Size::MAX_SIDE]; Size::MAX_SIDE];

/// A result, or why an argument was refused.
pub(crate) type Outcome<T> = Result<T, String>;

struct Bytes<'a>(&'a Squares);

impl Board for Bytes<'_> {
    fn size(&self) -> Size {
        Size::MAX
    }

    fn letter(&self, at: Coord) -> Option<impl Display> {
        Some(char::from(self.0[at.row()][at.col()])).filter(|&symbol| classic::is_letter(symbol))
    }
}

pub(crate) fn clear(grid: &mut Squares) -> String {
    grid.as_flattened_mut().fill(classic::EMPTY as u8);
    String::new()
}

pub(crate) fn load_word(board: &mut Squares, coord: &str, word: &str, dir: char) -> Outcome<String> {
    if !word.is_ascii() {
        return Err(format!(
            "cannot load \"{}\": a square is one byte, so a word is ASCII",
            text::printable(word)
        ));
    }
    let laid = classic::lay_word(Size::MAX, coord, word, word.bytes(), &dir.to_string());
    for (at, letter) in laid.map_err(|error| error.to_string())? {
        board[at.row()][at.col()] = letter;
    }
    Ok(String::new())
}

pub(crate) fn make_move(board: &mut Squares, mask: &mut Squares, score: &mut c_int, coord: &str) -> String {
    let turn = classic::dig(&Bytes(board), |at| Bytes(mask).letter(at).is_some(), coord);
    for at in turn.opened() {
        mask[at.row()][at.col()] = board[at.row()][at.col()];
    }
    if let Some(at) = turn.missed() {
        mask[at.row()][at.col()] = classic::MISS as u8;
        board[at.row()][at.col()] = classic::MISS as u8;
    }
    *score = score.saturating_add(turn.points() as c_int);
    turn.message().to_owned()
}

pub(crate) fn frame(mask: &Squares, name: &str, score: c_int, last_move: &str) -> String {
    let last_move = if last_move.is_empty() { DIALECT.no_move_yet() } else { last_move };
    let write_row = |row: usize, text: &mut String| text.extend(mask[row].map(char::from));
    classic::frame(&DIALECT.title(name), Size::MAX, write_row, score, last_move)
}
