use crate::hunt::Hunt;
use crate::refusal::Refusal;
use crate::solve::Solve;
use crate::uncovering::Uncovering;
use crate::{Grid, Guess, Move, MoveError, Puzzle, Rules, View, text};

/// A puzzle, a rule set and the moves so far. Everything else is found by replaying those moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    moves: Vec<Move>,
    undone: Vec<Move>,
    pub(crate) state: State,
    pub(crate) last_move: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Classic(Uncovering),
    Hunt(Hunt),
    Solve(Box<Solve>),
}

impl Game {
    /// A game with no moves yet.
    pub fn new(puzzle: Puzzle, rules: Rules) -> Self {
        Self::start(puzzle, rules, None)
    }

    /// A game that starts with a solver's letters in the grid. Only the solve rules use them.
    pub fn with_guesses(puzzle: Puzzle, rules: Rules, guesses: &Grid<Guess>) -> Self {
        Self::start(puzzle, rules, Some(guesses))
    }

    fn start(puzzle: Puzzle, rules: Rules, guesses: Option<&Grid<Guess>>) -> Self {
        let state = match rules {
            Rules::Classic => State::Classic(Uncovering::new(&puzzle)),
            Rules::Hunt => State::Hunt(Hunt::new(&puzzle)),
            Rules::Solve => State::Solve(Box::new(Solve::new(&puzzle, guesses))),
        };
        Self { puzzle, moves: Vec::new(), undone: Vec::new(), state, last_move: None }
    }

    /// Makes a move.
    ///
    /// # Errors
    /// The move belongs to other rules, does not fit the puzzle, or comes after the end of a hunt or a
    /// solve; or there is nothing to undo or redo. The game is then unchanged.
    pub fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        let rules = self.rules();
        let played = match chosen {
            // The published classic game goes on answering moves when nothing is left to find.
            _ if rules != Rules::Classic && self.view().is_done() => Err(Refusal::GameOver),
            Move::Undo | Move::Redo if rules == Rules::Hunt => Err(Refusal::NotInRules(rules)),
            Move::Undo => self.undo(),
            Move::Redo => self.redo(),
            chosen => self.apply(chosen).inspect(|()| self.undone.clear()),
        };
        played.map_err(MoveError)
    }

    fn apply(&mut self, chosen: Move) -> Result<(), Refusal> {
        let (rules, puzzle) = (self.rules(), &self.puzzle);
        let message = match (&mut self.state, &chosen) {
            (State::Classic(board), Move::Dig(coord)) => board.dig(puzzle, coord),
            (State::Hunt(hunt), Move::Dig(coord)) => hunt.dig(puzzle, coord),
            (State::Hunt(hunt), Move::Name(word)) => hunt.name(puzzle, word)?,
            (State::Hunt(hunt), Move::Hint) => hunt.hint(puzzle)?,
            (State::Solve(solve), Move::Answer(id, word)) => solve.answer(puzzle, *id, word)?,
            (State::Solve(solve), Move::Write(at, letter)) => solve.write(*at, letter, false)?,
            (State::Solve(solve), Move::Pencil(at, letter)) => solve.write(*at, letter, true)?,
            (State::Solve(solve), Move::Check(scope)) => solve.check(puzzle, *scope)?,
            (State::Solve(solve), Move::Reveal(scope)) => solve.reveal(puzzle, *scope)?,
            _ => return Err(Refusal::NotInRules(rules)),
        };
        self.last_move = Some(text::printable(&message).into_owned());
        self.moves.push(chosen);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        self.undone.push(self.moves.pop().ok_or(Refusal::NothingToUndo)?);
        match &mut self.state {
            State::Classic(board) => *board = Uncovering::new(&self.puzzle),
            State::Hunt(hunt) => *hunt = Hunt::new(&self.puzzle),
            State::Solve(solve) => solve.rewind(),
        }
        self.last_move = None;
        std::mem::take(&mut self.moves).into_iter().try_for_each(|earlier| self.apply(earlier))
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let again = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.apply(again)
    }

    /// What the player may know.
    pub fn view(&self) -> View<'_> {
        View::new(self)
    }

    /// The puzzle, answers included.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        match self.state {
            State::Classic(_) => Rules::Classic,
            State::Hunt(_) => Rules::Hunt,
            State::Solve(_) => Rules::Solve,
        }
    }

    /// The moves that stand. Playing them from the same start gives the same view.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}
