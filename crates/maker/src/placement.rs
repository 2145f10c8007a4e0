//! What the two ways of laying out give back.

use std::collections::HashMap;

use crosshunt_core::{Coord, Direction, Grid, Puzzle, Size, Square};

use crate::Word;

/// Where one word of a list lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) word: usize,
    pub(crate) start: Coord,
    pub(crate) direction: Direction,
}

impl Placement {
    pub(crate) fn square(self, index: usize) -> Coord {
        self.start.forward(self.direction, index)
    }
}

/// Writes placed words into a grid, each with its clue.
pub(crate) fn puzzle(words: &[&Word], placements: &[Placement], size: Size) -> Puzzle {
    let mut squares = Grid::filled(size, Square::BLOCK);
    let mut clues = HashMap::new();
    for place in placements {
        for (index, letter) in words[place.word].letters().enumerate() {
            squares[place.square(index)] = Square::new(letter).expect("a word holds only letters");
        }
        clues.insert((place.start, place.direction), words[place.word].clue());
    }
    Puzzle::new(squares).with_clues(|entry| clues[&(entry.start(), entry.id().direction())].clone())
}
