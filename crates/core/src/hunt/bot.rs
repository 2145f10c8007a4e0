//! The bot that sets par and gives hints. It has only the [`HuntView`], so it cannot cheat.

use std::cmp::Reverse;

use crate::{Coord, Direction, Grid, HuntView, Seen, Size};

#[derive(Clone, Copy, PartialEq)]
enum Known {
    Letter,
    Empty,
    Nothing,
}

/// The covered square with the most placements x row count x column count, or failing that the most
/// row count x column count. Ties go to the first in reading order.
pub(super) fn choose(view: HuntView) -> Option<Coord> {
    let (rows, cols) = (view.row_counts(), view.col_counts());
    let counts = |at: Coord| rows[at.row()] * cols[at.col()];

    let mut known = Grid::from_fn(view.size(), |at| match view.seen(at) {
        Seen::Letter(_) => Known::Letter,
        Seen::Covered if counts(at) > 0 => Known::Nothing,
        _ => Known::Empty,
    });
    for at in view.size().coords().filter(|&at| view.was_chosen(at)) {
        mark_run_ends(&mut known, at);
    }

    let placements = count_placements(&known, &view.lengths(), &rows, &cols);

    let covered = view.size().coords().filter(|&at| view.seen(at) == Seen::Covered && counts(at) > 0);
    covered.min_by_key(|&at| match placements[at] {
        0 => Reverse((0, counts(at))),
        placements => Reverse((placements * counts(at), 0)),
    })
}

/// For each square, the ways in which a word of one of these lengths could lie over it.
fn count_placements(known: &Grid<Known>, lengths: &[usize], rows: &[usize], cols: &[usize]) -> Grid<usize> {
    let mut words_of_length = [0; Size::MAX_SIDE + 1];
    lengths.iter().for_each(|&length| words_of_length[length] += 1);
    let mut placements = Grid::filled(known.size(), 0);
    for start in known.size().coords() {
        let rooms = [rows[start.row()], cols[start.col()]];
        for (direction, room) in Direction::BOTH.into_iter().zip(rooms) {
            let fitting = lengths_that_fit(known, start, direction, room);
            for length in fitting.filter(|&length| words_of_length[length] > 0) {
                for steps in 0..length {
                    placements[start.forward(direction, steps)] += words_of_length[length];
                }
            }
        }
    }
    placements
}

/// A hit shows its two runs whole, so the squares just past their ends hold no letter.
fn mark_run_ends(known: &mut Grid<Known>, dug: Coord) {
    if known[dug] != Known::Letter {
        return;
    }
    for direction in Direction::BOTH {
        let is_past = |&at: &Coord| known.get(at) != Some(&Known::Letter);
        let before = (1..).map_while(|steps| dug.back(direction, steps)).find(is_past);
        let after = (1..).map(|steps| dug.forward(direction, steps)).find(is_past);
        for end in [before, after].into_iter().flatten() {
            if known.size().contains(end) {
                known[end] = Known::Empty;
            }
        }
    }
}

/// The lengths that a hidden word could have from `start`, on a line with `room` letters left to find.
fn lengths_that_fit(
    known: &Grid<Known>,
    start: Coord,
    direction: Direction,
    room: usize,
) -> impl Iterator<Item = usize> {
    let is_letter = |at: Coord| known.get(at) == Some(&Known::Letter);
    let can_start = !start.back(direction, 1).is_some_and(is_letter);
    let mut hidden = 0;
    let reach = (1..).map_while(move |length| {
        let square = *known.get(start.forward(direction, length - 1))?;
        hidden += usize::from(square == Known::Nothing);
        (can_start && square != Known::Empty && hidden <= room).then_some((length, hidden))
    });
    reach
        .filter(move |&(length, hidden)| hidden > 0 && !is_letter(start.forward(direction, length)))
        .map(|(length, _)| length)
}
