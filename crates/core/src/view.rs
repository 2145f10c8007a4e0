use crate::classic::{self, Dialect, EMPTY, MISS};
use crate::uncovering::Cover;
use crate::{Coord, Game, Size};

/// What the player of a game may know. Nothing here gives away a hidden letter.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
}

/// What the player sees in one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seen<'a> {
    /// Not uncovered yet.
    Covered,
    /// Chosen, and found to be empty.
    Miss,
    /// A letter, whole if it is a rebus.
    Letter(&'a str),
}

impl<'a> View<'a> {
    pub(crate) fn new(game: &'a Game) -> Self {
        Self { game }
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        self.game.puzzle().size()
    }

    /// What shows in a square.
    pub fn seen(self, at: Coord) -> Seen<'a> {
        match (self.game.state.mask.get(at), self.game.puzzle().letter(at)) {
            (Some(Cover::Showing), Some(letter)) => Seen::Letter(letter),
            (Some(Cover::Missed), _) => Seen::Miss,
            _ => Seen::Covered,
        }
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
        for (cover, square) in self.game.state.mask.row(row).iter().zip(self.game.puzzle().squares().row(row))
        {
            match cover {
                Cover::Covered => text.push(EMPTY),
                Cover::Missed => text.push(MISS),
                // Pushing characters is faster than copying so short a string.
                Cover::Showing => square.initial().unwrap_or_default().chars().for_each(|c| text.push(c)),
            }
        }
    }

    /// Five points for each letter uncovered.
    pub fn score(self) -> usize {
        self.game.state.score
    }

    /// The number of moves that count.
    pub fn moves(self) -> usize {
        self.game.moves().len()
    }

    /// The number of squares marked as misses.
    pub fn misses(self) -> usize {
        self.game.state.misses
    }

    /// Whether every letter shows.
    pub fn is_done(self) -> bool {
        self.game.state.hidden_letters == 0
    }

    /// What the last move did, as printable text.
    pub fn last_move(self) -> Option<&'a str> {
        self.game.last_move.as_deref()
    }
}
