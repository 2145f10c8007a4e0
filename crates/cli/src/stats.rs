//! Statistics, worked out afresh from the saved games.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use anyhow::Result;
use jiff::civil::Date;
use serde::Serialize;

use crate::clock;
use crate::phrases::{against_par, counted};
use crate::saves::{Record, Saves};

/// Results further from par than this share the first or the last bar of the histogram.
const REACH: i64 = 6;
const LONGEST_BAR: usize = 30;

#[derive(Default, Serialize)]
pub(crate) struct Stats {
    /// Finished games, under any rules.
    games: usize,
    unfinished: usize,
    dailies: usize,
    streak: usize,
    best_streak: usize,
    /// How many hunts took each number of moves more than par.
    histogram: BTreeMap<i64, usize>,
}

impl Stats {
    /// `unreadable` hears of each save that was left out.
    pub(crate) fn gather(mut unreadable: impl FnMut(anyhow::Error)) -> Result<Self> {
        let saves = Saves::locate()?;
        Ok(Self::of(
            saves.records().filter_map(|record| record.map_err(&mut unreadable).ok()),
            clock::today(),
        ))
    }

    pub(crate) fn of(records: impl Iterator<Item = Record>, today: Date) -> Self {
        let mut stats = Self::default();
        let mut on_the_day = BTreeSet::new();
        for record in records {
            let Some(result) = record.result else {
                stats.unfinished += 1;
                continue;
            };
            stats.games += 1;
            if let Some(par) = result.par {
                *stats.histogram.entry((result.moves as i64).saturating_sub(par as i64)).or_default() += 1;
            }
            if let Some(daily) = record.daily.filter(|daily| !daily.practice) {
                stats.dailies += 1;
                on_the_day.extend(Some(daily.date).filter(|&date| date == result.date));
            }
        }

        let run_up_to = |last: Date| {
            iter::successors(Some(last), |date| date.yesterday().ok())
                .take_while(|date| on_the_day.contains(date))
                .count()
        };
        // Today's may be still to come.
        stats.streak = run_up_to(today).max(today.yesterday().map_or(0, run_up_to));
        let run_ends =
            on_the_day.iter().filter(|date| !date.tomorrow().is_ok_and(|next| on_the_day.contains(&next)));
        stats.best_streak = run_ends.map(|&date| run_up_to(date)).max().unwrap_or(0);
        stats
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        let mut lines = vec![
            format!("Games finished: {} (unfinished: {})", self.games, self.unfinished),
            format!("Dailies finished: {}", self.dailies),
            format!("Streak: {} (best: {})", counted(self.streak, "day"), self.best_streak),
        ];
        let mut bars: BTreeMap<i64, usize> = BTreeMap::new();
        for (&difference, count) in &self.histogram {
            *bars.entry(difference.clamp(-REACH, REACH)).or_default() += count;
        }
        let (Some(&first), Some(&last), Some(&most)) =
            (bars.keys().min(), bars.keys().max(), bars.values().max())
        else {
            return lines;
        };
        lines.extend([String::new(), "Hunts, by moves against par:".to_owned()]);
        lines.extend((first.min(0)..=last.max(0)).map(|difference| {
            let count = bars.get(&difference).copied().unwrap_or(0);
            let name = against_par(difference);
            let name = if difference.abs() == REACH { name.replacen(' ', "+ ", 1) } else { name };
            format!("{name:>13} {count:>4} {}", "█".repeat((count * LONGEST_BAR).div_ceil(most)))
                .trim_end()
                .to_owned()
        }));
        lines
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use serde_json::json;

    use super::*;

    fn daily(day: i8, finished_on: i8, practice: bool) -> Record {
        let record = json!({
            "version": 1, "rules": "hunt", "seconds": 0, "moves": [], "puzzle": {},
            "daily": {"date": date(2027, 3, day), "edition": 1, "practice": practice},
            "result": {"date": date(2027, 3, finished_on), "moves": 9, "par": 10},
        });
        serde_json::from_str(&record.to_string()).unwrap()
    }

    #[test]
    fn a_streak_counts_dailies_finished_on_their_own_date() {
        let streaks = |today| {
            let on_time = [1, 2, 3, 5, 7, 8].map(|day| daily(day, day, false));
            let others = [daily(4, 4, true), daily(6, 7, false)];
            let stats = Stats::of(on_time.into_iter().chain(others), date(2027, 3, today));
            assert_eq!((stats.games, stats.dailies, stats.histogram[&-1]), (8, 7, 8));
            (stats.streak, stats.best_streak)
        };
        assert_eq!([8, 9, 10].map(streaks), [(2, 3), (2, 3), (0, 3)]);
    }
}
