//! What the player of a game may know. Screens, hints and bots read nothing else.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::classic::{self, Dialect, Margins};
use crate::rules::{Board, Par, RuleSet, RulesView, Verdict};
use crate::{Coord, Entry, EntryId, Game, Move, Puzzle, Rules, Shade, Size, text};

/// What the player sees in one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seen<'a> {
    /// Not uncovered yet, or in solve not written in yet.
    Covered,
    /// Chosen, and found to be empty.
    Miss,
    /// In solve, a block or a void.
    Block,
    /// A letter, whole if it is a rebus. In solve it is the solver's own.
    Letter(&'a str),
}

/// What the player of a game may know. Nothing here gives away a hidden letter.
///
/// ```
/// use crosshunt_core::{Coord, Game, Move, Puzzle, Rules, Seen, Size};
///
/// let puzzle = Puzzle::from_words(Size::new(3, 3)?, [("11", "CAT", "H"), ("13", "TOY", "V")])?;
/// let mut game = Game::new(puzzle, Rules::Hunt);
/// game.play(Move::dig(Coord::new(0, 0)))?;
///
/// let view = game.view();
/// assert_eq!(view.mask(), ["CAT", "...", "..."]);
/// assert_eq!(view.seen(Coord::new(1, 2)), Seen::Covered);
/// assert_eq!(view.hunt().unwrap().col_counts(), [0, 0, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) game: &'a Game,
}

