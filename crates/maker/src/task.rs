//! What the two ways of laying out, the search and islands, are given and give back.
//!
//! They work on letters as numbers and words as indices, and know nothing of text or clues.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::ControlFlow;

use crosshunt_core::{Coord, Direction, Grid, Puzzle, Size, Square};

use crate::Word;

/// A letter as a small number, the same for equal graphemes.
pub(crate) type Letter = u32;

/// The answers of these words, as [`Letter`]s.
pub(crate) fn letters_of(words: &[&Word]) -> Vec<Vec<Letter>> {
    number_letters(words.iter().map(|word| word.letters()))
}

/// Gives each different letter a number, from 0 in order of first appearance: CAT and TOP become
/// `[0, 1, 2]` and `[2, 3, 4]`.
pub(crate) fn number_letters<L: Eq + Hash>(
    words: impl Iterator<Item = impl IntoIterator<Item = L>>,
) -> Vec<Vec<Letter>> {
    let mut alphabet = HashMap::new();
    let mut number = |letter| {
        let next = alphabet.len() as Letter;
        *alphabet.entry(letter).or_insert(next)
    };
    words.map(|word| word.into_iter().map(&mut number).collect()).collect()
}

/// What to lay out.
pub(crate) struct Task {
    /// There is at least one, and each is short enough for the board.
    pub(crate) words: Vec<Vec<Letter>>,
    /// For each word, whether it must be in.
    pub(crate) kept: Vec<bool>,
    /// The board, unless that is ours to choose.
    pub(crate) size: Option<Size>,
    /// A multiple of the usual amount of work.
    pub(crate) effort: f64,
}

/// Is told how far on the work is, from 0 to 1, and may stop it.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(f64) -> ControlFlow<()>;

/// Where one word lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    /// An index into the task's words.
    pub(crate) word: usize,
    pub(crate) start: Coord,
    pub(crate) direction: Direction,
}

impl Placement {
    /// The square of the letter at this index.
    pub(crate) fn square(self, index: usize) -> Coord {
        self.start.forward(self.direction, index)
    }
}

/// A board, and where words lie on it.
pub(crate) struct Arrangement {
    pub(crate) size: Size,
    pub(crate) placements: Vec<Placement>,
}

impl Arrangement {
    /// Writes the placed words into a grid, each with its clue.
    pub(crate) fn to_puzzle(&self, words: &[&Word]) -> Puzzle {
        let mut squares = Grid::filled(self.size, Square::BLOCK);
        let mut clues = HashMap::new();
        for place in &self.placements {
            let word = words[place.word];
            for (index, letter) in word.letters().enumerate() {
                squares[place.square(index)] = Square::new(letter).expect("a word holds only letters");
            }
            clues.insert((place.start, place.direction), word.clue());
        }
        Puzzle::new(squares).with_clues(|entry| clues[&(entry.start(), entry.id().direction())].clone())
    }
}
