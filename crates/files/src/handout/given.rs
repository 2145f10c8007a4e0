//! Fills in some of a crossword's letters, to make an easier version of it.

use std::fmt;
use std::str::FromStr;

use crosshunt_core::{Coord, Direction, Entry, Grid, Puzzle, Rules, sorting};
use serde::{Deserialize, Serialize};

use crate::ReadError;

/// Which letters are filled in from the start. It is parsed from `first`, or a share such as `25%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Given(Choice);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    FirstLetters,
    Percent(usize),
}

impl Given {
    /// The puzzle with these letters showing, if its rules are a crossword's.
    pub(super) fn applied_to(self, puzzle: &Puzzle, rules: Rules) -> Puzzle {
        match self.0 {
            _ if !rules.takes_guesses() => puzzle.clone(),
            Choice::FirstLetters => puzzle.with_given(puzzle.entries().iter().map(Entry::start)),
            Choice::Percent(percent) => puzzle.with_given(spread_evenly(puzzle, percent)),
        }
    }
}

/// Squares are chosen one at a time, each where it gives away least of any word. So a larger share has all the
/// letters of a smaller one, and no word is spelt out while another square would do.
fn spread_evenly(puzzle: &Puzzle, percent: usize) -> Vec<Coord> {
    let letters = puzzle.size().coords().filter(|&at| puzzle.letter(at).is_some());
    let (mut given, mut open): (Vec<_>, Vec<_>) = letters.partition(|&at| puzzle.squares()[at].is_given());
    let all = given.len() + open.len();
    let wanted = ((all * percent + 50) / 100).min(all.saturating_sub(1));
    // Multiplying by the golden ratio scatters the squares that tie.
    sorting::sort_by_key(&mut open, |&at| (puzzle.size().index_of(at) as u32).wrapping_mul(0x9E37_79B9));

    let mut is_given = Grid::from_fn(puzzle.size(), |at| given.contains(&at));
    while given.len() < wanted {
        let cost = |at: Coord| {
            let words =
                Direction::BOTH.into_iter().filter_map(|direction| puzzle.entry_through(at, direction));
            let cost_in = |word: &Entry| {
                let showing = || word.squares().filter(|&other| is_given[other]);
                let is_beside =
                    |other: Coord| other.row().abs_diff(at.row()) + other.col().abs_diff(at.col()) == 1;
                let count = showing().count();
                (count + 1 == word.length(), 100 * count / (word.length() - 1), showing().any(is_beside))
            };
            words.map(cost_in).max()
        };
        let Some(index) = (0..open.len()).min_by_key(|&index| cost(open[index])) else { break };
        let at = open.remove(index);
        is_given[at] = true;
        given.push(at);
    }
    given
}

impl FromStr for Given {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match text.strip_suffix('%').map(|number| number.trim().parse()) {
            Some(Ok(percent @ 0..100)) => Ok(Self(Choice::Percent(percent))),
            None if text.eq_ignore_ascii_case("first") => Ok(Self(Choice::FirstLetters)),
            _ => Err(ReadError::new("give first, or a share from 0% to 99%")),
        }
    }
}

impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Choice::FirstLetters => f.write_str("first"),
            Choice::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}

impl TryFrom<String> for Given {
    type Error = ReadError;

    fn try_from(text: String) -> Result<Self, ReadError> {
        text.parse()
    }
}

impl From<Given> for String {
    fn from(given: Given) -> Self {
        given.to_string()
    }
}
