//! What this program hands to `crosshunt-play`: the system's clock, the folder of saves, and seeds.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crosshunt_play::{Clock, Date, Games, MemoryStorage};
use jiff::ZonedDateTime;

use crate::saves::SaveFiles;

/// The games of the person who is running the program.
pub(crate) fn games() -> Games {
    Games::new(Arc::new(SystemClock { started: Instant::now() }), Arc::new(SaveFiles::locate()))
}

/// Games that leave those alone.
pub(crate) fn games_in_memory() -> Games {
    Games::new(Arc::new(SystemClock { started: Instant::now() }), Arc::new(MemoryStorage::default()))
}

/// One's own words or grid keep their result while the clues are edited. What is drawn by chance should vary.
pub(crate) fn seed(given: Option<u64>, is_drawn: bool) -> u64 {
    given.unwrap_or_else(|| if is_drawn { fresh_seed() } else { 1 })
}

/// A new seed, short enough to read off the screen and type again.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

#[derive(Debug)]
struct SystemClock {
    started: Instant,
}

impl Clock for SystemClock {
    fn today(&self) -> Date {
        let now = ZonedDateTime::now();
        Date::new(now.year(), now.month(), now.day()).expect("today is a date")
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}
