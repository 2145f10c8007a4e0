//! Statistics and streaks, worked out afresh from the saved games.

use std::collections::BTreeMap;
use std::iter;

use crosshunt_core::Rules;
use jiff::civil;
use serde::Serialize;

use crate::ending::against_par;
use crate::listing::Save;
use crate::record::{Finish, Record};
use crate::{Date, Folder, Games, PlayError};

/// Results further from par or from perfect than this share the first or the last bar of a histogram.
const FURTHEST_BAR: i64 = 6;

/// What a player's saved games add up to. [`Games::stats`](crate::Games::stats) counts them.
// Scripts rely on the names of the fields here and in `Results`, which are the keys of the JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Stats {
    games: usize,
    unfinished: usize,
    #[serde(flatten)]
    hunt: Results,
    deduce: Results,
}

/// How a player has done at a game that has a daily.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Results {
    dailies: usize,
    streak: usize,
    best_streak: usize,
    /// How many games took each number of moves more than par, or had each number of slips and helps.
    histogram: BTreeMap<i64, usize>,
    #[serde(skip)]
    has_par: bool,
}

impl Games {
    /// Counts every saved game. `left_out` hears of each one that cannot be read.
    ///
    /// # Errors
    /// The storage cannot be read.
    pub fn stats(&self, left_out: impl FnMut(PlayError)) -> Result<Stats, PlayError> {
        let (mut games, mut unfinished) = (0, 0);
        let mut tallies = [Rules::Hunt, Rules::Deduce].map(Tally::new);
        for Save { record, .. } in self.saves(&Folder::BOTH, left_out)? {
            let Some(result) = record.result else {
                unfinished += 1;
                continue;
            };
            let tally = tallies.iter_mut().find(|tally| tally.rules.name() == record.rules);
            games += usize::from(tally.is_none_or(|tally| tally.add(&record, result)));
        }
        let today = self.clock.today();
        let [hunt, deduce] = tallies.map(|tally| tally.results(today));
        Ok(Stats { games, unfinished, hunt, deduce })
    }
}

impl Stats {
    /// The finished games, under any rules.
    pub fn games(&self) -> usize {
        self.games
    }

    /// The games that can be resumed.
    pub fn unfinished(&self) -> usize {
        self.unfinished
    }

    /// The results of hunts, whose histogram is of moves against par.
    pub fn hunt(&self) -> &Results {
        &self.hunt
    }

    /// The results of deduce, whose histogram is of slips and helps together.
    pub fn deduce(&self) -> &Results {
        &self.deduce
    }

    /// One object, on one line.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("the counts are plain data")
    }
}

impl Results {
    /// The finished dailies, without those played as practice.
    pub fn dailies(&self) -> usize {
        self.dailies
    }

    /// The days in a row, up to today or yesterday, whose daily was finished on its own date.
    pub fn streak(&self) -> usize {
        self.streak
    }

    /// The longest streak that there has been.
    pub fn best_streak(&self) -> usize {
        self.best_streak
    }

    /// A label, such as `2 under par`, and a number of games for each bar of a histogram. The bars run
    /// from the best result to the worst, and take in par or perfect. There are none until a game is finished.
    pub fn histogram(&self) -> Vec<(String, usize)> {
        let mut bars: BTreeMap<i64, usize> = BTreeMap::new();
        for (&result, games) in &self.histogram {
            *bars.entry(result.clamp(-FURTHEST_BAR, FURTHEST_BAR)).or_default() += games;
        }
        let (Some(&best), Some(&worst)) = (bars.keys().min(), bars.keys().max()) else { return Vec::new() };
        let bar = |result| (self.label(result), bars.get(&result).copied().unwrap_or(0));
        (best.min(0)..=worst.max(0)).map(bar).collect()
    }

    fn label(&self, result: i64) -> String {
        let or_more = if result.abs() == FURTHEST_BAR { "+" } else { "" };
        match result {
            _ if self.has_par => against_par(result, or_more),
            0 => "perfect".to_owned(),
            _ => format!("{result}{or_more}"),
        }
    }
}

/// The finished games of one rule set, while they are being counted.
struct Tally {
    rules: Rules,
    /// The bar of the histogram for each game but the dailies.
    others: Vec<i64>,
    /// When each was finished, and its bar. Of one that was finished on two devices, the earlier day and then the
    /// better result stands, so that both count alike.
    dailies: BTreeMap<civil::Date, (civil::Date, Option<i64>)>,
}

impl Tally {
    fn new(rules: Rules) -> Self {
        Self { rules, others: Vec::new(), dailies: BTreeMap::new() }
    }

    /// Says whether it counts as one more game.
    fn add(&mut self, record: &Record, result: Finish) -> bool {
        let over_par = result.par.map(|par| (result.moves as i64).saturating_sub(par as i64));
        let bar = over_par.or(result.faults.map(|faults| faults as i64));
        let Some(daily) = record.daily.filter(|daily| !daily.practice) else {
            self.others.extend(bar);
            return true;
        };
        let (this, other) = ((result.date, bar), self.dailies.get(&daily.date).copied());
        self.dailies.insert(daily.date, other.map_or(this, |other| other.min(this)));
        other.is_none()
    }

    fn results(self, today: Date) -> Results {
        let mut histogram = BTreeMap::new();
        for bar in self.dailies.values().filter_map(|&(_, bar)| bar).chain(self.others) {
            *histogram.entry(bar).or_default() += 1;
        }
        let streak_days = StreakDays(&self.dailies);
        Results {
            dailies: self.dailies.len(),
            streak: streak_days.current(today.0),
            best_streak: streak_days.longest(),
            histogram,
            has_par: self.rules.has_par(),
        }
    }
}

/// The dailies of a [`Tally`], of which those count that were finished on the day.
struct StreakDays<'a>(&'a BTreeMap<civil::Date, (civil::Date, Option<i64>)>);

impl StreakDays<'_> {
    fn contains(&self, date: &civil::Date) -> bool {
        self.0.get(date).is_some_and(|(finished, _)| finished == date)
    }

    fn current(&self, today: civil::Date) -> usize {
        // Today's daily may be still to come.
        let up_to_yesterday = today.yesterday().map_or(0, |yesterday| self.ending_on(yesterday));
        self.ending_on(today).max(up_to_yesterday)
    }

    fn longest(&self) -> usize {
        let ends_a_streak = |date: &&civil::Date| !date.tomorrow().is_ok_and(|next| self.contains(&next));
        self.0.keys().filter(ends_a_streak).map(|&date| self.ending_on(date)).max().unwrap_or(0)
    }

    fn ending_on(&self, last: civil::Date) -> usize {
        let backwards = iter::successors(Some(last), |date| date.yesterday().ok());
        backwards.take_while(|date| self.contains(date)).count()
    }
}
