use crate::classic::{self, EMPTY, MISS, POINTS_PER_LETTER};
use crate::{Coord, Grid, Puzzle, Seen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cover {
    Covered,
    Missed,
    Showing,
}

/// The mask of a game in which words are uncovered. It is all that the classic rules need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Uncovering {
    mask: Grid<Cover>,
    /// The letters that the last move uncovered.
    pub(crate) fresh: Vec<Coord>,
    pub(crate) score: usize,
    pub(crate) misses: usize,
    pub(crate) hidden_letters: usize,
}

impl Uncovering {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let squares = puzzle.squares();
        let mask = Grid::from_fn(puzzle.size(), |at| {
            if squares[at].is_given() { Cover::Showing } else { Cover::Covered }
        });
        let hidden_letters =
            squares.iter().filter(|(_, square)| square.is_letter() && !square.is_given()).count();
        Self { mask, fresh: Vec::new(), score: 0, misses: 0, hidden_letters }
    }

    pub(crate) fn is_showing(&self, at: Coord) -> bool {
        self.mask[at] == Cover::Showing
    }

    pub(crate) fn seen<'a>(&self, puzzle: &'a Puzzle, at: Coord) -> Seen<'a> {
        match (self.mask.get(at), puzzle.letter(at)) {
            (Some(Cover::Showing), Some(letter)) => Seen::Letter(letter),
            (Some(Cover::Missed), _) => Seen::Miss,
            _ => Seen::Covered,
        }
    }

    /// Appends one row of the mask, as a frame has it.
    pub(crate) fn write_row(&self, puzzle: &Puzzle, row: usize, text: &mut String) {
        for (cover, square) in self.mask.row(row).iter().zip(puzzle.squares().row(row)) {
            match cover {
                Cover::Covered => text.push(EMPTY),
                Cover::Missed => text.push(MISS),
                Cover::Showing => match square.letter().map(str::as_bytes) {
                    // Pushing one byte is faster than copying so short a string.
                    Some(&[byte @ ..0x80]) => text.push(byte.into()),
                    _ => text.extend(square.initial()),
                },
            }
        }
    }

    /// Makes the classic move, and returns its message.
    pub(crate) fn dig(&mut self, puzzle: &Puzzle, coord: &str) -> String {
        let turn = classic::dig(puzzle.squares(), |at| self.is_showing(at), coord);
        self.show(turn.opened().iter().copied());
        if let Some(at) = turn.missed().filter(|&at| self.mask[at] != Cover::Missed) {
            self.mask[at] = Cover::Missed;
            self.misses += 1;
        }
        turn.message().to_owned()
    }

    /// Makes these letters show, as the whole effect of a move.
    pub(crate) fn show(&mut self, squares: impl IntoIterator<Item = Coord>) {
        self.fresh.clear();
        for at in squares {
            if !self.is_showing(at) {
                self.mask[at] = Cover::Showing;
                self.fresh.push(at);
            }
        }
        self.score += POINTS_PER_LETTER * self.fresh.len();
        self.hidden_letters -= self.fresh.len();
    }
}
