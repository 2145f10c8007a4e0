//! Scatters words over a board in small crossing groups that never touch, not even at a corner.

mod sea;

use std::cmp::Reverse;

use crosshunt_core::Size;

use crate::placement::Placement;
use crate::random::Random;
use crate::task::{Letter, Task, Watch};
pub(crate) use sea::{ISLAND_SIZES, scatter};

/// Tries at the usual effort.
const TRIES: f64 = 30.0;
/// More words than any board holds as islands. The rest of a longer list is not tried.
const MAX_POOL: usize = 300;
/// Squares for each letter on a board whose size we choose, which is about as open as a daily.
const SQUARES_PER_LETTER: usize = 3;

/// How many words make a good game on a board: 12 on 15x15, and others in proportion.
pub(crate) fn words_for(size: Size) -> usize {
    size.area() * ISLAND_SIZES.iter().sum::<usize>() / Size::STANDARD.area()
}

/// Places as many words as it can. Without a size, the board grows until they all fit.
pub(crate) fn lay_out(task: &Task, random: &mut Random, watch: Watch) -> (Vec<Placement>, Size) {
    let mut pool: Vec<usize> = (0..task.words.len()).collect();
    random.shuffle(&mut pool);
    pool.sort_by_key(|&word| !task.kept[word]);
    pool.truncate(MAX_POOL);
    // Words that cross nothing make a duller game, so there should be no more islands than planned.
    let planned = (pool.len() * ISLAND_SIZES.len()).div_ceil(ISLAND_SIZES.iter().sum()) + pool.len() / 24;

    let mut size = task.size.unwrap_or_else(|| square_for(&task.words));
    let (mut best, mut best_merit) = ((Vec::new(), size), (0, 0, Reverse(0)));
    let tries = (TRIES * task.effort) as usize + 1;
    for done in 1..=tries {
        let islands = scatter(&task.words, &pool, pool.len(), size, random);
        let placed = islands.concat();
        // The words that were left out choose their places first next time.
        random.shuffle(&mut pool);
        pool.sort_by_cached_key(|&word| (!task.kept[word], placed.iter().any(|place| place.word == word)));
        let kept = placed.iter().filter(|place| task.kept[place.word]).count();
        let merit = (kept, placed.len(), Reverse(islands.len()));
        if merit > best_merit {
            (best, best_merit) = ((placed, size), merit);
        }
        let has_all = best.0.len() == pool.len();
        if has_all && best_merit.2 >= Reverse(planned) || watch(done as f64 / tries as f64).is_break() {
            break;
        }
        if task.size.is_none() && !has_all && done % 3 == 0 {
            size = Size::new(size.rows() + 1, size.cols() + 1).unwrap_or(size);
        }
    }
    best
}

fn square_for(words: &[Vec<Letter>]) -> Size {
    let letters: usize = words.iter().map(Vec::len).sum();
    let longest = words.iter().map(Vec::len).max().unwrap_or(0);
    let side = ((SQUARES_PER_LETTER * letters).isqrt() + 1).max(longest).max(Size::MIN_CLASSIC_SIDE);
    Size::new(side, side).unwrap_or(Size::MAX)
}
