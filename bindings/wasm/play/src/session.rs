//! One game in play.

use crosshunt_core::{Direction, Move, Placement};
use crosshunt_files::Outline;
use crosshunt_wasm_boundary::to_js;
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::deduce::Preview;
use crate::snapshot::{NotPlayed, Played, Snapshot};

/// Which daily a game is.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DailyDate {
    date: String,
    is_practice: bool,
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
        match self.0.view().solve() {
            Some(solve) => solve.letters_for(typed),
            None => crosshunt_core::text::letters_to_type(typed),
        }
    }

    /// What a word would do in deduce, from the square with this index.
    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(&self, square: usize, direction: usize, word: &str) -> JsValue {
        let view = self.0.view();
        let preview = || {
            let placement =
                Placement::new(view.size().coords().nth(square)?, *Direction::BOTH.get(direction)?, word);
            Some(Preview::of(view.deduce()?, view.size(), &placement))
        };
        to_js(&preview())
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
