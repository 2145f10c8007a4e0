//! A deduce board as a problem: what shows, and the answers without their places.
//!
//! Refusals, hints and grading all start here, so none of them can use where a hidden word lies.

use std::cmp::Reverse;

use super::known::{Known, Letter, Line, Spot, block_from};
use super::solver::{Candidate, Solver, Step, Technique};
use crate::rules::Board;
use crate::rules::mask::Mask;
use crate::{Coord, Direction, Entry, EntryId, Puzzle, Seen, sorting, text};

pub(super) struct Problem {
    pub(super) known: Known,
    /// The hidden words, in the [order for solving](solving_order).
    pub(super) words: Vec<Vec<Letter>>,
    /// Each different letter as it is compared. A [`Letter`] is an index into this.
    alphabet: Vec<String>,
}

impl Problem {
    pub(super) fn new(puzzle: &Puzzle, mask: &Mask, hidden: &[&Entry]) -> Self {
        let size = puzzle.size();
        let (mut rows, mut cols) = (mask.row_counts(puzzle), mask.col_counts(puzzle));
        let showing: Vec<Coord> = size.coords().filter(|&at| mask.is_showing(at)).collect();
        for at in &showing {
            rows[at.row()] += 1;
            cols[at.col()] += 1;
        }
        let known = Known::from_counts(size, &rows, &cols, words_only_cross(puzzle));
        let mut problem = Self { known, words: Vec::new(), alphabet: Vec::new() };

        const IS_TRUE: &str = "what shows of a real board is consistent";
        let mut lone_letters = Vec::new();
        for at in showing {
            let letter = problem.letter(puzzle.letter(at).unwrap_or_default());
            problem.known.add_letter(at, letter).expect(IS_TRUE);
            lone_letters.extend(puzzle.is_lone_letter(at).then_some((at, letter)));
        }
        // Each counts as a whole word both ways, so that no hidden word is thought to cover it.
        for (start, letter) in lone_letters {
            for direction in Direction::BOTH {
                problem.known.add_word(Spot { start, direction, length: 1 }, &[letter]).expect(IS_TRUE);
            }
        }
        for entry in puzzle.entries().iter().filter(|entry| !mask.hides(entry)) {
            let word = problem.letters_of(puzzle, entry);
            problem.known.add_word(Spot::of(entry), &word).expect(IS_TRUE);
        }
        for at in size.coords().filter(|&at| mask.seen(puzzle, at) == Seen::Miss) {
            problem.known.mark_empty(at);
        }
        problem.words = hidden.iter().map(|entry| problem.letters_of(puzzle, entry)).collect();
        problem
    }

    /// Before any move, with the entry of each of its words.
    fn at_start(puzzle: &Puzzle) -> (Self, Vec<&Entry>) {
        let mask = Mask::new(puzzle);
        // Two entries with the same answer keep the order of their clues, as they do in a game.
        let mut hidden = in_clue_order(puzzle, &mask);
        sorting::sort_by_key(&mut hidden, |entry| solving_order(puzzle, entry));
        (Self::new(puzzle, &mask, &hidden), hidden)
    }

    pub(super) fn letter(&mut self, text: &str) -> Letter {
        let text = text::comparable(text);
        let index = self.alphabet.iter().position(|known| *known == text).unwrap_or_else(|| {
            self.alphabet.push(text);
            self.alphabet.len() - 1
        });
        index as Letter
    }

    fn letters_of(&mut self, puzzle: &Puzzle, entry: &Entry) -> Vec<Letter> {
        entry.squares().filter_map(|at| puzzle.letter(at)).map(|letter| self.letter(letter)).collect()
    }

    pub(super) fn solver(&self) -> Solver<'_> {
        Solver::new(self.known.clone(), &self.words)
    }
}

pub(super) fn words_only_cross(puzzle: &Puzzle) -> bool {
    let is_all_letters = |corner| block_from(corner).iter().all(|&at| puzzle.letter(at).is_some());
    !puzzle.size().coords().any(is_all_letters)
}

/// The puzzle with all that the rules cannot reason about showing: letters in no word, words at a bar,
/// and words with a square that is not one letter or digit.
pub(super) fn with_oddities_showing(puzzle: &Puzzle) -> Puzzle {
    let squares = puzzle.squares();
    let is_odd = |at: Coord| {
        let has_bar = |direction| {
            let before = at.back(direction, 1).into_iter();
            before.chain([at]).any(|at| squares[at].has_bar_after(direction))
        };
        let is_typed_as_one =
            squares[at].letter().is_some_and(|letter| text::letters_to_type(letter).len() == 1);
        !is_typed_as_one || squares[at].is_rebus() || Direction::BOTH.into_iter().any(has_bar)
    };
    let odd_words = puzzle.entries().iter().filter(|entry| entry.squares().any(is_odd));
    let lone_letters = puzzle.size().coords().filter(|&at| puzzle.is_lone_letter(at));
    puzzle.with_given(odd_words.flat_map(Entry::squares).chain(lone_letters))
}

