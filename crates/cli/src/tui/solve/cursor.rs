//! How the cursor moves about a crossword.

use crosshunt_core::{Coord, Direction, Entry, Move, SolveView};

/// With the reading of a word, or against it.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Forward,
    Back,
}

impl Way {
    fn steps_from(self, at: Coord, direction: Direction, steps: usize) -> Option<Coord> {
        match self {
            Self::Forward => Some(at.forward(direction, steps)),
            Self::Back => at.back(direction, steps),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) at: Coord,
    pub(super) direction: Direction,
}

impl Cursor {
    /// It is the start even if that is filled, so that the whole answer can be typed.
    pub(super) fn at_start_of(entry: &Entry) -> Self {
        Self { at: entry.start(), direction: entry.id().direction() }
    }

    /// At the first word that is not full. A puzzle may also have only full words, or only lone letters.
    pub(super) fn at_first_gap(solve: SolveView) -> Self {
        let puzzle = solve.blank();
        let entries = puzzle.entries();
        if let Some(entry) = entries.iter().find(|entry| has_gap(entry, solve)).or(entries.first()) {
            return Self::at_start_of(entry);
        }
        let first_letter = puzzle.size().coords().find(|&at| puzzle.letter(at).is_some());
        Self { at: first_letter.unwrap_or(Coord::new(0, 0)), direction: Direction::Across }
    }

    /// Where the solver left off, if that was in the middle of a word.
    pub(super) fn where_left_off(moves: &[Move], solve: SolveView) -> Option<Self> {
        let mut latest_squares = moves.iter().rev().map_while(|played| match played {
            Move::Write(at, _) | Move::Pencil(at, _) => Some(*at),
            _ => None,
        });
        let last = latest_squares.next()?;
        let last_but_one = latest_squares.find(|&at| at != last);
        let likelihood = |&direction: &Direction| {
            let was_typed_this_way = last_but_one.is_some() && last_but_one == last.back(direction, 1);
            let entry = solve.blank().entry_through(last, direction);
            let begins_a_word = entry.is_some_and(|entry| entry.start() == last);
            (was_typed_this_way, begins_a_word, direction == Direction::Across)
        };
        let mut cursor = Self { at: last, direction: Direction::BOTH.into_iter().max_by_key(likelihood)? };
        cursor.go_to(last, solve);
        if !solve.guesses()[last].is_empty() {
            cursor.step_in_word(Way::Forward, solve);
        }
        has_gap(cursor.entry(solve)?, solve).then_some(cursor)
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
    pub(super) fn go_to(&mut self, at: Coord, solve: SolveView) {
        self.at = at;
        if self.entry(solve).is_none() {
            self.turn(solve);
        }
    }

    /// An arrow across the word turns first. Otherwise it goes to the next letter that way, over blocks.
    pub(super) fn follow_arrow(&mut self, direction: Direction, way: Way, solve: SolveView) {
        if direction != self.direction && self.crossing(solve).is_some() {
            return self.turn(solve);
        }
        let puzzle = solve.blank();
        let onward = (1..).map_while(|steps| way.steps_from(self.at, direction, steps));
        let mut on_the_board = onward.take_while(|&at| puzzle.size().contains(at));
        if let Some(at) = on_the_board.find(|&at| puzzle.letter(at).is_some()) {
            self.direction = direction;
            self.go_to(at, solve);
        }
    }

    /// Goes to the next or the previous clue, passing over full ones while any has a gap.
    pub(super) fn go_to_next_clue(&mut self, way: Way, solve: SolveView) {
        let entries = solve.blank().entries();
        let count = entries.len();
        let here = entries.iter().position(|entry| Some(entry) == self.entry(solve)).unwrap_or(0);
        let mut onward = (1..=count).map(|steps| match way {
            Way::Forward => &entries[(here + steps) % count],
            Way::Back => &entries[(here + count - steps) % count],
        });
        if let Some(entry) = onward.clone().find(|entry| has_gap(entry, solve)).or(onward.next()) {
            *self = Self::at_start_of(entry);
        }
    }

    /// One square on or back in the word. It stops at the ends, and never skips, so that typing a whole
    /// answer over its crossing letters works.
    pub(super) fn step_in_word(&mut self, way: Way, solve: SolveView) {
        if let Some(next) = way.steps_from(self.at, self.direction, 1)
            && self.entry(solve).is_some_and(|entry| entry.squares().any(|at| at == next))
        {
            self.at = next;
        }
    }
}

pub(super) fn has_gap(entry: &Entry, solve: SolveView) -> bool {
    entry.squares().any(|at| solve.guesses()[at].is_empty())
}
