//! Several layouts of the same words, unlike enough that a pupil gains little from a neighbour's.

use std::collections::HashMap;
use std::num::NonZero;
use std::ops::ControlFlow;

use crosshunt_core::random::Random;
use crosshunt_core::{Coord, Direction, Puzzle, Size};
use crosshunt_files::MAX_TEXT_IN_COPIES;

use super::{Cause, MakeError, Maker};
use crate::layout::Need;
use crate::task::{self, Arrangement, Watch};
use crate::{Layout, Word, WordList, growth};

/// Up to this many copies each get the whole effort. More share as much between them.
const FULL_EFFORT_COPIES: f64 = 5.0;
const TRIES_FOR_A_COPY: usize = 40;
/// However short, a search finds few layouts of a few words. So after this many, some are grown.
const TRIES_BEFORE_GROWING: usize = 8;
/// In one batch of grown crosswords.
const WORDS_TO_GROW: usize = 1200;
/// A short list has only a few best layouts, and a shorter search finds the next best.
const EFFORT_AFTER_A_LIKENESS: f64 = 0.5;

impl Maker {
    /// The most copies that are made at once.
    pub const MAX_COPIES: usize = 200;

    /// Makes one layout, or several of the same words, in less time each the more there are. No two have more than
    /// a third of their words in the same places, unless the list has too few layouts for that.
    ///
    /// `watch` is told many times a second how far on the work is, from 0 to 1. If it breaks, the result
    /// is the best so far, and has at least one layout.
    ///
    /// # Errors
    /// As for [`Maker::make`], too few different layouts were found, or the copies have too much text in all.
    pub fn make_copies(
        &self,
        list: &WordList,
        copies: NonZero<usize>,
        mut watch: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Vec<Layout>, MakeError> {
        let copies = copies.get();
        let mut progress = Progress { watch: &mut watch, copies, is_stopped: false };
        let mut maker = self.clone();
        maker.effort *= (FULL_EFFORT_COPIES / copies as f64).min(1.0);
        let first = maker.make_unlike_others(list, &mut |done| progress.report(0, done))?;
        let clue_bytes: usize = first.puzzle().entries().iter().map(|entry| entry.clue().text().len()).sum();
        if copies > 1 && clue_bytes * copies > MAX_TEXT_IN_COPIES {
            return Err(MakeError(Cause::TooMuchText((MAX_TEXT_IN_COPIES / clue_bytes).max(1))));
        }

        // The other copies have the words of the first and, as islands or for deduce, its board.
        if (self.islands || self.deduce.is_some()) && self.size.is_none() {
            maker.size = Some(first.puzzle().size());
        }
        // Every word must be in every copy, and one that lacks any is only a failed try.
        maker.keep.clear();

        let mut class = Class {
            words: first.placed_words_of(list),
            full_effort: maker.effort,
            maker,
            seeds: Random::new(self.seed),
            places: vec![Places::of(first.puzzle())],
            layouts: vec![first],
        };
        while class.layouts.len() < copies && !progress.is_stopped {
            class.add_copy(&mut progress)?;
        }
        Ok(class.layouts)
    }

    fn make_unlike_others(&self, list: &WordList, watch: Watch) -> Result<Layout, MakeError> {
        let is_new =
            |layout: &Layout| self.unlike.iter().all(|other| other.squares() != layout.puzzle().squares());
        let best = self.lay_out(list, None, watch)?;
        if is_new(&best) {
            return Ok(best);
        }
        let (mut maker, mut seeds) = (self.clone(), Random::new(self.seed));
        let mut others = (0..TRIES_FOR_A_COPY).filter_map(|_| {
            (maker.seed, maker.effort) = (seeds.bits(), maker.effort * EFFORT_AFTER_A_LIKENESS);
            maker.make(list).ok()
        });
        Ok(others
            .find(|other| is_new(other) && other.unplaced().len() <= best.unplaced().len())
            .unwrap_or(best))
    }
}

/// The copies so far, and the means to make another.
struct Class {
    words: WordList,
    maker: Maker,
    full_effort: f64,
    seeds: Random,
    layouts: Vec<Layout>,
    places: Vec<Places>,
}

impl Class {
    /// Adds the first try that is unlike enough, or else the least alike.
    fn add_copy(&mut self, progress: &mut Progress) -> Result<(), MakeError> {
        let made = self.layouts.len();
        let mut least_alike = None;
        for tries in 1..=TRIES_FOR_A_COPY {
            self.maker.seed = self.seeds.bits();
            let layout = self.maker.lay_out(&self.words, None, &mut |done| progress.report(made, done))?;
            if progress.is_stopped {
                return Ok(());
            }
            if !layout.unplaced().is_empty() {
                self.maker.effort = (self.maker.effort / EFFORT_AFTER_A_LIKENESS).min(self.full_effort);
                continue;
            }
            if self.consider(layout, &mut least_alike) {
                break;
            }
            self.maker.effort *= EFFORT_AFTER_A_LIKENESS;
            if tries % TRIES_BEFORE_GROWING == 0
                && self.grown().any(|grown| self.consider(grown, &mut least_alike))
            {
                break;
            }
        }
        let (_, layout) = least_alike.ok_or(MakeError(Cause::TooFewLayouts(made)))?;
        self.places.push(Places::of(layout.puzzle()));
        self.layouts.push(layout);
        Ok(())
    }

