//! The bot that sets par and gives hints. It has only the [`HuntView`], so it cannot cheat.

use std::cmp::Reverse;

use super::HuntView;
use crate::{Coord, Direction, Grid, Seen, Size};

/// What the bot can tell about a square.
#[derive(Clone, Copy, PartialEq)]
enum Known {
    Letter,
    Empty,
    Unsure,
}

/// The covered square with the most placements x row count x column count, or failing that the most
/// row count x column count. Ties go to the first in reading order.
pub(super) fn choose(view: HuntView) -> Option<Coord> {
    let (row_counts, col_counts) = (view.row_counts(), view.col_counts());
    let counts_product = |at: Coord| row_counts[at.row()] * col_counts[at.col()];
    let may_hide_letter = |at: Coord| view.seen(at) == Seen::Covered && counts_product(at) > 0;

    let mut known = Grid::from_fn(view.size(), |at| match view.seen(at) {
        Seen::Letter(_) => Known::Letter,
        _ if may_hide_letter(at) => Known::Unsure,
        _ => Known::Empty,
    });
    for at in view.size().coords().filter(|&at| view.was_dug(at)) {
        mark_run_ends(&mut known, at);
    }
    let placements = count_placements(&known, &view.lengths(), &row_counts, &col_counts);

    let merit = |at: Coord| match placements[at] {
        0 => (0, counts_product(at)),
        placements => (placements * counts_product(at), 0),
    };
    // Of equals, `min_by_key` keeps the first, where `max_by_key` would keep the last.
    view.size().coords().filter(|&at| may_hide_letter(at)).min_by_key(|&at| Reverse(merit(at)))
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

/// For each square, the ways in which a word of one of these lengths could lie over it.
fn count_placements(
    known: &Grid<Known>,
    lengths: &[usize],
    row_counts: &[usize],
    col_counts: &[usize],
) -> Grid<usize> {
    let mut words_of_length = [0; Size::MAX_SIDE + 1];
    for &length in lengths {
        words_of_length[length] += 1;
    }
    let mut placements = Grid::filled(known.size(), 0);
    for start in known.size().coords() {
        let lines =
            [(Direction::Across, row_counts[start.row()]), (Direction::Down, col_counts[start.col()])];
        for (direction, letters_left) in lines {
            let fitting = lengths_that_fit(known, start, direction, letters_left);
            for length in fitting.filter(|&length| words_of_length[length] > 0) {
                for steps in 0..length {
                    placements[start.forward(direction, steps)] += words_of_length[length];
                }
            }
        }
    }
    placements
}

/// The lengths that a hidden word could have from `start`, on a line with so many letters left to find.
fn lengths_that_fit(
    known: &Grid<Known>,
    start: Coord,
    direction: Direction,
    letters_left: usize,
) -> impl Iterator<Item = usize> {
    let is_letter = |at: Coord| known.get(at) == Some(&Known::Letter);
    let can_start = !start.back(direction, 1).is_some_and(is_letter);

    // The word grows a square at a time, until it meets an empty one or needs too many new letters.
    let mut new_letters = 0;
    let stretches = (1..).map_while(move |length| {
        let last = *known.get(start.forward(direction, length - 1))?;
        new_letters += usize::from(last == Known::Unsure);
        let is_possible = can_start && last != Known::Empty && new_letters <= letters_left;
        is_possible.then_some((length, new_letters))
    });
    stretches.filter_map(move |(length, new_letters)| {
        let can_end = !is_letter(start.forward(direction, length));
        (new_letters > 0 && can_end).then_some(length)
    })
}
