//! What a screen may ask of a rule set, in place of its name.

use crosshunt_core::{LayoutKind, Rules, Size, label};
use crosshunt_wasm_boundary::to_js;
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Capabilities {
    /// Whether it is a crossword with its places showing, which can have given letters and be in pieces.
    takes_guesses: bool,
    /// Whether its boards are made to a level. They have no rough form, and choose their own size.
    has_levels: bool,
    has_guide: bool,
}

/// What these rules allow.
///
/// # Errors
/// There are no such rules.
#[wasm_bindgen(unchecked_return_type = "Capabilities")]
pub fn capabilities(
    #[wasm_bindgen(unchecked_param_type = "RulesName")] rules: &str,
) -> Result<JsValue, JsError> {
    let rules = Rules::try_named(rules)?;
    Ok(to_js(&Capabilities {
        takes_guesses: rules.takes_guesses(),
        has_levels: rules.layout() == LayoutKind::Deducible,
        has_guide: crosshunt_play::has_guide(rules),
    }))
}

/// The character that names each row, and each column.
#[wasm_bindgen(js_name = lineLabels)]
pub fn line_labels() -> String {
    (0..Size::MAX_SIDE).map(label).collect()
}
