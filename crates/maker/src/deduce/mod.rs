//! Boards for deduce. Crosswords are grown at random until the solver finds one that suits a [`Recipe`].

mod daily;
mod recipe;

use std::cmp::Reverse;

use crosshunt_core::random::Random;
use crosshunt_core::{Direction, Entry, FoundWord, Puzzle, Reasoning, Size, Technique, sorting};

pub use daily::{DAILY_DEDUCE, DEDUCE_EDITION, daily_deduce};
pub use recipe::Level;
pub(crate) use recipe::Recipe;

use crate::task::{self, Arrangement, Letter};
use crate::{Word, growth};

/// The crosswords that are grown to learn how many of the words can be in one.
const TRIES_TO_FIT: usize = 300;
/// The crosswords that are compared when none can do with its one or two words showing.
const TRIES_TO_SHOW_LITTLE: usize = 30;

/// What a board must have. When no board is found, the next and smaller demand is tried.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Demand {
    /// All that the recipe asks.
    Everything,
    /// Its grade, and if it is to be hard, that a guesser slips.
    Grade,
    /// That it can be solved with steps up to its grade.
    Solvable,
}

/// Each with the number of crosswords to grow for it.
const DEMANDS: [(Demand, usize); 3] =
    [(Demand::Everything, 900), (Demand::Grade, 300), (Demand::Solvable, 200)];

/// A board of some of these words, with one or two showing, and with more only if it could not be solved
/// otherwise. The first `kept` words are placed before any others. Each word is short enough for the board.
pub(crate) fn board(words: &[&Word], kept: usize, recipe: &Recipe, random: &mut Random) -> Puzzle {
    let mut grower = Grower { words, letters: task::letters_of(words), kept, recipe: *recipe, random };
    let fullest = grower.make_room();
    let demands = if recipe.can_show_few() { &DEMANDS[..] } else { &[] };
    for &(demand, tries) in demands {
        for _ in 0..tries {
            let grown = grower.grow(demand);
            if grower.fullness(&grown) >= grower.fullness(&fullest)
                && let Some(puzzle) = grower.choose_showing_words(&grown, demand)
            {
                return puzzle;
            }
        }
    }
    grower.least_showing(&fullest)
}

struct Grower<'a> {
    words: &'a [&'a Word],
    letters: Vec<Vec<Letter>>,
    kept: usize,
    recipe: Recipe,
    random: &'a mut Random,
}

