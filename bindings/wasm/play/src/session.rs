//! One game in play.

use crosshunt_core::{Direction, Move, Placement};
use crosshunt_files::outline;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::snapshot;

/// A game in play. Its JSON has the types of `web/board/types.d.ts`.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Session(pub(crate) crosshunt_play::Session);

#[wasm_bindgen]
impl Session {
    /// The `Outline`.
    pub fn outline(&self) -> String {
        outline(self.0.puzzle(), self.0.view().rules(), self.0.assignment().handout()).to_string()
    }

    /// The `Snapshot`.
    pub fn snapshot(&self) -> String {
        snapshot::of(&self.0).to_string()
    }

    /// Makes a move from its text form, unless it can only be a mistake, and returns its `Outcome`.
    pub fn play(&mut self, text: &str) -> String {
        let outcome = self.try_to_play(text).map(|outcome| snapshot::outcome(outcome, self.0.view()));
        outcome.unwrap_or_else(|reason| json!({ "effect": "refused", "reason": reason })).to_string()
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

    /// The `Preview` of a word in deduce, from the square with this index.
    pub fn preview(&self, square: usize, direction: usize, word: &str) -> Option<String> {
        let view = self.0.view();
        let placement =
            Placement::new(view.size().coords().nth(square)?, *Direction::BOTH.get(direction)?, word);
        Some(snapshot::preview(view.deduce()?, view.size(), &placement).to_string())
    }

    /// The time played, as `4:07`.
    pub fn time(&self) -> String {
        self.0.timer_reading()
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

    /// Saves the time played, unless the game was only looked at.
    #[wasm_bindgen(js_name = saveBeforeLeaving)]
    pub fn save_before_leaving(&mut self) {
        self.0.save_before_leaving();
    }

    /// The name of its save.
    #[wasm_bindgen(js_name = saveName)]
    pub fn save_name(&self) -> Option<String> {
        self.0.save_name().map(str::to_owned)
    }

    /// JSON with the `date` of a daily and whether it `isPractice`, or `null`.
    pub fn daily(&self) -> String {
        let describe = |(date, is_practice): (crosshunt_play::Date, bool)| json!({ "date": date.to_string(), "isPractice": is_practice });
        json!(self.0.daily().map(describe)).to_string()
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
