//! Fills a sketch from the dictionary: all of it, or only around what has changed since the last fill.

use std::ops::ControlFlow;

use crosshunt_core::random::Random;

use super::blocks::{self, Rows, Run};
use super::sketch::Sketch;
use super::wanted::Wanted;
use crate::Style;
use crate::dictionary::{Letter, Table, WordId};
use crate::search::{self, Finding, Plan, Problem};
use crate::vocabulary::Vocabulary;

/// How many squares from a change are cleared, and after how many dead ends the refill is given up.
const DENSE_REFILL: (usize, u32) = (5, 20);
const LATTICE_REFILL: (usize, u32) = (2, 10);

/// A sketch with a word in each of its slots.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) sketch: Sketch,
    /// In the order of the slots.
    pub(super) words: Vec<(Run, WordId)>,
}

#[derive(Clone)]
pub(super) struct Drafter<'a> {
    pub(super) vocabulary: Vocabulary<'a>,
    pub(super) wanted: &'a [Wanted],
}

impl<'a> Drafter<'a> {
    pub(super) fn table(&self, run: Run) -> &'a Table {
        self.vocabulary.dictionary.table(run.length).expect("there is one for each length that a grid has")
    }

    /// With the work that it took.
    pub(super) fn fill(&self, sketch: &Sketch, work: u64, seed: u64) -> (Option<Draft>, u64) {
        let plan = Plan { seed, work, threads: 1 };
        match search::find(&self.problem_of(sketch), &plan, &mut |_| ControlFlow::Continue(())) {
            (Finding::Filled(words), work) => (
                Some(Draft {
                    sketch: sketch.clone(),
                    words: sketch.slots().into_iter().zip(words).collect(),
                }),
                work,
            ),
            (_, work) => (None, work),
        }
    }

    /// Whether wanted words that lie side by side spell the whole of a slot, and that is no word.
    pub(super) fn spells_no_word(&self, sketch: &Sketch) -> bool {
        let (size, letters) = (sketch.blocks.shape.size, sketch.letters(self.wanted));
        let spelt = |run: Run| run.squares().map(|at| letters[size.index_of(at)]).collect::<Option<Vec<_>>>();
        sketch.slots().into_iter().filter_map(spelt).any(|word| self.vocabulary.find(&word).is_none())
    }

    /// The problem of filling all the slots of a draft, whose words are a fill of it.
    pub(super) fn problem_of(&self, sketch: &Sketch) -> Problem<'a> {
        self.problem(sketch, &sketch.slots(), &sketch.letters(self.wanted))
    }

    /// Fills a sketch that is much like that of a draft, keeping the words that are far from the changes. It gives the
    /// work that it took too.
    pub(super) fn refill(&self, old: &Draft, sketch: &Sketch, random: &mut Random) -> (Option<Draft>, u64) {
        let size = sketch.blocks.shape.size;
        let mut letters = sketch.letters(self.wanted);
        let mut slots = self.words_that_stand(old, sketch, &letters);
        let (reach, dead_ends) =
            if sketch.blocks.shape.style == Style::Lattice { LATTICE_REFILL } else { DENSE_REFILL };
        let mut cleared: Rows = [0; _];
        for (run, _) in slots.iter().filter(|(_, word)| word.is_none()) {
            run.squares().for_each(|at| cleared[at.row()] |= 1 << at.col());
        }
        (0..reach).for_each(|_| sketch.blocks.spread(&mut cleared));

        let given = letters.clone();
        let is_free = |at| blocks::has(&cleared, at) && given[size.index_of(at)].is_none();
        for (run, word) in &mut slots {
            let spelt = word.map_or(&[][..], |word| self.table(*run).word(word));
            for (at, &letter) in run.squares().zip(spelt).filter(|&(at, _)| !is_free(at)) {
                letters[size.index_of(at)] = Some(letter);
            }
            word.take_if(|_| run.squares().any(is_free));
        }
        let open: Vec<_> = slots.iter().filter(|(_, word)| word.is_none()).map(|&(run, _)| run).collect();
        let mut problem = self.problem(sketch, &open, &letters);
        for (run, word) in slots.iter().filter_map(|&(run, word)| Some((run, word?))) {
            problem.exclude_standing(self.table(run), word);
        }
        let (found, work) = search::find_quickly(&problem, dead_ends, random);
        let draft = found.and_then(|found| {
            let mut found = found.into_iter();
            let words = slots.iter().map(|&(run, word)| Some((run, word.or_else(|| found.next())?)));
            Some(Draft { sketch: sketch.clone(), words: words.collect::<Option<_>>()? })
        });
        (draft, work + 150 * size.area() as u64)
    }

    /// Each slot of a sketch, with the word that an old draft has there if that still suits.
    fn words_that_stand(
        &self,
        old: &Draft,
        sketch: &Sketch,
        given: &[Option<Letter>],
    ) -> Vec<(Run, Option<WordId>)> {
        let size = sketch.blocks.shape.size;
        let is_new = |word: &usize| old.sketch.placed.iter().all(|placed| placed.word != *word);
        let newcomers: Vec<_> = sketch.placed.iter().map(|placed| placed.word).filter(is_new).collect();
        let suits = |&&(run, word): &&(Run, WordId)| {
            let letters = self.table(run).word(word);
            let agrees = |(at, &letter)| given[size.index_of(at)].is_none_or(|given| given == letter);
            run.squares().zip(letters).all(agrees)
                && !newcomers.iter().any(|&new| self.clash(&self.wanted[new], letters))
        };
        let word_in =
            |run: Run| old.words.iter().find(|(old, _)| *old == run).filter(suits).map(|&(_, word)| word);
        sketch.slots().into_iter().map(|run| (run, word_in(run))).collect()
    }

    fn clash(&self, wanted: &Wanted, word: &[Letter]) -> bool {
        let shares_root =
            || self.vocabulary.dictionary.roots(word).iter().any(|it| wanted.roots.contains(it));
        wanted.letters == word || (self.vocabulary.bars_forms() && shares_root())
    }

    fn problem(&self, sketch: &Sketch, slots: &[Run], letters: &[Option<Letter>]) -> Problem<'a> {
        let size = sketch.blocks.shape.size;
        let placed = || sketch.placed.iter().map(|placed| &self.wanted[placed.word]);
        let mut problem =
            self.vocabulary.problem(|| placed().flat_map(|it| it.roots.iter().copied()).collect());
        problem.excluded.extend(placed().filter_map(|wanted| wanted.listed));
        let mut cells = vec![None; size.area()];
        for &run in slots {
            let squares = || run.squares().map(|at| size.index_of(at));
            let added = problem.add_slot(self.table(run), squares().map(|at| (cells[at], letters[at])));
            squares().zip(added).for_each(|(at, &cell)| cells[at] = Some(cell));
        }
        problem
    }
}
