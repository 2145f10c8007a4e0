//! Grows groups of words at random, one crossing at a time. No word ever lies alongside another.

use crosshunt_core::random::Random;
use crosshunt_core::{Coord, Direction, Grid, Size};

use crate::task::{Letter, Placement};

/// One connected crossword of up to `wanted` words, taken from the front of `pool` where they fit.
pub(crate) fn grow_crossword(
    words: &[Vec<Letter>],
    pool: &[usize],
    wanted: usize,
    size: Size,
    seeks_loops: bool,
    random: &mut Random,
) -> Vec<Placement> {
    /// Two words across and two down.
    const SHORTEST_LOOP: usize = 4;
    let mut board = Board::new(words, pool, size);
    let Some(island) = board.start_island(random) else { return Vec::new() };
    while board.word_count < wanted {
        let may_loop = seeks_loops && board.word_count + 1 >= SHORTEST_LOOP;
        let has_grown = (may_loop && board.close_loop(island, random)) || board.grow_island(island, random);
        if !has_grown {
            break;
        }
    }
    board.islands.concat()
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

/// The words that have been placed so far, by island.
pub(crate) struct Board<'a> {
    words: &'a [Vec<Letter>],
    /// In the order in which they are tried.
    unplaced: Vec<usize>,
    tiles: Grid<Tile>,
    pub(crate) islands: Vec<Vec<Placement>>,
    pub(crate) word_count: usize,
}

impl<'a> Board<'a> {
    pub(crate) fn new(words: &'a [Vec<Letter>], pool: &[usize], size: Size) -> Self {
        Self {
            words,
            unplaced: pool.to_vec(),
            tiles: Grid::filled(size, Tile::default()),
            islands: Vec::new(),
            word_count: 0,
        }
    }

    /// Starts an island with the first word that fits clear of the others, and returns its index.
    pub(crate) fn start_island(&mut self, random: &mut Random) -> Option<usize> {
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
    pub(crate) fn grow_island(&mut self, island: usize, random: &mut Random) -> bool {
        for &word in &self.unplaced {
            if let Some(place) = random.pick(&self.places_crossing(word, island)) {
                self.put(place, island);
                return true;
            }
        }
        false
    }

    /// Adds the first word that can cross the island twice. Returns whether there was one.
    fn close_loop(&mut self, island: usize, random: &mut Random) -> bool {
        for &word in &self.unplaced {
            let mut places = self.places_crossing(word, island);
            places.retain(|place| {
                let squares = (0..self.words[word].len()).map(|index| place.square(index));
                squares.filter(|&at| !self.is_empty(Some(at))).count() > 1
            });
            if let Some(place) = random.pick(&places) {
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
