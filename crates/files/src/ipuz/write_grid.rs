//! Writes the three grids of an ipuz file.

use crosshunt_core::{Coord, Direction, Grid, Guess, Square};
use serde_json::{Map, Value, json};

use super::MARKS;
use crate::PuzzleFile;

pub(super) struct GridWriter<'a> {
    file: &'a PuzzleFile,
    /// What is written for a block.
    pub(super) block: Value,
    /// What is written for a square without a number.
    pub(super) empty: Value,
}

impl<'a> GridWriter<'a> {
    pub(super) fn new(file: &'a PuzzleFile) -> Self {
        let is_in_a_square = |symbol: &str| {
            let mut coords = file.puzzle.size().coords();
            let is_an_answer = |at: Coord| file.puzzle.squares()[at].answers().any(|answer| answer == symbol);
            coords.any(|at| is_an_answer(at) || file.guesses[at].letter() == symbol)
        };
        // The usual `#` and `0` may be letters of ours. `.` and `~` never are.
        let block = if is_in_a_square("#") { json!(".") } else { json!("#") };
        let empty = if is_in_a_square("0") { json!("~") } else { json!(0) };
        Self { file, block, empty }
    }

    pub(super) fn puzzle(&self) -> Value {
        let numbers = self.file.puzzle.numbers();
        self.rows(|at| {
            let label = numbers[at].map_or(self.empty.clone(), Value::from);
            puzzle_cell(label, &self.file.puzzle.squares()[at], self.file.puzzle.is_right_to_left())
        })
    }

    pub(super) fn solution(&self) -> Value {
        self.rows(|at| {
            let square = &self.file.puzzle.squares()[at];
            match square.other_answers() {
                [] => square.letter().into(),
                others => square.letter().into_iter().chain(others.iter().map(String::as_str)).collect(),
            }
        })
    }

    pub(super) fn saved(&self) -> Value {
        self.rows(|at| self.file.guesses[at].letter().into())
    }

    /// A row of [`MARKS`] for each row of the grid.
    pub(super) fn marks(&self) -> Vec<String> {
        self.file.guesses.rows().map(|row| row.iter().map(mark_code).collect()).collect()
    }

    /// A grid with its blocks and voids, and with `letter_cell` for each other square.
    fn rows(&self, letter_cell: impl Fn(Coord) -> Value) -> Value {
        let puzzle = &self.file.puzzle;
        let cell = |at: Coord| match &puzzle.squares()[at] {
            square if square.is_letter() => letter_cell(at),
            square if square.is_void() => Value::Null,
            _ => self.block.clone(),
        };
        let cells = Grid::from_fn(puzzle.size(), |place| cell(puzzle.as_drawn(place)));
        Value::from_iter(cells.rows())
    }
}

/// The label alone, unless the square has a style or a given letter.
fn puzzle_cell(label: Value, square: &Square, is_right_to_left: bool) -> Value {
    let style = style_of(square, is_right_to_left);
    if style.is_empty() && !square.is_given() {
        return label;
    }
    let mut cell = json!({"cell": label});
    if !style.is_empty() {
        cell["style"] = style.into();
    }
    if square.is_given() {
        cell["value"] = square.letter().into();
    }
    cell
}

fn style_of(square: &Square, is_right_to_left: bool) -> Map<String, Value> {
    let mut style = Map::new();
    if square.is_circled() {
        style.insert("shapebg".into(), "circle".into());
    }
    if let Some(shade) = square.shade() {
        style.insert("color".into(), shade.to_string().into());
    }
    let mut barred = String::new();
    if square.has_bar_after(Direction::Across) {
        barred.push(if is_right_to_left { 'L' } else { 'R' });
    }
    if square.has_bar_after(Direction::Down) {
        barred.push('B');
    }
    if !barred.is_empty() {
        style.insert("barred".into(), barred.into());
    }
    style
}

fn mark_code(guess: &Guess) -> char {
    let code = MARKS.into_iter().find(|&(_, mark)| mark == guess.mark()).map_or('U', |(code, _)| code);
    if guess.is_pencil() { code.to_ascii_lowercase() } else { code }
}
