//! What the ways of laying out (the search, pieces and islands) are given and give back.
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

/// The area of a shape that should be roughly square. It counts as at least four fifths as wide as it is long,
/// so 20x10 counts as 20x16.
pub(crate) fn area_as_square(rows: usize, cols: usize) -> usize {
    let (short, long) = (rows.min(cols), rows.max(cols));
    long * short.max((4 * long).div_ceil(5))
}

/// A board, and where words lie on it.
pub(crate) struct Arrangement {
    pub(crate) size: Size,
    pub(crate) placements: Vec<Placement>,
}

impl Arrangement {
    /// These words, moved to the top left corner of a board that just holds them.
    pub(crate) fn cropped(words: &[Vec<Letter>], mut placements: Vec<Placement>) -> Self {
        let (mut top, mut left) = (usize::MAX, usize::MAX);
        let (mut bottom, mut right) = (0, 0);
        for place in &placements {
            let end = place.square(words[place.word].len() - 1);
            top = top.min(place.start.row());
            left = left.min(place.start.col());
            bottom = bottom.max(end.row());
            right = right.max(end.col());
        }
        for place in &mut placements {
            place.start = Coord::new(place.start.row() - top, place.start.col() - left);
        }
        let size = Size::new(bottom - top + 1, right - left + 1).expect("a layout stays inside its board");
        Self { size, placements }
    }

    /// With rows for columns, and across for down.
    pub(crate) fn transposed(&self) -> Self {
        let transposed = |place: &Placement| Placement {
            word: place.word,
            start: Coord::new(place.start.col(), place.start.row()),
            direction: place.direction.other(),
        };
        let size = Size::new(self.size.cols(), self.size.rows()).expect("both sides have the same limit");
        Self { size, placements: self.placements.iter().map(transposed).collect() }
    }

    /// Where the shape is ours to choose, a wide one leaves more of a page for the clues.
    pub(crate) fn wide_if_free(self, task: &Task) -> Self {
        if task.size.is_none() && self.size.rows() > self.size.cols() { self.transposed() } else { self }
    }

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
