//! What the two ways of laying out are given.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::ControlFlow;

use crosshunt_core::Size;

use crate::Word;

/// A letter as the searches see it: a small number, the same for equal graphemes.
pub(crate) type Letter = u32;

/// Spells words with [`Letter`]s numbered from 0 in order of first appearance.
pub(crate) fn spell(words: &[&Word]) -> Vec<Vec<Letter>> {
    renumber(words.iter().map(|word| word.letters()))
}

/// Gives each different letter of these words a number, from 0 in order of first appearance.
pub(crate) fn renumber<L: Eq + Hash>(
    words: impl Iterator<Item = impl IntoIterator<Item = L>>,
) -> Vec<Vec<Letter>> {
    let mut alphabet = HashMap::new();
    let mut number = |letter| {
        let next = alphabet.len() as Letter;
        *alphabet.entry(letter).or_insert(next)
    };
    words.map(|word| word.into_iter().map(&mut number).collect()).collect()
}

/// What to lay out. There is at least one word, and each is short enough for the board.
pub(crate) struct Task {
    pub(crate) words: Vec<Vec<Letter>>,
    /// For each word, whether it must be in.
    pub(crate) kept: Vec<bool>,
    pub(crate) size: Option<Size>,
    pub(crate) effort: f64,
}

/// Hears how far on a search is, from 0 to 1, and may stop it.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(f64) -> ControlFlow<()>;
