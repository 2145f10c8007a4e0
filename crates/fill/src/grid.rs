//! Puts a puzzle with empty squares to the search as a problem, and takes the search's words back into it.

use crosshunt_core::{Coord, Entry, Grid, Puzzle, Square};

use crate::dictionary::{Dictionary, Letter, Score, WordId};
use crate::error::{Cause, FillError};
use crate::search::{Problem, Words};
use crate::{Fill, Outcome, ScoredWord, Trouble};

pub(crate) struct OpenGrid<'a> {
    pub(crate) puzzle: &'a Puzzle,
    dictionary: &'a Dictionary,
    pub(crate) problem: Problem<'a>,
    /// For each slot. An entry that is given whole is no slot.
    pub(crate) entries: Vec<&'a Entry>,
    /// Nor is one with a letter, or a length, that no word has.
    unspellable: Vec<&'a Entry>,
    /// The cell of each empty square.
    cells: Grid<Option<usize>>,
}

fn is_empty(puzzle: &Puzzle, at: Coord) -> bool {
    puzzle.letter(at) == Some(Square::UNKNOWN)
}

pub(crate) fn is_open(puzzle: &Puzzle, entry: &Entry) -> bool {
    entry.squares().any(|at| is_empty(puzzle, at))
}

/// The answers that stand whole in more than one entry.
pub(crate) fn repeats(puzzle: &Puzzle) -> Vec<String> {
    let whole = puzzle.entries().iter().filter(|entry| !is_open(puzzle, entry));
    let mut answers: Vec<_> = whole.map(|entry| puzzle.answer(entry)).collect();
    answers.sort();
    answers.chunk_by(PartialEq::eq).filter_map(|same| same.get(1).cloned()).collect()
}

/// No word would ever give such a square its letter.
pub(crate) fn refuse_lone_squares(puzzle: &Puzzle) -> Result<(), FillError> {
    let mut is_in_word = Grid::filled(puzzle.size(), false);
    puzzle.entries().iter().flat_map(Entry::squares).for_each(|at| is_in_word[at] = true);
    let lone = puzzle.size().coords().find(|&at| is_empty(puzzle, at) && !is_in_word[at]);
    lone.map_or(Ok(()), |at| Err(Cause::LoneSquare(at).into()))
}

impl<'a> OpenGrid<'a> {
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        dictionary: &'a Dictionary,
        min_score: Score,
        banned: &[String],
    ) -> Self {
        let problem = Problem::new(dictionary.alphabet().len(), min_score, Vec::new());
        let cells = Grid::filled(puzzle.size(), None);
        let mut grid =
            Self { puzzle, dictionary, problem, entries: Vec::new(), unspellable: Vec::new(), cells };
        let (open, whole): (Vec<_>, Vec<_>) =
            puzzle.entries().iter().partition(|entry| is_open(puzzle, entry));
        for entry in open {
            match grid.add_slot(entry) {
                Some(()) => grid.entries.push(entry),
                None => grid.unspellable.push(entry),
            }
        }
        let given: Vec<_> = whole.into_iter().map(|entry| puzzle.answer(entry)).collect();
        for word in given.iter().chain(banned).filter_map(|word| dictionary.alphabet().spell(word)) {
            grid.problem.exclude(&word);
        }
        grid
    }

    fn add_slot(&mut self, entry: &Entry) -> Option<()> {
        let pattern = self.pattern(entry)?;
        let table = self.dictionary.table(pattern.len())?;
        let cells = self.problem.add_slot(table, pattern.iter().map(|&(at, given)| (self.cells[at], given)));
        for (&(at, _), &cell) in pattern.iter().zip(cells).filter(|((_, given), _)| given.is_none()) {
            self.cells[at] = Some(cell);
        }
        Some(())
    }

    /// Each letter of an entry with its square, and nothing where it is empty. A rebus square has several.
    fn pattern(&self, entry: &Entry) -> Option<Vec<(Coord, Option<Letter>)>> {
        let mut pattern = Vec::new();
        for at in entry.squares() {
            if is_empty(self.puzzle, at) {
                pattern.push((at, None));
            } else {
                let letters =
                    self.dictionary.alphabet().spell(self.puzzle.letter(at)?).filter(|it| !it.is_empty())?;
                pattern.extend(letters.into_iter().map(|letter| (at, Some(letter))));
            }
        }
        Some(pattern)
    }

    pub(crate) fn cell(&self, at: Coord) -> Option<usize> {
        self.cells[at]
    }

    /// Those that no word fits, even before their crossings are looked at.
    pub(crate) fn entries_without_words(&self) -> Vec<&'a Entry> {
        let slots = (0..self.entries.len()).filter(|&slot| self.problem.matching(slot).next().is_none());
        let mut entries: Vec<_> =
            slots.map(|slot| self.entries[slot]).chain(self.unspellable.clone()).collect();
        entries.sort_by_key(|entry| entry.id());
        entries
    }

    pub(crate) fn scored(&self, slot: usize, word: WordId) -> ScoredWord {
        let table = self.problem.slots[slot].table;
        let answer = self.dictionary.alphabet().text(table.word(word));
        ScoredWord { entry: self.entries[slot].id(), answer, score: table.score(word) }
    }

    pub(crate) fn filled(&self, words: &Words) -> Fill {
        let letter = |at| Some(self.dictionary.alphabet().symbol(self.problem.letter(words, self.cell(at)?)));
        let puzzle = self.puzzle.clone().with_letters(letter).with_direction_of_script();
        let mut words: Vec<_> =
            words.iter().enumerate().map(|(slot, &word)| self.scored(slot, word)).collect();
        words.sort_by_key(|word| word.score);
        Fill { grid: self.puzzle.clone(), puzzle, outcome: Outcome::Filled, words, trouble: None }
    }

    pub(crate) fn unfilled(&self, outcome: Outcome, trouble: Trouble) -> Fill {
        Fill {
            grid: self.puzzle.clone(),
            puzzle: self.puzzle.clone(),
            outcome,
            words: Vec::new(),
            trouble: Some(trouble),
        }
    }
}
