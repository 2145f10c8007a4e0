//! The kinds of sheet, and the sizes of paper.

use crosshunt_core::Rules;
use serde::{Deserialize, Serialize};

const COUNTRIES_WITH_LETTER_PAPER: [&str; 10] = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PR"];

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 x 297 mm.
    #[default]
    A4,
    /// 8.5 x 11 inches.
    Letter,
}

impl Paper {
    /// The paper of the country in a locale such as `en-US`.
    pub fn usual_in(locale: &str) -> Self {
        let uses_letter = locale.split(['-', '_']).any(|part| COUNTRIES_WITH_LETTER_PAPER.contains(&part));
        if uses_letter { Self::Letter } else { Self::A4 }
    }

    /// The width and the height, in points.
    pub fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// A kind of sheet, which is for one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sheet {
    /// A numbered grid and its clues.
    #[default]
    Crossword,
    /// Hunt for pairs. The puzzle is the player's sheet, and the key is the caller's.
    Hunt,
    /// Counts at the edges, and clues without places. More words show if the rest could not be deduced.
    Deduce,
    /// A crossword as a paper prints it: solid blocks, clues in columns, and no line for a name.
    Newspaper,
    /// A crossword as it is sent to an editor: the filled grid, and each clue with its answer.
    Manuscript,
}

impl Sheet {
    /// Classic is played in pairs, like hunt.
    pub(super) fn for_rules(rules: Rules) -> Self {
        [Self::Crossword, Self::Deduce].into_iter().find(|sheet| sheet.rules() == rules).unwrap_or(Self::Hunt)
    }

    /// The rules that the sheet is played by.
    pub fn rules(self) -> Rules {
        match self {
            Self::Crossword | Self::Newspaper | Self::Manuscript => Rules::Solve,
            Self::Hunt => Rules::Hunt,
            Self::Deduce => Rules::Deduce,
        }
    }
}
