//! Hunt: the classic uncovering as a game of skill, with counts at the edges, clues and a par.

mod bot;
mod naming;

use std::fmt;

use serde::Serialize;

use super::mask::Mask;
use super::{Board, LayoutKind, Par, Profile, RuleSet, Rules, RulesView};
use crate::moves::{DIG, HINT, NAME};
use crate::outcome::Reply;
use crate::typing::COORDINATE;
use crate::{
    Coord, Direction, Effect, Entry, Grid, Guess, Move, MoveError, Puzzle, Seen, Size, View, sorting,
};

pub(super) const PROFILE: Profile = Profile {
    name: "hunt",
    summary: &[
        "The numbers at the edges count the letters still hidden in each row and column.",
        "Digging a square costs one move, and uncovers the words through it.",
        "Words that cross those show their clues: name them for free, and finish within par.",
    ],
    verbs: &[DIG, NAME, HINT],
    shorthand: COORDINATE,
    prepare: |puzzle| Ok(puzzle.clone()),
    plays_on_when_done: false,
    may_undo: false,
    has_par: true,
    is_timed: false,
    takes_guesses: false,
    digs_are_helps: false,
    layout: LayoutKind::Islands,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hunt {
    mask: Mask,
    /// The squares that have been dug. Digging one again is free.
    dug: Grid<bool>,
    /// In capitals, and without punctuation.
    wrong_names: Vec<String>,
    costly_moves: usize,
    par: usize,
    hint: Option<Coord>,
}

impl Hunt {
    fn dig(&mut self, puzzle: &Puzzle, coord: &str) -> Reply {
        match puzzle.size().coord(coord) {
            Some(at) => self.dig_at(puzzle, at),
            // It is answered as in the classic game, but here it is free.
            None => Reply::new(Effect::Ignored, None, self.mask.dig(puzzle, coord).message),
        }
    }

    fn dig_at(&mut self, puzzle: &Puzzle, at: Coord) -> Reply {
        if self.dug[at] {
            self.mask.uncover_nothing();
            return Reply::new(Effect::Ignored, Some(at), format!("{} was ALREADY CHOSEN", at.bracketed()));
        }
        self.dug[at] = true;
        self.costly_moves += 1;
        self.hint = None;
        self.mask.dig_at(puzzle, at)
    }

    fn hint(&mut self, puzzle: &Puzzle) -> Result<Reply, MoveError> {
        let at = bot::choose(HuntView { hunt: self, puzzle }).ok_or_else(MoveError::game_over)?;
        self.costly_moves += 1;
        self.hint = Some(at);
        self.mask.uncover_nothing();
        Ok(Reply::new(Effect::Hinted, Some(at), format!("HINT: dig at {}", at.bracketed())))
    }

    /// The hidden words that cross a showing one.
    fn words_with_clues<'a>(&self, puzzle: &'a Puzzle) -> impl Iterator<Item = &'a Entry> {
        let crosses_a_showing_word = |entry: &Entry| {
            let crossways = entry.id().direction().other();
            let showing = entry.squares().filter(|&at| self.mask.is_showing(at));
            let mut crossing = showing.filter_map(|at| puzzle.entry_through(at, crossways));
            crossing.any(|other| !self.mask.hides(other))
        };
        puzzle.entries().iter().filter(move |entry| self.mask.hides(entry) && crosses_a_showing_word(entry))
    }
}

impl RuleSet for Hunt {
    /// Lets the bot play the puzzle through, to set par.
    fn start(puzzle: &Puzzle, _: Option<&Grid<Guess>>) -> Self {
        let dug = Grid::filled(puzzle.size(), false);
        let opening = Self {
            mask: Mask::new(puzzle),
            dug,
            wrong_names: Vec::new(),
            costly_moves: 0,
            par: 0,
            hint: None,
        };
        let mut bots_game = opening.clone();
        while let Some(at) = bot::choose(HuntView { hunt: &bots_game, puzzle }) {
            bots_game.dig_at(puzzle, at);
        }
        Self { par: bots_game.costly_moves, ..opening }
    }

    fn own_view<'a>(&'a self, puzzle: &'a Puzzle) -> RulesView<'a> {
        RulesView::Hunt(HuntView { hunt: self, puzzle })
    }

    fn own_json(&self, puzzle: &Puzzle, _: bool) -> impl Serialize {
        let view = HuntView { hunt: self, puzzle };
        let clue = |clue: HuntClue| ClueJson { clue: clue.text.to_owned(), length: clue.length };
        HuntJson {
            par: view.par(),
            row_counts: view.row_counts(),
            col_counts: view.col_counts(),
            lengths: view.lengths(),
            clues: view.clues().into_iter().map(clue).collect(),
            hint: view.hint().map(|at| at.to_string()),
        }
    }

    fn as_meant(&self, puzzle: &Puzzle, chosen: &Move) -> Option<Move> {
        let Move::Name(word) = chosen else { return None };
        self.name_as_meant(puzzle, word)
    }

    fn objection(&self, puzzle: &Puzzle, chosen: &Move) -> Option<String> {
        match chosen {
            Move::Name(word) => self.objection_to_name(puzzle, word),
            Move::Hint => self.hint.map(|at| format!("the hint is still to dig at {at}")),
            _ => None,
        }
    }

