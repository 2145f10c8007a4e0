//! Which handout a pupil's progress belongs to. Browsers store what is worked out here, so none of it may change.

use crosshunt_core::{Clue, Puzzle, text};
use serde::{Deserialize, Serialize};

use super::Handout;

/// A teacher may mend this many texts of any puzzle, and a quarter of a large one's.
const FEW_TEXTS: usize = 2;

/// What tells a handout from others of the same words, such as a practice from a test.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Identity {
    /// A hash of what must be the same: the rules, the grid, the title, the help that is allowed, and whether it is homework.
    pub key: String,
    /// A hash of the instructions, and one of each clue.
    pub texts: Vec<u16>,
    /// How many of those may differ in a handout that has only been mended.
    pub most_mended: usize,
}

impl Identity {
    /// That of a puzzle with these settings.
    pub fn of(puzzle: &Puzzle, handout: &Handout) -> Self {
        let grid = puzzle.clone().with_clues(|_| Clue::default()).fingerprint();
        let (rules, title) = (handout.rules_on_screen(), puzzle.title());
        let kind = if handout.homework { "homework " } else { "" };
        let facts = format!("{kind}{rules} {grid:016x} {} {} {title}", handout.word_bank, handout.may_reveal);
        let clues = puzzle.entries().iter().map(|entry| entry.clue().text());
        let count = clues.len();
        let short_hash = |text| (text::stable_hash(text) % u64::from(u16::MAX)) as u16;
        Self {
            key: format!("{:016x}", text::stable_hash(&facts)),
            texts: std::iter::once(handout.instructions.as_str()).chain(clues).map(short_hash).collect(),
            // New clues for every word are never a mend, however few the words.
            most_mended: FEW_TEXTS.max(count / 4).min(count.saturating_sub(1)),
        }
    }

    /// How many texts have been mended since `earlier`, if that is the same handout.
    pub fn mends_since(&self, earlier: &Self) -> Option<usize> {
        let mends = self.texts.iter().zip(&earlier.texts).filter(|(now, before)| now != before).count();
        (self.key == earlier.key && mends <= self.most_mended).then_some(mends)
    }
}
