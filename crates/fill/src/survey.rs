//! A look over a grid that is being edited, quick enough to follow each key.

use crosshunt_core::{Coord, Puzzle};

use crate::{Filler, Trouble, search};

/// What can be told about a grid at once, with no search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// Why it is already certain that there is no fill.
    pub trouble: Option<Trouble>,
    /// The number of letters that each empty square could still have. There are none if there is trouble.
    pub letters_left: Vec<(Coord, usize)>,
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Filler<'_> {
    /// Looks over a grid that is being edited.
    pub fn survey(&self, grid: &Puzzle) -> Survey {
        let grid = self.open(grid);
        let counts = match Trouble::of_entries_without_words(&grid) {
            Some(trouble) => Err(trouble),
            None => {
                search::letter_counts(&grid.problem).map_err(|blame| Trouble::of_worst_part(&grid, &blame))
            }
        };
        match counts {
            Ok(counts) => {
                let count_at = |at| Some((at, counts[grid.cell(at)?]));
                Survey {
                    trouble: None,
                    letters_left: grid.puzzle.size().coords().filter_map(count_at).collect(),
                }
            }
            Err(trouble) => Survey { trouble: Some(trouble), letters_left: Vec::new() },
        }
    }
}
