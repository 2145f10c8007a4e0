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
#[doc(hidden)]
pub mod giveaway;
// What is hidden from the documentation is shared with Crosshunt's other crates, which pin this one's
// version. It is no part of the API.
#[doc(hidden)]
pub mod italics;
#[doc(hidden)]
pub mod parallel;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod sorting;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod word_bank;

mod coord;
mod entry;
mod game;
mod grid;
mod guess;
mod moves;
mod outcome;
mod puzzle;
mod references;
mod rules;
mod shade;
mod signs;
mod square;
mod typing;
mod view;
mod warning;

pub use coord::{Coord, Direction, label};
pub use entry::{Clue, Entry, EntryId, PlaceInJson};
pub use game::Game;
pub use grid::{Grid, Size, SizeError};
pub use guess::{Guess, Mark};
pub use moves::{Move, Scope};
pub use outcome::{Effect, MoveError, Outcome};
pub use puzzle::Puzzle;
pub use rules::*;
#[doc(hidden)]
pub use shade::Shade;
#[doc(hidden)]
pub use signs::Signs;
pub use square::{LetterError, Square};
pub use view::{Seen, View};
pub use warning::{Advice, Setting, Warning};

#[cfg(test)]
crosshunt_wasm_boundary::declare!("core": Rules, Effect, Warning, Advice, Setting, word_bank::Word);
