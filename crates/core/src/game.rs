use crate::uncovering::Uncovering;
use crate::{Move, Puzzle, Rules, View, text};

/// A puzzle, a rule set and the moves so far. Everything else is found by replaying those moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    rules: Rules,
    moves: Vec<Move>,
    pub(crate) state: Uncovering,
    pub(crate) last_move: Option<String>,
}

/// A move that the rules do not allow now. The game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// No move has been made.
    #[error("there is nothing to undo")]
    NothingToUndo,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(puzzle: Puzzle, rules: Rules) -> Self {
        Self { state: Uncovering::new(&puzzle), puzzle, rules, moves: Vec::new(), last_move: None }
    }

    /// Makes a move.
    ///
    /// # Errors
    /// See [`MoveError`].
    pub fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        match &chosen {
            Move::Undo => return self.undo(),
            Move::Dig(coord) => {
                let turn = self.state.dig(&self.puzzle, coord);
                self.last_move = Some(text::printable(turn.message()).into_owned());
            }
        }
        self.moves.push(chosen);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), MoveError> {
        self.moves.pop().ok_or(MoveError::NothingToUndo)?;
        self.state = Uncovering::new(&self.puzzle);
        self.last_move = None;
        std::mem::take(&mut self.moves).into_iter().try_for_each(|earlier| self.play(earlier))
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
        self.rules
    }

    /// The moves that stand. Playing them in a new game gives this one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}
