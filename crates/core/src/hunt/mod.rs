//! Hunt: the classic uncovering as a game of skill.

mod bot;
mod islands;
mod view;

pub use view::{HuntClue, HuntView};

use crate::refusal::Refusal;
use crate::uncovering::Uncovering;
use crate::{Coord, Entry, Grid, Puzzle, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hunt {
    pub(crate) board: Uncovering,
    /// The moves that have cost something.
    pub(crate) cost: usize,
    par: usize,
    chosen: Grid<bool>,
    hint: Option<Coord>,
}

impl Hunt {
    /// Lets the bot play the puzzle through, to set par.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let mut played = Self::without_par(puzzle);
        while let Some(at) = bot::choose(HuntView::new(&played, puzzle)) {
            played.dig(puzzle, &at.to_string());
        }
        Self { par: played.cost, ..Self::without_par(puzzle) }
    }

    fn without_par(puzzle: &Puzzle) -> Self {
        Self {
            board: Uncovering::new(puzzle),
            cost: 0,
            par: 0,
            chosen: Grid::filled(puzzle.size(), false),
            hint: None,
        }
    }

    pub(crate) fn dig(&mut self, puzzle: &Puzzle, coord: &str) -> String {
        if let Some(at) = puzzle.size().coord(coord) {
            if std::mem::replace(&mut self.chosen[at], true) {
                self.board.show([]);
                return format!("{} was ALREADY CHOSEN", at.bracketed());
            }
            self.cost += 1;
            self.hint = None;
        }
        self.board.dig(puzzle, coord)
    }

    pub(crate) fn name(&mut self, puzzle: &Puzzle, word: &str) -> Result<String, Refusal> {
        if word.trim().is_empty() {
            return Err(Refusal::NoName);
        }
        let said = text::comparable(word);
        let named: Vec<_> =
            self.clued(puzzle).filter(|entry| text::comparable(&puzzle.answer(entry)) == said).collect();
        self.board.show(named.iter().flat_map(|entry| entry.squares()));
        Ok(match named.first() {
            Some(entry) => {
                self.hint = None;
                format!("NAMED '{}'", puzzle.answer(entry))
            }
            None => {
                self.cost += 1;
                format!("'{}' fits NO CLUE", word.trim().to_uppercase())
            }
        })
    }

    pub(crate) fn hint(&mut self, puzzle: &Puzzle) -> Result<String, Refusal> {
        let at = bot::choose(HuntView::new(self, puzzle)).ok_or(Refusal::GameOver)?;
        self.cost += 1;
        self.hint = Some(at);
        self.board.show([]);
        Ok(format!("HINT: dig at {}", at.bracketed()))
    }

    fn is_hidden(&self, entry: &Entry) -> bool {
        !entry.squares().all(|at| self.board.is_showing(at))
    }

    /// The hidden words that cross a showing one.
    fn clued<'a>(&self, puzzle: &'a Puzzle) -> impl Iterator<Item = &'a Entry> {
        let crosses_showing = |entry: &Entry| {
            let shown = entry.squares().filter(|&at| self.board.is_showing(at));
            shown
                .filter_map(|at| puzzle.entry_through(at, entry.id().direction().other()))
                .any(|other| !self.is_hidden(other))
        };
        puzzle.entries().iter().filter(move |entry| self.is_hidden(entry) && crosses_showing(entry))
    }
}
