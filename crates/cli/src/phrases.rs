//! Wording that plain play, the full screen and the commands share.

use std::fmt::Display;

use crosshunt_core::text::{self, counted};
use crosshunt_play::Stats;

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

/// `Not here (5)`
pub(crate) fn clue_with_length(clue: &str, length: usize) -> String {
    format!("{} ({length})", or_no_clue(clue))
}

/// The statistics, with their histogram drawn in blocks.
pub(crate) fn statistics(stats: &Stats) -> Vec<String> {
    const LONGEST_BAR: usize = 30;
    let mut lines = vec![
        format!("Games finished: {} (unfinished: {})", stats.games(), stats.unfinished()),
        format!("Dailies finished: {}", stats.dailies()),
        format!("Streak: {} (best: {})", counted(stats.streak(), "day"), stats.best_streak()),
    ];
    let histogram = stats.histogram();
    let Some(most_games) = histogram.iter().map(|&(_, games)| games).max() else { return lines };
    lines.extend([String::new(), "Hunts, by moves against par:".to_owned()]);
    for (label, games) in histogram {
        let bar = "█".repeat((games * LONGEST_BAR).div_ceil(most_games));
        lines.push(format!("{label:>13} {games:>4} {bar}").trim_end().to_owned());
    }
    lines
}
