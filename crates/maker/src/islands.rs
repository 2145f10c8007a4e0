//! Scatters words over a board as *islands*: small crossing groups that never touch, not even at a corner.
//!
//! [`scatter`] is one greedy try, and [`lay_out`] keeps the best of many.

use std::cmp::Reverse;

use crosshunt_core::{Coord, Direction, Grid, Size};

use crate::random::Random;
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
    pool.sort_by_key(|&word| !task.kept[word]);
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
        pool.sort_by_cached_key(|&word| (!task.kept[word], is_placed(word)));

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

#[derive(Clone, Copy, Default)]
struct Tile {
    letter: Option<Letter>,
    /// Whether a word runs through the tile, by direction.
    has_word: [bool; 2],
    nearby: NearbyIslands,
}

/// Which islands have a letter on a tile, or on one of the eight around it.
#[derive(Clone, Copy, Default, PartialEq)]
enum NearbyIslands {
    #[default]
    None,
    Only(usize),
    Several,
}

impl NearbyIslands {
    /// Whether an island could use the tile without touching another.
    fn allow(self, island: usize) -> bool {
        self == Self::None || self == Self::Only(island)
    }
}

/// The state of one try.
struct Board<'a> {
    words: &'a [Vec<Letter>],
    /// In the order in which they are tried.
    unplaced: Vec<usize>,
    tiles: Grid<Tile>,
    islands: Vec<Vec<Placement>>,
    word_count: usize,
}

impl<'a> Board<'a> {
    fn new(words: &'a [Vec<Letter>], pool: &[usize], size: Size) -> Self {
        Self {
            words,
            unplaced: pool.to_vec(),
            tiles: Grid::filled(size, Tile::default()),
            islands: Vec::new(),
            word_count: 0,
        }
    }

    /// Starts an island with the first word that fits clear of the others, and returns its index.
    fn start_island(&mut self, random: &mut Random) -> Option<usize> {
        let island = self.islands.len();
        // A word that crosses nothing needs only room, so if one has none, no longer one has.
        let mut too_long = usize::MAX;
        for &word in &self.unplaced {
            let length = self.words[word].len();
            if length >= too_long {
                continue;
            }
            if let Some(place) = random.pick(&self.places_anywhere(word, island)) {
                self.islands.push(Vec::new());
                self.put(place, island);
                return Some(island);
            }
            too_long = length;
        }
        None
    }

    /// Adds the first word that can cross the island. Returns whether there was one.
    fn grow_island(&mut self, island: usize, random: &mut Random) -> bool {
        for &word in &self.unplaced {
            if let Some(place) = random.pick(&self.places_crossing(word, island)) {
                self.put(place, island);
                return true;
            }
        }
        false
    }

    fn places_anywhere(&self, word: usize, island: usize) -> Vec<Placement> {
        let both_ways = |start| Direction::BOTH.map(|direction| Placement { word, start, direction });
        let places = self.tiles.size().coords().flat_map(both_ways);
        places.filter(|&place| self.fits(place, island)).collect()
    }

    fn places_crossing(&self, word: usize, island: usize) -> Vec<Placement> {
        let mut places = Vec::new();
        for &other in &self.islands[island] {
            let direction = other.direction.other();
            for (other_index, other_letter) in self.words[other.word].iter().enumerate() {
                for (index, letter) in self.words[word].iter().enumerate() {
                    if letter == other_letter
                        && let Some(start) = other.square(other_index).back(direction, index)
                    {
                        places.push(Placement { word, start, direction });
                    }
                }
            }
        }
        places.retain(|&place| self.fits(place, island));
        places
    }

    fn fits(&self, place: Placement, island: usize) -> bool {
        let letters = &self.words[place.word];
        let letter_fits =
            |(index, &letter)| self.can_hold(place.square(index), letter, place.direction, island);
        letters.iter().enumerate().all(letter_fits)
            && self.is_empty(place.start.back(place.direction, 1))
            && self.is_empty(Some(place.square(letters.len())))
    }

    /// Whether a word in this direction may put this letter here: as a crossing, or with nothing beside it.
    fn can_hold(&self, at: Coord, letter: Letter, direction: Direction, island: usize) -> bool {
        let Some(tile) = self.tiles.get(at) else { return false };
        if !tile.nearby.allow(island) {
            return false;
        }
        if let Some(present) = tile.letter {
            return present == letter && !tile.has_word[direction as usize];
        }
        let sideways = direction.other();
        self.is_empty(at.back(sideways, 1)) && self.is_empty(Some(at.forward(sideways, 1)))
    }

    /// A square off the board counts as empty. One above it or to its left is `None`.
    fn is_empty(&self, at: Option<Coord>) -> bool {
        let tile = at.and_then(|at| self.tiles.get(at));
        tile.is_none_or(|tile| tile.letter.is_none())
    }

    fn put(&mut self, place: Placement, island: usize) {
        for (index, &letter) in self.words[place.word].iter().enumerate() {
            let at = place.square(index);
            self.tiles[at].letter = Some(letter);
            self.tiles[at].has_word[place.direction as usize] = true;
            self.mark_nearby(at, island);
        }
        self.islands[island].push(place);
        self.unplaced.retain(|&word| word != place.word);
        self.word_count += 1;
    }

    fn mark_nearby(&mut self, at: Coord, island: usize) {
        let size = self.tiles.size();
        for row in at.row().saturating_sub(1)..size.rows().min(at.row() + 2) {
            for col in at.col().saturating_sub(1)..size.cols().min(at.col() + 2) {
                let nearby = &mut self.tiles[Coord::new(row, col)].nearby;
                *nearby =
                    if nearby.allow(island) { NearbyIslands::Only(island) } else { NearbyIslands::Several };
            }
        }
    }
}