impl Grower<'_> {
    fn grow(&mut self, demand: Demand) -> Arrangement {
        let mut pool: Vec<usize> = (0..self.words.len()).collect();
        self.random.shuffle(&mut pool);
        // A clue with two answers is often turned down, so it gets more chances than the rest.
        let favours_two_way = self.recipe.grade >= Technique::OutOfReach && demand == Demand::Everything;
        sorting::sort_by_key(&mut pool, |&word| {
            (word >= self.kept, !(favours_two_way && self.words[word].rival.is_some()))
        });
        let Recipe { size, words: wanted, is_hard, .. } = self.recipe;
        Arrangement {
            size,
            placements: growth::grow_crossword(&self.letters, &pool, wanted, size, is_hard, self.random),
        }
    }

    /// The kept words, and all the words, that are in a crossword.
    fn fullness(&self, grown: &Arrangement) -> (usize, usize) {
        (grown.placements.iter().filter(|place| place.word < self.kept).count(), grown.placements.len())
    }

    fn is_complete(&self, grown: &Arrangement) -> bool {
        self.fullness(grown) == (self.kept, self.recipe.words.min(self.words.len()))
    }

    /// Enlarges the board as far as the recipe allows, if that lets more words in. Returns the fullest crossword.
    fn make_room(&mut self) -> Arrangement {
        let mut fullest = self.fullest();
        for side in self.recipe.larger_sides() {
            if self.is_complete(&fullest) {
                break;
            }
            self.recipe.size = Size::square(side);
            let roomier = self.fullest();
            if self.fullness(&roomier) > self.fullness(&fullest) {
                fullest = roomier;
            }
        }
        self.recipe.size = fullest.size;
        fullest
    }

    fn fullest(&mut self) -> Arrangement {
        let mut fullest = self.grow(Demand::Solvable);
        for _ in 0..TRIES_TO_FIT {
            if self.is_complete(&fullest) {
                break;
            }
            let grown = self.grow(Demand::Solvable);
            if self.fullness(&grown) > self.fullness(&fullest) {
                fullest = grown;
            }
        }
        fullest
    }

    /// Of some crosswords as full as this one, the one that can be solved with the fewest letters showing.
    fn least_showing(&mut self, fullest: &Arrangement) -> Puzzle {
        let mut others: Vec<_> = (0..TRIES_TO_FIT).map(|_| self.grow(Demand::Solvable)).collect();
        others.retain(|grown| self.fullness(grown) >= self.fullness(fullest));
        let crosswords = std::iter::once(fullest).chain(&others).take(TRIES_TO_SHOW_LITTLE);
        let grade = self.recipe.grade;
        let boards = crosswords.map(|grown| {
            let covered = grown.to_puzzle(self.words);
            (Reasoning::show_enough(&covered, grade), covered)
        });
        let letters_showing =
            |(board, _): &(Puzzle, _)| board.squares().iter().filter(|(_, square)| square.is_given()).count();
        let (board, covered) = boards.min_by_key(letters_showing).expect("there is the fullest");
        hide_needless_words(board, &covered, grade)
    }

    /// Tries each word in turn as the one that shows, with the words after it if more are to.
    fn choose_showing_words(&mut self, grown: &Arrangement, demand: Demand) -> Option<Puzzle> {
        let wants_hard_shape = self.recipe.is_hard && demand == Demand::Everything;
        let puzzle = grown.to_puzzle(self.words);
        if wants_hard_shape && !has_loop(&puzzle) {
            return None;
        }
        let mut entries: Vec<&Entry> = puzzle.entries().iter().collect();
        self.random.shuffle(&mut entries);
        // A word that shows has no clue to be in two minds about.
        if demand == Demand::Everything {
            entries.retain(|entry| self.rival_of(&puzzle.answer(entry)).is_none());
        }
        let showing = self.recipe.showing.min(puzzle.entries().len() - 1);
        let mut choices = entries.windows(showing.max(1)).filter(|_| showing > 0);
        choices.find_map(|shown| {
            let puzzle = puzzle.with_given(shown.iter().flat_map(|entry| entry.squares()));
            (!wants_hard_shape || hides_its_longest_word(&puzzle)).then_some(())?;
            self.meets(demand, &puzzle).then_some(puzzle)
        })
    }

    fn meets(&self, demand: Demand, puzzle: &Puzzle) -> bool {
        let recipe = self.recipe;
        // This is asked first, since it is quicker than solving.
        if recipe.is_hard && demand != Demand::Solvable && !fools_guessers(puzzle) {
            return false;
        }
        let Some(reasoning) = Reasoning::of(puzzle, recipe.grade) else { return false };
        if !self.crossings_decide_two_way_clues(puzzle, &reasoning) {
            return false;
        }
        let has_grade = reasoning.hardest() == recipe.grade;
        match demand {
            Demand::Everything if recipe.is_hard => has_grade && sticks_twice(&reasoning, recipe.grade),
            Demand::Everything => has_grade && opens_easily(&reasoning),
            Demand::Grade => has_grade,
            Demand::Solvable => true,
        }
    }

    fn rival_of(&self, answer: &str) -> Option<&str> {
        self.words.iter().find(|word| word.answer() == answer)?.rival.as_deref()
    }

    /// Whether each word whose clue has another answer crosses an earlier word where the two differ.
    fn crossings_decide_two_way_clues(&self, puzzle: &Puzzle, reasoning: &Reasoning) -> bool {
        reasoning.words.iter().enumerate().all(|(index, found)| {
            let entry = puzzle.entry(found.entry).expect("it was found in this puzzle");
            let answer = puzzle.answer(entry);
            let Some(rival) = self.rival_of(&answer) else { return true };

            let is_known_by_then =
                |crossing: &Entry| reasoning.words[index..].iter().all(|later| later.entry != crossing.id());
            let differences = entry
                .squares()
                .zip(answer.chars().zip(rival.chars()))
                .filter(|(_, (ours, theirs))| ours != theirs);
            let mut crossings =
                differences.filter_map(|(at, _)| puzzle.entry_through(at, entry.id().direction().other()));
            crossings.any(is_known_by_then)
        })
    }
}