    /// Keeps a layout if it is the least alike so far, and says whether it is unlike enough.
    fn consider(&self, layout: Layout, least_alike: &mut Option<(Excess, Layout)>) -> bool {
        if self.layouts.iter().any(|earlier| earlier.puzzle() == layout.puzzle()) {
            return false;
        }
        let places = Places::of(layout.puzzle());
        let excess = self.places.iter().map(|other| places.excess_over(other)).max().unwrap_or_default();
        if least_alike.as_ref().is_none_or(|(least, _)| excess < *least) {
            *least_alike = Some((excess, layout));
        }
        excess == Excess::default()
    }

    /// Crosswords grown at random, the smallest first. They are looser than those of a search, and far more varied.
    /// Islands and deduce have none, since their boards are grown anyway.
    fn grown(&self) -> impl Iterator<Item = Layout> {
        let Maker { size, seed, islands, deduce, .. } = self.maker;
        let (limit, mut random) = (size.unwrap_or(Size::MAX), Random::new(seed));
        let words: Vec<&Word> = self.words.words().iter().collect();
        let letters = task::letters_of(&words);
        let count = if islands || deduce.is_some() { 0 } else { WORDS_TO_GROW / words.len() };

        let mut order: Vec<usize> = (0..words.len()).collect();
        let grow = |_| {
            random.shuffle(&mut order);
            let placements = growth::grow_crossword(&letters, &order, order.len(), limit, true, &mut random);
            (placements.len() == order.len()).then(|| Arrangement::cropped(&letters, placements))
        };
        let mut grown: Vec<_> = (0..count).filter_map(grow).collect();
        grown.sort_by_key(|each| task::area_as_square(each.size.rows(), each.size.cols()));
        grown.into_iter().map(move |each| {
            let puzzle = each.to_puzzle(&words).with_title(self.words.title());
            Layout::new(puzzle, &words, &words, limit, Need::Crossing)
        })
    }
}

/// Where each answer of a layout lies.
struct Places(HashMap<String, (Coord, Direction)>);

/// How many words two layouts have in the same places, beyond a third. The first field matters more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Excess {
    in_the_same_squares: usize,
    /// With one grid slid over the other: a shape that has only moved is as easy to copy from.
    when_slid: usize,
}

impl Places {
    fn of(puzzle: &Puzzle) -> Self {
        let entries = puzzle.entries().iter();
        Self(entries.map(|entry| (puzzle.answer(entry), (entry.start(), entry.id().direction()))).collect())
    }

    fn excess_over(&self, other: &Self) -> Excess {
        let mut words_by_shift = HashMap::<_, usize>::new();
        for (answer, &(start, direction)) in &self.0 {
            if let Some((theirs, _)) = other.0.get(answer).filter(|place| place.1 == direction) {
                let shift = (start.row().wrapping_sub(theirs.row()), start.col().wrapping_sub(theirs.col()));
                *words_by_shift.entry(shift).or_default() += 1;
            }
        }
        let beyond_a_third = |shared: Option<&usize>| shared.unwrap_or(&0).saturating_sub(self.0.len() / 3);
        Excess {
            in_the_same_squares: beyond_a_third(words_by_shift.get(&(0, 0))),
            when_slid: beyond_a_third(words_by_shift.values().max()),
        }
    }
}

/// Reports the progress of each copy as a share of them all, until it is told to stop.
struct Progress<'a> {
    watch: Watch<'a>,
    copies: usize,
    is_stopped: bool,
}

impl Progress<'_> {
    fn report(&mut self, copies_made: usize, share_of_next: f64) -> ControlFlow<()> {
        if !self.is_stopped {
            let share_of_all = (copies_made as f64 + share_of_next) / self.copies as f64;
            self.is_stopped = (self.watch)(share_of_all).is_break();
        }
        if self.is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
