//! What the builder is told of a grid, of the words for an entry, and of a fill.

use crosshunt_core::{Advice, EntryId, Puzzle};
use crosshunt_fill::{Fill, Instance, Offer, Outcome, Query, Report, Survey, Trouble};
use serde::Serialize;
use ts_rs::TS;

use crate::board::BuiltBoard;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GridSurvey {
    trouble: Option<GridTrouble>,
    /// Each empty square, with the number of letters that it could still have.
    letters_left: Vec<(usize, usize)>,
    is_right_to_left: bool,
    words: usize,
    blocks: usize,
    queries: Vec<GridQuery>,
}

/// One line of the report.
#[derive(Serialize, TS)]
pub(crate) struct GridQuery {
    kind: &'static str,
    heading: String,
    instances: Vec<QueryInstance>,
}

#[derive(Serialize, TS)]
pub(crate) struct QueryInstance {
    text: String,
    squares: Vec<usize>,
    entries: Vec<String>,
}

#[derive(Serialize, TS)]
pub(crate) struct GridTrouble {
    message: String,
    #[ts(type = "Advice | null")]
    advice: Option<Advice>,
    entries: Vec<String>,
}

#[derive(Serialize, TS)]
pub(crate) struct Offers {
    words: Vec<OfferedWord>,
    /// How many there are in all, and how many of those are not known to be dead ends.
    count: usize,
    fitting: usize,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct OfferedWord {
    answer: String,
    phrase: Option<String>,
    score: u16,
    is_dead_end: bool,
}

#[derive(Serialize, TS)]
pub(crate) struct FillOutcome(#[ts(type = r#""filled" | "impossible" | "gave up""#)] String);

#[derive(Serialize, TS)]
pub(crate) struct Filled {
    outcome: FillOutcome,
    /// The grid before it was filled, and after.
    given: BuiltBoard,
    board: BuiltBoard,
    /// Each answer that is not written as just its letters, with how it is.
    spellings: Vec<(String, String)>,
    trouble: Option<GridTrouble>,
    warnings: Vec<String>,
    #[serde(rename = "meanScore")]
    mean_score: Option<f64>,
}

impl GridSurvey {
    pub(crate) fn new(puzzle: &Puzzle, survey: &Survey, report: &Report) -> Self {
        let index = |at| puzzle.size().index_of(at);
        let instance = |instance: &Instance| QueryInstance {
            text: instance.text.clone(),
            squares: instance.squares.iter().copied().map(index).collect(),
            entries: names(&instance.entries),
        };
        let query = |query: &Query| GridQuery {
            kind: query.kind.name(),
            heading: query.kind.to_string(),
            instances: query.instances.iter().map(instance).collect(),
        };
        Self {
            trouble: survey.trouble.as_ref().map(trouble),
            letters_left: survey.letters_left.iter().map(|&(at, count)| (index(at), count)).collect(),
            is_right_to_left: puzzle.is_right_to_left(),
            words: report.words,
            blocks: report.blocks,
            queries: report.queries.iter().map(query).collect(),
        }
    }
}

impl Offers {
    pub(crate) fn of(crosshunt_fill::Offers { words, count, fitting }: crosshunt_fill::Offers) -> Self {
        let offered =
            |Offer { answer, phrase, score, is_dead_end }| OfferedWord { answer, phrase, score, is_dead_end };
        Self { words: words.into_iter().map(offered).collect(), count, fitting }
    }
}

impl FillOutcome {
    pub(crate) fn of(outcome: Outcome) -> Self {
        Self(outcome.to_string())
    }
}

impl Filled {
    pub(crate) fn of(fill: &Fill) -> Self {
        let puzzle = fill.puzzle();
        let spellings =
            puzzle.entries().iter().filter_map(|it| Some((puzzle.answer(it), it.spelling()?.to_owned())));
        Self {
            outcome: FillOutcome::of(fill.outcome()),
            given: BuiltBoard::of(fill.grid()),
            board: BuiltBoard::of(puzzle),
            spellings: spellings.collect(),
            trouble: fill.trouble().map(trouble),
            warnings: fill.warnings().iter().map(|warning| warning.text.clone()).collect(),
            mean_score: fill.mean_score(),
        }
    }
}

fn names(entries: &[EntryId]) -> Vec<String> {
    entries.iter().map(EntryId::to_string).collect()
}

fn trouble(trouble: &Trouble) -> GridTrouble {
    GridTrouble {
        message: trouble.to_string(),
        advice: trouble.advice().cloned(),
        entries: names(trouble.entries()),
    }
}