/// Hides each word that shows again, if the board can still be solved. A word that was shown to get past one
/// sticking point is often not needed once later ones show. `covered` is the same board with nothing showing.
fn hide_needless_words(mut board: Puzzle, covered: &Puzzle, grade: Technique) -> Puzzle {
    let mut showing: Vec<&Entry> =
        board.given_entries().filter_map(|entry| covered.entry(entry.id())).collect();
    sorting::sort_by_key(&mut showing, |entry| Reverse(entry.length()));
    for tried in showing.clone() {
        let others: Vec<_> = showing.iter().copied().filter(|entry| entry.id() != tried.id()).collect();
        let without = covered.with_given(others.iter().flat_map(|entry| entry.squares()));
        if Reasoning::show_enough(&without, grade) == without {
            (board, showing) = (without, others);
        }
    }
    board
}

/// Words that are connected with no loop have one crossing fewer than there are words.
fn has_loop(puzzle: &Puzzle) -> bool {
    crate::layout::crossings(puzzle) >= puzzle.entries().len()
}

/// Whether "the largest count is the longest word" fails: another hidden word is as long, or a line
/// without it has as many hidden letters.
fn hides_its_longest_word(puzzle: &Puzzle) -> bool {
    let is_hidden = |at| puzzle.squares()[at].is_letter() && !puzzle.squares()[at].is_given();
    let mut hidden: Vec<_> = puzzle.entries().iter().filter(|entry| entry.squares().any(is_hidden)).collect();
    sorting::sort_by_key(&mut hidden, |entry| entry.length());
    let [.., second, longest] = hidden[..] else { return false };

    let mut counts = [[0; Size::MAX_SIDE]; 2];
    for at in puzzle.size().coords().filter(|&at| is_hidden(at)) {
        counts[Direction::Across as usize][at.row()] += 1;
        counts[Direction::Down as usize][at.col()] += 1;
    }
    let (direction, start) = (longest.id().direction(), longest.start());
    let its_count =
        counts[direction as usize][if direction == Direction::Across { start.row() } else { start.col() }];
    let lines_as_full = counts.as_flattened().iter().filter(|&&count| count >= its_count).count();
    second.length() == longest.length() || lines_as_full > 1
}

fn opens_easily(reasoning: &Reasoning) -> bool {
    reasoning.words.first().is_some_and(|found| found.technique <= Technique::OneWord)
}

/// Whether the first word needs a step of the board's grade or of the one below, and so does another
/// after two have been found.
fn sticks_twice(reasoning: &Reasoning, grade: Technique) -> bool {
    let sticks = |found: &FoundWord| found.technique as u8 + 1 >= grade as u8;
    reasoning.words.first().is_some_and(sticks) && reasoning.words.iter().skip(2).any(sticks)
}

/// Whether trying the crossing with the highest counts slips, both by their sum and by their mean product.
fn fools_guessers(puzzle: &Puzzle) -> bool {
    let sum = |counts: &[[usize; 2]]| counts.as_flattened().iter().sum();
    let mean_product = |counts: &[[usize; 2]]| {
        100 * counts.iter().map(|[row, col]| row * col).sum::<usize>() / counts.len().max(1)
    };
    Reasoning::fools_guesser(puzzle, sum) && Reasoning::fools_guesser(puzzle, mean_product)
}
