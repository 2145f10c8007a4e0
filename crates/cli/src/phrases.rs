//! Wording that several parts of the program share.

use std::cmp::Ordering;
use std::fmt::Display;

use crosshunt_core::{HuntClue, text};

/// An error's text as a sentence for the player.
pub(crate) fn sentence(error: impl Display) -> String {
    let text = text::one_line(&format!("{error:#}"));
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).chain(['.']).collect()
}

/// `1 word`, `2 words`
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn against_par(difference: i64) -> String {
    match difference.cmp(&0) {
        Ordering::Less => format!("{} under par", -difference),
        Ordering::Equal => "on par".to_owned(),
        Ordering::Greater => format!("{difference} over par"),
    }
}

pub(crate) fn or_no_clue(clue: &str) -> &str {
    if clue.is_empty() { "(no clue)" } else { clue }
}

/// `Not here (5)`
pub(crate) fn hunt_clue(clue: HuntClue) -> String {
    format!("{} ({})", or_no_clue(clue.text()), clue.length())
}
