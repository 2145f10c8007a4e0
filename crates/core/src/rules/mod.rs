//! The rule sets, and the one trait behind which the rest of the engine finds them.
//!
//! A rule set is a module here. Its [`Profile`] says what it is and what it allows, and its [`RuleSet`]
//! holds the state of one game. Nothing else asks which rule set it has, but for a screen when it
//! picks a drawing, by [`RulesView`].

mod classic;
mod deduce;
mod hunt;
mod mask;
mod solve;

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::moves::Verb;
use crate::outcome::Reply;
use crate::typing::Shorthand;
use crate::{Coord, Grid, Guess, Move, MoveError, Puzzle, Seen, View};

/// What holds for every game of a rule set. The methods of [`Rules`] explain the rest of its fields.
pub(crate) struct Profile {
    name: &'static str,
    summary: &'static [&'static str],
    /// Its moves, apart from undo and redo.
    pub(crate) verbs: &'static [Verb],
    pub(crate) shorthand: Shorthand,
    prepare: fn(&Puzzle) -> Result<Puzzle, UnplayableError>,
    /// Whether moves are still answered when nothing is left to find.
    pub(crate) plays_on_when_done: bool,
    may_undo: bool,
    has_par: bool,
    is_timed: bool,
    takes_guesses: bool,
    digs_are_helps: bool,
    layout: LayoutKind,
}

/// The state of one game. The puzzle is handed to each method, and is always the one that it started on.
pub(crate) trait RuleSet {
    /// The state before any move. `guesses` are a solver's letters from a file.
    fn start(puzzle: &Puzzle, guesses: Option<&Grid<Guess>>) -> Self
    where
        Self: Sized;

    /// What it shows its player beyond the [`View`].
    fn own_view<'a>(&'a self, puzzle: &'a Puzzle) -> RulesView<'a>;

    /// A struct of the keys that it adds to a game's JSON. Those that never change are wanted only `in_full`.
    fn own_json(&self, puzzle: &Puzzle, in_full: bool) -> impl Serialize
    where
        Self: Sized;

    /// The move that a player must have meant, if it is not quite the one that they made.
    fn as_meant(&self, _puzzle: &Puzzle, _chosen: &Move) -> Option<Move> {
        None
    }

    /// Why a move that the rules allow can only be a mistake. It must tell nothing that does not show.
    fn objection(&self, _puzzle: &Puzzle, _chosen: &Move) -> Option<String> {
        None
    }

    /// Makes any move but undo and redo, or refuses it and changes nothing.
    fn play(&mut self, puzzle: &Puzzle, chosen: &Move) -> Result<Reply, MoveError>;

    fn board(&self) -> &dyn Board;

    fn moves_that_count(&self, moves_made: usize) -> usize {
        moves_made
    }

    fn par(&self, _puzzle: &Puzzle) -> Option<Par> {
        None
    }

    /// The squares whose answers the player asked to see. An undo cannot take that knowledge back.
    fn revealed(&self) -> Vec<Coord> {
        Vec::new()
    }

    /// Adds to the [revealed](Self::revealed) squares some whose moves no longer stand.
    fn remember_revealed(&mut self, _squares: &[Coord]) {}

    /// By default, that of a game that is played by digging.
    fn verdict(&self, view: View) -> Verdict {
        let figures = vec![("Score", view.score()), ("Moves", view.moves()), ("Misses", view.misses())];
        Verdict { figures, ..Verdict::default() }
    }
}

/// The squares as the player has them. Rules that hide their words use a [`mask::Mask`].
pub(crate) trait Board {
    fn seen<'a>(&'a self, puzzle: &'a Puzzle, at: Coord) -> Seen<'a>;

    /// Appends one row of the frame, one grapheme a square.
    fn write_row(&self, puzzle: &Puzzle, row: usize, text: &mut String);

    /// The number of letters that have earned points.
    fn scoring_letters(&self) -> usize;

    fn is_done(&self, puzzle: &Puzzle) -> bool;

    fn just_uncovered(&self) -> &[Coord] {
        &[]
    }

    fn misses(&self) -> usize {
        0
    }
}

/// The kind of new board that a rule set plays best on.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutKind {
    /// One compact crossword.
    Crossword,
    /// Small groups of words that lie apart.
    Islands,
    /// One crossword whose counts settle where its words lie.
    Deducible,
}

/// The moves to aim for.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Par {
    /// Those of a good game.
    pub moves: usize,
    /// Those of the best game that there can be.
    pub perfect: usize,
}

/// What a finished game is judged by, beside its time and its par.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Verdict {
    /// Each with its label, such as `Misses`.
    pub figures: Vec<(&'static str, usize)>,
    /// How it was done, such as `with nothing revealed`.
    pub manner: Option<String>,
    /// How many mistakes and helps there were, under rules where a game with none is perfect.
    pub faults: Option<usize>,
}

