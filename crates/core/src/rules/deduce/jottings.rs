//! A player's own thinking in deduce: words in pencil, marks on squares, and answers beside clues.
//! None of it is ever checked against the answers.

use super::{Placement, SquareMark};
use crate::{Coord, Grid, MoveError, Size, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Jottings {
    pub(super) words: Vec<Placement>,
    pub(super) marks: Grid<Option<SquareMark>>,
    /// Each with the number of its clue.
    notes: Vec<(usize, String)>,
    pub(super) greys_excluded: bool,
}

impl Jottings {
    pub(super) fn new(size: Size) -> Self {
        Self { words: Vec::new(), marks: Grid::filled(size, None), notes: Vec::new(), greys_excluded: true }
    }

    /// Adds a word. It takes the place of the same word elsewhere, and of any that it lies over.
    pub(super) fn pencil(&mut self, placement: &Placement) -> Result<(), MoveError> {
        let spot = placement.spot();
        let is_replaced = |other: &Placement| {
            let lies_over = other.spot().line() == spot.line() && other.spot().mask() & spot.mask() != 0;
            lies_over || other.word() == placement.word()
        };
        for other in self.words.iter().filter(|other| !is_replaced(other)) {
            let differs = |&(at, letter): &(Coord, &str)| {
                other.squares().any(|(there, theirs)| {
                    there == at && text::comparable(theirs) != text::comparable(letter)
                })
            };
            if let Some((at, _)) = placement.squares().find(differs) {
                let (word, other) = (placement.word(), other.word());
                return Err(MoveError::new(format_args!(
                    "{word} does not fit the pencilled {other} at {at}"
                )));
            }
        }
        self.words.retain(|other| !is_replaced(other));
        self.words.push(placement.clone());
        Ok(())
    }

    pub(super) fn erase(&mut self, at: Coord) -> Result<(), MoveError> {
        if self.marks.get(at).is_none_or(Option::is_none) && self.letter_at(at).is_none() {
            return Err(MoveError::new(format_args!("there is nothing to erase at {at}")));
        }
        self.marks[at] = None;
        self.words.retain(|word| !word.spot().covers(at));
        Ok(())
    }

    /// An empty word takes the note out.
    pub(super) fn note(&mut self, number: usize, word: String) {
        self.notes.retain(|(other, _)| *other != number);
        if !word.is_empty() {
            self.notes.push((number, word));
        }
    }

    pub(super) fn note_of(&self, number: usize) -> Option<&String> {
        self.notes.iter().find_map(|(other, word)| (*other == number).then_some(word))
    }

    pub(super) fn letter_at(&self, at: Coord) -> Option<&str> {
        self.words
            .iter()
            .flat_map(Placement::squares)
            .find(|&(there, _)| there == at)
            .map(|(_, letter)| letter)
    }
}
