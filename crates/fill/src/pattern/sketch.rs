//! A pattern with some of the user's words in it, and the small changes by which a search moves about.

use crosshunt_core::random::Random;
use crosshunt_core::{Coord, Direction};

use super::blocks::{Blocks, Run, Shape};
use super::wanted::Wanted;
use crate::Style;
use crate::dictionary::Letter;

#[derive(Clone, PartialEq)]
pub(super) struct Sketch {
    pub(super) blocks: Blocks,
    pub(super) placed: Vec<Placed>,
}

/// One of the wanted words, in its place.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Placed {
    pub(super) word: usize,
    pub(super) run: Run,
}

impl Placed {
    /// Whether both would write in one square, and not the same letter of two crossing words.
    pub(super) fn clashes_with(self, other: Self, wanted: &[Wanted]) -> bool {
        let (a, b) = (self.run, other.run);
        if a.direction == b.direction {
            return a.line == b.line && a.start < b.end() && b.start < a.end();
        }
        let letter = |it: Self, along: usize| wanted[it.word].letters.get(along.checked_sub(it.run.start)?);
        letter(self, b.line).zip(letter(other, a.line)).is_some_and(|(own, others)| own != others)
    }
}

impl Sketch {
    pub(super) fn empty(shape: Shape) -> Self {
        Self { blocks: Blocks::fewest(shape), placed: Vec::new() }
    }

    /// The letters of the words that are placed, by the index of their squares.
    pub(super) fn letters(&self, wanted: &[Wanted]) -> Vec<Option<Letter>> {
        let size = self.blocks.shape.size;
        let mut letters = vec![None; size.area()];
        for placed in &self.placed {
            for (at, &letter) in placed.run.squares().zip(&wanted[placed.word].letters) {
                letters[size.index_of(at)] = Some(letter);
            }
        }
        letters
    }

    /// The runs that are left for the dictionary.
    pub(super) fn slots(&self) -> Vec<Run> {
        let mut runs = self.blocks.runs();
        runs.retain(|&run| self.placed.iter().all(|placed| placed.run != run));
        runs
    }

    /// With other blocks, which break none of its words.
    pub(super) fn with_blocks_moved(&self, random: &mut Random) -> Option<Self> {
        let mut blocks = self.blocks;
        move_blocks(&mut blocks, random);
        blocks.close_short_runs();
        let is_sound = blocks != self.blocks && self.placed.iter().all(|placed| blocks.has_run(placed.run));
        is_sound.then(|| Self { blocks, placed: self.placed.clone() })
    }

    /// With a word put in or moved, perhaps in place of another. `runs` are those that there are now.
    pub(super) fn with_word_moved(
        &self,
        runs: &[Run],
        wanted: &[Wanted],
        random: &mut Random,
    ) -> Option<Self> {
        let word = random.below(wanted.len());
        let length = wanted[word].letters.len();
        let mut blocks = self.blocks;
        let run = if random.below(4) == 0 {
            let mut fitting = runs.iter().filter(|run| run.length == length);
            *fitting.nth(random.below(fitting.clone().count()))?
        } else {
            let run = stretched(random.pick(runs)?, length, blocks.shape, random)?;
            blocks.make_room(run);
            blocks.close_short_runs();
            blocks.has_run(run).then_some(run)?
        };
        let new = Placed { word, run };
        let is_same = blocks == self.blocks;
        let stays = |old: &&Placed| !old.clashes_with(new, wanted) && (is_same || blocks.has_run(old.run));
        let others = || self.placed.iter().filter(|old| old.word != word);
        let mut ousted = others().filter(|old| !stays(old));
        let (first_ousted, from) = (ousted.next(), self.placed.iter().find(|old| old.word == word));
        if ousted.next().is_some() || from == Some(&new) {
            return None;
        }
        let mut placed: Vec<_> = others().filter(stays).copied().chain([new]).collect();
        if let Some((ousted, from)) = first_ousted.zip(from) {
            let swapped = Placed { word: ousted.word, run: from.run };
            let fits = ousted.run.length == length && blocks.has_run(from.run);
            if fits && !placed.iter().any(|other| other.clashes_with(swapped, wanted)) {
                placed.push(swapped);
            }
        }
        Some(Self { blocks, placed })
    }

    pub(super) fn without(&self, index: usize) -> Self {
        let mut sketch = self.clone();
        sketch.placed.remove(index);
        sketch
    }
}

/// A run of another length that shares one end with this one.
fn stretched(run: Run, length: usize, shape: Shape, random: &mut Random) -> Option<Run> {
    let start = if random.coin() { run.start } else { run.end().checked_sub(length)? };
    (start + length <= shape.side(run.direction)).then_some(Run { start, length, ..run })
}

/// Adds a block, or takes some away and perhaps adds one near where they were.
fn move_blocks(blocks: &mut Blocks, random: &mut Random) {
    const TRIES: usize = 50;
    let size = blocks.shape.size;
    let any_square = |random: &mut Random| Coord::new(random.below(size.rows()), random.below(size.cols()));
    let tries = if random.below(4) == 0 { 0 } else { TRIES };
    let Some(at) = (0..tries).map(|_| any_square(random)).find(|&at| blocks.could_open(at)) else {
        return blocks.set(any_square(random), false);
    };
    open_around(blocks, at, random);
    let mut near = |index: usize, side: usize| (index + random.below(5)).saturating_sub(2).min(side - 1);
    let near = Coord::new(near(at.row(), size.rows()), near(at.col(), size.cols()));
    if random.below(4) > 0 {
        blocks.set(near, false);
    }
}

/// Blocks that run in from an edge can only go all together, and in a lattice so can those around a crossing.
fn open_around(blocks: &mut Blocks, at: Coord, random: &mut Random) {
    let before = *blocks;
    blocks.set(at, true);
    let directions: &[_] = match random.below(if before.shape.style == Style::Lattice { 4 } else { 3 }) {
        0 => &[],
        1 => &[Direction::Across],
        2 => &[Direction::Down],
        _ => &Direction::BOTH,
    };
    for &direction in directions {
        let is_block = |at: &Coord| before.could_open(*at);
        let forward = (1..).map(|steps| at.forward(direction, steps)).take_while(is_block);
        let back = (1..).map_while(|steps| at.back(direction, steps)).take_while(is_block);
        forward.chain(back).for_each(|at| blocks.set(at, true));
    }
}
