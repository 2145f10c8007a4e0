//! The three grids of an ipuz file: `puzzle` has the labels and styles, `solution` the answers, and
//! `saved` the solver's letters.

use std::collections::HashMap;

use crosshunt_core::{Coord, Direction, Grid, Guess, Mark, Size, Square};
use serde_json::{Map, Value, json};

use super::{LITERAL, PROGRESS, items, scalar};
use crate::reading::{self, Side};
use crate::{PuzzleFile, ReadError};

/// The letter for each mark in our extension. It is lower case where the guess is in pencil.
const MARKS: [(char, Mark); 4] =
    [('U', Mark::Unchecked), ('R', Mark::Right), ('W', Mark::Wrong), ('S', Mark::Revealed)];
/// The letter for each side in a style's `barred`.
const SIDES: [(char, Side); 4] =
    [('T', Side::Top), ('R', Side::Right), ('B', Side::Bottom), ('L', Side::Left)];

pub(super) struct GridReader<'a> {
    root: &'a Value,
    size: Size,
    /// What this file writes for a block.
    block: String,
    /// What this file writes for a square with nothing in it.
    empty: String,
}

impl<'a> GridReader<'a> {
    pub(super) fn new(root: &'a Value) -> Result<Self, ReadError> {
        // `dimensions` may disagree with the rows, and the rows are what there is.
        let rows = items(&root["puzzle"]);
        let first = rows.first().ok_or_else(|| ReadError::damaged("\"puzzle\" has no rows"))?;
        let size = Size::new(rows.len(), items(first).len()).map_err(ReadError::new)?;
        if items(&root["solution"]).is_empty() {
            return Err(ReadError::no_answers());
        }
        check_fit(root, "puzzle", size)?;
        check_fit(root, "solution", size)?;
        let block = scalar(&root["block"]).unwrap_or_else(|| "#".to_owned());
        let empty = scalar(&root["empty"]).unwrap_or_else(|| "0".to_owned());
        Ok(Self { root, size, block, empty })
    }

    pub(super) fn squares(&self) -> Result<Grid<Square>, ReadError> {
        let squares = Grid::try_from_fn(self.size, |at| self.square(at))?;
        let mut squares = if self.root[LITERAL] == true {
            reading::require_complete(&squares)?
        } else {
            reading::require_answers(&squares)?
        };
        for at in self.size.coords() {
            let barred = self.style(at)["barred"].as_str().unwrap_or_default().to_ascii_uppercase();
            for (initial, side) in SIDES {
                if barred.contains(initial) {
                    reading::add_bar(&mut squares, at, side);
                }
            }
        }
        Ok(squares)
    }

    /// `None` is a square without an answer.
    fn square(&self, at: Coord) -> Result<Option<Square>, ReadError> {
        let solution = self.cell("solution", at);
        let given = self.text(&self.cell("puzzle", at)["value"]);
        let answer = self.text(solution).or(given.clone());
        let label = scalar(self.label(at));

        if self.label(at).is_null() && (answer.is_none() || self.is_block(answer.as_deref())) {
            return Ok(Some(Square::VOID));
        }
        if self.is_block(label.as_deref()) || self.is_block(answer.as_deref()) {
            return Ok(Some(Square::BLOCK));
        }
        // An unfilled grid may repeat its clue numbers as its solution.
        if solution.is_number() && answer == label {
            return Ok(None);
        }
        let Some(answer) = answer else { return Ok(None) };
        let is_circled = self.style(at)["shapebg"] == "circle";
        let is_given = given.is_some_and(|given| given.to_uppercase() == answer.to_uppercase());
        Ok(Some(reading::letter_square(at, &answer)?.with_circle(is_circled).with_given(is_given)))
    }

    /// The square that carries each label.
    pub(super) fn labels(&self) -> HashMap<String, Coord> {
        let not_labels = [&self.block, &self.empty, "", "0"];
        let mut labels = HashMap::new();
        for at in self.size.coords() {
            if let Some(label) = scalar(self.label(at))
                && !not_labels.contains(&label.as_str())
            {
                labels.insert(label, at);
            }
        }
        // A diagramless may hide its shape behind a dummy grid, which then has numbers on blocks.
        let is_on_block = |&at: &Coord| self.is_block(self.text(self.cell("solution", at)).as_deref());
        if labels.values().any(is_on_block) { HashMap::new() } else { labels }
    }

