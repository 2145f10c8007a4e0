//! Wording that plain play, the full screen and the commands share.

use std::fmt::Display;

use crosshunt_core::text::{self, counted};
use crosshunt_core::{DeduceClue, Puzzle, Square};
use crosshunt_play::{Results, Stats};

/// An error's text as a sentence for the player.
pub(crate) fn sentence(error: impl Display) -> String {
    let text = text::one_line(&format!("{error:#}"));
    let mut rest = text.chars();
    let capital = rest.next().map(|first| first.to_uppercase().to_string()).unwrap_or_default();
    format!("{capital}{}.", rest.as_str())
}

pub(crate) fn or_no_clue(clue: &str) -> &str {
    if clue.is_empty() { "(no clue)" } else { clue }
}

/// A clue of deduce with its length, and any answer that is noted: `Not here (5) = THERE`. It has the marks
/// of its italics.
pub(crate) fn clue_with_note(clue: &DeduceClue) -> String {
    match clue.note() {
        Some(note) => format!("{} = {note}", clue.marked_line()),
        None => clue.marked_line().to_owned(),
    }
}

/// A line for the circled squares and one for the shaded, where text cannot draw them.
pub(crate) fn marked_squares(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let line = |kind: &str, has_mark: fn(&Square) -> bool| {
        let marked = puzzle.squares().iter().filter(|(_, square)| has_mark(square));
        let names: Vec<_> = marked.map(|(at, _)| at.to_string()).collect();
        (!names.is_empty()).then(|| format!("{kind} squares: {}", names.join(" ")))
    };
    line("Circled", Square::is_circled).into_iter().chain(line("Shaded", |square| square.shade().is_some()))
}

/// The statistics, with their histograms drawn in blocks.
pub(crate) fn statistics(stats: &Stats) -> Vec<String> {
    let mut lines = vec![format!("Games finished: {} (unfinished: {})", stats.games(), stats.unfinished())];
    lines.extend(results("Deduce", "Games, by slips and helps:", stats.deduce()));
    lines.extend(results("Hunt", "Hunts, by moves against par:", stats.hunt()));
    lines
}

fn results(game: &str, histogram_heading: &str, results: &Results) -> Vec<String> {
    const LONGEST_BAR: usize = 30;
    let mut lines = vec![
        String::new(),
        game.to_owned(),
        format!("Dailies finished: {}", results.dailies()),
        format!("Streak: {} (best: {})", counted(results.streak(), "day"), results.best_streak()),
    ];
    let histogram = results.histogram();
    let Some(most_games) = histogram.iter().map(|&(_, games)| games).max() else { return lines };
    lines.push(histogram_heading.to_owned());
    for (label, games) in histogram {
        let bar = "█".repeat((games * LONGEST_BAR).div_ceil(most_games));
        lines.push(format!("{label:>13} {games:>4} {bar}").trim_end().to_owned());
    }
    lines
}

/// Which words may touch in deduce, as lines of text.
pub(crate) fn touching_picture() -> Vec<&'static str> {
    [&["may     may not"], &crosshunt_core::TOUCHING_PICTURE.map(str::trim_end)[..]].concat()
}
