//! The settings of a handout, and a handout that waits for its player.

use crosshunt_core::Rules;
use crosshunt_files::{Assignment, Handout, Paper};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The `Handout` that an author in a locale such as `en-US` starts with.
#[wasm_bindgen(js_name = usualHandout)]
pub fn usual_handout(locale: &str) -> String {
    let mut handout = Handout::default();
    handout.paper = Paper::usual_in(locale);
    with_rules_settled(handout)
}

/// A whole `Handout`, from some or all of its settings.
///
/// # Errors
/// A setting is damaged.
#[wasm_bindgen(js_name = checkedHandout)]
pub fn checked_handout(settings: &str) -> Result<String, JsError> {
    Ok(with_rules_settled(serde_json::from_str(settings)?))
}

fn with_rules_settled(mut handout: Handout) -> String {
    handout.rules = Some(handout.rules_on_screen());
    json!(handout).to_string()
}

/// A puzzle that was handed out, before it is known who is playing.
#[wasm_bindgen]
#[derive(Debug)]
pub struct HandedPuzzle(pub(crate) crosshunt_play::HandedPuzzle);

#[wasm_bindgen]
impl HandedPuzzle {
    /// The one in the unpacked text of a link.
    ///
    /// # Errors
    /// There are no such rules, or the text is damaged.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(rules: &str, text: &str) -> Result<Self, JsError> {
        Ok(Self(crosshunt_play::HandedPuzzle::new(Assignment::from_link(text, Rules::try_named(rules)?)?)))
    }

    /// The puzzle's title.
    pub fn title(&self) -> String {
        self.0.assignment().file().puzzle().title().to_owned()
    }

    /// Its `Handout`.
    pub fn handout(&self) -> String {
        json!(self.0.assignment().handout()).to_string()
    }
}
