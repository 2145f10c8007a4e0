//! What a maker gives back: a puzzle, and each word that was left out with the reason why.

use std::collections::{HashMap, HashSet};
use std::fmt;

use crosshunt_core::{Coord, Direction, Entry, Puzzle, Signs, Size};

use crate::{Word, WordList};

/// With letters on this share of its squares, it is the size of a board that keeps words out.
const CROWDED_PERCENT: usize = 35;

/// A puzzle made from a word list, and the words that are not in it.
///
/// ```
/// use crosshunt_maker::{ListReader, Maker, Reason};
///
/// let list = ListReader::new().read_text("cat, tar, fuzz")?;
/// let layout = Maker::new(1).make(&list)?;
///
/// assert_eq!(layout.puzzle().entries().len(), 2);
/// assert_eq!(layout.crossings(), 1);
///
/// let left_out = &layout.unplaced()[0];
/// assert_eq!(left_out.word().answer(), "FUZZ");
/// assert_eq!(left_out.reason(), Reason::SharesNoLetter);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    puzzle: Puzzle,
    unplaced: Vec<Unplaced>,
}

/// What a word needed to get into a layout.
#[derive(Clone, Copy)]
pub(crate) enum Need {
    Crossing,
    Room,
    ToBeChosen,
}

impl Layout {
    /// `tried` has every word of the puzzle, and `limit` is the largest board that was allowed.
    pub(crate) fn new(puzzle: Puzzle, tried: &[&Word], wanted: &[&Word], limit: Size, need: Need) -> Self {
        let puzzle = with_texts_of(tried.iter().copied(), &puzzle);
        let letters: Vec<&str> = puzzle.squares().iter().filter_map(|(_, square)| square.letter()).collect();
        let is_crowded = 100 * letters.len() >= CROWDED_PERCENT * limit.area();
        let letters: HashSet<&str> = letters.into_iter().collect();
        let reason_for = |word: &Word| {
            Reason::by_length(word, limit).unwrap_or_else(|| match need {
                Need::ToBeChosen => Reason::NotChosen,
                Need::Room => Reason::NoRoom,
                _ if !word.letters().any(|letter| letters.contains(letter)) => Reason::SharesNoLetter,
                _ if is_crowded || could_cross(word, &puzzle) => Reason::NoRoom,
                Need::Crossing => Reason::NoCrossing,
            })
        };
        let placed = placed_answers(&puzzle);
        let missing = wanted.iter().filter(|word| !placed.contains(word.answer()));
        let unplaced =
            missing.map(|&word| Unplaced { word: word.clone(), reason: reason_for(word) }).collect();
        Self { puzzle, unplaced }
    }

    /// The puzzle, with the list's title and clues.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The words that were left out, in the order of the list.
    pub fn unplaced(&self) -> &[Unplaced] {
        &self.unplaced
    }

    /// The number of squares that are in two words.
    pub fn crossings(&self) -> usize {
        crossings(&self.puzzle)
    }

    /// The list cut down to the words in this layout. All of those are wanted, even from a theme.
    pub(crate) fn placed_words_of(&self, list: &WordList) -> WordList {
        let placed = placed_answers(&self.puzzle);
        let mut list = list.clone();
        list.words.retain(|word| placed.contains(word.answer()));
        list.is_theme = false;
        list
    }
}

impl WordList {
    /// A puzzle of this list's words with the clues and the spellings that they now have, on the same grid.
    pub fn clued(&self, puzzle: &Puzzle) -> Puzzle {
        with_texts_of(self.words(), puzzle)
    }
}

fn with_texts_of<'a>(words: impl IntoIterator<Item = &'a Word>, puzzle: &Puzzle) -> Puzzle {
    let by_answer: HashMap<_, _> = words.into_iter().map(|word| (word.answer(), word)).collect();
    let word_of = |entry: &Entry| by_answer.get(puzzle.answer(entry).as_str());
    let signs = puzzle.signs();
    let clue_of = |entry: &Entry| match (word_of(entry), entry.clue().enumeration()) {
        (None, _) => entry.clue().clone(),
        // The list's lengths count no squares for signs.
        (Some(word), Some(lengths)) if signs == Signs::Apart => word.clue().clone().with_enumeration(lengths),
        // A lattice gives the length of a single word too.
        (Some(word), Some(length))
            if length == entry.length().to_string() && !word.clue().states_lengths() =>
        {
            word.clue().clone().with_enumeration(length)
        }
        (Some(word), _) => word.clue().clone(),
    };
    let spelling_of =
        |entry: &Entry| word_of(entry).map(|word| word.written()).or(entry.spelling()).map(str::to_owned);
    puzzle.clone().with_clues(clue_of).with_spellings(spelling_of)
}

pub(crate) fn crossings(puzzle: &Puzzle) -> usize {
    let letters_in_words: usize = puzzle.entries().iter().map(|entry| entry.length()).sum();
    let letters_in_grid = puzzle.squares().iter().filter(|(_, square)| square.is_letter()).count();
    letters_in_words - letters_in_grid
}

/// Whether a word could cross one of the puzzle's, were there no edge to the board.
fn could_cross(word: &Word, puzzle: &Puzzle) -> bool {
    let letters: Vec<&str> = word.letters().collect();
    let fits = |at: Coord, direction: Direction, index: usize| {
        let step = |from: Option<Coord>, way, steps: isize| match usize::try_from(steps) {
            Ok(steps) => Some(from?.forward(way, steps)),
            Err(_) => from?.back(way, steps.unsigned_abs()),
        };
        let letter_at = |along: isize, aside: isize| {
            puzzle.letter(step(step(Some(at), direction, along - index as isize), direction.other(), aside)?)
        };
        let holds = |(along, &letter): (isize, &&str)| match letter_at(along, 0) {
            Some(present) => present == letter && letter_at(along + 1, 0).is_none(),
            None => letter_at(along, -1).or(letter_at(along, 1)).is_none(),
        };
        (0..).zip(&letters).all(holds) && letter_at(-1, 0).or(letter_at(letters.len() as isize, 0)).is_none()
    };
    puzzle.size().coords().any(|at| {
        let mut shared = (0..letters.len()).filter(|&index| puzzle.letter(at) == Some(letters[index]));
        shared.any(|index| Direction::BOTH.into_iter().any(|direction| fits(at, direction, index)))
    })
}

fn placed_answers(puzzle: &Puzzle) -> HashSet<String> {
    puzzle.entries().iter().map(|entry| puzzle.answer(entry)).collect()
}

/// A word that is not in a layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unplaced {
    word: Word,
    reason: Reason,
}

impl Unplaced {
    /// The word.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// Why it was left out.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}

/// Why a word is not in a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It has only one letter.
    TooShort,
    /// It is longer than the board.
    TooLong,
    /// None of its letters is in the grid.
    SharesNoLetter,
    /// The board is too small or too full for it.
    NoRoom,
    /// Wherever it shares a letter, it would touch another word.
    NoCrossing,
    /// The list has more words than a board for deduce takes.
    NotChosen,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooShort => "too short",
            Self::TooLong => "too long",
            Self::SharesNoLetter => "shares no letter",
            Self::NoRoom => "no room",
            Self::NoCrossing => "nowhere to cross",
            Self::NotChosen => "not chosen",
        })
    }
}

impl Reason {
    /// Why a word's length alone keeps it off a board, if it does.
    pub(crate) fn by_length(word: &Word, limit: Size) -> Option<Self> {
        match word.length() {
            ..2 => Some(Self::TooShort),
            length if length > limit.rows().max(limit.cols()) => Some(Self::TooLong),
            _ => None,
        }
    }
}
