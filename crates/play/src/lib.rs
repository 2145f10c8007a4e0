//! Everything between Crosshunt's rules and a screen: sessions, saved games, statistics and endings.
//!
//! A host, such as a terminal program or a web app, hands a [`Clock`] and a [`Storage`] to [`Games`],
//! which starts and resumes [`Session`]s. The host sends moves to a session, and draws its view or its
//! [`Snapshot`].
//!
//! ```
//! use std::sync::Arc;
//!
//! use crosshunt_core::{Coord, Move, Rules};
//! use crosshunt_play::{Date, Games, ManualClock, MemoryStorage};
//!
//! let clock = Arc::new(ManualClock::new(Date::new(2027, 3, 1)?));
//! let games = Games::new(clock, Arc::new(MemoryStorage::default()));
//!
//! let mut session = games.daily(Rules::Deduce, None)?;
//! session.play(Move::dig(Coord::new(7, 7)))?;
//! drop(session);
//!
//! assert_eq!(games.daily(Rules::Deduce, None)?.view().moves(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate reads no file or system clock, and makes no seed of its own.

#![forbid(unsafe_code)]

mod attempts;
mod boards;
mod ending;
mod error;
mod games;
mod guide;
mod handed;
mod listing;
mod outdated_names;
mod record;
mod session;
mod slot;
mod snapshot;
mod stats;
mod storage;
mod time;
mod transfer;
mod version_1;

pub use boards::{daily_rules, daily_theme, maker_for, theme_for, usual_rules};
pub use ending::Ending;
pub use error::PlayError;
pub use games::{Games, NewGame, has_guide};
#[doc(hidden)]
pub use guide::Lesson;
#[doc(hidden)]
pub use handed::HandedPuzzle;
#[doc(hidden)]
pub use listing::ListedGame;
pub use session::Session;
pub use snapshot::Snapshot;
pub use stats::{Results, Stats};
pub use storage::{Folder, Lock, MemoryStorage, Storage};
pub use time::{Clock, Date, ManualClock};
pub use transfer::Imported;

#[cfg(test)]
crosshunt_wasm_boundary::declare!("saves": ListedGame);
