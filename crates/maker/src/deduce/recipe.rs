//! What each level of deduce asks of a board.

use std::ops::RangeInclusive;

use crosshunt_core::{Puzzle, Reasoning, Size, Technique};

use crate::Word;

/// How hard a board of deduce is, from 1 to 5, by the hardest step that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The level with this number, if it is from 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        (1..=5).contains(&number).then_some(Self(number))
    }

    /// Easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).map_while(Self::new)
    }

    /// The level of a board with the words that it shows, unless the rest cannot be found by reasoning.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let hardest = Reasoning::of(puzzle, Technique::Trial)?.hardest();
        (1..).zip(LEVELS).find(|(_, recipe)| recipe.grade >= hardest).map(|(number, _)| Self(number))
    }

    /// From 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Whether it is 4 or 5, whose boards are made to defeat guessing.
    #[doc(hidden)]
    pub fn is_hard(self) -> bool {
        self.recipe().is_hard
    }

    pub(crate) fn recipe(self) -> Recipe {
        LEVELS[usize::from(self.0) - 1]
    }
}

/// Level 2.
impl Default for Level {
    fn default() -> Self {
        Self(2)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub(crate) size: Size,
    /// Whether the board may be larger, if the words need it.
    pub(crate) may_grow: bool,
    pub(crate) words: usize,
    /// How many of them show from the start.
    pub(super) showing: usize,
    /// The hardest step that it must need.
    pub(super) grade: Technique,
    /// Whether it must have a loop and flat counts, stick at the start and again midway, and make a guesser
    /// slip. Any other board opens with an easy step.
    pub(super) is_hard: bool,
}

const SMALL: Size = Size::square(10);
const MEDIUM: Size = Size::square(11);
const LARGE: Size = Size::square(12);

const EASIEST: Recipe =
    Recipe { size: SMALL, may_grow: false, words: 6, showing: 1, grade: Technique::OnePlace, is_hard: false };

pub(super) const LEVELS: [Recipe; 5] = [
    EASIEST,
    Recipe { words: 7, grade: Technique::OneWord, ..EASIEST },
    Recipe { words: 8, grade: Technique::OutOfReach, ..EASIEST },
    Recipe { size: MEDIUM, words: 9, grade: Technique::SplitCount, is_hard: true, ..EASIEST },
    Recipe { size: MEDIUM, words: 10, grade: Technique::Trial, is_hard: true, ..EASIEST },
];

/// Between levels 3 and 4.
pub(super) const THURSDAY: Recipe = Recipe { size: SMALL, words: 8, is_hard: false, ..LEVELS[3] };
/// Larger than any level, with the steps of Wednesday.
pub(super) const SUNDAY: Recipe = Recipe { size: LARGE, words: 10, showing: 2, ..LEVELS[2] };

impl Recipe {
    /// The most words of one board. A longer list is only a stock to choose from.
    pub(crate) const MOST_WORDS: usize = 24;
    /// About what a crossword needs when no word may lie alongside another.
    const SQUARES_PER_WORD: usize = 12;
    /// A word that is still left out with so many more rows and columns lacks a crossing, not room.
    const MOST_GROWTH: usize = 10;

    /// This recipe for as many of these words as one board can hold, on a larger board if they need it.
    pub(crate) fn for_words(self, words: &[&Word]) -> Self {
        let count = words.len().min(Self::MOST_WORDS);
        let longest = words.iter().map(|word| word.length()).filter(|&length| length <= Size::MAX_SIDE).max();
        let longest = longest.unwrap_or_default();
        if count <= self.words + 1 && longest <= self.size.rows() {
            return Self { may_grow: true, words: count, ..self };
        }
        let side_for_count = (count * Self::SQUARES_PER_WORD - 1).isqrt() + 1;
        let size = Size::square(side_for_count.max(longest).max(LARGE.rows()));
        let showing = if count > self.words + 1 { 2 } else { self.showing };
        Self { size, may_grow: true, words: count, showing, ..self }
    }

    /// The sides of the square boards to try when its own is too small.
    pub(super) fn larger_sides(&self) -> RangeInclusive<usize> {
        let most_growth = if self.may_grow { Self::MOST_GROWTH } else { 0 };
        self.size.rows() + 1..=Size::MAX_SIDE.min(self.size.rows() + most_growth)
    }

    /// Whether a search is likely to find a board that needs only its one or two words showing.
    pub(super) fn can_show_few(&self) -> bool {
        self.words * Self::SQUARES_PER_WORD <= LARGE.area()
    }
}
