//! Puts a puzzle with empty squares to the search as a problem, and takes the search's words back into it.

use crosshunt_core::{Coord, Entry, EntryId, Grid, Puzzle, Square};

use crate::dictionary::{Dictionary, Letter, Root, WordId};
use crate::error::{Cause, FillError};
use crate::search::{Problem, Words};
use crate::vocabulary::Vocabulary;
use crate::{Fill, ScoredWord, spelling};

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

pub(crate) fn is_empty(puzzle: &Puzzle, at: Coord) -> bool {
    puzzle.letter(at) == Some(Square::UNKNOWN)
}

pub(crate) fn is_open(puzzle: &Puzzle, entry: &Entry) -> bool {
    entry.squares().any(|at| is_empty(puzzle, at))
}

pub(crate) fn touches(entry: &Entry, squares: &[Coord]) -> bool {
    entry.squares().any(|at| squares.contains(&at))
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

pub(crate) fn roots_of_whole(puzzle: &Puzzle, entry: &Entry, dictionary: &Dictionary) -> Vec<Root> {
    dictionary.roots_of_given(&entry.spelling().map_or_else(|| puzzle.answer(entry), str::to_owned))
}

impl<'a> OpenGrid<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, vocabulary: &Vocabulary<'a>) -> Self {
        Self::of_some(puzzle, vocabulary, |_| true)
    }

    /// The open entries that do not matter may be left with no word.
    pub(crate) fn of_some(
        puzzle: &'a Puzzle,
        vocabulary: &Vocabulary<'a>,
        matters: impl Fn(&Entry) -> bool,
    ) -> Self {
        let dictionary = vocabulary.dictionary;
        let (open, whole): (Vec<_>, Vec<_>) =
            puzzle.entries().iter().partition(|entry| is_open(puzzle, entry));
        let problem = vocabulary
            .problem(|| whole.iter().flat_map(|entry| roots_of_whole(puzzle, entry, dictionary)).collect());
        let cells = Grid::filled(puzzle.size(), None);
        let mut grid =
            Self { puzzle, dictionary, problem, entries: Vec::new(), unspellable: Vec::new(), cells };
        for entry in open.into_iter().filter(|entry| matters(entry)) {
            match grid.add_slot(entry) {
                Some(()) => grid.entries.push(entry),
                None => grid.unspellable.push(entry),
            }
        }
        for word in whole.iter().filter_map(|entry| dictionary.alphabet().spell(&puzzle.answer(entry))) {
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

    pub(crate) fn slot_of(&self, entry: EntryId) -> Option<usize> {
        self.entries.iter().position(|open| open.id() == entry)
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
        self.filled_where(words, |_| true)
    }

    /// The other squares stay empty.
    pub(crate) fn filled_at(&self, words: &Words, squares: &[Coord]) -> Fill {
        self.filled_where(words, |at| squares.contains(&at))
    }

    fn filled_where(&self, words: &Words, is_wanted: impl Fn(Coord) -> bool) -> Fill {
        let cell = |at| self.cell(at).filter(|_| is_wanted(at));
        let letter = |at| Some(self.dictionary.alphabet().symbol(self.problem.letter(words, cell(at)?)));
        let puzzle = self.puzzle.clone().with_letters(letter).with_direction_of_script();
        let whole = words.iter().enumerate().filter(|&(slot, _)| !is_open(&puzzle, self.entries[slot]));
        let words = whole.map(|(slot, &word)| self.scored(slot, word)).collect();
        Fill::filled(self.puzzle.clone(), spelling::spelt(puzzle, self.dictionary, |_| None, false), words)
    }

    /// Two entries of a fill that are forms of one word, with their answers. At least one of them was chosen.
    pub(crate) fn two_forms(&self, words: &Words) -> Option<[(EntryId, String); 2]> {
        let whole = self.puzzle.entries().iter().filter(|entry| !is_open(self.puzzle, entry));
        let mut earlier: Vec<_> = whole
            .map(|entry| {
                (entry.id(), self.puzzle.answer(entry), roots_of_whole(self.puzzle, entry, self.dictionary))
            })
            .collect();
        for (slot, &word) in words.iter().enumerate() {
            let ScoredWord { entry, answer, .. } = self.scored(slot, word);
            let roots = self.dictionary.roots(self.problem.slots[slot].table.word(word));
            if let Some((other, form, _)) =
                earlier.iter().find(|it| it.2.iter().any(|root| roots.contains(root)))
            {
                return Some([(*other, form.clone()), (entry, answer)]);
            }
            earlier.push((entry, answer, roots));
        }
        None
    }
}