    pub(super) fn guesses(&self) -> Grid<Guess> {
        Grid::from_fn(self.size, |at| self.guess(at))
    }

    fn guess(&self, at: Coord) -> Guess {
        let letter = self.text(self.cell("saved", at)).unwrap_or_default();
        // Others write a space in an empty square. We write one only where it is the answer.
        let is_padding = letter == " " && self.cell("solution", at) != " ";
        let guess = Guess::new(if is_padding || letter == self.block { "" } else { &letter });

        let row_of_marks = self.root[PROGRESS]["marks"][at.row()].as_str().unwrap_or_default();
        let Some(code) = row_of_marks.chars().nth(at.col()) else { return guess };
        let known = MARKS.into_iter().find(|(known, _)| code.eq_ignore_ascii_case(known));
        let mark = known.map_or(Mark::Unchecked, |(_, mark)| mark);
        guess.with_pencil(code.is_lowercase()).with_mark(mark)
    }

    fn cell(&self, grid: &str, at: Coord) -> &'a Value {
        &self.root[grid][at.row()][at.col()]
    }

    /// A cell of `puzzle` is its label, or an object with the label under `cell`.
    fn label(&self, at: Coord) -> &'a Value {
        let cell = self.cell("puzzle", at);
        cell.get("cell").unwrap_or(cell)
    }

    /// A style is written out, or is the name of one under `styles`.
    fn style(&self, at: Coord) -> &'a Value {
        let style = &self.cell("puzzle", at)["style"];
        style.as_str().map_or(style, |name| &self.root["styles"][name])
    }

    fn is_block(&self, text: Option<&str>) -> bool {
        text == Some(self.block.as_str())
    }

    /// The text of a `solution` or `saved` cell. Of several answers, the first is taken.
    fn text(&self, cell: &Value) -> Option<String> {
        match cell {
            Value::Array(choices) => self.text(choices.first()?),
            Value::Object(fields) => {
                let inner = ["value", "Across", "Down"].iter().find_map(|&key| fields.get(key))?;
                self.text(inner)
            }
            // A zero in quotation marks is a digit of the answer, as in R2D2 or 007.
            Value::String(text) if text == "0" && self.root["empty"] != "0" => Some(text.clone()),
            other => scalar(other).filter(|text| !text.is_empty() && *text != self.empty),
        }
    }
}

/// Names the first row of a grid that is missing, extra or of the wrong length.
fn check_fit(root: &Value, grid: &str, size: Size) -> Result<(), ReadError> {
    let rows = items(&root[grid]);
    for index in 0..rows.len().max(size.rows()) {
        let length = rows.get(index).map(|row| items(row).len());
        if index >= size.rows() || length != Some(size.cols()) {
            let cause = format!("row {} of \"{grid}\" does not fit a {size} grid", index + 1);
            return Err(ReadError::damaged(cause));
        }
    }
    Ok(())
}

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
            coords.any(|at| file.puzzle.letter(at) == Some(symbol) || file.guesses[at].letter() == symbol)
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
            puzzle_cell(label, &self.file.puzzle.squares()[at])
        })
    }

    pub(super) fn solution(&self) -> Value {
        self.rows(|at| self.file.puzzle.letter(at).into())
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
        let squares = self.file.puzzle.squares();
        let cells = Grid::from_fn(squares.size(), |at| match &squares[at] {
            square if square.is_letter() => letter_cell(at),
            square if square.is_void() => Value::Null,
            _ => self.block.clone(),
        });
        Value::from_iter(cells.rows())
    }
}

/// The label alone, unless the square has a style or a given letter.
fn puzzle_cell(label: Value, square: &Square) -> Value {
    let style = style_of(square);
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

fn style_of(square: &Square) -> Map<String, Value> {
    let mut style = Map::new();
    if square.is_circled() {
        style.insert("shapebg".into(), "circle".into());
    }
    let mut barred = String::new();
    if square.has_bar_after(Direction::Across) {
        barred.push('R');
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
