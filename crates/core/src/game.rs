//! A game: a puzzle, a rule set and the moves so far, with undo and redo.

use crate::rules::State;
use crate::{Coord, Effect, Grid, Guess, Move, MoveError, Outcome, Puzzle, Rules, View, text};

/// A puzzle, a rule set and the moves so far. Everything else is found by replaying those moves.
///
/// ```
/// use crosshunt_core::{Coord, Effect, Game, Move, Puzzle, Rules, Size};
///
/// let puzzle = Puzzle::from_words(Size::new(10, 10)?, [("22", "CAT", "H"), ("24", "TEA", "V")])?;
/// let mut game = Game::new(puzzle, Rules::Hunt);
///
/// assert_eq!(game.make_move(Move::dig(Coord::new(0, 0)))?.effect(), Effect::Missed);
/// assert_eq!(game.make_move(Move::dig(Coord::new(1, 1)))?.effect(), Effect::Found);
/// assert_eq!(game.make_move(Move::Name("tea".into()))?.effect(), Effect::Named);
/// assert!(game.view().is_done());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    /// The state before any move, from which an undo replays.
    opening: State,
    pub(crate) state: State,
    moves: Vec<Move>,
    /// One for each of the moves.
    outcomes: Vec<Outcome>,
    pub(crate) last_message: Option<String>,
    undone: Vec<Move>,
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
        let opening = State::start(rules, &puzzle, guesses);
        Self {
            puzzle,
            state: opening.clone(),
            opening,
            moves: Vec::new(),
            outcomes: Vec::new(),
            last_message: None,
            undone: Vec::new(),
        }
    }

    /// Makes a move, for a caller that does not need its outcome.
    ///
    /// # Errors
    /// As for [`Game::make_move`].
    pub fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        self.make_move(chosen).map(drop)
    }

    /// Makes a move, and returns what it did. A redo gives the outcome of the move that it makes again.
    ///
    /// # Errors
    /// The move belongs to other rules, does not fit the puzzle, or comes after the end of any game but
    /// the classic one; or a hint could only repeat itself; or there is nothing to undo or redo. The game is then unchanged.
    pub fn make_move(&mut self, chosen: Move) -> Result<Outcome, MoveError> {
        if !self.rules().profile().plays_on_when_done && self.view().is_done() {
            return Err(MoveError::game_over());
        }
        if chosen == Move::Hint
            && let Some(objection) = self.view().objection(&chosen)
        {
            return Err(MoveError::new(objection));
        }
        let meant = self.state.rule_set().as_meant(&self.puzzle, &chosen);
        self.replay_move(meant.unwrap_or(chosen))
    }

    fn apply(&mut self, chosen: Move) -> Result<Outcome, MoveError> {
        let reply = self.state.rule_set_mut().play(&self.puzzle, &chosen)?;
        self.moves.push(chosen);
        self.outcomes.push(reply.outcome);
        self.last_message = Some(text::printable(&reply.message).into_owned());
        Ok(reply.outcome)
    }

    fn undo(&mut self) -> Result<Outcome, MoveError> {
        let (Some(last_move), Some(last_outcome)) = (self.moves.pop(), self.outcomes.pop()) else {
            return Err(MoveError::new("there is nothing to undo"));
        };
        self.undone.push(last_move);

        let revealed = self.revealed();
        self.state = self.opening.clone();
        self.remember_revealed(&revealed);
        self.outcomes.clear();
        self.last_message = None;
        for earlier in std::mem::take(&mut self.moves) {
            self.apply(earlier)?;
        }
        Ok(Outcome { effect: Effect::Undone, ..last_outcome })
    }

    fn redo(&mut self) -> Result<Outcome, MoveError> {
        let again = self.undone.pop().ok_or_else(|| MoveError::new("there is nothing to redo"))?;
        self.apply(again)
    }

    /// The squares whose answers the player asked to see, by moves that stand or that were undone.
    pub fn revealed(&self) -> Vec<Coord> {
        self.state.rule_set().revealed()
    }

    /// What the player may know.
    pub fn view(&self) -> View<'_> {
        View { game: self }
    }

    /// The puzzle, answers included.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.state.rules()
    }

    /// The moves that stand. Playing them from the same start gives the same view.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What each of the [moves](Game::moves) did.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Game {
    /// Makes a saved move exactly as it is written, so that it does what it did when it was saved. It may
    /// come after the end, since a save can be from a version that took only one of a square's two answers.
    ///
    /// # Errors
    /// As for [`Game::make_move`], but for that.
    pub fn replay_move(&mut self, chosen: Move) -> Result<Outcome, MoveError> {
        let rules = self.rules();
        match chosen {
            Move::Undo | Move::Redo if !rules.may_undo() => Err(MoveError::not_in(rules)),
            Move::Undo => self.undo(),
            Move::Redo => self.redo(),
            chosen => {
                let outcome = self.apply(chosen)?;
                self.undone.clear();
                Ok(outcome)
            }
        }
    }

    /// Restores the [revealed](Game::revealed) squares of a saved game.
    pub fn remember_revealed(&mut self, squares: &[Coord]) {
        self.state.rule_set_mut().remember_revealed(squares);
    }
}
