//! The queries about a grid's pattern, which need none of its letters.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crosshunt_core::{Coord, Direction, Entry, Puzzle, text};

use super::Instance;
use crate::SHORTEST_WORD;

pub(super) fn short_words(puzzle: &Puzzle) -> Vec<Instance> {
    let short = puzzle.entries().iter().filter(|entry| entry.length() < SHORTEST_WORD);
    short.map(|entry| Instance::of_answer(entry, &puzzle.answer(entry))).collect()
}

/// The kind of grid is told from what most of its entries are like, and only the exceptions are queried.
pub(super) fn uncrossed_squares(puzzle: &Puzzle) -> Vec<Instance> {
    let lone = puzzle.size().coords().filter(|&at| puzzle.is_lone_letter(at));
    let lone = lone.map(|at| Instance {
        text: format!("{} is in no word", place(at)),
        squares: vec![at],
        entries: Vec::new(),
    });
    let count = puzzle.entries().len();
    let partly_crossed: Vec<_> = puzzle.entries().iter().filter_map(|it| Uncrossed::of(puzzle, it)).collect();
    if 2 * partly_crossed.len() < count && !has_bars(puzzle) {
        // An American grid, in which every letter should be in two words.
        return lone.chain(partly_crossed.iter().flat_map(Uncrossed::each_square)).collect();
    }
    let unfair: Vec<_> = partly_crossed.iter().filter_map(Uncrossed::if_unfair).collect();
    // A criss-cross keeps to no such rule, and is seldom symmetric.
    let is_free_form = unfair.len() > count / if is_symmetric(puzzle) { 2 } else { 4 };
    lone.chain(unfair.into_iter().filter(|_| !is_free_form)).collect()
}

/// The squares of an entry that are in no other.
struct Uncrossed<'a> {
    entry: &'a Entry,
    squares: Vec<Coord>,
}

impl<'a> Uncrossed<'a> {
    fn of(puzzle: &Puzzle, entry: &'a Entry) -> Option<Self> {
        let squares: Vec<_> = entry.squares().filter(|&at| crossing(puzzle, entry, at).is_none()).collect();
        (!squares.is_empty()).then_some(Self { entry, squares })
    }

    fn each_square(&self) -> impl Iterator<Item = Instance> {
        let id = self.entry.id();
        self.squares.iter().map(move |&at| self.instance(format!("{} in {id}", place(at)), vec![at]))
    }

    /// British grids cross at least half of an entry, and one of any two letters in a row.
    fn if_unfair(&self) -> Option<Instance> {
        let (id, length) = (self.entry.id(), self.entry.length());
        let crossed = length - self.squares.len();
        if 2 * crossed < length {
            return Some(
                self.instance(format!("{id} has {crossed} of {length} crossed"), self.squares.clone()),
            );
        }
        let runs = self.squares.chunk_by(|&first, &next| first.forward(id.direction(), 1) == next);
        let runs: Vec<_> = runs.filter(|run| run.len() > 1).collect();
        let longest = runs.iter().map(|run| run.len()).max()?;
        Some(self.instance(format!("{id} has {longest} in a row"), runs.concat()))
    }

    fn instance(&self, text: String, squares: Vec<Coord>) -> Instance {
        Instance { text, squares, entries: vec![self.entry.id()] }
    }
}

/// Every group of crossing words but the largest.
pub(super) fn separate_parts(puzzle: &Puzzle) -> Vec<Instance> {
    /// A part with more words than this is named by its first.
    const MOST_NAMED: usize = 3;
    let mut seen = BTreeSet::new();
    let mut parts = Vec::new();
    for first in puzzle.entries() {
        let mut frontier = vec![first];
        let mut part = Vec::new();
        while let Some(entry) = frontier.pop() {
            if seen.insert(entry.id()) {
                part.push(entry);
                frontier.extend(entry.squares().filter_map(|at| crossing(puzzle, entry, at)));
            }
        }
        if !part.is_empty() {
            part.sort_by_key(|entry| entry.id());
            parts.push(part);
        }
    }
    if let Some(largest) = (0..parts.len()).min_by_key(|&index| Reverse(parts[index].len())) {
        parts.remove(largest);
    }
    let instance = |part: Vec<&Entry>| {
        let names: Vec<_> = part.iter().map(|entry| entry.id().to_string()).collect();
        let text = match names.len() {
            ..=MOST_NAMED => text::in_series(&names, "and"),
            count => format!("{count} words around {}", names[0]),
        };
        Instance::of_entries(text, part)
    };
    parts.into_iter().map(instance).collect()
}

fn crossing<'a>(puzzle: &'a Puzzle, entry: &Entry, at: Coord) -> Option<&'a Entry> {
    puzzle.entry_through(at, entry.id().direction().other())
}

fn has_bars(puzzle: &Puzzle) -> bool {
    puzzle
        .squares()
        .iter()
        .any(|(_, square)| Direction::BOTH.into_iter().any(|way| square.has_bar_after(way)))
}

/// Whether its blocks are the same upside down, or in a mirror.
fn is_symmetric(puzzle: &Puzzle) -> bool {
    let (size, squares) = (puzzle.size(), puzzle.squares());
    let matches = |image: &dyn Fn(Coord) -> Coord| {
        size.coords().all(|at| squares[at].is_letter() == squares[image(at)].is_letter())
    };
    matches(&|at| size.mirrored(Coord::new(size.rows() - 1 - at.row(), at.col())))
        || matches(&|at| size.mirrored(at))
}

/// A square's own label, such as `2A`, would be taken for an entry's.
fn place(at: Coord) -> String {
    format!("row {} column {}", at.row() + 1, at.col() + 1)
}
