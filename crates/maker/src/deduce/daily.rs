//! The board of the daily deduce, which depends on nothing but the day.
//!
//! Each theme is dealt into hands of words, and a day draws only on its own hand. The hands come round
//! after more than a year, so no clue comes twice in 365 days, and no day needs to know another's board.

use crosshunt_core::Puzzle;
use crosshunt_core::random::Random;
use crosshunt_core::sorting;

use super::recipe::{LEVELS, Recipe, SUNDAY, THURSDAY};
use crate::theme::{EVERYDAY, WITTY};
use crate::{DailyBoards, Theme, Word, WordList};

/// Players compare results only within an edition. It goes up with any change to any day's board, which
/// a test of a year of them enforces.
pub const DEDUCE_EDITION: u32 = 1;

/// From Monday.
const WEEK: [Recipe; 7] = [LEVELS[0], LEVELS[1], LEVELS[2], THURSDAY, LEVELS[3], LEVELS[4], SUNDAY];

/// Days of the week that share some themes, and take them in turn.
struct Rota {
    first_weekday: i64,
    days_a_week: i64,
    themes: &'static [Theme],
    hands_a_theme: usize,
}

/// 17 themes of 10 hands last 56 weeks.
const MONDAY_TO_WEDNESDAY: Rota =
    Rota { first_weekday: 0, days_a_week: 3, themes: EVERYDAY, hands_a_theme: 10 };
/// 15 themes of 14 hands last 52 weeks and two days.
const THURSDAY_TO_SUNDAY: Rota = Rota { first_weekday: 3, days_a_week: 4, themes: WITTY, hands_a_theme: 14 };

/// The deduce for a day, counted from 1 January 1970. It is easiest on Monday and hardest on Saturday,
/// and Sunday's is larger and gentler.
///
/// ```
/// use crosshunt_core::{Game, Rules};
/// use crosshunt_maker::daily_deduce;
///
/// let a_monday = 20_822;
/// let game = Game::new(daily_deduce(a_monday), Rules::Deduce);
/// assert_eq!(game.view().deduce().unwrap().clues().len(), 5);
/// ```
pub fn daily_deduce(day: i32) -> Puzzle {
    DAILY_DEDUCE.board(day)
}

#[doc(hidden)]
pub const DAILY_DEDUCE: DailyBoards = DailyBoards { theme: |day| Turn::on(day).theme(), board_from };

/// A day's place in the week and in its rota.
struct Turn {
    weekday: usize,
    rota: Rota,
    number: usize,
}

impl Turn {
    fn on(day: i32) -> Self {
        // Day 0 was a Thursday.
        let days_since_a_monday = i64::from(day) + 3;
        let (week, weekday) = (days_since_a_monday.div_euclid(7), days_since_a_monday.rem_euclid(7));
        let rota =
            if weekday < THURSDAY_TO_SUNDAY.first_weekday { MONDAY_TO_WEDNESDAY } else { THURSDAY_TO_SUNDAY };
        let turns_in_rota = rota.themes.len() * rota.hands_a_theme;
        let number =
            (week * rota.days_a_week + weekday - rota.first_weekday).rem_euclid(turns_in_rota as i64);
        Self { weekday: weekday as usize, rota, number: number as usize }
    }

    fn theme(&self) -> Theme {
        self.rota.themes[self.number % self.rota.themes.len()]
    }
}

fn board_from(day: i32, list: &WordList) -> Puzzle {
    let Turn { weekday, rota, number } = Turn::on(day);
    let recipe = &WEEK[weekday];
    let mut hand = deal(list.words(), number / rota.themes.len(), rota.hands_a_theme);
    hand.retain(|word| word.length() <= recipe.size.rows());
    super::board(&hand, 0, recipe, &mut Random::new(day as u64)).with_title(list.title())
}

/// One hand of the words. Every hand gets its share of each length, and of the clues with two answers.
fn deal(words: &[Word], hand: usize, hands: usize) -> Vec<&Word> {
    let mut pack: Vec<&Word> = words.iter().collect();
    Random::new(0).shuffle(&mut pack);
    sorting::sort_by_key(&mut pack, |word| (word.rival.is_none(), word.length()));
    pack.into_iter().skip(hand).step_by(hands).collect()
}
