//! Dates, the clock that a host hands in, and the timer of a game.

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::civil;
use serde::de::{self, Deserialize, Deserializer};

use crate::PlayError;
use crate::storage::contents;

/// A day of the calendar, in no time zone. It is read and printed as `2027-03-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(pub(crate) civil::Date);

impl Date {
    /// The date with this year, month and day. Months and days count from 1.
    ///
    /// # Errors
    /// There is no such date.
    pub fn new(year: i16, month: i8, day: i8) -> Result<Self, PlayError> {
        civil::Date::new(year, month, day).map(Self).map_err(PlayError::new)
    }

    /// Reads a date only as it is printed. The parser of every ISO form, and its messages, would add 44 KB to
    /// what a browser loads.
    ///
    /// # Errors
    /// The text is no such date.
    #[doc(hidden)]
    pub fn from_printed(text: &str) -> Result<Self, PlayError> {
        let date = || {
            let (rest, day) = text.rsplit_once('-')?;
            let (year, month) = rest.rsplit_once('-')?;
            civil::Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
        };
        date().map(Self).ok_or_else(|| PlayError::new("there is no such date"))
    }

    /// The days since 1 January 1970, by which the dailies are numbered.
    pub(crate) fn day_number(self) -> i32 {
        const HOURS_IN_A_DAY: i64 = 24;
        (self.0.duration_since(civil::date(1970, 1, 1)).as_hours() / HOURS_IN_A_DAY) as i32
    }
}

impl FromStr for Date {
    type Err = PlayError;

    fn from_str(text: &str) -> Result<Self, PlayError> {
        text.parse().map(Self).map_err(PlayError::new)
    }
}

/// Reads a date of a save.
pub(crate) fn deserialize_date<'de, D: Deserializer<'de>>(input: D) -> Result<civil::Date, D::Error> {
    Date::from_printed(&String::deserialize(input)?).map(|Date(date)| date).map_err(de::Error::custom)
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Where the time comes from.
pub trait Clock: fmt::Debug + Send + Sync {
    /// The date where the player is.
    fn today(&self) -> Date;

    /// The time since any fixed moment. It should never go back.
    fn now(&self) -> Duration;
}

/// A [`Clock`] that moves only when it is told to, for tests and bots.
#[derive(Debug)]
pub struct ManualClock {
    today: Mutex<Date>,
    now: Mutex<Duration>,
}

impl ManualClock {
    /// A clock that stands still on a date.
    pub fn new(today: Date) -> Self {
        Self { today: Mutex::new(today), now: Mutex::new(Duration::ZERO) }
    }

    /// Lets time pass, on the same date.
    pub fn advance(&self, time: Duration) {
        let mut now = contents(&self.now);
        *now = now.saturating_add(time);
    }

    /// Changes the date, with no time passing.
    pub fn set_today(&self, today: Date) {
        *contents(&self.today) = today;
    }
}

impl Clock for ManualClock {
    fn today(&self) -> Date {
        *contents(&self.today)
    }

    fn now(&self) -> Duration {
        *contents(&self.now)
    }
}

/// The time that a game has been played for.
#[derive(Debug)]
pub(crate) struct Timer {
    clock: Arc<dyn Clock>,
    before_last_start: Duration,
    started_at: Option<Duration>,
}

impl Timer {
    pub(crate) fn stopped_at(seconds: u64, clock: Arc<dyn Clock>) -> Self {
        Self { clock, before_last_start: Duration::from_secs(seconds), started_at: None }
    }

    pub(crate) fn set_running(&mut self, is_running: bool) {
        self.before_last_start = self.elapsed();
        self.started_at = is_running.then(|| self.clock.now());
    }

    pub(crate) fn is_running(&self) -> bool {
        self.started_at.is_some()
    }

    pub(crate) fn elapsed(&self) -> Duration {
        let since_start = self.started_at.map(|start| self.clock.now().saturating_sub(start));
        self.before_last_start.saturating_add(since_start.unwrap_or_default())
    }
}

/// `4:07` or `1:04:07`
pub(crate) fn minutes_and_seconds(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
