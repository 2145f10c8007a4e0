//! Solve: an ordinary crossword, answered from its clues.

use serde::Serialize;

use super::{Board, LayoutKind, Profile, RuleSet, Rules, RulesView, Verdict};
use crate::classic::EMPTY;
use crate::moves::{ANSWER, CHECK, PENCIL, REVEAL, WRITE};
use crate::outcome::Reply;
use crate::typing::Shorthand;
use crate::{
    Coord, Effect, Entry, EntryId, Grid, Guess, Mark, Move, MoveError, PlaceInJson, Puzzle, Scope, Seen,
    Signs, Square, View, sorting, text, word_bank,
};

pub(super) const PROFILE: Profile = Profile {
    name: "solve",
    summary: &[
        "Write the answer to each numbered clue into the grid.",
        "Accents may be left off, and a rebus square takes its first letter.",
        "Check or reveal letters if you are stuck.",
    ],
    verbs: &[ANSWER, WRITE, PENCIL, CHECK, REVEAL],
    shorthand: Shorthand {
        read: read_bare_answer,
        count_words: |script| if script.is_entry(0) { 2 } else { 1 },
    },
    prepare: |puzzle| Ok(word_bank::settled(puzzle)),
    plays_on_when_done: false,
    may_undo: true,
    has_par: false,
    is_timed: true,
    takes_guesses: true,
    digs_are_helps: false,
    layout: LayoutKind::Crossword,
};

/// How a block looks in a frame.
const BLOCK: char = '#';

