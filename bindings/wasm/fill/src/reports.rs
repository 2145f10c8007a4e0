//! What the builder is told of a grid, and of a fill. A square is its index in reading order.

use crosshunt_core::{Entry, EntryId, Puzzle};
use crosshunt_fill::{Dictionary, Fill, ScoredWord, Trouble};
use serde::Serialize;
use ts_rs::TS;

use crate::letters::Letters;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Survey {
    entries: Vec<GridEntry>,
    /// The name of the entry at the cursor, and its score if it is a word of the dictionary.
    current: Option<String>,
    score: Option<u16>,
    /// The best that fit there, and how many do in all.
    words: Vec<Scored>,
    count: usize,
    /// The answers that stand more than once.
    repeats: Vec<String>,
    trouble: Option<GridTrouble>,
    is_right_to_left: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GridEntry {
    name: String,
    number: usize,
    direction: usize,
    squares: Vec<usize>,
    /// With `?` for each empty square.
    answer: String,
    /// It is whole, and no word of the dictionary.
    is_unlisted: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Filled {
    #[ts(type = r#""filled" | "impossible" | "gave up""#)]
    outcome: String,
    /// The grid before it was filled, and after.
    given: Letters,
    letters: Letters,
    trouble: Option<GridTrouble>,
    weakest: Vec<Scored>,
    mean_score: Option<f64>,
}

#[derive(Serialize, TS)]
pub(crate) struct Scored {
    answer: String,
    score: u16,
}

#[derive(Serialize, TS)]
pub(crate) struct GridTrouble {
    message: String,
    entries: Vec<String>,
}

impl Survey {
    pub(crate) fn new(
        found: crosshunt_fill::Survey,
        puzzle: &Puzzle,
        current: Option<&Entry>,
        words: &Dictionary,
    ) -> Self {
        let described = |entry: &Entry| GridEntry {
            name: entry.id().to_string(),
            number: entry.id().number(),
            direction: entry.id().direction() as usize,
            squares: entry.squares().map(|at| puzzle.size().index_of(at)).collect(),
            answer: puzzle.answer(entry),
            is_unlisted: found.unlisted.contains(&entry.id()),
        };
        Self {
            entries: puzzle.entries().iter().map(described).collect(),
            current: current.map(|entry| entry.id().to_string()),
            score: current.and_then(|entry| words.score(&puzzle.answer(entry))),
            words: scored(&found.words),
            count: found.count,
            trouble: found.trouble.as_ref().map(trouble),
            repeats: found.repeats,
            is_right_to_left: puzzle.is_right_to_left(),
        }
    }
}

impl Filled {
    pub(crate) fn of(fill: &Fill) -> Self {
        Self {
            outcome: fill.outcome().to_string(),
            given: Letters::of(fill.grid()),
            letters: Letters::of(fill.puzzle()),
            trouble: fill.trouble().map(trouble),
            weakest: scored(fill.weakest()),
            mean_score: fill.mean_score(),
        }
    }
}

fn scored(words: &[ScoredWord]) -> Vec<Scored> {
    words.iter().map(|word| Scored { answer: word.answer.clone(), score: word.score }).collect()
}

fn trouble(trouble: &Trouble) -> GridTrouble {
    GridTrouble {
        message: trouble.to_string(),
        entries: trouble.entries().iter().map(EntryId::to_string).collect(),
    }
}
