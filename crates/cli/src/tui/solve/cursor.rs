//! How the cursor moves about a crossword.

use crosshunt_core::{Coord, Direction, Entry, Move, SolveView};

use super::Preferences;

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
    /// Whether a clue was chosen and not a square, so that typing may begin at the start of its word.
    pub(super) is_at_clue: bool,
}

impl Cursor {
    fn on(at: Coord, direction: Direction) -> Self {
        Self { at, direction, is_at_clue: false }
    }

    pub(super) fn at_start_of(entry: &Entry) -> Self {
        Self::on(entry.start(), entry.id().direction())
    }

    /// It shows at the first gap of the answer, if filled squares are skipped.
    pub(super) fn at_clue(entry: &Entry, preferences: Preferences, solve: SolveView) -> Self {
        let gap = entry.squares().find(|&at| preferences.skips_filled && solve.guesses()[at].is_empty());
        Self { at: gap.unwrap_or(entry.start()), direction: entry.id().direction(), is_at_clue: true }
    }

    /// At the first word that is not full. A puzzle may also have only full words, or only lone letters.
    pub(super) fn at_first_gap(preferences: Preferences, solve: SolveView) -> Self {
        let puzzle = solve.blank();
        let entries = puzzle.entries();
        if let Some(entry) = entries.iter().find(|entry| has_gap(entry, solve)).or(entries.first()) {
            return Self::at_clue(entry, preferences, solve);
        }
        let first_letter = puzzle.size().coords().find(|&at| puzzle.letter(at).is_some());
        Self::on(first_letter.unwrap_or(Coord::new(0, 0)), Direction::Across)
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
        let mut cursor = Self::on(last, Direction::BOTH.into_iter().max_by_key(likelihood)?);
        cursor.go_to(last, solve);
        if !solve.guesses()[last].is_empty() {
            cursor.step_in_word(Way::Forward, solve);
        }
        has_gap(cursor.entry(solve)?, solve).then_some(cursor)
    }

    pub(super) fn entry(self, solve: SolveView<'_>) -> Option<&Entry> {
        solve.blank().entry_through(self.at, self.direction)
    }

    /// The entries of the answer at the cursor.
    pub(super) fn answer(self, solve: SolveView<'_>) -> Vec<&Entry> {
        self.entry(solve).map(|entry| solve.blank().parts_of_answer(entry)).unwrap_or_default()
    }

    /// The entries that its clue names.
    pub(super) fn mentioned(self, solve: SolveView<'_>) -> Vec<&Entry> {
        self.answer(solve).first().map(|first| solve.blank().mentioned_by(first)).unwrap_or_default()
    }

    /// Its squares. A letter in no word has only its own.
    pub(super) fn places_of_answer(self, solve: SolveView) -> Vec<Self> {
        let places_of = |entry: &Entry| {
            let direction = entry.id().direction();
            entry.squares().map(move |at| Self::on(at, direction))
        };
        let places: Vec<_> = self.answer(solve).into_iter().flat_map(places_of).collect();
        if places.is_empty() { vec![self] } else { places }
    }

    pub(super) fn is_at(self, other: Self) -> bool {
        (self.at, self.direction) == (other.at, other.direction)
    }

    pub(super) fn crossing(self, solve: SolveView<'_>) -> Option<&Entry> {
        solve.blank().entry_through(self.at, self.direction.other())
    }

    pub(super) fn turn(&mut self, solve: SolveView) {
        if self.crossing(solve).is_some() {
            *self = Self::on(self.at, self.direction.other());
        }
    }

    /// Goes to a letter square, and turns if no word runs through it this way.
    pub(super) fn go_to(&mut self, at: Coord, solve: SolveView) {
        *self = Self::on(at, self.direction);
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

    /// Goes to the next or the previous answer, passing over full ones while any has a gap.
    pub(super) fn go_to_next_clue(&mut self, way: Way, preferences: Preferences, solve: SolveView) {
        let (puzzle, entries) = (solve.blank(), solve.blank().entries());
        let count = entries.len();
        let first_part = self.answer(solve).first().copied();
        let here = entries.iter().position(|entry| Some(entry) == first_part).unwrap_or(0);
        let onward = (1..=count).map(|steps| match way {
            Way::Forward => &entries[(here + steps) % count],
            Way::Back => &entries[(here + count - steps) % count],
        });
        let mut firsts = onward.filter(|entry| puzzle.parts_of_answer(entry)[0].id() == entry.id());
        let is_unfinished =
            |first: &&Entry| puzzle.parts_of_answer(first).iter().any(|part| has_gap(part, solve));
        if let Some(entry) = firsts.clone().find(is_unfinished).or(firsts.next()) {
            *self = Self::at_clue(entry, preferences, solve);
        }
    }

    /// One square on or back in the answer. It stops at the ends.
    pub(super) fn step_in_word(&mut self, way: Way, solve: SolveView) {
        let places = self.places_of_answer(solve);
        let here = places.iter().position(|place| place.is_at(*self)).unwrap_or(0);
        *self = match way {
            Way::Forward => places[(here + 1).min(places.len() - 1)],
            Way::Back => places[here.saturating_sub(1)],
        };
    }
}

pub(super) fn has_gap(entry: &Entry, solve: SolveView) -> bool {
    entry.squares().any(|at| solve.guesses()[at].is_empty())
}
