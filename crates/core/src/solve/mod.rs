//! Solve: an ordinary crossword, answered from its clues.

mod view;

pub use view::SolveView;

use crate::classic::EMPTY;
use crate::refusal::Refusal;
use crate::{Coord, EntryId, Grid, Guess, Mark, Puzzle, Scope, Seen, Square, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solve {
    /// The puzzle with its answers taken out, which is safe to show.
    blank: Puzzle,
    start: Grid<Guess>,
    guesses: Grid<Guess>,
}

impl Solve {
    pub(crate) fn new(puzzle: &Puzzle, started: Option<&Grid<Guess>>) -> Self {
        let start = Grid::from_fn(puzzle.size(), |at| match &puzzle.squares()[at] {
            square if square.is_given() => Guess::new(square.letter().unwrap_or_default()),
            square => {
                let guess = started.and_then(|guesses| guesses.get(at)).filter(|_| square.is_letter());
                let guess = guess.cloned().unwrap_or_default();
                // A revealed letter cannot be changed, so a wrong one from a file would end all hope.
                let is_false = guess.mark() == Mark::Revealed && !square.accepts(guess.letter());
                if is_false { guess.with_mark(Mark::Unchecked) } else { guess }
            }
        });
        Self { blank: puzzle.without_answers(), guesses: start.clone(), start }
    }

    /// Goes back to the letters that the game started with.
    pub(crate) fn rewind(&mut self) {
        self.guesses.clone_from(&self.start);
    }

    pub(crate) fn seen(&self, at: Coord) -> Seen<'_> {
        self.blank.letter(at).map_or(Seen::Block, |_| match self.guesses[at].letter() {
            "" => Seen::Covered,
            guess => Seen::Letter(guess),
        })
    }

    pub(crate) fn is_done(&self, puzzle: &Puzzle) -> bool {
        puzzle.squares().iter().all(|(at, square)| square.accepts(self.guesses[at].letter()))
    }

    /// The squares that the solver has filled, rightly or not.
    pub(crate) fn own_letters(&self) -> usize {
        self.guesses.iter().filter(|&(at, guess)| self.is_open(at) && !guess.is_empty()).count()
    }

    fn is_open(&self, at: Coord) -> bool {
        let square = self.blank.squares().get(at);
        square.is_some_and(|square| square.is_letter() && !square.is_given())
            && self.guesses[at].mark() != Mark::Revealed
    }

    pub(crate) fn write(&mut self, at: Coord, letter: &str, pencil: bool) -> Result<String, Refusal> {
        if !self.is_open(at) {
            return Err(Refusal::Closed(at));
        }
        self.guesses[at] = guess(letter)?.with_pencil(pencil);
        Ok(match self.guesses[at].letter() {
            "" => format!("ERASED {}", at.bracketed()),
            letter => format!("WROTE '{letter}' at {}", at.bracketed()),
        })
    }

    pub(crate) fn answer(&mut self, puzzle: &Puzzle, id: EntryId, word: &str) -> Result<String, Refusal> {
        let entry = puzzle.entry(id).ok_or(Refusal::NoSuchEntry(id))?;
        let mut letters = split_letters(word.trim());
        if letters.len() != entry.length() {
            letters.retain(|letter| !text::comparable(letter).is_empty());
        }
        // The right answer may be typed in full, with its rebus spelt out and no brackets.
        if letters.len() != entry.length()
            && text::comparable(word) == text::comparable(&puzzle.answer(entry))
        {
            letters = entry.squares().filter_map(|at| puzzle.letter(at)).collect();
        }
        if letters.len() != entry.length() {
            return Err(Refusal::WrongLength(id, entry.length()));
        }
        let guesses: Vec<_> = letters.into_iter().map(guess).collect::<Result<_, _>>()?;
        for (at, guess) in entry.squares().zip(guesses) {
            if self.is_open(at) {
                self.guesses[at] = guess;
            }
        }
        Ok(format!("WROTE '{}' in {id}", word.trim().to_uppercase()))
    }

    pub(crate) fn check(&mut self, puzzle: &Puzzle, scope: Scope) -> Result<String, Refusal> {
        let (mut right, mut wrong) = (0, 0);
        for at in self.open_squares(scope)? {
            let guess = &mut self.guesses[at];
            if !guess.is_empty() {
                let is_right = puzzle.squares()[at].accepts(guess.letter());
                *guess = guess.clone().with_mark(if is_right { Mark::Right } else { Mark::Wrong });
                *(if is_right { &mut right } else { &mut wrong }) += 1;
            }
        }
        Ok(format!("CHECKED {scope}: {right} right, {wrong} wrong"))
    }

    pub(crate) fn reveal(&mut self, puzzle: &Puzzle, scope: Scope) -> Result<String, Refusal> {
        for at in self.open_squares(scope)? {
            let square = &puzzle.squares()[at];
            let mark = if square.accepts(self.guesses[at].letter()) { Mark::Right } else { Mark::Revealed };
            self.guesses[at] = Guess::new(square.letter().unwrap_or_default()).with_mark(mark);
        }
        Ok(format!("REVEALED {scope}"))
    }

    fn open_squares(&self, scope: Scope) -> Result<Vec<Coord>, Refusal> {
        let mut squares: Vec<_> = match scope {
            Scope::Square(at) if self.blank.letter(at).is_none() => return Err(Refusal::Closed(at)),
            Scope::Square(at) => vec![at],
            Scope::Entry(id) => self.blank.entry(id).ok_or(Refusal::NoSuchEntry(id))?.squares().collect(),
            Scope::Grid => self.blank.size().coords().collect(),
        };
        squares.retain(|&at| self.is_open(at));
        Ok(squares)
    }
}

fn guess(letter: &str) -> Result<Guess, Refusal> {
    if !letter.is_empty() && letter.parse() != Ok(EMPTY) {
        Square::new(letter)?;
    }
    Ok(Guess::new(letter))
}

/// One grapheme a square, except that brackets hold a rebus.
fn split_letters(mut word: &str) -> Vec<&str> {
    let mut letters = Vec::new();
    while let Some(first) = text::graphemes(word).next() {
        let rebus = word.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let (letter, rest) = rebus.unwrap_or((first, &word[first.len()..]));
        letters.push(letter);
        word = rest;
    }
    letters
}