impl<'a> View<'a> {
    fn puzzle(self) -> &'a Puzzle {
        self.game.puzzle()
    }

    fn rule_set(self) -> &'a dyn RuleSet {
        self.game.state.rule_set()
    }

    fn board(self) -> &'a dyn Board {
        self.rule_set().board()
    }

    /// The rule set.
    pub fn rules(self) -> Rules {
        self.game.rules()
    }

    /// The puzzle's title, or an empty string.
    pub fn title(self) -> &'a str {
        self.puzzle().title()
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        self.puzzle().size()
    }

    /// Whether column 0 is drawn on the right.
    pub fn is_right_to_left(self) -> bool {
        self.puzzle().is_right_to_left()
    }

    /// Whether any square holds more than one letter.
    pub fn has_rebus(self) -> bool {
        self.puzzle().squares().iter().any(|(_, square)| square.is_rebus())
    }

    /// What shows in a square.
    pub fn seen(self, at: Coord) -> Seen<'a> {
        self.board().seen(self.puzzle(), at)
    }

    /// The letters that the last move uncovered.
    pub fn just_uncovered(self) -> &'a [Coord] {
        self.board().just_uncovered()
    }

    /// The words whose last hidden letters the last move uncovered.
    pub fn just_found(self) -> Vec<String> {
        let is_found = |entry: &&Entry| {
            entry.squares().any(|at| self.just_uncovered().contains(&at))
                && entry.squares().all(|at| self.seen(at) != Seen::Covered)
        };
        self.puzzle().entries().iter().filter(is_found).map(|entry| self.puzzle().answer(entry)).collect()
    }

    /// The rows of the frame, one grapheme a square.
    pub fn mask(self) -> Vec<String> {
        let mut rows = vec![String::new(); self.size().rows()];
        for (row, text) in rows.iter_mut().enumerate() {
            self.board().write_row(self.puzzle(), row, text);
        }
        rows
    }

    /// The classic frame under a title of the caller's.
    pub fn frame(self, title: &str) -> String {
        self.frame_with_margins(title, &Margins::default())
    }

    /// The frame exactly as a published form prints it.
    pub fn published_frame(self, dialect: Dialect, player: &str) -> String {
        self.framed(&dialect.title(player), &Margins::default(), dialect.no_move_yet())
    }

    fn framed(self, title: &str, margins: &Margins, no_move_yet: &str) -> String {
        let board = self.board();
        let write_row = |row, text: &mut String| board.write_row(self.puzzle(), row, text);
        let last_move = self.last_move().unwrap_or(no_move_yet);
        classic::frame_with_margins(title, self.size(), write_row, margins, self.score(), last_move)
    }

    /// Five points for each letter uncovered. In solve they are for each letter written, right or not,
    /// since anything else would tell which.
    pub fn score(self) -> usize {
        classic::points_for(self.board().scoring_letters())
    }

    /// The number of moves that count.
    pub fn moves(self) -> usize {
        self.rule_set().moves_that_count(self.game.moves().len())
    }

    /// The number of squares marked as misses.
    pub fn misses(self) -> usize {
        self.board().misses()
    }

    /// Whether every letter shows, or in solve is right.
    pub fn is_done(self) -> bool {
        self.board().is_done(self.puzzle())
    }

    /// What the last move did, as printable text.
    pub fn last_move(self) -> Option<&'a str> {
        self.game.last_message.as_deref()
    }

    /// Why a move can only be a mistake, for a screen to say before it costs anything.
    pub fn objection(self, chosen: &Move) -> Option<String> {
        self.rule_set()
            .objection(self.puzzle(), chosen)
            .map(|objection| text::printable(&objection).into_owned())
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl<'a> View<'a> {
    /// What this rule set shows beyond what they all do.
    pub fn by_rules(self) -> RulesView<'a> {
        self.rule_set().own_view(self.puzzle())
    }

    /// The colour behind a square, unless that would tell where a word is hidden.
    pub fn shade(self, at: Coord) -> Option<Shade> {
        let is_told = self.rules().takes_guesses() || matches!(self.seen(at), Seen::Letter(_));
        self.puzzle().squares()[at].shade().filter(|_| is_told)
    }

    /// Whether a solver has the whole answer that this entry is part of, and was not simply given it.
    pub fn has_solved(self, id: EntryId) -> bool {
        self.solve().is_some_and(|solve| solve.has_solved(self.puzzle(), id))
    }

    /// Whether a solver has a wrong letter in a square. It is for marking, and the solver must not be told.
    pub fn is_wrong(self, at: Coord) -> bool {
        self.solve().is_some_and(|solve| solve.is_wrong(self.puzzle(), at))
    }

    /// Typed text as a letter for each square.
    pub fn letters_for(self, typed: &str) -> Vec<String> {
        match self.solve() {
            Some(solve) => solve.letters_for(typed),
            None => self.puzzle().signs().letters_to_type(typed),
        }
    }

    /// The [frame](Self::frame), with text beside and below the grid.
    pub fn frame_with_margins(self, title: &str, margins: &Margins) -> String {
        self.framed(title, margins, Dialect::Python.no_move_yet())
    }

    /// How many words are still hidden. A letter that is in no word counts as one.
    pub fn words_left(self) -> usize {
        let (puzzle, is_covered) = (self.puzzle(), |at| self.seen(at) == Seen::Covered);
        let lone_letters = self.size().coords().filter(|&at| puzzle.is_lone_letter(at) && is_covered(at));
        puzzle.entries().iter().filter(|entry| entry.squares().any(is_covered)).count() + lone_letters.count()
    }

    /// The moves to aim for, if the rules [have a par](Rules::has_par).
    pub fn par(self) -> Option<Par> {
        self.rule_set().par(self.puzzle())
    }

    /// What the game is judged by when it ends.
    pub fn verdict(self) -> Verdict {
        self.rule_set().verdict(self)
    }

    /// The keys that this rule set adds to a game's JSON. Those that never change come only `in_full`.
    pub fn own_json(self, in_full: bool) -> impl Serialize + 'a {
        OwnJson { view: self, in_full }
    }
}

struct OwnJson<'a> {
    view: View<'a>,
    in_full: bool,
}

impl Serialize for OwnJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.view.game.state.serialize_own_json(self.view.puzzle(), self.in_full, serializer)
    }
}

/// It leaves out the answers, as a derived one would not.
impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View")
            .field("rules", &self.rules())
            .field("mask", &self.mask())
            .finish_non_exhaustive()
    }
}
