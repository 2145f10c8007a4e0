use crate::{Coord, EntryId, LetterError, Rules};

/// A move that the rules do not allow now. The message says why, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct MoveError(pub(crate) Refusal);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the {0} rules have no such move")]
    NotInRules(Rules),
    #[error("the game is over")]
    GameOver,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("give a word to name")]
    NoName,
    #[error("there is no {0}")]
    NoSuchEntry(EntryId),
    #[error("square {0} cannot be written in")]
    Closed(Coord),
    #[error("{0} has {1} squares")]
    WrongLength(EntryId, usize),
    #[error(transparent)]
    BadLetter(#[from] LetterError),
}
