//! How a solver likes the cursor to move as they type. It is remembered beside their games.

use crosshunt_play::Games;

const SKIPS_FILLED: &str = "skips-filled";
const MOVES_ON: &str = "moves-on";
const OFF: &str = "off";

#[derive(Clone, Copy)]
pub(in crate::tui) struct Preferences {
    /// Whether letters may go into the gaps of a word alone.
    pub(super) skips_filled: bool,
    /// Whether a finished word leads on to the next.
    pub(super) moves_on: bool,
}

impl Preferences {
    pub(in crate::tui) fn of(games: &Games) -> Self {
        let is_on = |name| games.setting(name).is_none_or(|value| value != OFF);
        Self { skips_filled: is_on(SKIPS_FILLED), moves_on: is_on(MOVES_ON) }
    }

    pub(in crate::tui) fn remember(self, games: &Games) {
        for (name, is_on) in [(SKIPS_FILLED, self.skips_filled), (MOVES_ON, self.moves_on)] {
            games.set_setting(name, if is_on { "on" } else { OFF });
        }
    }
}
