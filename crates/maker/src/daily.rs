//! The board of the daily hunt, which depends on nothing but the day.

use std::ops::RangeInclusive;

use crosshunt_core::random::Random;
use crosshunt_core::{Game, Puzzle, Rules, Size};

use crate::islands::{self, ISLAND_SIZES};
use crate::task::{self, Arrangement};
use crate::theme::EVERYDAY;
use crate::{Theme, Word, WordList};

/// Players compare results only within an edition. It goes up with any change to any day's board or
/// par, which a test of a year of them enforces.
pub const DAILY_EDITION: u32 = 1;

const WORD_LENGTHS: RangeInclusive<usize> = 4..=8;
const PARS: RangeInclusive<usize> = 9..=11;

/// The hunt for a day, counted from 1 January 1970: 12 words of one theme on 15x15, with par 9 to 11.
///
/// ```
/// use crosshunt_core::Size;
/// use crosshunt_maker::daily;
///
/// let new_year_2027 = 20_819;
/// let puzzle = daily(new_year_2027);
///
/// assert_eq!(puzzle.size(), Size::STANDARD);
/// assert_eq!(puzzle.entries().len(), 12);
/// assert_eq!(puzzle, daily(new_year_2027));
/// assert_ne!(puzzle, daily(new_year_2027 + 1));
/// ```
pub fn daily(day: i32) -> Puzzle {
    DAILY_HUNT.board(day)
}

/// How the boards of a daily are made, for a host that fetches a theme's words only when it needs them.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct DailyBoards {
    pub theme: fn(day: i32) -> Theme,
    /// It takes the list of that day's theme.
    pub board_from: fn(day: i32, &WordList) -> Puzzle,
}

impl DailyBoards {
    pub(crate) fn board(self, day: i32) -> Puzzle {
        (self.board_from)(day, &(self.theme)(day).list())
    }
}

#[doc(hidden)]
pub const DAILY_HUNT: DailyBoards =
    DailyBoards { theme: |day| EVERYDAY[day.rem_euclid(EVERYDAY.len() as i32) as usize], board_from };

fn board_from(day: i32, list: &WordList) -> Puzzle {
    let words: Vec<&Word> =
        list.words().iter().filter(|word| WORD_LENGTHS.contains(&word.length())).collect();
    let letters = task::letters_of(&words);

    let size = Size::STANDARD;
    let mut pool: Vec<usize> = (0..words.len()).collect();
    let mut random = Random::new(day as u64);
    loop {
        random.shuffle(&mut pool);
        let islands = islands::scatter(&letters, &pool, islands::standard_word_count(), size, &mut random);
        let has_planned_islands = islands.iter().map(Vec::len).eq(ISLAND_SIZES);
        if !has_planned_islands {
            continue;
        }
        let arrangement = Arrangement { size, placements: islands.concat() };
        let puzzle = arrangement.to_puzzle(&words).with_title(list.title());
        if has_usual_par(&puzzle) {
            return puzzle;
        }
    }
}

fn has_usual_par(puzzle: &Puzzle) -> bool {
    let game = Game::new(puzzle.clone(), Rules::Hunt);
    game.view().hunt().is_some_and(|hunt| PARS.contains(&hunt.par()))
}
