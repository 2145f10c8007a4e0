//! What deduce tells its player beyond the mask, as values and as JSON.

use std::fmt;

use serde::Serialize;

use super::{Deduce, DeduceHint, Misfit, Placement, SquareMark, problem};
use crate::rules::{Board, RulesView};
use crate::{Clue, Coord, Entry, Grid, Puzzle, Seen, View, italics, text, word_bank};

impl<'a> View<'a> {
    /// The rest of what a game of deduce shows.
    pub fn deduce(self) -> Option<DeduceView<'a>> {
        if let RulesView::Deduce(deduce) = self.by_rules() { Some(deduce) } else { None }
    }
}

/// What deduce tells its player, beyond the mask.
///
/// ```
/// use crosshunt_core::{Clue, Game, Move, Puzzle, Rules, Size};
///
/// let puzzle = Puzzle::from_words(Size::new(3, 4)?, [("11", "CAT", "H"), ("13", "TOY", "V")])?;
/// let mut game = Game::new(puzzle.with_clues(|_| Clue::new("A clue")), Rules::Deduce);
/// game.play(Move::parse("place 11 A cat").unwrap())?;
///
/// let deduce = game.view().deduce().unwrap();
/// assert_eq!((deduce.row_counts(), deduce.col_counts()), (vec![0, 1, 1], vec![0, 0, 2, 0]));
/// assert_eq!((deduce.clues().len(), deduce.slips()), (1, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct DeduceView<'a> {
    pub(super) deduce: &'a Deduce,
    pub(super) puzzle: &'a Puzzle,
}

/// A hidden word of deduce. Its place is not told.
// It is written as it stands in a game's JSON, whose keys scripts rely on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct DeduceClue {
    #[serde(rename = "clue")]
    text: String,
    length: usize,
    number: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    enumeration: Option<String>,
    #[serde(skip)]
    marked_line: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

impl DeduceClue {
    /// What hints and notes call the word. It stays the same through the game, and tells no place.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The number of squares.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The clue. A word that has none is given outright, unless its author left it unclued on purpose.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The clue as it is displayed, with the marks of its [`italics`].
    #[doc(hidden)]
    pub fn marked_line(&self) -> &str {
        &self.marked_line
    }

    /// The answer that the player has noted beside it.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }
}

/// The clue with its length or its enumeration: `Cold treat (3,5)`.
impl fmt::Display for DeduceClue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&italics::removed(&self.marked_line))
    }
}

impl<'a> DeduceView<'a> {
    /// The letters still hidden in each row.
    pub fn row_counts(self) -> Vec<usize> {
        self.deduce.mask.row_counts(self.puzzle)
    }

    /// The letters still hidden in each column.
    pub fn col_counts(self) -> Vec<usize> {
        self.deduce.mask.col_counts(self.puzzle)
    }

    /// The hidden words, from the shortest.
    pub fn clues(self) -> Vec<DeduceClue> {
        let clue = |(number, entry): (usize, &Entry)| {
            let clue = match entry.clue() {
                none if none.text().is_empty() && !word_bank::is_secret(self.puzzle, entry) => {
                    &Clue::new(&self.puzzle.answer(entry))
                        .with_enumeration(none.enumeration().unwrap_or_default())
                }
                clue => clue,
            };
            DeduceClue {
                number,
                length: entry.length(),
                text: clue.text().to_owned(),
                enumeration: clue.enumeration().map(str::to_owned),
                marked_line: match clue.enumeration() {
                    Some(_) => clue.marked_with_enumeration(),
                    None => text::clue_with_length(clue.marked_text(), entry.length()),
                },
                note: self.deduce.jottings.note_of(number).cloned(),
            }
        };
        self.deduce.hidden(self.puzzle).map(clue).collect()
    }

    /// The number of words that were placed wrongly.
    pub fn slips(self) -> usize {
        self.deduce.slips.len()
    }

    /// The number of hints and digs.
    pub fn helps(self) -> usize {
        self.deduce.helps
    }

    /// Whether no word lies alongside another. That holds on our boards, but not in a newspaper's grid.
    pub fn words_only_cross(self) -> bool {
        problem::words_only_cross(self.puzzle)
    }

