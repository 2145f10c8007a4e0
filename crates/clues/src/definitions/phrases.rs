//! The clues that come with the phrases of the filler's dictionary.

use std::collections::HashMap;
use std::sync::LazyLock;

use crosshunt_core::text::comparable;
use crosshunt_fill::Dictionary;

static CLUES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let lines = crate::data_lines(Dictionary::CLUED_PHRASES).filter_map(|line| line.split_once(": "));
    lines.map(|(phrase, clue)| (comparable(phrase), clue)).collect()
});

/// The clue for a phrase with these letters, however it is spaced.
pub(super) fn clue_for(written: &str) -> Option<&'static str> {
    CLUES.get(&comparable(written)).copied()
}
