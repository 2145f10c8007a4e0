//! New boards for a game.

use std::hash::{BuildHasher, RandomState};

use crosshunt_core::{Rules, Size};
use crosshunt_maker::{Maker, Theme};

/// Enough for a good grid, and little enough that the game starts at once.
const PLAYING_EFFORT: f64 = 0.1;

/// A new seed, short enough to read off the screen and type again.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// A maker of boards that suit a rule set.
pub(crate) fn maker_for(rules: Rules, size: Option<Size>, seed: u64) -> Maker {
    let maker = Maker::new(seed).size(size);
    if rules == Rules::Solve { maker.effort(PLAYING_EFFORT) } else { maker.islands(true) }
}

pub(crate) fn any_theme(seed: u64) -> Theme {
    Theme::all()[(seed % Theme::all().len() as u64) as usize]
}
