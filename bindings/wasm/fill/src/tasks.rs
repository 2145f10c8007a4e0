//! What the builder asks the filler to do.

use crosshunt_core::{EntryId, Size};
use crosshunt_fill::{Damage, Dictionary, Fill, Filler, Symmetry};
use serde::Deserialize;
use ts_rs::TS;
use wasm_bindgen::JsError;

use crate::around_list::GridStyle;
use crate::board::{BuiltBoard, coords};

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct FillSettings {
    seed: u64,
    min_score: u16,
    banned: Vec<String>,
    /// Whether a grid may have two forms of one word.
    allows_forms: bool,
}

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum FillTask {
    /// Fills all the empty squares.
    Fill { board: BuiltBoard },
    /// Makes a pattern around the theme entries, and fills it.
    Build { size: (usize, usize), theme: Vec<String>, style: GridStyle, symmetry: GridSymmetry },
    /// Fills some squares, in another way than any earlier fill did.
    Region { board: BuiltBoard, squares: Vec<usize>, earlier: Vec<BuiltBoard> },
    /// Changes as little as it can after an entry's word is banned or replaced. `fixed` has the letters that must stay.
    Mend { before: BuiltBoard, fixed: BuiltBoard, entry: String, precious: Vec<String> },
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GridSymmetry {
    Rotational,
    Mirror,
    None,
}

impl FillSettings {
    pub(crate) fn filler<'a>(&self, dictionary: &'a Dictionary) -> Filler<'a> {
        let filler =
            Filler::new(dictionary, self.seed).min_score(Some(self.min_score)).allow_forms(self.allows_forms);
        self.banned.iter().fold(filler, |filler, word| filler.ban(word))
    }
}

impl FillTask {
    pub(crate) fn run(self, filler: Filler) -> Result<Fill, JsError> {
        Ok(match self {
            Self::Fill { board } => filler.fill(&board.puzzle()?)?,
            Self::Build { size: (rows, cols), theme, style, symmetry } => {
                let symmetry = match symmetry {
                    GridSymmetry::Rotational => Symmetry::Rotational,
                    GridSymmetry::Mirror => Symmetry::Mirror,
                    GridSymmetry::None => Symmetry::None,
                };
                filler.style(style.into()).symmetry(Some(symmetry)).build(Size::new(rows, cols)?, &theme)?
            }
            Self::Region { board, squares, earlier } => {
                let (grid, earlier) = (board.puzzle()?, earlier.iter().map(BuiltBoard::puzzle));
                filler.fill_region(
                    &grid,
                    &coords(grid.size(), &squares),
                    &earlier.collect::<Result<Vec<_>, _>>()?,
                )
            }
            Self::Mend { before, fixed, entry, precious } => filler.mend(Damage {
                before: &before.puzzle()?,
                fixed: &fixed.puzzle()?,
                entry: entry_named(&entry)?,
                precious: &precious.iter().map(|name| entry_named(name)).collect::<Result<Vec<_>, _>>()?,
            }),
        })
    }
}

pub(crate) fn entry_named(name: &str) -> Result<EntryId, JsError> {
    EntryId::parse(name).ok_or_else(|| JsError::new("that is not the name of an entry"))
}
