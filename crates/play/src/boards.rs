//! Which boards suit which rules.

use crosshunt_core::{Puzzle, Rules};
use crosshunt_maker::{Maker, Theme};

/// Enough for a good crossword, and little enough that the game starts at once.
const PLAYING_EFFORT: f64 = 0.1;

/// The rules for a puzzle when none are asked for: solve if it has clues, and otherwise classic.
pub fn usual_rules(puzzle: &Puzzle) -> Rules {
    if puzzle.has_clues() { Rules::Solve } else { Rules::Classic }
}

/// A maker of boards to play at once under these rules.
///
/// ```
/// use crosshunt_core::{Rules, Size};
/// use crosshunt_play::{maker_for, theme_for};
///
/// let seed = 7;
/// let layout = maker_for(Rules::Hunt, seed).make(&theme_for(seed).list())?;
/// assert_eq!(layout.puzzle().size(), Size::STANDARD);
/// # Ok::<(), crosshunt_maker::MakeError>(())
/// ```
pub fn maker_for(rules: Rules, seed: u64) -> Maker {
    let maker = Maker::new(seed);
    if rules.suits_islands() { maker.islands(true) } else { maker.effort(PLAYING_EFFORT) }
}

/// The theme of a board for which none was asked.
pub fn theme_for(seed: u64) -> Theme {
    let themes = Theme::all();
    themes[(seed % themes.len() as u64) as usize]
}
