use crosshunt_core::{Grid, Guess, Puzzle};

/// What a puzzle file holds: a puzzle, and how far a solver has got with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleFile {
    pub(crate) puzzle: Puzzle,
    pub(crate) guesses: Grid<Guess>,
    pub(crate) seconds: u64,
    pub(crate) warnings: Vec<String>,
}

impl PuzzleFile {
    /// A puzzle that nobody has started.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            guesses: Grid::filled(puzzle.size(), Guess::default()),
            puzzle,
            seconds: 0,
            warnings: Vec::new(),
        }
    }

    /// This file with a solver's letters and time. Letters outside the puzzle's open squares are dropped.
    #[must_use]
    pub fn with_progress(self, guesses: &Grid<Guess>, seconds: u64) -> Self {
        let squares = self.puzzle.squares();
        let guess = |at| guesses.get(at).filter(|_| squares[at].is_letter() && !squares[at].is_given());
        Self {
            guesses: Grid::from_fn(squares.size(), |at| guess(at).cloned().unwrap_or_default()),
            seconds,
            ..self
        }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The solver's letters.
    pub fn guesses(&self) -> &Grid<Guess> {
        &self.guesses
    }

    /// The time on the solver's clock.
    pub fn seconds(&self) -> u64 {
        self.seconds
    }

    /// What was odd in the file that was read, though not enough to refuse it.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(crate) fn has_guesses(&self) -> bool {
        self.guesses.iter().any(|(_, guess)| !guess.is_empty())
    }
}
