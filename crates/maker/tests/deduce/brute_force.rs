//! Counts the solutions of a deduce board by trying every crossing. It shares no code with the solver.

use std::collections::{BTreeSet, HashSet};

use crosshunt_core::{Game, Puzzle, Rules};

const BLANK: char = '.';

/// A word's first row and column, and its step to the next letter.
type Place = (usize, usize, (usize, usize));
type Board = Vec<Vec<char>>;

struct Search {
    showing_words: Vec<String>,
    hidden_words: Vec<String>,
    seen: HashSet<Vec<Option<Place>>>,
    solutions: BTreeSet<Board>,
}

#[derive(Clone)]
struct Attempt {
    board: Board,
    row_counts: Vec<usize>,
    col_counts: Vec<usize>,
    /// By hidden word.
    places: Vec<Option<Place>>,
}

/// It is told what a player sees at the start, and the answers, but not their places.
pub(crate) fn count_solutions(puzzle: &Puzzle) -> usize {
    let game = Game::new(puzzle.clone(), Rules::Deduce);
    let deduce = game.view().deduce().unwrap();
    let board: Board = game.view().mask().iter().map(|row| row.chars().collect()).collect();
    let answers = puzzle
        .entries()
        .iter()
        .map(|entry| (puzzle.answer(entry), entry.squares().all(|at| board[at.row()][at.col()] != BLANK)));
    let (showing, hidden): (Vec<_>, Vec<_>) = answers.partition(|&(_, is_showing)| is_showing);
    let places = vec![None; hidden.len()];
    let mut search = Search {
        showing_words: showing.into_iter().map(|(answer, _)| answer).collect(),
        hidden_words: hidden.into_iter().map(|(answer, _)| answer).collect(),
        seen: HashSet::new(),
        solutions: BTreeSet::new(),
    };
    search.extend(&Attempt {
        board,
        row_counts: deduce.row_counts(),
        col_counts: deduce.col_counts(),
        places,
    });
    search.solutions.len()
}

impl Search {
    /// The crossword is connected, so in any solution some word that is left crosses one that is placed.
    fn extend(&mut self, attempt: &Attempt) {
        if !self.seen.insert(attempt.places.clone()) {
            return;
        }
        if attempt.places.iter().all(Option::is_some) && self.is_solution(attempt) {
            self.solutions.insert(attempt.board.clone());
        }
        for word in (0..attempt.places.len()).filter(|&word| attempt.places[word].is_none()) {
            let letters: Vec<char> = self.hidden_words[word].chars().collect();
            for place in crossings(&attempt.board, &letters) {
                if let Some(mut next) = attempt.with(&letters, place) {
                    next.places[word] = Some(place);
                    self.extend(&next);
                }
            }
        }
    }

    fn is_solution(&self, attempt: &Attempt) -> bool {
        let board = &attempt.board;
        let rows = board.iter().map(String::from_iter);
        let cols = (0..board[0].len()).map(|col| board.iter().map(|row| row[col]).collect::<String>());
        let all_lines = rows.chain(cols).collect::<Vec<_>>().join(&BLANK.to_string());
        let mut runs: Vec<&str> = all_lines.split(BLANK).filter(|run| run.chars().count() > 1).collect();
        let mut words: Vec<&String> = self.showing_words.iter().chain(&self.hidden_words).collect();
        runs.sort_unstable();
        words.sort_unstable();
        runs == words && attempt.row_counts.iter().all(|&count| count == 0)
    }
}

fn crossings(board: &Board, letters: &[char]) -> BTreeSet<Place> {
    let mut places = BTreeSet::new();
    for (row, line) in board.iter().enumerate() {
        for (col, &letter) in line.iter().enumerate() {
            for index in (0..letters.len()).filter(|&index| letters[index] == letter) {
                places.extend(col.checked_sub(index).map(|col| (row, col, (0, 1))));
                places.extend(row.checked_sub(index).map(|row| (row, col, (1, 0))));
            }
        }
    }
    places
}

impl Attempt {
    fn with(&self, letters: &[char], (top, left, (down, across)): Place) -> Option<Self> {
        let mut next = self.clone();
        for (index, &letter) in letters.iter().enumerate() {
            let (row, col) = (top + index * down, left + index * across);
            let square = next.board.get_mut(row)?.get_mut(col)?;
            if *square == BLANK {
                *square = letter;
                next.row_counts[row] = next.row_counts[row].checked_sub(1)?;
                next.col_counts[col] = next.col_counts[col].checked_sub(1)?;
            } else if *square != letter {
                return None;
            }
        }
        (!has_words_alongside(&next.board)).then_some(next)
    }
}

fn has_words_alongside(board: &Board) -> bool {
    let is_full =
        |rows: &[Vec<char>], col: usize| rows.iter().all(|row| !row[col - 1..=col].contains(&BLANK));
    board.windows(2).any(|rows| (1..rows[0].len()).any(|col| is_full(rows, col)))
}
