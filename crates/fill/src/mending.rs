//! Makes a grid whole again after one word is banned or replaced, and changes as little else as it can.

use std::cmp::Reverse;

use crosshunt_core::{Coord, Entry, EntryId, Puzzle};

use crate::grid::{self, OpenGrid};
use crate::search::Words;
use crate::{Fill, Filler, Outcome, Trouble};

/// The work for ever wider rings of crossing words, and last for the whole grid.
const RINGS: [f64; 3] = [0.1e9, 0.3e9, 1e9];
const WHOLE_GRID: f64 = 6e9;
/// For finding whether one more word can stay.
const ONE_WORD: f64 = 30e6;

/// What is to be mended.
#[derive(Clone, Copy, Debug)]
pub struct Damage<'a> {
    /// The grid as it stood.
    pub before: &'a Puzzle,
    /// The same with only the letters that must stay, and with the new word if there is one.
    pub fixed: &'a Puzzle,
    /// Where the word was.
    pub entry: EntryId,
    /// The entries whose words are the last to go.
    pub precious: &'a [EntryId],
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Filler<'_> {
    /// A grid with a letter wherever there was one before, in which each word that has changed is in the dictionary.
    pub fn mend(&self, damage: Damage) -> Fill {
        let Damage { before, fixed, .. } = damage;
        let (loose, empty): (Vec<_>, Vec<_>) =
            (fixed.size().coords().filter(|&at| grid::is_empty(fixed, at)))
                .partition(|&at| !grid::is_empty(before, at));
        let mending = Mending { filler: self, damage, loose, proves_the_rest: true };
        // The empty part of the grid may have had no fill in the first place.
        let alone = || Mending { proves_the_rest: false, ..mending.clone() }.least_change();
        let mended = mending.least_change().or_else(|| (!empty.is_empty()).then(alone)?);
        mended.unwrap_or_else(|| Fill::failed(fixed.clone(), Outcome::GaveUp, Trouble::of_no_other()))
    }
}

#[derive(Clone)]
struct Mending<'a> {
    filler: &'a Filler<'a>,
    damage: Damage<'a>,
    /// The squares whose letters may change.
    loose: Vec<Coord>,
    /// Whether the empty squares must be left with a fill.
    proves_the_rest: bool,
}

impl Mending<'_> {
    fn least_change(&self) -> Option<Fill> {
        let own: Vec<_> = self.damage.fixed.entry(self.damage.entry)?.squares().collect();
        let one_square = own.iter().filter(|at| self.loose.contains(at)).map(|&at| vec![at]);
        let one_square = one_square.filter(|free| self.has_fill(free, ONE_WORD));
        let choices = one_square.chain(self.enough_room(&own).map(|free| self.narrowed(free, &own)));
        let fills = choices.filter_map(|free| {
            self.with_fill(&free, WHOLE_GRID, |grid, words| {
                grid.filled_at(&self.filler.polished_near(grid, &grid.problem, words, &free), &free)
            })
        });
        fills.min_by_key(|fill| self.cost(fill))
    }

    fn cost(&self, fill: &Fill) -> impl Ord + use<> {
        let Damage { before, precious, .. } = self.damage;
        let changed =
            || before.entries().iter().filter(|entry| before.answer(entry) != fill.puzzle.answer(entry));
        let weakest = fill.words.first().map(|word| word.score);
        (
            changed().filter(|entry| precious.contains(&entry.id())).count(),
            changed().count(),
            Reverse(weakest),
        )
    }

    /// The loose squares of the smallest ring around these that has a fill.
    fn enough_room(&self, middle: &[Coord]) -> Option<Vec<Coord>> {
        let mut ring = middle.to_vec();
        for work in RINGS {
            let free: Vec<_> = self.loose.iter().copied().filter(|at| ring.contains(at)).collect();
            if self.has_fill(&free, work) {
                return Some(free);
            }
            let crossing = self.damage.fixed.entries().iter().filter(|entry| grid::touches(entry, &ring));
            ring = crossing.flat_map(Entry::squares).collect();
        }
        self.has_fill(&self.loose, WHOLE_GRID).then(|| self.loose.clone())
    }

    /// Puts back each word that can stay: the precious ones first, and then the furthest from the middle.
    fn narrowed(&self, mut free: Vec<Coord>, middle: &[Coord]) -> Vec<Coord> {
        let steps = |a: Coord, b: &Coord| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col());
        let distance =
            |entry: &Entry| entry.squares().flat_map(|a| middle.iter().map(move |b| steps(a, b))).min();
        let mut entries: Vec<_> = self.damage.fixed.entries().iter().collect();
        entries.sort_by_cached_key(|entry| {
            Reverse((self.damage.precious.contains(&entry.id()), distance(entry)))
        });
        for entry in entries {
            let fewer: Vec<_> = free.iter().copied().filter(|&at| !grid::touches(entry, &[at])).collect();
            if fewer.len() < free.len() && self.has_fill(&fewer, ONE_WORD) {
                free = fewer;
            }
        }
        free
    }

    fn has_fill(&self, free: &[Coord], work: f64) -> bool {
        self.with_fill(free, work, |_, _| ()).is_some()
    }

    /// Looks for a fill of the grid that has its old letters in all the loose squares but these.
    fn with_fill<T>(&self, free: &[Coord], work: f64, take: impl FnOnce(&OpenGrid, Words) -> T) -> Option<T> {
        let Damage { before, fixed, entry: damaged, .. } = self.damage;
        let stays = |at: &Coord| grid::is_empty(fixed, *at) && !free.contains(at);
        let puzzle = fixed.clone().with_letters(|at| before.letter(at).filter(|_| stays(&at)));
        // The filler takes a whole entry on trust, which suits only the author's words and the old ones.
        let is_spoilt = |entry: &Entry| {
            let answer = puzzle.answer(entry);
            let is_in_doubt = entry.id() == damaged || answer != before.answer(entry);
            is_in_doubt
                && grid::is_open(fixed, entry)
                && !grid::is_open(&puzzle, entry)
                && !self.filler.vocabulary.has(&answer)
        };
        if puzzle.entries().iter().any(is_spoilt) {
            return None;
        }
        let matters = |entry: &Entry| self.proves_the_rest || grid::touches(entry, free);
        let grid = OpenGrid::of_some(&puzzle, &self.filler.vocabulary, matters);
        let (words, _) = self.filler.fill_within(&grid, work)?;
        Some(take(&grid, words))
    }
}