    fn play(&mut self, puzzle: &Puzzle, chosen: &Move) -> Result<Reply, MoveError> {
        match chosen {
            Move::Dig(coord) => Ok(self.dig(puzzle, coord)),
            Move::Name(word) => self.name(puzzle, word),
            Move::Hint => self.hint(puzzle),
            _ => Err(MoveError::not_in(Rules::Hunt)),
        }
    }

    fn board(&self) -> &dyn Board {
        &self.mask
    }

    fn moves_that_count(&self, _: usize) -> usize {
        self.costly_moves
    }

    fn par(&self, puzzle: &Puzzle) -> Option<Par> {
        Some(Par { moves: self.par, perfect: count_islands(puzzle) })
    }
}

/// The number of separate groups of crossing words that start with something to uncover.
fn count_islands(puzzle: &Puzzle) -> usize {
    let mut is_reached = Grid::filled(puzzle.size(), false);
    let mut islands = 0;
    for (start, square) in puzzle.squares().iter() {
        if !square.is_letter() || square.is_given() || is_reached[start] {
            continue;
        }
        islands += 1;
        let mut frontier = vec![start];
        while let Some(at) = frontier.pop() {
            let words =
                Direction::BOTH.into_iter().filter_map(|direction| puzzle.entry_through(at, direction));
            for next in words.flat_map(Entry::squares) {
                if !is_reached[next] {
                    is_reached[next] = true;
                    frontier.push(next);
                }
            }
        }
    }
    islands
}

#[derive(Serialize)]
struct HuntJson {
    par: usize,
    row_counts: Vec<usize>,
    col_counts: Vec<usize>,
    lengths: Vec<usize>,
    clues: Vec<ClueJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
}

#[derive(Serialize)]
struct ClueJson {
    clue: String,
    length: usize,
}

impl<'a> View<'a> {
    /// The rest of what a hunt shows.
    pub fn hunt(self) -> Option<HuntView<'a>> {
        if let RulesView::Hunt(hunt) = self.by_rules() { Some(hunt) } else { None }
    }
}

/// What hunt tells its player, beyond the mask.
#[derive(Clone, Copy)]
pub struct HuntView<'a> {
    hunt: &'a Hunt,
    puzzle: &'a Puzzle,
}

/// A word that may be named. Its place is not told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HuntClue<'a> {
    length: usize,
    text: &'a str,
    marked: &'a str,
}

impl<'a> HuntClue<'a> {
    /// The number of squares.
    pub fn length(self) -> usize {
        self.length
    }

    /// The clue, which is empty if the word has none.
    pub fn text(self) -> &'a str {
        self.text
    }

    /// The clue and its length, with the marks of its [`italics`](crate::italics).
    #[doc(hidden)]
    pub fn marked_line(self) -> String {
        crate::text::clue_with_length(self.marked, self.length)
    }
}

impl<'a> HuntView<'a> {
    /// The moves that the bot needs, which never names a word.
    pub fn par(self) -> usize {
        self.hunt.par
    }

    /// The moves of a perfect game: one dig for each island.
    pub fn perfect(self) -> usize {
        count_islands(self.puzzle)
    }

    /// The letters still hidden in each row.
    pub fn row_counts(self) -> Vec<usize> {
        self.hunt.mask.row_counts(self.puzzle)
    }

    /// The letters still hidden in each column.
    pub fn col_counts(self) -> Vec<usize> {
        self.hunt.mask.col_counts(self.puzzle)
    }

    /// The lengths of the hidden words, from the shortest.
    pub fn lengths(self) -> Vec<usize> {
        let hidden = self.puzzle.entries().iter().filter(|entry| self.hunt.mask.hides(entry));
        let mut lengths: Vec<_> = hidden.map(|entry| entry.length()).collect();
        sorting::sort_by_key(&mut lengths, |&length| length);
        lengths
    }

    /// The words that may be named. They are sorted by length and clue, so the order tells no place.
    pub fn clues(self) -> Vec<HuntClue<'a>> {
        let clue = |entry: &'a Entry| HuntClue {
            length: entry.length(),
            text: entry.clue().text(),
            marked: entry.clue().marked_text(),
        };
        let mut clues: Vec<_> = self.hunt.words_with_clues(self.puzzle).map(clue).collect();
        sorting::sort_by_key(&mut clues, |clue| (clue.length, clue.text));
        clues
    }

    /// The square that a hint has shown, until the board changes.
    pub fn hint(self) -> Option<Coord> {
        self.hunt.hint
    }

    fn size(self) -> Size {
        self.puzzle.size()
    }

    fn seen(self, at: Coord) -> Seen<'a> {
        self.hunt.mask.seen(self.puzzle, at)
    }

    fn was_dug(self, at: Coord) -> bool {
        self.hunt.dug[at]
    }
}

/// It leaves out the answers, as a derived one would not.
impl fmt::Debug for HuntView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HuntView")
            .field("par", &self.par())
            .field("lengths", &self.lengths())
            .finish_non_exhaustive()
    }
}