    /// The words in pencil.
    pub fn pencilled(self) -> &'a [Placement] {
        &self.deduce.jottings.words
    }

    /// The letter in pencil on a square.
    pub fn pencil_at(self, at: Coord) -> Option<&'a str> {
        self.deduce.jottings.letter_at(at)
    }

    /// What the player has marked a square as, or else what a hint has shown it to be.
    pub fn mark_at(self, at: Coord) -> Option<SquareMark> {
        self.deduce.jottings.marks.get(at)?.or(self.deduce.hinted_marks[at])
    }

    /// The covered squares that the rules exclude, unless the player has turned that off: those on a
    /// line with no letters left, at the end of a word, or in the corner of a crossing.
    pub fn greyed(self) -> Grid<bool> {
        let known = self.deduce.problem(self.puzzle).known;
        Grid::from_fn(self.puzzle.size(), |at| {
            self.greys_excluded() && self.is_covered(at) && !known.is_open(at)
        })
    }

    fn is_covered(self, at: Coord) -> bool {
        self.deduce.mask.seen(self.puzzle, at) == Seen::Covered
    }

    pub(super) fn to_json(self) -> DeduceJson {
        let names = |squares: &mut dyn Iterator<Item = Coord>| squares.map(|at| at.to_string()).collect();
        let marked =
            |mark| names(&mut self.puzzle.size().coords().filter(|&at| self.mark_at(at) == Some(mark)));
        let hint = |hint: &DeduceHint| HintJson {
            look: hint.look.clone(),
            why: hint.why.clone(),
            squares: names(&mut hint.squares.iter().copied()),
            place: hint.place.map(|(number, start, direction)| PlaceJson {
                number,
                square: start.to_string(),
                direction: direction.initial(),
            }),
        };
        let greyed = self.greyed();
        let [rows_after_pencil, cols_after_pencil] = self.counts_after_pencil(None);
        DeduceJson {
            slips: self.slips(),
            helps: self.helps(),
            row_counts: self.row_counts(),
            col_counts: self.col_counts(),
            clues: self.clues(),
            words_only_cross: self.words_only_cross(),
            greyed: names(&mut self.puzzle.size().coords().filter(|&at| greyed[at])),
            pencilled: self.pencilled().iter().map(Placement::to_string).collect(),
            marked_empty: marked(SquareMark::Empty),
            marked_full: marked(SquareMark::Full),
            rows_after_pencil,
            cols_after_pencil,
            hint: self.hint().map(hint),
        }
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl<'a> DeduceView<'a> {
    /// The last hint, until the board changes.
    pub fn hint(self) -> Option<&'a DeduceHint> {
        self.deduce.hint.as_ref()
    }

    /// A word as it would lie on this board's squares.
    pub fn laid(self, placement: &Placement) -> Placement {
        placement.on(self.puzzle)
    }

    /// Why a word plainly cannot lie there, if it cannot. To place or pencil it would be refused.
    pub fn misfit(self, placement: &Placement) -> Option<Misfit> {
        self.deduce.misfit(self.puzzle, placement)
    }

    /// Whether the player wants excluded squares greyed.
    pub fn greys_excluded(self) -> bool {
        self.deduce.jottings.greys_excluded
    }

    /// The words in pencil, but for the one that has been picked up.
    pub fn pencilled_beside(self, in_hand: Option<&Placement>) -> impl Iterator<Item = &'a Placement> {
        let held = in_hand.map(Placement::word);
        self.pencilled().iter().filter(move |word| Some(word.word()) != held)
    }

    /// The row counts and the column counts, less the squares that are pencilled in, marked as full, or
    /// under the word in hand. They go below 0 where the player has supposed too much.
    pub fn counts_after_pencil(self, in_hand: Option<&Placement>) -> [Vec<isize>; 2] {
        let words = self.pencilled_beside(in_hand).chain(in_hand);
        let supposed: Vec<Coord> = words.flat_map(Placement::squares).map(|(at, _)| at).collect();
        let signed = |counts: Vec<usize>| counts.into_iter().map(usize::cast_signed).collect::<Vec<_>>();
        let (mut rows, mut cols) = (signed(self.row_counts()), signed(self.col_counts()));
        for at in self.puzzle.size().coords().filter(|&at| self.is_covered(at)) {
            if supposed.contains(&at) || self.mark_at(at) == Some(SquareMark::Full) {
                rows[at.row()] -= 1;
                cols[at.col()] -= 1;
            }
        }
        [rows, cols]
    }
}

/// It leaves out the answers, as a derived one would not.
impl fmt::Debug for DeduceView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DeduceView")
            .field("slips", &self.slips())
            .field("helps", &self.helps())
            .finish_non_exhaustive()
    }
}

#[derive(Serialize)]
pub(super) struct DeduceJson {
    slips: usize,
    helps: usize,
    row_counts: Vec<usize>,
    col_counts: Vec<usize>,
    clues: Vec<DeduceClue>,
    words_only_cross: bool,
    greyed: Vec<String>,
    pencilled: Vec<String>,
    marked_empty: Vec<String>,
    marked_full: Vec<String>,
    rows_after_pencil: Vec<isize>,
    cols_after_pencil: Vec<isize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<HintJson>,
}

#[derive(Serialize)]
struct HintJson {
    look: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
    squares: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<PlaceJson>,
}

#[derive(Serialize)]
struct PlaceJson {
    number: usize,
    square: String,
    direction: char,
}