/// Reads `1A CAT`, or `1 across cat`, where the entry's name is two words.
fn read_bare_answer(line: &str) -> Option<Move> {
    line.match_indices(' ').take(2).find_map(|(space, _)| {
        let (entry, word) = (&line[..space], &line[space + 1..]);
        Some(Move::Answer(EntryId::parse(entry)?, word.to_owned()))
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solve {
    /// The puzzle with its answers taken out, which is safe to show.
    blank: Puzzle,
    guesses: Grid<Guess>,
    /// The squares whose answers the solver was shown, even if that was then undone.
    revealed: Grid<bool>,
    /// What its squares hold that typing would otherwise drop or spell out, such as `-` or `ß`.
    odd_letters: Vec<String>,
    signs: Signs,
    word_bank: Vec<word_bank::Word>,
}

impl Solve {
    fn is_open(&self, at: Coord) -> bool {
        let square = self.blank.squares().get(at);
        square.is_some_and(|square| square.is_letter() && !square.is_given())
            && self.guesses[at].mark() != Mark::Revealed
    }

    fn entry(&self, id: EntryId) -> Result<&Entry, MoveError> {
        self.blank.entry(id).ok_or_else(|| MoveError::new(format_args!("there is no {id}")))
    }

    fn squares_of_answer(&self, id: EntryId) -> Result<Vec<Coord>, MoveError> {
        Ok(self.blank.parts_of_answer(self.entry(id)?).into_iter().flat_map(Entry::squares).collect())
    }

    fn open_squares(&self, scope: Scope) -> Result<Vec<Coord>, MoveError> {
        let mut squares: Vec<_> = match scope {
            Scope::Square(at) if self.blank.letter(at).is_none() => return Err(not_open(at)),
            Scope::Square(at) => vec![at],
            Scope::Entry(id) => self.entry(id)?.squares().collect(),
            Scope::Linked(id) => self.squares_of_answer(id)?,
            Scope::Grid => self.blank.size().coords().collect(),
        };
        squares.retain(|&at| self.is_open(at));
        Ok(squares)
    }

    fn write(&mut self, at: Coord, letter: &str, is_pencil: bool) -> Result<Reply, MoveError> {
        if !self.is_open(at) {
            return Err(not_open(at));
        }
        self.guesses[at] = read_guess(letter)?.with_pencil(is_pencil);
        let message = match self.guesses[at].letter() {
            "" => format!("ERASED {}", at.bracketed()),
            letter => format!("WROTE '{letter}' at {}", at.bracketed()),
        };
        Ok(Reply::new(Effect::Wrote, Some(at), message))
    }

    fn answer(&mut self, puzzle: &Puzzle, id: EntryId, word: &str) -> Result<Reply, MoveError> {
        // A linked answer may be given whole, or one entry at a time.
        let (own, all): (Vec<_>, _) = (self.entry(id)?.squares().collect(), self.squares_of_answer(id)?);
        let fitting = [&own, &all]
            .into_iter()
            .find_map(|squares| Some((squares, fit_to_squares(word, squares, puzzle)?)));
        let (squares, letters) = fitting.ok_or_else(|| {
            let in_all =
                if all == own { String::new() } else { format!(", and its whole answer {}", all.len()) };
            MoveError::new(format_args!("{id} has {} squares{in_all}", own.len()))
        })?;
        let guesses: Vec<_> = letters.into_iter().map(read_guess).collect::<Result<_, _>>()?;
        for (&at, guess) in squares.iter().zip(guesses) {
            if self.is_open(at) {
                self.guesses[at] = guess;
            }
        }
        Ok(Reply::new(Effect::Wrote, None, format!("WROTE '{}' in {id}", word.trim().to_uppercase())))
    }

    fn check(&mut self, puzzle: &Puzzle, scope: Scope) -> Result<Reply, MoveError> {
        let mut filled = self.open_squares(scope)?;
        filled.retain(|&at| !self.guesses[at].is_empty());
        for &at in &filled {
            let mark = if self.is_right(puzzle, at) { Mark::Right } else { Mark::Wrong };
            self.guesses[at] = self.guesses[at].clone().with_mark(mark);
        }
        let right = filled.iter().filter(|&&at| self.guesses[at].mark() == Mark::Right).count();
        let wrong = filled.len() - right;
        Ok(Reply::new(Effect::Checked, None, format!("CHECKED {scope}: {right} right, {wrong} wrong")))
    }

    fn reveal(&mut self, puzzle: &Puzzle, scope: Scope) -> Result<Reply, MoveError> {
        for at in self.open_squares(scope)? {
            if !self.is_right(puzzle, at) {
                self.revealed[at] = true;
            }
            // A square that was wrong only in its accent stays open, since a save may go on to write in it.
            let plain = text::without_accents(self.guesses[at].letter());
            let mark = if passes(&plain, &puzzle.squares()[at]) { Mark::Right } else { Mark::Revealed };
            self.guesses[at] = Guess::new(&puzzle.squares()[at].solution()).with_mark(mark);
        }
        Ok(Reply::new(Effect::Revealed, None, format!("REVEALED {scope}")))
    }

    fn is_right(&self, puzzle: &Puzzle, at: Coord) -> bool {
        passes(self.guesses[at].letter(), &puzzle.squares()[at])
    }
}

impl RuleSet for Solve {
    fn start(puzzle: &Puzzle, guesses: Option<&Grid<Guess>>) -> Self {
        let opening = |at| opening_guess(&puzzle.squares()[at], guesses.and_then(|guesses| guesses.get(at)));
        let guesses = Grid::from_fn(puzzle.size(), opening);
        let revealed = Grid::from_fn(puzzle.size(), |at| guesses[at].mark() == Mark::Revealed);
        Self {
            blank: puzzle.without_answers(),
            guesses,
            revealed,
            odd_letters: odd_letters(puzzle),
            signs: puzzle.signs(),
            word_bank: word_bank::of(puzzle),
        }
    }

    fn own_view<'a>(&'a self, _: &'a Puzzle) -> RulesView<'a> {
        RulesView::Solve(SolveView { solve: self })
    }

    fn own_json(&self, _: &Puzzle, in_full: bool) -> impl Serialize {
        let wrong = self.guesses.iter().filter(|(_, guess)| guess.mark() == Mark::Wrong);
        let names = |entries: Vec<&Entry>| entries.iter().map(|entry| entry.id().to_string()).collect();
        let clue = |entry| ClueJson {
            place: Entry::place_in_json(entry),
            length: entry.length(),
            clue: self.blank.clue_line(entry),
            linked: names(
                Some(self.blank.parts_of_answer(entry)).filter(|parts| parts.len() > 1).unwrap_or_default(),
            ),
            mentions: names(self.blank.mentioned_by(entry)),
        };
        SolveJson {
            wrong: wrong.map(|(at, _)| [at.row(), at.col()]).collect(),
            clues: in_full.then(|| self.blank.entries().iter().map(clue).collect()),
            word_bank: (in_full && !self.word_bank.is_empty()).then(|| self.word_bank.clone()),
        }
    }

    /// Saves from before entries were linked in play have `1A` for that entry alone, so a whole answer has its own scope.
    fn as_meant(&self, _: &Puzzle, chosen: &Move) -> Option<Move> {
        let linked = |id| {
            let parts = self.blank.parts_of_answer(self.blank.entry(id)?);
            (parts.len() > 1).then_some(Scope::Linked(id))
        };
        match *chosen {
            Move::Check(Scope::Entry(id)) => linked(id).map(Move::Check),
            Move::Reveal(Scope::Entry(id)) => linked(id).map(Move::Reveal),
            _ => None,
        }
    }

    fn play(&mut self, puzzle: &Puzzle, chosen: &Move) -> Result<Reply, MoveError> {
        match chosen {
            Move::Answer(id, word) => self.answer(puzzle, *id, word),
            Move::Write(at, letter) => self.write(*at, letter, false),
            Move::Pencil(at, letter) => self.write(*at, letter, true),
            Move::Check(scope) => self.check(puzzle, *scope),
            Move::Reveal(scope) => self.reveal(puzzle, *scope),
            _ => Err(MoveError::not_in(Rules::Solve)),
        }
    }

    fn board(&self) -> &dyn Board {
        self
    }

    fn revealed(&self) -> Vec<Coord> {
        self.revealed.size().coords().filter(|&at| self.revealed[at]).collect()
    }

    fn remember_revealed(&mut self, squares: &[Coord]) {
        self.revealed = Grid::from_fn(self.revealed.size(), |at| self.revealed[at] || squares.contains(&at));
    }

    fn verdict(&self, _: View) -> Verdict {
        let revealed = match self.revealed().len() {
            0 => "nothing".to_owned(),
            squares => text::counted(squares, "square"),
        };
        Verdict { manner: Some(format!("with {revealed} revealed")), ..Verdict::default() }
    }
}

impl Board for Solve {
    fn seen<'a>(&'a self, _: &'a Puzzle, at: Coord) -> Seen<'a> {
        if self.blank.letter(at).is_none() {
            return Seen::Block;
        }
        match self.guesses[at].letter() {
            "" => Seen::Covered,
            guess => Seen::Letter(guess),
        }
    }

    fn write_row(&self, _: &Puzzle, row: usize, text: &mut String) {
        for (square, guess) in self.blank.squares().row(row).iter().zip(self.guesses.row(row)) {
            match text::graphemes(guess.letter()).next() {
                Some(initial) => text.push_str(initial),
                None if square.is_letter() => text.push(EMPTY),
                None => text.push(BLOCK),
            }
        }
    }

    /// The squares that the solver has filled, rightly or not.
    fn scoring_letters(&self) -> usize {
        self.guesses.iter().filter(|&(at, guess)| self.is_open(at) && !guess.is_empty()).count()
    }

    fn is_done(&self, puzzle: &Puzzle) -> bool {
        puzzle.size().coords().all(|at| self.is_right(puzzle, at))
    }
}

/// A square may end one word in the middle of another, so a Hebrew letter passes in either of its forms.
fn passes(guess: &str, square: &Square) -> bool {
    let in_another_form = [text::with_ordinary_forms, text::with_final_forms];
    square.accepts(guess)
        || (!guess.is_ascii() && in_another_form.iter().any(|form| square.accepts(&form(guess))))
}

fn not_open(at: Coord) -> MoveError {
    MoveError::new(format_args!("square {at} cannot be written in"))
}

/// What a square holds before the first move: its given letter, or what a solver left in the file.
fn opening_guess(square: &Square, from_file: Option<&Guess>) -> Guess {
    match (square.letter(), from_file) {
        (Some(letter), _) if square.is_given() => Guess::new(letter),
        // A revealed letter cannot be changed, so a wrong one would make the puzzle impossible.
        (Some(_), Some(guess)) if guess.mark() == Mark::Revealed && !square.accepts(guess.letter()) => {
            guess.clone().with_mark(Mark::Unchecked)
        }
        (Some(_), Some(guess)) => guess.clone(),
        _ => Guess::default(),
    }
}

/// The squares that a typed character fills: none for `'`, and two for `ß` or `œ`.
fn spelt_out(typed: &str) -> Vec<String> {
    let plain = text::without_accents(typed);
    let is_ligature = text::graphemes(&plain).count() > 1;
    text::letters_to_type(if is_ligature { &plain } else { typed })
}

fn odd_letters(puzzle: &Puzzle) -> Vec<String> {
    let mut letters: Vec<&str> = puzzle.squares().iter().filter_map(|(_, square)| square.initial()).collect();
    sorting::sort_by_key(&mut letters, |&letter| letter);
    letters.dedup();
    let odd = letters.into_iter().filter(|letter| !letter.trim().is_empty() && spelt_out(letter).len() != 1);
    odd.map(str::to_lowercase).collect()
}

/// No text, or a dot, is an empty guess.
fn read_guess(letter: &str) -> Result<Guess, MoveError> {
    let is_erasure = letter.is_empty() || letter.parse() == Ok(EMPTY);
    if !is_erasure {
        Square::new(letter).map_err(MoveError::new)?;
    }
    Ok(Guess::new(letter))
}

/// A typed word as one letter for each of these squares, by the first reading that has as many.
fn fit_to_squares<'a>(word: &'a str, squares: &[Coord], puzzle: &'a Puzzle) -> Option<Vec<&'a str>> {
    // The right answer may be typed in full, with its rebus spelt out and no brackets.
    let answer: Vec<&str> = squares.iter().filter_map(|&at| puzzle.letter(at)).collect();
    one_letter_a_square(word, squares.len(), puzzle.signs())
        .or_else(|| text::spells(word, &answer.concat()).then_some(answer))
}

fn one_letter_a_square(word: &str, squares: usize, signs: Signs) -> Option<Vec<&str>> {
    let mut letters = split_letters(word.trim(), signs);
    if letters.len() != squares {
        // The spaces and hyphens of a phrase have no squares.
        letters.retain(|letter| !text::comparable(letter).is_empty());
    }
    (letters.len() == squares).then_some(letters)
}

/// One grapheme a square, except that brackets hold a rebus.
fn split_letters(mut word: &str, signs: Signs) -> Vec<&str> {
    let mut letters = Vec::new();
    while let Some(first) = signs.split(word).next() {
        let rebus = word.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let (letter, rest) = rebus.unwrap_or((first, &word[first.len()..]));
        letters.push(letter);
        word = rest;
    }
    letters
}

#[derive(Serialize)]
struct SolveJson {
    /// The row and column of each square that a check found wrong.
    wrong: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<Vec<ClueJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    word_bank: Option<Vec<word_bank::Word>>,
}

#[derive(Serialize)]
struct ClueJson {
    #[serde(flatten)]
    place: PlaceInJson,
    length: usize,
    clue: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    linked: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mentions: Vec<String>,
}

impl<'a> View<'a> {
    /// The rest of what a solve shows.
    pub fn solve(self) -> Option<SolveView<'a>> {
        if let RulesView::Solve(solve) = self.by_rules() { Some(solve) } else { None }
    }
}

/// What a solver sees: the empty puzzle, and their own letters.
#[derive(Clone, Copy, Debug)]
pub struct SolveView<'a> {
    solve: &'a Solve,
}

impl<'a> SolveView<'a> {
    /// The shape, the marks and the clues. Every letter in it is `?`.
    pub fn blank(self) -> &'a Puzzle {
        &self.solve.blank
    }

    /// What is written in each square, given letters included.
    pub fn guesses(self) -> &'a Grid<Guess> {
        &self.solve.guesses
    }

    /// Whether a square can be written in. Blocks, given letters and revealed ones cannot.
    pub fn is_open(self, at: Coord) -> bool {
        self.solve.is_open(at)
    }

    /// The number of squares that have nothing in them yet.
    pub fn empty_squares(self) -> usize {
        self.guesses().iter().filter(|&(at, guess)| self.is_open(at) && guess.is_empty()).count()
    }

    /// The number of squares that the solver asked to see. An undo does not lower it.
    pub fn revealed(self) -> usize {
        self.solve.revealed.iter().filter(|&(_, &is_revealed)| is_revealed).count()
    }

    /// Typed text as a letter for each square. `o'clock` fills six and `straße` seven, unless this puzzle has
    /// squares for `'` or `ß`.
    pub fn letters_for(self, typed: &str) -> Vec<String> {
        let letters_for_one = |one: &str| {
            let has_a_square = self.solve.odd_letters.contains(&one.to_lowercase());
            if has_a_square { vec![one.to_owned()] } else { spelt_out(one) }
        };
        self.solve.signs.split(&text::composed(typed)).flat_map(letters_for_one).collect()
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl<'a> SolveView<'a> {
    /// The answers that are listed, in an order that tells no place.
    pub fn word_bank(self) -> &'a [word_bank::Word] {
        &self.solve.word_bank
    }

    pub(crate) fn has_solved(self, puzzle: &Puzzle, id: EntryId) -> bool {
        let squares = self.solve.squares_of_answer(id).unwrap_or_default();
        squares.iter().all(|&at| self.solve.is_right(puzzle, at))
            && squares.iter().any(|&at| !puzzle.squares()[at].is_given())
    }

    pub(crate) fn is_wrong(self, puzzle: &Puzzle, at: Coord) -> bool {
        !self.guesses()[at].is_empty() && !self.solve.is_right(puzzle, at)
    }

    /// What this puzzle has squares for, though typing would otherwise drop it or spell it out.
    pub fn odd_letters(self) -> &'a [String] {
        &self.solve.odd_letters
    }
}
