//! Which boards suit which rules: new ones, and the dailies.

use crosshunt_core::{LayoutKind, Puzzle, Rules};
use crosshunt_maker::{
    DAILY_DEDUCE, DAILY_EDITION, DAILY_HUNT, DEDUCE_EDITION, DailyBoards, Level, Maker, Theme,
};

use crate::Date;
use crate::record::Daily;

/// Enough for a good crossword, and little enough that the game starts at once.
const PLAYING_EFFORT: f64 = 0.1;

/// The rules for a puzzle when none are asked for: solve if it has clues, and otherwise classic.
pub fn usual_rules(puzzle: &Puzzle) -> Rules {
    if puzzle.has_clues() { Rules::Solve } else { Rules::Classic }
}

/// A maker of boards to play at once under these rules. Only deduce has levels.
///
/// ```
/// use crosshunt_core::{Rules, Size};
/// use crosshunt_maker::Level;
/// use crosshunt_play::{maker_for, theme_for};
///
/// let (rules, level, seed) = (Rules::Hunt, Level::default(), 7);
/// let layout = maker_for(rules, level, seed).make(&theme_for(rules, level, seed).list())?;
/// assert_eq!(layout.puzzle().size(), Size::STANDARD);
/// # Ok::<(), crosshunt_maker::MakeError>(())
/// ```
pub fn maker_for(rules: Rules, level: Level, seed: u64) -> Maker {
    let maker = Maker::new(seed).kind(rules.layout(), level);
    if rules.layout() == LayoutKind::Crossword { maker.effort(PLAYING_EFFORT) } else { maker }
}

/// The theme of a board for which none was asked. Its clues are plain, except at the hard levels of deduce.
pub fn theme_for(rules: Rules, level: Level, seed: u64) -> Theme {
    let wants_wit = rules.layout() == LayoutKind::Deducible && level.is_hard();
    let themes: Vec<_> = Theme::all().iter().filter(|theme| theme.is_witty() == wants_wit).collect();
    *themes[(seed % themes.len() as u64) as usize]
}

/// A game that has a board for each day.
pub(crate) struct Series {
    pub(crate) rules: Rules,
    pub(crate) edition: u32,
    pub(crate) boards: DailyBoards,
    /// What the names of its saves start with.
    save_prefix: &'static str,
    /// What its lines to share start with.
    pub(crate) title: &'static str,
}

const DAILIES: [Series; 2] = [
    Series {
        rules: Rules::Deduce,
        edition: DEDUCE_EDITION,
        boards: DAILY_DEDUCE,
        save_prefix: "deduce-",
        title: "Crosshunt Deduce",
    },
    Series {
        rules: Rules::Hunt,
        edition: DAILY_EDITION,
        boards: DAILY_HUNT,
        save_prefix: "",
        title: "Crosshunt",
    },
];

impl Series {
    pub(crate) fn of(rules: Rules) -> Option<&'static Self> {
        DAILIES.iter().find(|series| series.rules == rules)
    }

    pub(crate) fn save_name(&self, daily: Daily) -> String {
        let kind = if daily.practice { "practice" } else { "daily" };
        format!("{}{kind}-{}", self.save_prefix, daily.date)
    }
}

/// The rules that have a daily.
pub fn daily_rules() -> impl Iterator<Item = Rules> {
    DAILIES.iter().map(|series| series.rules)
}

/// The theme of a daily, if these rules have one.
pub fn daily_theme(rules: Rules, date: Date) -> Option<Theme> {
    Series::of(rules).map(|series| (series.boards.theme)(date.day_number()))
}