/// Writes everything that has a case for each rule set, from lines of the form
/// `Name in module => OwnView`. The module has a `PROFILE`, and a [`RuleSet`] with the same name as the
/// variant of [`Rules`]. Its public items become the crate's.
macro_rules! register {
    ($($(#[$doc:meta])* $name:ident in $module:ident => $own_view:ty,)*) => {
        $(
            #[allow(unused_imports, unreachable_pub, reason = "a rule set may have no public items")]
            pub use $module::*;
        )*

        /// A way to play a puzzle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RulesName"))]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Rules {
            $($(#[$doc])* $name,)*
        }

        impl Rules {
            /// Every rule set.
            pub fn all() -> &'static [Self] {
                &[$(Self::$name),*]
            }

            pub(crate) fn profile(self) -> &'static Profile {
                match self {
                    $(Self::$name => &$module::PROFILE,)*
                }
            }
        }

        /// Each rule set's own view. It is exhaustive, so that no screen compiles until it draws them all.
        #[doc(hidden)]
        #[derive(Clone, Copy, Debug)]
        pub enum RulesView<'a> {
            $($name($own_view),)*
        }

        /// The state of a game under any rules.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum State {
            $($name(Box<$module::$name>),)*
        }

        impl State {
            pub(crate) fn start(rules: Rules, puzzle: &Puzzle, guesses: Option<&Grid<Guess>>) -> Self {
                match rules {
                    $(Rules::$name => Self::$name(Box::new(RuleSet::start(puzzle, guesses))),)*
                }
            }

            pub(crate) fn rules(&self) -> Rules {
                match self {
                    $(Self::$name(_) => Rules::$name,)*
                }
            }

            pub(crate) fn rule_set(&self) -> &dyn RuleSet {
                match self {
                    $(Self::$name(state) => state.as_ref(),)*
                }
            }

            pub(crate) fn rule_set_mut(&mut self) -> &mut dyn RuleSet {
                match self {
                    $(Self::$name(state) => state.as_mut(),)*
                }
            }

            pub(crate) fn serialize_own_json<S: Serializer>(
                &self,
                puzzle: &Puzzle,
                in_full: bool,
                serializer: S,
            ) -> Result<S::Ok, S::Error> {
                match self {
                    $(Self::$name(state) => state.own_json(puzzle, in_full).serialize(serializer),)*
                }
            }
        }
    };
}

// A new rule set goes last, since programs may rely on the numbers of these.
register! {
    /// Pick squares to uncover the words through them.
    Classic in classic => (),
    /// Uncover the words in few moves, helped by counts at the edges and by clues.
    Hunt in hunt => HuntView<'a>,
    /// Write answers to numbered clues.
    Solve in solve => SolveView<'a>,
    /// Work out where each word of a hidden crossword lies, from its clue and the counts at the edges.
    Deduce in deduce => DeduceView<'a>,
}

impl Rules {
    /// The rule set with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|rules| rules.name() == name)
    }

    /// The same, for a name that is expected to be known.
    ///
    /// # Errors
    /// No rule set has that name.
    pub fn try_named(name: &str) -> Result<Self, impl std::error::Error + use<>> {
        #[derive(Debug, thiserror::Error)]
        #[error("no rules are called {0}")]
        struct Unknown(String);
        Self::named(name).ok_or_else(|| Unknown(crate::text::quoted(name)))
    }

    /// The one word that names it, and that it prints as.
    pub fn name(self) -> &'static str {
        self.profile().name
    }

    /// The rules, in a few sentences for a new player.
    pub fn summary(self) -> &'static [&'static str] {
        self.profile().summary
    }

    /// Whether moves may be taken back.
    pub fn may_undo(self) -> bool {
        self.profile().may_undo
    }

    /// Whether a game's moves are measured against a par.
    pub fn has_par(self) -> bool {
        self.profile().has_par
    }

    /// Whether a move asks the game to give something away, which a handout may forbid.
    pub fn is_help(self, chosen: &Move) -> bool {
        matches!(chosen, Move::Reveal(_) | Move::Hint)
            || (matches!(chosen, Move::Dig(_)) && self.profile().digs_are_helps)
    }

    /// Whether the time is shown, and is part of the result.
    pub fn is_timed(self) -> bool {
        self.profile().is_timed
    }

    /// Whether the squares hold the player's own letters, which a puzzle file may bring with it.
    pub fn takes_guesses(self) -> bool {
        self.profile().takes_guesses
    }

    /// The kind of new board that it plays best on.
    #[doc(hidden)]
    pub fn layout(self) -> LayoutKind {
        self.profile().layout
    }

    /// The puzzle as these rules should start on it. Deduce shows more words if the rest could not be found
    /// by reasoning, and solve gives letters if words without clues could change places. The others change
    /// nothing. A later version may show other squares, so store the result.
    ///
    /// # Errors
    /// Every word would show.
    pub fn prepare(self, puzzle: &Puzzle) -> Result<Puzzle, UnplayableError> {
        (self.profile().prepare)(puzzle)
    }
}

/// A puzzle that a rule set cannot play, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnplayableError(&'static str);

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
