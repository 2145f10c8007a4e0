//! One game in play.

use crosshunt_core::{Direction, Entry, Move, Placement};
use crosshunt_files::Outline;
use crosshunt_wasm_boundary::to_js;
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::deduce::Preview;
use crate::snapshot::{NotPlayed, Played, Snapshot, squares_where};

/// Which daily a game is.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DailyDate {
    date: String,
    is_practice: bool,
}

/// What homework is marked from. It has the answers, so no view reads it.
#[derive(Serialize, TS)]
pub(crate) struct Work {
    /// The right letter of each square, and the squares of each word, across and then down.
    letters: Vec<String>,
    words: Vec<Vec<usize>>,
    /// The squares that showed from the start, and those that hold a wrong letter.
    given: Vec<usize>,
    wrong: Vec<usize>,
    helps: Vec<String>,
    seconds: usize,
    attempt: usize,
}

/// A game in play.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Session(pub(crate) crosshunt_play::Session);

#[wasm_bindgen]
impl Session {
    /// What never changes.
    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsValue {
        to_js(&Outline::new(self.0.puzzle(), self.0.view().rules(), self.0.assignment().handout()))
    }

    /// What the player may know now.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        to_js(&Snapshot::of(&self.0))
    }

    /// Makes a move from its text form, unless it can only be a mistake.
    #[wasm_bindgen(unchecked_return_type = "Played | NotPlayed")]
    pub fn play(&mut self, text: &str) -> JsValue {
        match self.try_to_play(text) {
            Ok(outcome) => to_js(&Played::of(outcome, self.0.view())),
            Err(reason) => to_js(&NotPlayed::Refused { reason }),
        }
    }

    fn try_to_play(&mut self, text: &str) -> Result<crosshunt_core::Outcome, String> {
        let chosen = Move::parse(text).ok_or("that is not a move")?;
        match self.0.view().objection(&chosen) {
            Some(objection) => Err(objection),
            None => self.0.play(chosen).map_err(|cause| cause.to_string()),
        }
    }

    /// Typed text as a letter for each square.
    #[wasm_bindgen(js_name = lettersFor)]
    pub fn letters_for(&self, typed: &str) -> Vec<String> {
        self.0.view().letters_for(typed)
    }

    /// What a word would do in deduce, from the square with this index.
    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(&self, square: usize, direction: usize, word: &str) -> JsValue {
        let view = self.0.view();
        let preview = || {
            let placement =
                Placement::new(view.size().coords().nth(square)?, *Direction::BOTH.get(direction)?, word);
            let deduce = view.deduce()?;
            Some(Preview::of(deduce, view.size(), &deduce.laid(&placement)))
        };
        to_js(&preview())
    }

    /// The game as it stands, with its answers.
    #[wasm_bindgen(unchecked_return_type = "Work")]
    pub fn work(&self) -> JsValue {
        let (puzzle, size) = (self.0.puzzle(), self.0.puzzle().size());
        let squares = |entry: &Entry| entry.squares().map(|at| size.index_of(at)).collect();
        to_js(&Work {
            letters: size.coords().map(|at| puzzle.letter(at).unwrap_or_default().to_owned()).collect(),
            words: puzzle.entries().iter().map(squares).collect(),
            given: squares_where(size, |at| puzzle.squares()[at].is_given()),
            wrong: squares_where(size, |at| self.0.view().is_wrong(at)),
            helps: self.0.helps().to_vec(),
            seconds: self.0.time_played().as_secs() as usize,
            attempt: self.0.attempt(),
        })
    }

    /// Notes a help, to be saved with the next move.
    #[wasm_bindgen(js_name = noteHelp)]
    pub fn note_help(&mut self, help: String) {
        self.0.note_help(help);
    }

    /// The time played, as `4:07`.
    pub fn time(&self) -> String {
        self.0.time_shown()
    }

    /// Pauses the timer, or lets it run on.
    #[wasm_bindgen(js_name = setTimerRunning)]
    pub fn set_timer_running(&mut self, is_running: bool) {
        self.0.set_timer_running(is_running);
    }

    /// Saves the game, even with no moves.
    pub fn save(&mut self) {
        self.0.save();
    }

    /// Goes on with a sitting that began on the daily's own day.
    #[wasm_bindgen(js_name = continueSitting)]
    pub fn continue_sitting(&mut self) {
        self.0.continue_sitting();
    }

    /// The name of its save.
    #[wasm_bindgen(js_name = saveName)]
    pub fn save_name(&self) -> Option<String> {
        self.0.save_name().map(str::to_owned)
    }

    /// Which daily it is, if it is one.
    #[wasm_bindgen(unchecked_return_type = "DailyDate | null")]
    pub fn daily(&self) -> JsValue {
        to_js(&self.0.daily().map(|(date, is_practice)| DailyDate { date: date.to_string(), is_practice }))
    }

    /// The lines that share a finished daily.
    pub fn share(&self) -> Vec<String> {
        self.0.ending().map(|ending| ending.share().to_vec()).unwrap_or_default()
    }

    /// The text of a link to the puzzle, with its settings and without the player's letters.
    ///
    /// # Errors
    /// ipuz cannot hold it.
    pub fn link(&self) -> Result<String, JsError> {
        Ok(self.0.assignment().to_link()?)
    }
}
