//! Fills newspaper-style crossword grids from a scored dictionary.
//!
//! ```
//! use crosshunt_core::Size;
//! use crosshunt_fill::{Dictionary, Filler, Outcome};
//!
//! let dictionary = Dictionary::built_in();
//! let mini = Filler::new(&dictionary, 1).effort(0.1).build(Size::new(5, 5)?, &["piano"])?;
//!
//! assert_eq!(mini.outcome(), Outcome::Filled);
//! let puzzle = mini.puzzle();
//! assert!(puzzle.entries().iter().any(|entry| puzzle.answer(entry) == "PIANO"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Filler`] takes words from a [`Dictionary`] and gives a [`Fill`]. A grid to be filled is a puzzle with
//! [`Square::UNKNOWN`](crosshunt_core::Square::UNKNOWN) in its empty squares.

#![forbid(unsafe_code)]

mod designing;
mod dictionary;
mod error;
mod fill;
mod filler;
mod grid;
mod mending;
mod offers;
mod pattern;
mod region;
mod report;
mod request;
mod search;
mod spelling;
mod style;
mod suggestions;
mod survey;
mod trouble;
mod vocabulary;

pub use dictionary::{Dictionary, DictionaryError};
pub use error::FillError;
pub use fill::{Fill, Outcome, ScoredWord};
pub use filler::{Filler, Progress};
#[doc(hidden)]
pub use mending::Damage;
#[doc(hidden)]
pub use offers::{Offer, Offers};
pub use report::{Instance, Query, QueryKind, Report};
pub use style::{Style, Symmetry};
pub use suggestions::Suggestions;
#[doc(hidden)]
pub use survey::Survey;
pub use trouble::Trouble;

/// In a pattern that the filler designs, and so the shortest side that it can design.
const SHORTEST_WORD: usize = 3;
