use crate::hunt::{self, Hunt};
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
        let mut game = Self { puzzle, moves: Vec::new(), undone: Vec::new(), state, last_move: None };
        if rules == Rules::Hunt {
            game.set_par();
        }
        game
    }

    /// Lets the bot play the new game through, and then covers the board again.
    fn set_par(&mut self) {
        let mut fresh = Hunt::new(&self.puzzle);
        while let Some(at) = hunt::choose(self.view())
            && let State::Hunt(played) = &mut self.state
        {
            played.dig(&self.puzzle, &at.to_string());
            fresh.par += 1;
        }
        self.state = State::Hunt(fresh);
    }

    /// Makes a move.
    ///
    /// # Errors
    /// See [`MoveError`].
    pub fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        let rules = self.rules();
        // The published classic game goes on answering moves when nothing is left to find.
        if rules != Rules::Classic && self.view().is_done() {
            return Err(MoveError::GameOver);
        }
        match chosen {
            Move::Undo | Move::Redo if rules == Rules::Hunt => return Err(MoveError::NotInRules(rules)),
            Move::Undo => self.undo()?,
            Move::Redo => {
                let again = self.undone.pop().ok_or(MoveError::NothingToRedo)?;
                self.apply(again)?;
            }
            chosen => {
                self.apply(chosen)?;
                self.undone.clear();
            }
        }
        Ok(())
    }

    fn apply(&mut self, chosen: Move) -> Result<(), MoveError> {
        let rules = self.rules();
        let hint = if chosen == Move::Hint { hunt::choose(self.view()) } else { None };
        let puzzle = &self.puzzle;
        let message = match (&mut self.state, &chosen) {
            (State::Classic(board), Move::Dig(coord)) => board.dig(puzzle, coord),
            (State::Hunt(hunt), Move::Dig(coord)) => hunt.dig(puzzle, coord),
            (State::Hunt(hunt), Move::Name(word)) => hunt.name(puzzle, word)?,
            (State::Hunt(hunt), Move::Hint) => hunt.hint(hint.ok_or(MoveError::GameOver)?),
            (State::Solve(solve), Move::Answer(id, word)) => solve.answer(puzzle, *id, word)?,
            (State::Solve(solve), Move::Write(at, letter)) => solve.write(*at, letter, false)?,
            (State::Solve(solve), Move::Pencil(at, letter)) => solve.write(*at, letter, true)?,
            (State::Solve(solve), Move::Check(scope)) => solve.check(puzzle, *scope)?,
            (State::Solve(solve), Move::Reveal(scope)) => solve.reveal(puzzle, *scope)?,
            _ => return Err(MoveError::NotInRules(rules)),
        };
        self.last_move = Some(text::printable(&message).into_owned());
        self.moves.push(chosen);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), MoveError> {
        self.undone.push(self.moves.pop().ok_or(MoveError::NothingToUndo)?);
        match &mut self.state {
            State::Solve(solve) => solve.guesses.clone_from(&solve.start),
            state => *state = State::Classic(Uncovering::new(&self.puzzle)),
        }
        self.last_move = None;
        std::mem::take(&mut self.moves).into_iter().try_for_each(|earlier| self.apply(earlier))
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

    /// The moves that stand. Playing them from the same start gives this game.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}
