//! Says where a grid could not be filled.

use std::fmt;

use crosshunt_core::text::in_series;
use crosshunt_core::{Advice, Coord, Entry, EntryId, Puzzle, Setting};

use crate::grid::OpenGrid;

/// More names than this would hide which matter.
const MOST_NAMED: usize = 4;

/// The entries that no word fits, or else the part of the grid where the search failed most. It prints as a
/// phrase that says so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    entries: Vec<EntryId>,
    text: String,
    advice: Option<Advice>,
}

impl Trouble {
    /// The entries at fault, in the order of their clues.
    pub fn entries(&self) -> &[EntryId] {
        &self.entries
    }

    /// A setting that is known to give a fill.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    fn new(entries: Vec<EntryId>, text: String) -> Self {
        Self { entries, text, advice: None }
    }

    /// For a grid that has a fill with these two forms of one word, and was found none without such a pair.
    pub(crate) fn of_forms(mut pair: [(EntryId, String); 2], is_proved: bool) -> Self {
        pair.sort();
        let [(first, first_answer), (second, second_answer)] = pair;
        let fills = if is_proved { "every fill has" } else { "the only fill that was found has" };
        let text = format!("{fills} two forms of one word, such as {first_answer} and {second_answer}");
        Self {
            advice: Some(Setting::AllowForms.which("allows that")),
            ..Self::new(vec![first, second], text)
        }
    }

    pub(crate) fn of_missing(required: &[String]) -> Self {
        Self::new(Vec::new(), format!("no grid that was found had room for {}", in_series(required, "and")))
    }

    pub(crate) fn of_no_other() -> Self {
        Self::new(Vec::new(), "no other words were found to fit".to_owned())
    }

    /// The patterns that were tried are of no interest, and so neither are their entries.
    pub(crate) fn of_design() -> Self {
        Self::new(Vec::new(), "no pattern of blocks that was tried could be filled".to_owned())
    }

    /// Nothing if each entry has some word, taken alone.
    pub(crate) fn of_entries_without_words(grid: &OpenGrid) -> Option<Self> {
        let entries = grid.entries_without_words();
        let described = |entry: &&Entry| format!("{} ({})", entry.id(), grid.puzzle.answer(entry));
        let mut names: Vec<_> = entries.iter().take(MOST_NAMED).map(described).collect();
        if entries.len() > MOST_NAMED {
            names.push(format!("{} more", entries.len() - MOST_NAMED));
        }
        let text = format!("no word fits {}", in_series(&names, "or"));
        (!entries.is_empty()).then(|| Self::new(entries.into_iter().map(Entry::id).collect(), text))
    }

    /// `blame` has a number for each cell of the grid's problem.
    pub(crate) fn of_worst_part(grid: &OpenGrid, blame: &[f32]) -> Self {
        /// A part of the grid reaches this many rows and columns from its middle.
        const REACH: usize = 2;
        let blame_at = |at: Coord| grid.cell(at).map_or(0.0, |cell| blame[cell] - 1.0);
        let is_near = |a: Coord, b: Coord| a.row().abs_diff(b.row()).max(a.col().abs_diff(b.col())) <= REACH;
        let empty: Vec<_> = grid.puzzle.size().coords().filter(|&at| grid.cell(at).is_some()).collect();
        let blame_around =
            |middle| empty.iter().filter(|&&at| is_near(at, middle)).map(|&at| blame_at(at)).sum::<f32>();
        let scored = empty.iter().map(|&at| (blame_around(at) + blame_at(at), at));
        let middle = scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Coord::new(0, 0), |(_, at)| at);

        let share =
            |entry: &Entry| entry.squares().filter(|&at| is_near(at, middle)).map(blame_at).sum::<f32>();
        let mut near = grid.entries.clone();
        near.retain(|entry| entry.squares().any(|at| is_near(at, middle)));
        near.sort_by(|a, b| share(b).total_cmp(&share(a)));
        let mut entries: Vec<_> = near.into_iter().take(MOST_NAMED).map(Entry::id).collect();
        entries.sort();
        let names: Vec<_> = entries.iter().map(EntryId::to_string).collect();
        let text =
            format!("it fails most {}, around {}", part_named(grid.puzzle, middle), in_series(&names, "and"));
        Self::new(entries, text)
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn part_named(puzzle: &Puzzle, at: Coord) -> &'static str {
    const NINTHS: [[&str; 3]; 3] = [
        ["in the top left corner", "at the top", "in the top right corner"],
        ["on the left", "in the middle", "on the right"],
        ["in the bottom left corner", "at the bottom", "in the bottom right corner"],
    ];
    let third = |index: usize, side: usize| (6 * index + 3) / (2 * side);
    let (at, size) = (puzzle.as_drawn(at), puzzle.size());
    NINTHS[third(at.row(), size.rows())][third(at.col(), size.cols())]
}
