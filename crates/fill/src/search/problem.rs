//! What is to be filled: slots that share cells, and the words that each may not have. It knows no geometry.

use super::forms::Forms;
use crate::dictionary::{Letter, Score, Table, WordId};

#[derive(Clone)]
pub(crate) struct Problem<'a> {
    pub(crate) slots: Vec<Slot<'a>>,
    pub(crate) cells: Vec<Cell>,
    pub(crate) alphabet_size: usize,
    pub(crate) min_score: Score,
    /// Words that no slot may have, each with its length.
    pub(crate) excluded: Vec<(usize, WordId)>,
    /// Nothing if two words may be forms of one.
    pub(crate) forms: Option<Forms<'a>>,
}

#[derive(Clone)]
pub(crate) struct Slot<'a> {
    pub(crate) table: &'a Table,
    pub(crate) cells: Vec<usize>,
}

/// One letter of the grid.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(crate) given: Option<Letter>,
    /// Where it is in its slots. Both are the same if it is in only one.
    pub(crate) places: [Place; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Place {
    pub(crate) slot: usize,
    pub(crate) position: usize,
}

/// A word for each slot.
pub(crate) type Words = Vec<WordId>;

impl<'a> Problem<'a> {
    pub(crate) fn new(alphabet_size: usize, min_score: Score, excluded: Vec<(usize, WordId)>) -> Self {
        Self { slots: Vec::new(), cells: Vec::new(), alphabet_size, min_score, excluded, forms: None }
    }

    /// Adds a slot. Each of its letters is an earlier cell, or else a new one, which may be given.
    pub(crate) fn add_slot(
        &mut self,
        table: &'a Table,
        letters: impl Iterator<Item = (Option<usize>, Option<Letter>)>,
    ) -> &[usize] {
        let slot = self.slots.len();
        let cell_for = |(position, (earlier, given)): (usize, (Option<usize>, _))| {
            let place = Place { slot, position };
            let cell = earlier.unwrap_or(self.cells.len());
            match earlier {
                Some(_) => self.cells[cell].places[1] = place,
                None => self.cells.push(Cell { given, places: [place; 2] }),
            }
            cell
        };
        let cells = letters.enumerate().map(cell_for).collect();
        self.slots.push(Slot { table, cells });
        &self.slots[slot].cells
    }

    /// Keeps a word out of the slots that there are so far.
    pub(crate) fn exclude(&mut self, word: &[Letter]) {
        let slot = self.slots.iter().find(|slot| slot.cells.len() == word.len());
        self.excluded.extend(slot.and_then(|slot| slot.table.find(word)).map(|found| (word.len(), found)));
    }

    pub(crate) fn with_word(&self, slot: usize, word: WordId) -> Self {
        let Slot { table, cells } = &self.slots[slot];
        let mut problem = self.clone();
        cells
            .iter()
            .zip(table.word(word))
            .for_each(|(&cell, &letter)| problem.cells[cell].given = Some(letter));
        problem
    }

    /// The words that a slot could have if it crossed no other.
    pub(crate) fn matching(&self, slot: usize) -> impl Iterator<Item = WordId> {
        let Slot { table, cells } = &self.slots[slot];
        let pattern: Vec<_> = cells.iter().map(|&cell| self.cells[cell].given).collect();
        table.matching(&pattern, self.min_score).filter(|&word| !self.excluded.contains(&(cells.len(), word)))
    }

    /// Whether a word is a form of one that stands in the grid already.
    pub(crate) fn bars(&self, slot: usize, word: WordId) -> bool {
        self.forms.as_ref().is_some_and(|forms| forms.bars(self.slots[slot].table.word(word)))
    }

    /// Whether two slots cannot have these words together.
    pub(crate) fn clash(&self, first: (usize, WordId), second: (usize, WordId)) -> bool {
        let [first, second] = [first, second].map(|(slot, word)| self.slots[slot].table.word(word));
        first == second || self.forms.as_ref().is_some_and(|forms| forms.are_of_one_word(first, second))
    }

    /// Keeps a word that stands elsewhere in the grid out of the slots, and its forms too if the rule is on.
    pub(crate) fn exclude_standing(&mut self, table: &Table, word: WordId) {
        self.excluded.push((table.length(), word));
        if let Some(forms) = &mut self.forms {
            forms.take(table.word(word));
        }
    }

    pub(crate) fn letter(&self, words: &Words, cell: usize) -> Letter {
        let [Place { slot, position }, _] = self.cells[cell].places;
        self.slots[slot].table.word(words[slot])[position]
    }

    pub(crate) fn top_score(&self) -> Score {
        self.slots.iter().map(|slot| slot.table.top_score()).max().unwrap_or(0)
    }

    pub(crate) fn total_score(&self, words: &Words) -> u32 {
        self.slots.iter().zip(words).map(|(slot, &word)| u32::from(slot.table.score(word))).sum()
    }

    /// The problem of refilling some cells of a fill, and which of our slots are in it.
    pub(crate) fn part(&self, words: &Words, is_free: &[bool]) -> (Self, Vec<usize>) {
        let mut part = Self::new(self.alphabet_size, self.min_score, self.excluded.clone());
        part.forms.clone_from(&self.forms);
        let mut slots = Vec::new();
        let mut own_cells = vec![None; self.cells.len()];
        for (index, Slot { table, cells }) in self.slots.iter().enumerate() {
            if !cells.iter().any(|&cell| is_free[cell]) {
                part.exclude_standing(table, words[index]);
                continue;
            }
            let letter =
                |&cell: &usize| (own_cells[cell], (!is_free[cell]).then(|| self.letter(words, cell)));
            for (&cell, &own) in cells.iter().zip(part.add_slot(table, cells.iter().map(letter))) {
                own_cells[cell] = Some(own);
            }
            slots.push(index);
        }
        (part, slots)
    }
}
