//! The settings of a handout, and a handout that waits for its player.

use crosshunt_core::Rules;
use crosshunt_files::{Assignment, Handout, Paper};
use crosshunt_wasm_boundary::{from_js, to_js};
use wasm_bindgen::prelude::*;

use crate::preparing;

/// The settings that an author in a locale such as `en-US` starts with.
#[wasm_bindgen(js_name = usualHandout, unchecked_return_type = "SettledHandout")]
pub fn usual_handout(locale: &str) -> JsValue {
    let mut handout = Handout::default();
    handout.paper = Paper::usual_in(locale);
    with_rules_settled(handout)
}

/// All the settings, from some or all of them.
///
/// # Errors
/// A setting is damaged.
#[wasm_bindgen(js_name = checkedHandout, unchecked_return_type = "SettledHandout")]
pub fn checked_handout(
    #[wasm_bindgen(unchecked_param_type = "object")] settings: &JsValue,
) -> Result<JsValue, JsError> {
    Ok(with_rules_settled(from_js(settings)?))
}

fn with_rules_settled(mut handout: Handout) -> JsValue {
    handout.rules = Some(handout.rules_on_screen());
    to_js(&handout)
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

    /// The text of a link to it.
    ///
    /// # Errors
    /// ipuz cannot hold it.
    pub fn link(&self) -> Result<String, JsError> {
        Ok(self.0.assignment().to_link()?)
    }

    /// Takes the squares that [show at the start](crate::squares_shown_in_link).
    pub fn show(&mut self, squares: &[usize]) {
        self.0.set_prepared(preparing::showing(self.0.assignment().file().puzzle(), squares));
    }

    /// The puzzle's title.
    pub fn title(&self) -> String {
        self.0.assignment().file().puzzle().title().to_owned()
    }

    /// Its settings.
    #[wasm_bindgen(unchecked_return_type = "SettledHandout")]
    pub fn handout(&self) -> JsValue {
        to_js(self.0.assignment().handout())
    }
}
