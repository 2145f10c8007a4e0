//! How the cursor moves about a crossword.

use crosshunt_core::{Coord, Direction, Entry, Move, SolveView, text};

#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) at: Coord,
    pub(super) direction: Direction,
}

impl Cursor {
    pub(super) fn new(solve: SolveView) -> Self {
        let puzzle = solve.blank();
        let at = puzzle.size().coords().find(|&at| puzzle.letter(at).is_some()).unwrap_or(Coord::new(0, 0));
        let mut cursor = Self { at, direction: Direction::Across };
        let entries = puzzle.entries();
        if let Some(entry) = entries.iter().find(|entry| has_gap(entry, solve)).or(entries.first()) {
            cursor.enter(entry);
        }
        cursor
    }

    /// Where the solver left off, if that was in the middle of a word.
    pub(super) fn after(moves: &[Move], solve: SolveView) -> Option<Self> {
        let mut written = moves.iter().rev().map_while(|played| match played {
            Move::Write(at, _) | Move::Pencil(at, _) => Some(*at),
            _ => None,
        });
        let at = written.next()?;
        let before = written.find(|&before| before != at);
        // The way that the last two letters went, or else that of a word which the last one begins.
        let likelihood = |&direction: &Direction| {
            let begins = solve.blank().entry_through(at, direction).is_some_and(|entry| entry.start() == at);
            (before.is_some() && before == at.back(direction, 1), begins, direction == Direction::Across)
        };
        let mut cursor = Self { at, direction: Direction::BOTH.into_iter().max_by_key(likelihood)? };
        cursor.go(at, solve);
        if !solve.guesses()[at].is_empty() {
            cursor.step(true, solve);
        }
        has_gap(cursor.entry(solve)?, solve).then_some(cursor)
    }

    pub(super) fn is_in_phrase(self, solve: SolveView) -> bool {
        self.entry(solve).is_some_and(|entry| text::asks_for_phrase(&solve.blank().clue_line(entry)))
    }

    pub(super) fn entry(self, solve: SolveView<'_>) -> Option<&Entry> {
        solve.blank().entry_through(self.at, self.direction)
    }

    pub(super) fn crossing(self, solve: SolveView<'_>) -> Option<&Entry> {
        solve.blank().entry_through(self.at, self.direction.other())
    }

    pub(super) fn turn(&mut self, solve: SolveView) {
        if self.crossing(solve).is_some() {
            self.direction = self.direction.other();
        }
    }

    /// Goes to a letter square, and turns if no word runs through it this way.
    pub(super) fn go(&mut self, at: Coord, solve: SolveView) {
        self.at = at;
        if self.entry(solve).is_none() {
            self.turn(solve);
        }
    }

    /// An arrow across the word turns first. Otherwise it goes to the next letter that way, over blocks.
    pub(super) fn arrow(&mut self, direction: Direction, forward: bool, solve: SolveView) {
        if direction != self.direction && self.crossing(solve).is_some() {
            return self.turn(solve);
        }
        let puzzle = solve.blank();
        let step = |steps| {
            if forward { Some(self.at.forward(direction, steps)) } else { self.at.back(direction, steps) }
        };
        let mut beyond = (1..).map_while(step).take_while(|&at| puzzle.size().contains(at));
        if let Some(at) = beyond.find(|&at| puzzle.letter(at).is_some()) {
            self.direction = direction;
            self.go(at, solve);
        }
    }

    /// Goes to the start even if that is filled, so that the whole answer can be typed.
    pub(super) fn enter(&mut self, entry: &Entry) {
        *self = Self { at: entry.start(), direction: entry.id().direction() };
    }

    /// Goes to the next or the previous clue, passing over full ones while any has a gap.
    pub(super) fn next_clue(&mut self, forward: bool, solve: SolveView) {
        let entries = solve.blank().entries();
        let here = entries.iter().position(|entry| Some(entry) == self.entry(solve)).unwrap_or(0);
        let count = entries.len();
        let mut onward = (1..=count)
            .map(|steps| &entries[(if forward { here + steps } else { here + count - steps }) % count]);
        if let Some(entry) = onward.clone().find(|entry| has_gap(entry, solve)).or(onward.next()) {
            self.enter(entry);
        }
    }

    /// One square on or back in the word. It stops at the ends, and never skips, so that typing a whole
    /// answer over its crossing letters works.
    pub(super) fn step(&mut self, forward: bool, solve: SolveView) {
        let next =
            if forward { Some(self.at.forward(self.direction, 1)) } else { self.at.back(self.direction, 1) };
        self.at = next
            .filter(|&next| self.entry(solve).is_some_and(|entry| entry.squares().any(|at| at == next)))
            .unwrap_or(self.at);
    }
}

pub(super) fn has_gap(entry: &Entry, solve: SolveView) -> bool {
    entry.squares().any(|at| solve.guesses()[at].is_empty())
}
