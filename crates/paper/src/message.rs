//! A secret message on paper: its numbered squares in the grid, and its boxes under that.

use crosshunt_core::{Puzzle, Shade, text};
use crosshunt_files::{Handout, MessageBox};

use crate::drawing::grey;
use crate::grid::{Cell, Letters, Picture};

pub(crate) const GREY: Shade = grey(222);
/// So many boxes fit across a page at the largest usual size.
const MOST_IN_A_ROW: usize = 15;

/// Nothing, if there is no message.
pub(crate) fn boxes(
    message: &[MessageBox],
    puzzle: &Puzzle,
    letters: Letters,
    handout: &Handout,
) -> Option<Picture> {
    let cell = |it: &MessageBox| match it {
        &MessageBox::Numbered { number, square } => {
            let at = puzzle.size().coords().nth(square);
            let shown = at
                .map(|at| &puzzle.squares()[at])
                .filter(|square| letters == Letters::All || square.is_given());
            let text = shown.map(|square| handout.cased(square.solution())).unwrap_or_default();
            Cell {
                is_outlined: true,
                fill: Some(GREY),
                message_number: Some(number),
                text,
                ..Cell::default()
            }
        }
        MessageBox::Given(text) => {
            Cell { is_outlined: text.contains(char::is_alphanumeric), text: text.clone(), ..Cell::default() }
        }
        MessageBox::Space => Cell::default(),
    };
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for word in message.split(|it| *it == MessageBox::Space).flat_map(|word| word.chunks(MOST_IN_A_ROW)) {
        match rows.last_mut() {
            Some(row) if row.len() + 1 + word.len() <= MOST_IN_A_ROW => row.push(Cell::default()),
            _ => rows.push(Vec::new()),
        }
        rows.last_mut()?.extend(word.iter().map(cell));
    }
    let width = rows.iter().map(Vec::len).max()?;
    let given = message
        .iter()
        .filter_map(|it| if let MessageBox::Given(text) = it { Some(text.as_str()) } else { None });
    let is_right_to_left = puzzle.is_right_to_left() || text::is_right_to_left(given);
    for row in &mut rows {
        row.resize(width, Cell::default());
        if is_right_to_left {
            row.reverse();
        }
    }
    Some(Picture { rows, is_right_to_left, is_numbered: true })
}

/// The number that each square has in a message.
pub(crate) fn number_of(message: &[MessageBox], index: usize) -> Option<usize> {
    message.iter().find_map(|it| match *it {
        MessageBox::Numbered { number, square } if square == index => Some(number),
        _ => None,
    })
}
