//! One depth-first search: choose a cell, give it a letter, and at a dead end rule that letter out instead.

use crosshunt_core::random::Random;

use super::letters::Letters;
use super::problem::{Place, Words};
use super::state::State;
use crate::dictionary::Letter;

/// That a cell has a letter, or that it has not. It is small, since millions wait in branches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    pub(super) cell: u16,
    pub(super) letter: Letter,
    pub(super) has_it: bool,
}

impl Choice {
    pub(super) fn opposite(self) -> Self {
        Self { has_it: !self.has_it, ..self }
    }
}

pub(super) enum Ending {
    Filled(Words),
    /// There is no fill from where it started.
    Exhausted,
    /// It ran out of dead ends, after these choices. The opposite of each letter that it gave is still untried.
    Stopped(Vec<Choice>),
}

impl<L: Letters> State<'_, L> {
    pub(super) fn make(&mut self, Choice { cell, letter, has_it }: Choice) {
        self.restrict(cell.into(), if has_it { L::only(letter) } else { !L::only(letter) });
    }

    /// Searches until it has met so many dead ends. The state is then as it was, less what was ruled out for good.
    pub(super) fn descend(
        &mut self,
        mut dead_ends: u32,
        letter_choice: &LetterChoice,
        random: &mut Random,
    ) -> Ending {
        let mut path: Vec<Choice> = Vec::new();
        let ending = loop {
            if self.propagate().is_ok() {
                if dead_ends == 0 {
                    break Ending::Stopped(path.clone());
                }
                let Some(cell) = self.hardest_cell() else { break Ending::Filled(self.words()) };
                let letter = self.likeliest_letter(cell, letter_choice, random);
                let choice = Choice { cell: cell as u16, letter, has_it: true };
                self.save();
                self.make(choice);
                path.push(choice);
                continue;
            }
            dead_ends = dead_ends.saturating_sub(1);
            let Some(last_given) = path.iter().rposition(|choice| choice.has_it) else {
                return Ending::Exhausted;
            };
            path.truncate(last_given + 1);
            path[last_given].has_it = false;
            self.restore();
            self.make(path[last_given]);
        };
        path.iter().filter(|choice| choice.has_it).for_each(|_| self.restore());
        ending
    }

    /// The open cell with the fewest words to a letter for its blame, as in dom/wdeg (Boussemart and others, 2004).
    fn hardest_cell(&mut self) -> Option<usize> {
        let (mut hardest, mut least_ease) = (None, f32::INFINITY);
        for (index, (cell, &letters)) in self.problem.cells.iter().zip(&self.letters).enumerate() {
            if letters & !L::only(letters.first()) == L::NONE {
                continue;
            }
            let [first, second] = cell.places.map(|place| self.candidates[place.slot].count as f32);
            // A letter that no other word crosses constrains nothing, so it can wait.
            let second = if cell.places[0] == cell.places[1] { 1e9 } else { second };
            let ease = first * second / (self.blame[index] * self.blame[index] * letters.count() as f32);
            if ease < least_ease {
                (hardest, least_ease) = (Some(index), ease);
            }
        }
        self.store.work += 2 * self.letters.len() as u64;
        hardest
    }

    /// The letter that leaves both slots many good words, give or take chance.
    fn likeliest_letter(&mut self, cell: usize, letter_choice: &LetterChoice, random: &mut Random) -> Letter {
        let [first, second] =
            self.problem.cells[cell].places.map(|place| self.worth_by_letter(place, letter_choice));
        let mut promise = |letter: Letter| {
            let luck = 1.0 + letter_choice.noise * random.fraction();
            first[usize::from(letter)] * second[usize::from(letter)] * luck * luck
        };
        let best = self.letters[cell]
            .iter()
            .map(|letter| (promise(letter), letter))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        best.expect("the cell is open").1
    }

    fn worth_by_letter(
        &mut self,
        Place { slot, position }: Place,
        letter_choice: &LetterChoice,
    ) -> [f32; 256] {
        /// Only the best words are looked at, and a letter that none of them has must still have a chance.
        const MOST_WORDS: usize = 4000;
        const LEAST_WORTH: f32 = 1e-6;
        let (table, candidates) = (self.problem.slots[slot].table, self.candidates[slot]);
        let mut worth = [LEAST_WORTH; 256];
        self.store.words(candidates).take(MOST_WORDS).for_each(|word| {
            worth[usize::from(table.word(word)[position])] += letter_choice.worth_of(table.score(word));
        });
        self.store.work += 4 * u64::from(candidates.count).min(MOST_WORDS as u64) + 50;
        worth
    }
}

/// How letters are chosen.
pub(super) struct LetterChoice {
    /// By score.
    worths: Vec<f32>,
    noise: f32,
}

impl LetterChoice {
    /// A word is worth its share of the top score, to this power.
    pub(super) fn new(top_score: u16, power: u32, noise: f32) -> Self {
        let worth = |score: u16| {
            (0..power).fold(1.0, |product, _| product * f32::from(score) / f32::from(top_score.max(1)))
        };
        Self { worths: (0..=top_score).map(worth).collect(), noise }
    }

    fn worth_of(&self, score: u16) -> f32 {
        self.worths[usize::from(score)]
    }
}
