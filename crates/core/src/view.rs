use std::fmt;

use crate::classic::{self, Dialect, EMPTY, POINTS_PER_LETTER};
use crate::game::State;
use crate::hunt::Hunt;
use crate::uncovering::Uncovering;
use crate::{Coord, Game, HuntView, Rules, Seen, Size, SolveView, text};

/// How a block looks in a frame. Only the solve rules show them.
const BLOCK: char = '#';

/// What the player of a game may know. Nothing here gives away a hidden letter.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
}

impl<'a> View<'a> {
    pub(crate) fn new(game: &'a Game) -> Self {
        Self { game }
    }

    /// The rule set.
    pub fn rules(self) -> Rules {
        self.game.rules()
    }

    /// The puzzle's title, or an empty string.
    pub fn title(self) -> &'a str {
        self.game.puzzle().title()
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        self.game.puzzle().size()
    }

    /// Whether any square holds more than one letter.
    pub fn has_rebus(self) -> bool {
        self.game.puzzle().squares().iter().any(|(_, square)| square.is_rebus())
    }

    /// The rest of what a hunt shows.
    pub fn hunt(self) -> Option<HuntView<'a>> {
        match &self.game.state {
            State::Hunt(hunt) => Some(HuntView::new(hunt, self.game.puzzle())),
            _ => None,
        }
    }

    /// The rest of what a solve shows.
    pub fn solve(self) -> Option<SolveView<'a>> {
        match &self.game.state {
            State::Solve(solve) => Some(SolveView::new(solve)),
            _ => None,
        }
    }

    fn uncovering(self) -> Option<&'a Uncovering> {
        match &self.game.state {
            State::Classic(board) | State::Hunt(Hunt { board, .. }) => Some(board),
            State::Solve(_) => None,
        }
    }

    /// What shows in a square.
    pub fn seen(self, at: Coord) -> Seen<'a> {
        let puzzle = self.game.puzzle();
        match &self.game.state {
            State::Classic(board) | State::Hunt(Hunt { board, .. }) => board.seen(puzzle, at),
            State::Solve(solve) => solve.seen(at),
        }
    }

    /// The letters that the last move uncovered.
    pub fn just_uncovered(self) -> &'a [Coord] {
        self.uncovering().map_or(&[], |board| &board.fresh)
    }

    /// The rows of the frame, one grapheme a square.
    pub fn mask(self) -> Vec<String> {
        let mut rows = vec![String::new(); self.size().rows()];
        for (row, text) in rows.iter_mut().enumerate() {
            self.write_row(row, text);
        }
        rows
    }

    /// The classic frame under a title of the caller's.
    pub fn frame(self, title: &str) -> String {
        self.framed(title, Dialect::Python.no_move_yet())
    }

    /// The frame exactly as a published form prints it.
    pub fn published_frame(self, dialect: Dialect, player: &str) -> String {
        self.framed(&dialect.title(player), dialect.no_move_yet())
    }

    fn framed(self, title: &str, no_move_yet: &str) -> String {
        let last_move = self.last_move().unwrap_or(no_move_yet);
        classic::frame(title, self.size(), |row, text| self.write_row(row, text), self.score(), last_move)
    }

    fn write_row(self, row: usize, text: &mut String) {
        if let Some(board) = self.uncovering() {
            return board.write_row(self.game.puzzle(), row, text);
        }
        for col in 0..self.size().cols() {
            match self.seen(Coord::new(row, col)) {
                Seen::Letter(guess) => text.extend(text::graphemes(guess).next()),
                Seen::Block => text.push(BLOCK),
                Seen::Covered | Seen::Miss => text.push(EMPTY),
            }
        }
    }

    /// Five points for each letter uncovered. In solve they are for each letter written, right or not,
    /// since anything else would tell which.
    pub fn score(self) -> usize {
        match &self.game.state {
            State::Solve(solve) => POINTS_PER_LETTER * solve.own_letters(),
            State::Classic(board) | State::Hunt(Hunt { board, .. }) => board.score,
        }
    }

    /// The number of moves that count.
    pub fn moves(self) -> usize {
        match &self.game.state {
            State::Hunt(hunt) => hunt.cost,
            State::Classic(_) | State::Solve(_) => self.game.moves().len(),
        }
    }

    /// The number of squares marked as misses.
    pub fn misses(self) -> usize {
        self.uncovering().map_or(0, |board| board.misses)
    }

    /// Whether every letter shows, or in solve is right.
    pub fn is_done(self) -> bool {
        match &self.game.state {
            State::Solve(solve) => solve.is_done(self.game.puzzle()),
            State::Classic(board) | State::Hunt(Hunt { board, .. }) => board.hidden_letters == 0,
        }
    }

    /// What the last move did, as printable text.
    pub fn last_move(self) -> Option<&'a str> {
        self.game.last_move.as_deref()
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
