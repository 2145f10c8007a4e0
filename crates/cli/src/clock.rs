use std::time::{Duration, Instant};

use jiff::ZonedDateTime;
use jiff::civil::Date;

pub(crate) fn today() -> Date {
    ZonedDateTime::now().date()
}

/// The time that a game has been played for.
pub(crate) struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub(crate) fn stopped_at(seconds: u64) -> Self {
        Self { banked: Duration::from_secs(seconds), running_since: None }
    }

    pub(crate) fn set_running(&mut self, running: bool) {
        self.banked = self.elapsed();
        self.running_since = running.then(Instant::now);
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.banked.saturating_add(self.running_since.map_or(Duration::ZERO, |since| since.elapsed()))
    }

    /// `4:07` or `1:04:07`
    pub(crate) fn reading(&self) -> String {
        let seconds = self.elapsed().as_secs();
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}
