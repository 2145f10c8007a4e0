//! A grid as the builder has it. A square is named by its index in reading order.

use crosshunt_core::{Coord, Direction, Grid, Puzzle, Shade, Size, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::JsError;

#[derive(Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BuiltBoard {
    /// A block is `null`.
    squares: Vec<Vec<Option<BuiltSquare>>>,
    /// The rows and columns of the blocks that are outside the puzzle's outline.
    voids: Vec<(usize, usize)>,
    is_right_to_left: bool,
}

#[derive(Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BuiltSquare {
    /// It is `""` in an empty square, and `O/A` where either is right.
    letter: String,
    #[serde(default)]
    #[ts(as = "Option<_>", optional)]
    marks: Vec<SquareMark>,
    /// Its colour, as six hexadecimal digits, if it is shaded and that is not grey.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    colour: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SquareMark {
    Circled,
    Shaded,
    BarAfter,
    BarBelow,
    Given,
}

impl BuiltSquare {
    fn of(square: &Square) -> Option<Self> {
        let marks = [
            (SquareMark::Circled, square.is_circled()),
            (SquareMark::Shaded, square.shade().is_some()),
            (SquareMark::BarAfter, square.has_bar_after(Direction::Across)),
            (SquareMark::BarBelow, square.has_bar_after(Direction::Down)),
            (SquareMark::Given, square.is_given()),
        ];
        Some(Self {
            letter: if square.letter()? == Square::UNKNOWN { String::new() } else { square.solution() },
            marks: marks.into_iter().filter_map(|(mark, has_it)| has_it.then_some(mark)).collect(),
            colour: square.shade().filter(|&shade| shade != Shade::GREY).map(|shade| shade.to_string()),
        })
    }

    fn square(&self) -> Result<Square, JsError> {
        let has = |mark| self.marks.contains(&mark);
        let shade = self.colour.as_deref().and_then(Shade::parse).unwrap_or(Shade::GREY);
        let whole = Square::new(if self.letter.is_empty() { Square::UNKNOWN } else { &self.letter })?;
        Ok(Square::any_of(&whole.answers().map(str::to_owned).collect::<Vec<_>>())?
            .with_circle(has(SquareMark::Circled))
            .with_shade(has(SquareMark::Shaded).then_some(shade))
            .with_bar_after(Direction::Across, has(SquareMark::BarAfter))
            .with_bar_after(Direction::Down, has(SquareMark::BarBelow))
            .with_given(has(SquareMark::Given)))
    }
}

impl BuiltBoard {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let voids = puzzle.squares().iter().filter(|(_, square)| square.is_void());
        Self {
            squares: puzzle.squares().rows().map(|row| row.iter().map(BuiltSquare::of).collect()).collect(),
            voids: voids.map(|(at, _)| (at.row(), at.col())).collect(),
            is_right_to_left: puzzle.is_right_to_left(),
        }
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, JsError> {
        let size = Size::new(self.squares.len(), self.squares.first().map_or(0, Vec::len))?;
        let squares = Grid::try_from_fn(size, |at| match self.squares[at.row()].get(at.col()) {
            Some(Some(square)) => square.square(),
            _ if self.voids.contains(&(at.row(), at.col())) => Ok(Square::VOID),
            _ => Ok(Square::BLOCK),
        })?;
        Ok(Puzzle::new(squares).with_right_to_left(self.is_right_to_left).with_direction_of_script())
    }
}

pub(crate) fn coords(size: Size, indexes: &[usize]) -> Vec<Coord> {
    indexes.iter().map(|index| Coord::new(index / size.cols(), index % size.cols())).collect()
}
