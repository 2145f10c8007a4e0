//! What a link holds, before a browser packs it. docs/app.md describes the format, and every version must always open.

use crosshunt_core::Rules;
use serde_json::{Value, json};

use crate::{Assignment, Handout, PuzzleFile, ReadError, WriteError, ipuz};

/// The field that a link adds to its ipuz.
const HANDOUT: &str = "crosshunt:handout";

impl Assignment {
    /// Compact ipuz, with the settings that are not the usual ones. The rules stand apart, in the link's address.
    ///
    /// # Errors
    /// ipuz cannot hold the puzzle.
    pub fn to_link(&self) -> Result<String, WriteError> {
        let all = json!(Handout { rules: None, ..self.handout.on_screen() });
        let usual = json!(Handout::default());
        let chosen = all.as_object().into_iter().flatten().filter(|&(name, value)| *value != usual[name]);

        let ipuz = self.file.clone().with_language(None).to_ipuz()?;
        let mut document = ipuz::parse(&ipuz).map_err(WriteError::new)?;
        for (name, value) in chosen {
            document[HANDOUT][name] = value.clone();
        }
        Ok(document.to_string())
    }

    /// Reads what [`Self::to_link`] wrote. A solver's letters in it are not handed on.
    ///
    /// # Errors
    /// It is no puzzle, or a setting is damaged.
    pub fn from_link(text: &str, rules: Rules) -> Result<Self, ReadError> {
        let file = PuzzleFile::from_ipuz(text)?;
        let settings = match &ipuz::parse(text)?[HANDOUT] {
            Value::Null => Handout::default(),
            // From text, as a save's is, so that a player's browser fetches one reader of it and not two.
            settings => serde_json::from_str(&settings.to_string()).map_err(ReadError::damaged)?,
        };
        Ok(Self::new(&Handout { rules: Some(rules), ..settings }, &file))
    }
}
