//! One try at scattering words: island after island, each grown by crossings.

use crosshunt_core::{Coord, Direction, Grid, Size};

use crate::placement::Placement;
use crate::random::Random;
use crate::task::Letter;

/// The words in each island, repeated for as long as words remain.
pub(crate) const ISLAND_SIZES: [usize; 5] = [4, 3, 2, 2, 1];

/// Places `wanted` words, taken from the front of `pool` where they fit.
pub(crate) fn scatter(
    words: &[Vec<Letter>],
    pool: &[usize],
    wanted: usize,
    size: Size,
    random: &mut Random,
) -> Vec<Vec<Placement>> {
    let mut sea =
        Sea { words, pool: pool.to_vec(), tiles: Grid::filled(size, Tile::default()), islands: Vec::new() };
    let mut placed = 0;
    for island_size in ISLAND_SIZES.into_iter().cycle() {
        if placed == wanted || !sea.found_island(random) {
            break;
        }
        placed += 1;
        let island = sea.islands.len() - 1;
        while placed < wanted && sea.islands[island].len() < island_size && sea.grow(island, random) {
            placed += 1;
        }
    }
    // With no room for another island, a word is better on a larger island than left out.
    let mut growing: Vec<usize> = (0..sea.islands.len()).rev().collect();
    while placed < wanted && !growing.is_empty() {
        growing.retain(|&island| {
            let grew = placed < wanted && sea.grow(island, random);
            placed += usize::from(grew);
            grew
        });
    }
    sea.islands
}

#[derive(Clone, Copy, Default)]
struct Tile {
    letter: Option<Letter>,
    /// Whether a word runs through the tile, by direction.
    crossed: [bool; 2],
    shore: Shore,
}

/// Which islands are on or beside a tile.
#[derive(Clone, Copy, Default, PartialEq)]
enum Shore {
    #[default]
    None,
    Of(usize),
    Several,
}

struct Sea<'a> {
    words: &'a [Vec<Letter>],
    pool: Vec<usize>,
    tiles: Grid<Tile>,
    islands: Vec<Vec<Placement>>,
}

impl Sea<'_> {
    /// Starts an island in open water with the first word of the pool that fits there.
    fn found_island(&mut self, random: &mut Random) -> bool {
        let island = self.islands.len();
        let mut too_long = usize::MAX;
        for word in self.pool.clone() {
            if self.words[word].len() >= too_long {
                continue;
            }
            let anywhere = self
                .tiles
                .size()
                .coords()
                .flat_map(|start| Direction::BOTH.map(|direction| Placement { word, start, direction }));
            let places: Vec<_> = anywhere.filter(|&place| self.fits(place, island)).collect();
            if let Some(place) = random.pick(&places) {
                self.islands.push(Vec::new());
                self.put(place, island);
                return true;
            }
            too_long = self.words[word].len();
        }
        false
    }

    /// Adds the first word of the pool that can cross the island.
    fn grow(&mut self, island: usize, random: &mut Random) -> bool {
        let found = self.pool.iter().find_map(|&word| random.pick(&self.crossings(word, island)));
        found.inspect(|&place| self.put(place, island)).is_some()
    }

    fn crossings(&self, word: usize, island: usize) -> Vec<Placement> {
        let mut places = Vec::new();
        for &other in &self.islands[island] {
            let direction = other.direction.other();
            for (index, shared) in self.words[other.word].iter().enumerate() {
                let offsets = self.words[word].iter().enumerate().filter(|(_, letter)| *letter == shared);
                let starts = offsets.filter_map(|(offset, _)| other.square(index).back(direction, offset));
                places.extend(starts.map(|start| Placement { word, start, direction }));
            }
        }
        places.retain(|&place| self.fits(place, island));
        places
    }

    fn fits(&self, place: Placement, island: usize) -> bool {
        let letters = &self.words[place.word];
        let (along, aside) = (place.direction, place.direction.other());
        let is_water = |at: Option<Coord>| at.and_then(|at| self.tiles.get(at)?.letter).is_none();
        let takes = |at: Coord, letter: Letter| {
            self.tiles.get(at).is_some_and(|tile| {
                [Shore::None, Shore::Of(island)].contains(&tile.shore)
                    && match tile.letter {
                        Some(there) => there == letter && !tile.crossed[along as usize],
                        None => is_water(at.back(aside, 1)) && is_water(Some(at.forward(aside, 1))),
                    }
            })
        };
        letters.iter().enumerate().all(|(index, &letter)| takes(place.square(index), letter))
            && is_water(place.start.back(along, 1))
            && is_water(Some(place.square(letters.len())))
    }

    fn put(&mut self, place: Placement, island: usize) {
        let size = self.tiles.size();
        for (index, &letter) in self.words[place.word].iter().enumerate() {
            let at = place.square(index);
            self.tiles[at].letter = Some(letter);
            self.tiles[at].crossed[place.direction as usize] = true;
            for row in at.row().saturating_sub(1)..size.rows().min(at.row() + 2) {
                for col in at.col().saturating_sub(1)..size.cols().min(at.col() + 2) {
                    let shore = &mut self.tiles[Coord::new(row, col)].shore;
                    let is_ours = [Shore::None, Shore::Of(island)].contains(shore);
                    *shore = if is_ours { Shore::Of(island) } else { Shore::Several };
                }
            }
        }
        self.islands[island].push(place);
        self.pool.retain(|&word| word != place.word);
    }
}