/// The hidden words in the order of their clues, which tells no place.
pub(super) fn in_clue_order<'a>(puzzle: &'a Puzzle, mask: &Mask) -> Vec<&'a Entry> {
    let mut hidden: Vec<_> = puzzle.entries().iter().filter(|entry| mask.hides(entry)).collect();
    sorting::sort_by_key(&mut hidden, |entry| puzzle.clue_order(entry));
    hidden
}

/// Where the solver puts a word among the others, which decides between steps that are equally easy.
/// It does not go by the clue, so that editing a clue changes no board.
pub(super) fn solving_order(puzzle: &Puzzle, entry: &Entry) -> (usize, String) {
    (entry.length(), puzzle.answer(entry))
}

/// Solves a puzzle as the hints would, and returns the squares of the words that it had to be shown.
fn squares_to_show(puzzle: &Puzzle, hardest: Technique) -> Vec<Coord> {
    let (problem, hidden) = Problem::at_start(puzzle);
    let mut solver = problem.solver();

    let mut shown = Vec::new();
    // The longest word tells the most.
    while let Some(&longest) = solver.hidden().iter().min_by_key(|&&word| Reverse(hidden[word].length())) {
        let needs_a_start = hidden.len() > 1 && solver.hidden().len() == puzzle.entries().len();
        let is_spelled_out = |&word: &usize| hidden[word].squares().all(|at| solver.known().has_letter(at));
        let spelled_out = solver.hidden().iter().copied().find(is_spelled_out);
        let reasoned = || Some(solver.steps_to_next_word(hardest)?.1.found.word).filter(|_| !needs_a_start);
        let word = spelled_out.or_else(reasoned).unwrap_or_else(|| {
            shown.extend(hidden[longest].squares());
            longest
        });
        solver.place(Candidate { word, spot: Spot::of(hidden[word]) }).expect("it is where the word lies");
    }
    shown
}

/// How a deduce board yields to reasoning, for those who make one.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Reasoning {
    /// In the order in which they are found.
    pub words: Vec<FoundWord>,
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct FoundWord {
    pub entry: EntryId,
    /// The hardest step since the word before.
    pub technique: Technique,
}

impl Reasoning {
    /// Solves a puzzle from its given words, unless that takes a step harder than `hardest`.
    pub fn of(puzzle: &Puzzle, hardest: Technique) -> Option<Self> {
        let (problem, hidden) = Problem::at_start(puzzle);
        let mut solver = problem.solver();
        let mut words = Vec::new();
        let mut hardest_so_far = Technique::FullLine;
        while !solver.hidden().is_empty() {
            let step = solver.next_step(hardest)?;
            solver.take(&step).ok()?;
            hardest_so_far = hardest_so_far.max(step.technique());
            if let Step::Place(placing) = step {
                words.push(FoundWord { entry: hidden[placing.found.word].id(), technique: hardest_so_far });
                hardest_so_far = Technique::FullLine;
            }
        }
        Some(Self { words })
    }

    /// The puzzle with enough words showing for the rest to take no step harder than `hardest`.
    pub fn show_enough(puzzle: &Puzzle, hardest: Technique) -> Puzzle {
        let mut puzzle = with_oddities_showing(puzzle);
        // A word that shows from the start can change which steps are taken, so each result is solved again.
        loop {
            let squares = squares_to_show(&puzzle, hardest);
            if squares.is_empty() {
                return puzzle;
            }
            puzzle = puzzle.with_given(squares);
        }
    }

    /// The board's grade.
    pub fn hardest(&self) -> Technique {
        self.words.iter().map(|found| found.technique).max().unwrap_or(Technique::FullLine)
    }

    /// Whether a guesser slips on a puzzle, when it knows every answer and always tries the crossing that
    /// fits with the most `merit`. That is given the row count and the column count of each new square.
    /// The guesser is lucky in every tie.
    pub fn fools_guesser(puzzle: &Puzzle, merit: impl Fn(&[[usize; 2]]) -> usize) -> bool {
        let (problem, hidden) = Problem::at_start(puzzle);
        let is_right = |guess: &Candidate| guess.spot == Spot::of(hidden[guess.word]);
        let mut solver = problem.solver();
        loop {
            let known = solver.known();
            let counts =
                |at| Direction::BOTH.map(|direction| known.line(Line::through(at, direction)).unlocated);
            let merit_of = |guess: &Candidate| {
                let new_squares = guess.spot.squares().filter(|&at| !known.has_letter(at));
                merit(&new_squares.map(counts).collect::<Vec<_>>())
            };
            let crosses = |guess: &Candidate| guess.spot.squares().any(|at| known.has_letter(at));
            let guesses = solver.candidates().iter().copied().filter(crosses);
            match guesses.max_by_key(|guess| (merit_of(guess), is_right(guess))) {
                Some(guess) if is_right(&guess) => solver.place(guess).expect("it is where the word lies"),
                wrong_guess => return wrong_guess.is_some(),
            }
        }
    }
}
