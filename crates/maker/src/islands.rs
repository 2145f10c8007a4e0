//! Scatters words over a board as *islands*: small crossing groups that never touch, not even at a corner.
//!
//! [`scatter`] is one greedy try, and [`lay_out`] keeps the best of many.

use std::cmp::Reverse;

use crosshunt_core::Size;
use crosshunt_core::random::Random;
use crosshunt_core::sorting;

use crate::growth::Board;
use crate::task::{Arrangement, Letter, Placement, Task, Watch};

/// The words in each island, repeated for as long as words remain.
pub(crate) const ISLAND_SIZES: [usize; 5] = [4, 3, 2, 2, 1];

/// Tries at the usual effort.
const USUAL_TRIES: f64 = 30.0;
/// A board whose size we choose grows by a row and a column after this many tries that leave words out.
const TRIES_PER_SIZE: usize = 3;
/// More words than any board holds as islands. The rest of a longer list is not tried.
const MAX_POOL: usize = 300;
/// Squares for each letter on a board whose size we choose, which is about as open as a daily.
const SQUARES_PER_LETTER: usize = 3;
/// For this many words, one island more than [`ISLAND_SIZES`] calls for is good enough.
const WORDS_PER_SPARE_ISLAND: usize = 24;

/// The words of a game on the standard board, which has one island of each of the [`ISLAND_SIZES`].
pub(crate) fn standard_word_count() -> usize {
    ISLAND_SIZES.iter().sum()
}

/// How many words make a good game on a board: 12 on 15x15, and others in proportion.
pub(crate) fn word_count_for(size: Size) -> usize {
    size.area() * standard_word_count() / Size::STANDARD.area()
}

/// How good a try is. The fields compare in order, and greater is better.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    kept_words: usize,
    words: usize,
    /// Words that cross nothing make a duller game, so fewer islands are better.
    islands: Reverse<usize>,
}

/// Places as many words as it can. Without a size, the board grows until they all fit.
pub(crate) fn lay_out(task: &Task, random: &mut Random, watch: Watch) -> Arrangement {
    let mut pool: Vec<usize> = (0..task.words.len()).collect();
    random.shuffle(&mut pool);
    sorting::sort_by_key(&mut pool, |&word| !task.kept[word]);
    pool.truncate(MAX_POOL);
    let planned_islands = (pool.len() * ISLAND_SIZES.len()).div_ceil(standard_word_count());
    let acceptable_islands = planned_islands + pool.len() / WORDS_PER_SPARE_ISLAND;

    let mut size = task.size.unwrap_or_else(|| square_board_for(&task.words));
    let mut best = Arrangement { size, placements: Vec::new() };
    let mut best_rank = Rank::default();
    let tries = (USUAL_TRIES * task.effort) as usize + 1;
    for tries_done in 1..=tries {
        let islands = scatter(&task.words, &pool, pool.len(), size, random);
        let placements = islands.concat();

        // The words that were left out choose their places first next time.
        let is_placed = |word| placements.iter().any(|place| place.word == word);
        random.shuffle(&mut pool);
        sorting::sort_by_key(&mut pool, |&word| (!task.kept[word], is_placed(word)));

        let rank = Rank {
            kept_words: placements.iter().filter(|place| task.kept[place.word]).count(),
            words: placements.len(),
            islands: Reverse(islands.len()),
        };
        if rank > best_rank {
            best = Arrangement { size, placements };
            best_rank = rank;
        }

        let has_every_word = best_rank.words == pool.len();
        let Reverse(best_islands) = best_rank.islands;
        let is_good_enough = has_every_word && best_islands <= acceptable_islands;
        if is_good_enough || watch(tries_done as f64 / tries as f64).is_break() {
            break;
        }
        if task.size.is_none() && !has_every_word && tries_done % TRIES_PER_SIZE == 0 {
            size = Size::new(size.rows() + 1, size.cols() + 1).unwrap_or(size);
        }
    }
    best
}

fn square_board_for(words: &[Vec<Letter>]) -> Size {
    let letters: usize = words.iter().map(Vec::len).sum();
    let longest_word = words.iter().map(Vec::len).max().unwrap_or(0);
    let side_for_letters = (SQUARES_PER_LETTER * letters).isqrt() + 1;
    let side = side_for_letters.max(longest_word).max(Size::MIN_CLASSIC_SIDE);
    Size::new(side, side).unwrap_or(Size::MAX)
}

/// Places up to `wanted` words, taken from the front of `pool` where they fit. Returns them by island.
pub(crate) fn scatter(
    words: &[Vec<Letter>],
    pool: &[usize],
    wanted: usize,
    size: Size,
    random: &mut Random,
) -> Vec<Vec<Placement>> {
    let mut board = Board::new(words, pool, size);
    for island_size in ISLAND_SIZES.into_iter().cycle() {
        if board.word_count == wanted {
            break;
        }
        let Some(island) = board.start_island(random) else { break };
        while board.word_count < wanted && board.islands[island].len() < island_size {
            if !board.grow_island(island, random) {
                break;
            }
        }
    }

    // With no room for another island, a word is better on a larger island than left out.
    let mut growing: Vec<usize> = (0..board.islands.len()).rev().collect();
    while !growing.is_empty() {
        growing.retain(|&island| board.word_count < wanted && board.grow_island(island, random));
    }
    board.islands
}
