//! Opening games, and all that concerns more than one of them.

use std::sync::Arc;

use crosshunt_core::Rules;
use crosshunt_maker::Theme;
use crosshunt_play::{Date, Folder, NewGame, PlayError};
use crosshunt_wasm_boundary::to_js;
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::{HandedPuzzle, Session, preparing};

#[derive(Serialize, TS)]
pub(crate) struct Stats {
    games: usize,
    deduce: Results,
    hunt: Results,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Results {
    dailies: usize,
    streak: usize,
    best_streak: usize,
    /// Each bar's label and its games.
    histogram: Vec<(String, usize)>,
}

/// The text of an export or the report of an import, and why anything was left out of it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Transfer {
    text: String,
    left_out: Vec<String>,
}

/// The name of a daily's theme.
///
/// # Errors
/// There are no such rules, or there is no such date.
#[wasm_bindgen(js_name = dailyTheme)]
pub fn daily_theme(rules: &str, date: &str) -> Result<Option<String>, JsError> {
    Ok(crosshunt_play::daily_theme(Rules::try_named(rules)?, Date::from_printed(date)?)
        .map(|theme| theme.name().to_owned()))
}

/// The size of the largest file of games that is imported.
#[wasm_bindgen(js_name = maxImportBytes)]
pub fn max_import_bytes() -> usize {
    crosshunt_play::Games::MAX_IMPORT_BYTES
}

/// One player's games. Each method fails as the one that it calls does.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Games(crosshunt_play::Games);

#[wasm_bindgen]
#[expect(clippy::missing_errors_doc, reason = "the type says it once")]
impl Games {
    /// The games that the host keeps.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host) -> Self {
        let host = Arc::new(host);
        Self(crosshunt_play::Games::new(host.clone(), host))
    }

    /// The daily of a date, given the file of its [theme](daily_theme).
    pub fn daily(&self, rules: &str, date: &str, theme: &str) -> Result<Session, JsError> {
        Ok(Session(
            self.0
                .daily_of(Rules::try_named(rules)?, Date::from_printed(date)?, |_| Theme::list_in(theme))?,
        ))
    }

    /// A puzzle, with the squares that [show at its start](crate::squares_shown_in_file).
    pub fn open(&self, ipuz: &str, rules: Option<String>, shown: &[usize]) -> Result<Session, JsError> {
        let (file, rules) = preparing::file_and_rules(ipuz, rules)?;
        let prepared = preparing::showing(file.puzzle(), shown);
        Ok(Session(self.0.open(NewGame::new(file, rules).prepared(prepared))?))
    }

    /// Clears the board of a saved game.
    #[wasm_bindgen(js_name = startAgain)]
    pub fn start_again(&self, name: &str) -> Result<(), JsError> {
        Ok(self.0.start_again(name)?)
    }

    /// The handout that a save is somebody's game of, if it is one.
    #[wasm_bindgen(js_name = handedPuzzle)]
    pub fn handed_puzzle(&self, name: &str) -> Result<Option<HandedPuzzle>, JsError> {
        Ok(self.0.handed_puzzle(name)?.map(HandedPuzzle))
    }

    /// Whether there is work under no name that may be this player's. A guest's name is empty.
    #[wasm_bindgen(js_name = hasNamelessWork)]
    pub fn has_nameless_work(&self, handed: &HandedPuzzle, player: &str) -> Result<bool, JsError> {
        Ok(self.0.has_nameless_work(&handed.0, unless_guest(player))?)
    }

    /// A player's own game of a handout.
    #[wasm_bindgen(js_name = openHanded)]
    pub fn open_handed(
        &self,
        handed: &HandedPuzzle,
        player: &str,
        claims_work: bool,
    ) -> Result<Session, JsError> {
        Ok(Session(self.0.open_handed(&handed.0, unless_guest(player), claims_work)?))
    }

    /// The game that is saved under a name, if there is one.
    pub fn reopen(&self, name: &str) -> Result<Option<Session>, JsError> {
        Ok(self.0.reopen(name)?.map(Session))
    }

    /// The board that teaches deduce, where it was left.
    pub fn guide(&self) -> Session {
        Session(self.0.resume_guide())
    }

    /// The guide no longer comes by itself.
    #[wasm_bindgen(js_name = skipGuide)]
    pub fn skip_guide(&self) {
        self.0.skip_guide();
    }

    /// Whether the guide should come before this game.
    #[wasm_bindgen(js_name = needsGuide)]
    pub fn needs_guide(&self, session: &mut Session) -> bool {
        self.0.guide_before(&mut session.0).is_some()
    }

    /// The finished or the unfinished games.
    #[wasm_bindgen(unchecked_return_type = "ListedGame[]")]
    pub fn list(&self, finished: bool) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.list(folder(finished))?))
    }

    /// One of those, only to look at.
    #[wasm_bindgen(js_name = lookAt)]
    pub fn look_at(&self, finished: bool, name: &str) -> Result<Option<Session>, JsError> {
        Ok(self.0.look_at(folder(finished), name)?.map(Session))
    }

    /// The statistics.
    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self) -> Result<JsValue, JsError> {
        let describe = |results: &crosshunt_play::Results| Results {
            dailies: results.dailies(),
            streak: results.streak(),
            best_streak: results.best_streak(),
            histogram: results.histogram(),
        };
        let stats = self.0.stats(drop)?;
        Ok(to_js(&Stats {
            games: stats.games(),
            deduce: describe(stats.deduce()),
            hunt: describe(stats.hunt()),
        }))
    }

    /// A file of all the games.
    #[wasm_bindgen(js_name = exportAll, unchecked_return_type = "Transfer")]
    pub fn export_all(&self) -> Result<JsValue, JsError> {
        let mut left_out = Vec::new();
        let text = self.0.export(|cause| left_out.push(cause.to_string()))?;
        Ok(to_js(&Transfer { text, left_out }))
    }

    /// Adds the games of such a file.
    #[wasm_bindgen(js_name = importAll, unchecked_return_type = "Transfer")]
    pub fn import_all(&self, text: &str) -> Result<JsValue, JsError> {
        let imported = self.0.import(text)?;
        let left_out = imported.left_out().iter().map(PlayError::to_string).collect();
        Ok(to_js(&Transfer { text: imported.to_string(), left_out }))
    }
}

fn folder(is_finished: bool) -> Folder {
    if is_finished { Folder::Finished } else { Folder::Playing }
}

fn unless_guest(player: &str) -> Option<&str> {
    Some(player).filter(|name| !name.is_empty())
}
