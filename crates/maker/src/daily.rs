use std::ops::RangeInclusive;

use crosshunt_core::{Game, Puzzle, Rules, Size};

use crate::islands::{self, ISLAND_SIZES};
use crate::random::Random;
use crate::{Theme, Word, placement, task};

/// Players compare results only within an edition. It goes up with any change to any day's board or
/// par, which a test of a year of them enforces.
pub const DAILY_EDITION: u32 = 1;

const LENGTHS: RangeInclusive<usize> = 4..=8;
const PARS: RangeInclusive<usize> = 9..=11;

/// The hunt for a day, counted from 1 January 1970: 12 words of one theme on 15x15, with par 9 to 11.
pub fn daily(day: i32) -> Puzzle {
    let themes = Theme::all();
    let list = themes[day.rem_euclid(themes.len() as i32) as usize].list();
    let words: Vec<&Word> =
        list.words().iter().filter(|word| LENGTHS.contains(&word.letters().count())).collect();
    let spelled = task::spell(&words);
    let mut pool: Vec<usize> = (0..words.len()).collect();
    let mut random = Random::new(day as u64);
    loop {
        random.shuffle(&mut pool);
        let islands =
            islands::scatter(&spelled, &pool, ISLAND_SIZES.iter().sum(), Size::STANDARD, &mut random);
        if islands.iter().map(Vec::len).eq(ISLAND_SIZES) {
            let puzzle =
                placement::puzzle(&words, &islands.concat(), Size::STANDARD).with_title(list.title());
            let game = Game::new(puzzle.clone(), Rules::Hunt);
            if game.view().hunt().is_some_and(|hunt| PARS.contains(&hunt.par())) {
                return puzzle;
            }
        }
    }
}
