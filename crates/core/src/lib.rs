//! Crossword puzzles and the rules of Crosshunt's games.
//!
//! A [`Puzzle`] never changes. A [`Game`] is a puzzle, its [`Rules`] and the [`Move`]s so far, and
//! its [`View`] is what the player may know.
//!
//! ```
//! use crosshunt_core::{Game, Move, Puzzle, Rules, Size};
//!
//! let puzzle = Puzzle::from_words(Size::new(10, 10)?, [("22", "CAT", "H"), ("24", "TEA", "V")])?;
//! let mut game = Game::new(puzzle, Rules::Classic);
//! game.play(Move::Dig("23".into()))?;
//!
//! let view = game.view();
//! assert_eq!(view.mask()[1], ".CAT......");
//! assert_eq!(view.score(), 15);
//! assert_eq!(view.last_move(), Some("FOUND 'A' at [2,3]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate touches no file, terminal or clock. Callers that keep a board and a mask of their own
//! use the [`classic`] module directly.

#![forbid(unsafe_code)]

pub mod classic;
// Shared with Crosshunt's other crates, which pin this one's version. It is no part of the API.
#[doc(hidden)]
pub mod text;

mod clue;
mod coord;
mod entry;
mod fingerprint;
mod game;
mod grid;
mod guess;
mod hunt;
mod moves;
mod puzzle;
mod refusal;
mod rules;
mod seen;
mod size;
mod solve;
mod square;
mod uncovering;
mod view;

pub use clue::Clue;
pub use coord::{Coord, Direction, label};
pub use entry::{Entry, EntryId};
pub use game::Game;
pub use grid::Grid;
pub use guess::{Guess, Mark};
pub use hunt::{HuntClue, HuntView};
pub use moves::{Move, Scope};
pub use puzzle::Puzzle;
pub use refusal::MoveError;
pub use rules::Rules;
pub use seen::Seen;
pub use size::{Size, SizeError};
pub use solve::SolveView;
pub use square::{LetterError, Square};
pub use view::View;
