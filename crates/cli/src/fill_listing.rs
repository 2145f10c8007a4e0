//! A fill and its weakest words, or the words suggested for an entry, as `fill` prints them: as text, or as JSON.

use std::io::{self, Write};

use crosshunt_core::text::counted;
use crosshunt_core::{EntryId, Puzzle};
use crosshunt_fill::{Fill, ScoredWord, Suggestions, Trouble};
use serde::Serialize;

use crate::listing::{self, MadeJson, PuzzleJson};
use crate::phrases;

pub(crate) fn write(out: &mut impl Write, fill: &Fill, puzzle: &Puzzle, seed: u64) -> io::Result<()> {
    // So that the rows can be edited and given back as a pattern.
    listing::write_with_blocks_as(out, puzzle, "#")?;
    writeln!(out, "\n{}", summary(fill, seed).join("\n"))
}

/// `78 words, 15x15, mean score 71.2, seed 1`, and the weakest words.
pub(crate) fn summary(fill: &Fill, seed: u64) -> Vec<String> {
    let puzzle = fill.puzzle();
    let figures = format!("{}, {}", counted(puzzle.entries().len(), "word"), puzzle.size());
    let Some(mean) = fill.mean_score() else { return vec![format!("{figures}, and no square was empty")] };
    let weakest: Vec<_> = fill
        .weakest()
        .iter()
        .map(|word| format!("{} {} ({})", word.entry, word.answer, word.score))
        .collect();
    vec![format!("{figures}, mean score {mean:.1}, seed {seed}"), format!("Weakest: {}", weakest.join(", "))]
}

pub(crate) fn write_json(out: &mut impl Write, fill: &Fill, puzzle: &Puzzle, seed: u64) -> io::Result<()> {
    let json = FillJson {
        made: MadeJson {
            puzzle: PuzzleJson::new(puzzle),
            unplaced: fill.unplaced().iter().map(String::as_str).collect(),
            seed,
        },
        outcome: fill.outcome().to_string(),
        trouble: fill.trouble().map(TroubleJson::new),
        mean_score: fill.mean_score(),
        weakest: WordJson::list(fill.weakest()),
    };
    listing::write_json(out, &json)
}

pub(crate) fn write_suggestions(out: &mut impl Write, found: &Suggestions, as_json: bool) -> io::Result<()> {
    if as_json {
        let json = SuggestionsJson {
            outcome: found.outcome.to_string(),
            trouble: found.trouble.as_ref().map(TroubleJson::new),
            suggestions: WordJson::list(&found.words),
            undecided: WordJson::list(&found.undecided),
        };
        return listing::write_json(out, &json);
    }
    for word in &found.words {
        writeln!(out, "{} {} {:>3}", word.entry, word.answer, word.score)?;
    }
    undecided(found).map_or(Ok(()), |undecided| writeln!(out, "\n{}", phrases::sentence(undecided)))
}

pub(crate) fn undecided(found: &Suggestions) -> Option<String> {
    let answers: Vec<_> = found.undecided.iter().map(|word| word.answer.as_str()).collect();
    (!answers.is_empty()).then(|| format!("not decided, which more --effort may do: {}", answers.join(", ")))
}

/// Scripts rely on every key, here and below.
#[derive(Serialize)]
struct FillJson<'a> {
    #[serde(flatten)]
    made: MadeJson<'a>,
    outcome: String,
    trouble: Option<TroubleJson>,
    mean_score: Option<f64>,
    weakest: Vec<WordJson<'a>>,
}

#[derive(Serialize)]
struct SuggestionsJson<'a> {
    outcome: String,
    trouble: Option<TroubleJson>,
    suggestions: Vec<WordJson<'a>>,
    undecided: Vec<WordJson<'a>>,
}

#[derive(Serialize)]
struct TroubleJson {
    message: String,
    entries: Vec<String>,
}

impl TroubleJson {
    fn new(trouble: &Trouble) -> Self {
        Self {
            message: trouble.to_string(),
            entries: trouble.entries().iter().map(EntryId::to_string).collect(),
        }
    }
}

#[derive(Serialize)]
struct WordJson<'a> {
    entry: String,
    answer: &'a str,
    score: u16,
}

impl<'a> WordJson<'a> {
    fn list(words: &'a [ScoredWord]) -> Vec<Self> {
        words
            .iter()
            .map(|word| Self { entry: word.entry.to_string(), answer: &word.answer, score: word.score })
            .collect()
    }
}
