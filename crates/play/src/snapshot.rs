//! The state of a game as JSON. docs/scripts.md describes it, and scripts rely on every key.

use crosshunt_core::classic::{Dialect, EMPTY, MISS};
use crosshunt_core::{Coord, Seen, View};
use serde::Serialize;

use crate::Session;

/// The state of a game, to be written as JSON. It holds only what the player may know.
///
/// ```
/// # use std::sync::Arc;
/// # use crosshunt_core::Rules;
/// # use crosshunt_files::PuzzleFile;
/// # use crosshunt_play::{Date, Games, ManualClock, MemoryStorage, NewGame};
/// # let clock = Arc::new(ManualClock::new(Date::new(2027, 3, 1)?));
/// # let games = Games::new(clock, Arc::new(MemoryStorage::default()));
/// let session = games.open(NewGame::new(PuzzleFile::read(b"CAT.")?, Rules::Classic))?;
/// assert_eq!(
///     session.snapshot().to_json(),
///     r#"{"mask":["...."],"score":0,"moves":0,"done":false,"last_move":"N/A"}"#,
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Snapshot<'a> {
    session: &'a Session,
    in_full: bool,
    message: Option<&'a str>,
}

#[derive(Serialize)]
struct Json<'a, Own> {
    mask: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Vec<Option<String>>>>,
    score: usize,
    moves: usize,
    done: bool,
    last_move: &'a str,
    #[serde(flatten)]
    of_the_rule_set: Own,
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

impl<'a> Snapshot<'a> {
    pub(crate) fn of(session: &'a Session) -> Self {
        Self { session, in_full: false, message: None }
    }

    /// Adds what never changes during a game, such as a crossword's clues.
    #[must_use]
    pub fn in_full(self) -> Self {
        Self { in_full: true, ..self }
    }

    /// Adds a `message`, such as why a move was refused.
    #[doc(hidden)]
    #[must_use]
    pub fn with_message(self, message: &'a str) -> Self {
        Self { message: Some(message), ..self }
    }

    /// One object, on one line.
    pub fn to_json(self) -> String {
        let view = self.session.view();
        let ending = self.session.ending().filter(|ending| !ending.share().is_empty());
        // The mask has only one grapheme for each square, which may not be all that it holds.
        let needs_cells = view.rules().takes_guesses() || view.has_rebus();
        let json = Json {
            mask: view.mask(),
            cells: needs_cells.then(|| cells(view)),
            score: view.score(),
            moves: view.moves(),
            done: view.is_done(),
            last_move: view.last_move().unwrap_or(Dialect::Python.no_move_yet()),
            of_the_rule_set: view.own_json(self.in_full),
            lesson: self.session.lesson().map(|lesson| lesson.text.to_owned()),
            share: ending.map(|ending| ending.share().join("\n")),
            message: self.message,
        };
        serde_json::to_string(&json).expect("a snapshot is plain data")
    }
}

fn cells(view: View) -> Vec<Vec<Option<String>>> {
    let cell = |at: Coord| match view.seen(at) {
        Seen::Letter(letter) => Some(letter.to_owned()),
        Seen::Miss => Some(MISS.into()),
        Seen::Covered if view.rules().takes_guesses() => Some(String::new()),
        Seen::Covered => Some(EMPTY.into()),
        _ => None,
    };
    let row = |row| (0..view.size().cols()).map(|col| cell(Coord::new(row, col))).collect();
    (0..view.size().rows()).map(row).collect()
}
