use std::collections::HashMap;

use crosshunt_core::{Coord, Direction};

/// A letter as the searches see it: a small number, the same for equal graphemes.
pub(crate) type Letter = u32;

/// Spells words with [`Letter`]s numbered from 0 in order of first appearance.
pub(crate) fn spell<'a, W: Iterator<Item = &'a str>>(words: impl Iterator<Item = W>) -> Vec<Vec<Letter>> {
    let mut alphabet = HashMap::new();
    let mut number = |grapheme| {
        let next = alphabet.len() as Letter;
        *alphabet.entry(grapheme).or_insert(next)
    };
    words.map(|word| word.map(&mut number).collect()).collect()
}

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
