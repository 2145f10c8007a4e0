//! Statistics and the streak, worked out afresh from the saved games.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use jiff::civil;
use serde::Serialize;

use crate::Date;
use crate::ending::against_par;
use crate::record::Record;

/// Results further from par than this share the first or the last bar of the histogram.
const FURTHEST_FROM_PAR: i64 = 6;

/// What a player's saved games add up to. [`Games::stats`](crate::Games::stats) counts them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats(Counts);

/// Scripts rely on these names, which are the keys of the JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
struct Counts {
    games: usize,
    unfinished: usize,
    dailies: usize,
    streak: usize,
    best_streak: usize,
    /// How many games took each number of moves more than par.
    histogram: BTreeMap<i64, usize>,
}

impl Stats {
    pub(crate) fn of(records: impl Iterator<Item = Record>, today: Date) -> Self {
        let mut counts = Counts::default();
        let mut streak_days = StreakDays::default();
        for record in records {
            let Some(result) = record.result else {
                counts.unfinished += 1;
                continue;
            };
            counts.games += 1;
            if let Some(par) = result.par {
                let over_par = (result.moves as i64).saturating_sub(par as i64);
                *counts.histogram.entry(over_par).or_default() += 1;
            }
            if let Some(daily) = record.daily.filter(|daily| !daily.practice) {
                counts.dailies += 1;
                if daily.date == result.date {
                    streak_days.0.insert(daily.date);
                }
            }
        }
        Self(Counts { streak: streak_days.current(today.0), best_streak: streak_days.longest(), ..counts })
    }

    /// The finished games, under any rules.
    pub fn games(&self) -> usize {
        self.0.games
    }

    /// The games that can be resumed.
    pub fn unfinished(&self) -> usize {
        self.0.unfinished
    }

    /// The finished dailies, without those played as practice.
    pub fn dailies(&self) -> usize {
        self.0.dailies
    }

    /// The days in a row, up to today or yesterday, whose daily was finished on its own date.
    pub fn streak(&self) -> usize {
        self.0.streak
    }

    /// The longest streak that there has been.
    pub fn best_streak(&self) -> usize {
        self.0.best_streak
    }

    /// A label, such as `2 under par`, and a number of games for each bar of a histogram. The bars run
    /// from the best result to the worst, and take in par. There are none until a game with a par is finished.
    pub fn histogram(&self) -> Vec<(String, usize)> {
        let mut bars: BTreeMap<i64, usize> = BTreeMap::new();
        for (&over_par, games) in &self.0.histogram {
            *bars.entry(over_par.clamp(-FURTHEST_FROM_PAR, FURTHEST_FROM_PAR)).or_default() += games;
        }
        let (Some(&best), Some(&worst)) = (bars.keys().min(), bars.keys().max()) else { return Vec::new() };
        let bar = |over_par: i64| {
            let or_more = if over_par.abs() == FURTHEST_FROM_PAR { "+" } else { "" };
            (against_par(over_par, or_more), bars.get(&over_par).copied().unwrap_or(0))
        };
        (best.min(0)..=worst.max(0)).map(bar).collect()
    }

    /// One object, on one line.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.0).expect("the counts are plain data")
    }
}

/// The dates whose daily was finished on the day.
#[derive(Default)]
struct StreakDays(BTreeSet<civil::Date>);

impl StreakDays {
    fn current(&self, today: civil::Date) -> usize {
        // Today's daily may be still to come.
        let up_to_yesterday = today.yesterday().map_or(0, |yesterday| self.ending_on(yesterday));
        self.ending_on(today).max(up_to_yesterday)
    }

    fn longest(&self) -> usize {
        let ends_a_streak = |date: &&civil::Date| !date.tomorrow().is_ok_and(|next| self.0.contains(&next));
        self.0.iter().filter(ends_a_streak).map(|&date| self.ending_on(date)).max().unwrap_or(0)
    }

    fn ending_on(&self, last: civil::Date) -> usize {
        let backwards = iter::successors(Some(last), |date| date.yesterday().ok());
        backwards.take_while(|date| self.0.contains(date)).count()
    }
}
