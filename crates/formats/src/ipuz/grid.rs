//! The `puzzle`, `solution` and `saved` grids of an ipuz file.

use std::collections::HashMap;

use crosshunt_core::{Coord, Grid, Guess, Size, Square};
use serde_json::Value;

use super::{LITERAL, MARKS, PROGRESS, items, scalar};
use crate::ReadError;
use crate::squares::{self, Side};

pub(super) struct Cells<'a> {
    root: &'a Value,
    size: Size,
    block: String,
    empty: String,
}

impl<'a> Cells<'a> {
    pub(super) fn new(root: &'a Value) -> Result<Self, ReadError> {
        // `dimensions` may disagree with the rows, and the rows are what there is.
        let rows = items(&root["puzzle"]);
        let first = rows.first().ok_or_else(|| ReadError::damaged("\"puzzle\" has no rows"))?;
        let size = Size::new(rows.len(), items(first).len()).map_err(ReadError::new)?;
        if items(&root["solution"]).is_empty() {
            return Err(ReadError::no_answers());
        }
        for key in ["puzzle", "solution"] {
            let rows = items(&root[key]);
            let is_whole = |row: usize| {
                row < size.rows() && rows.get(row).is_some_and(|row| items(row).len() == size.cols())
            };
            if let Some(row) = (0..rows.len().max(size.rows())).find(|&row| !is_whole(row)) {
                return Err(ReadError::damaged(format_args!(
                    "row {} of \"{key}\" does not fit a {size} grid",
                    row + 1
                )));
            }
        }
        let marker = |key: &str, default: &str| scalar(&root[key]).unwrap_or_else(|| default.to_owned());
        Ok(Self { root, size, block: marker("block", "#"), empty: marker("empty", "0") })
    }

    fn cell(&self, key: &str, at: Coord) -> &'a Value {
        &self.root[key][at.row()][at.col()]
    }

    fn label(&self, at: Coord) -> Option<String> {
        let cell = self.cell("puzzle", at);
        scalar(cell.get("cell").unwrap_or(cell))
    }

    fn style(&self, at: Coord) -> &'a Value {
        let style = &self.cell("puzzle", at)["style"];
        style.as_str().map_or(style, |name| &self.root["styles"][name])
    }

    /// The text of a `solution` or `saved` cell. Of several answers, the first is taken.
    fn value(&self, cell: &Value) -> Option<String> {
        match cell {
            Value::Array(choices) => self.value(choices.first()?),
            Value::Object(fields) => {
                self.value(["value", "Across", "Down"].iter().find_map(|&key| fields.get(key))?)
            }
            // A zero in quotation marks is a digit of the answer, as in R2D2 or 007.
            Value::String(text) if text == "0" && self.root["empty"] != "0" => Some(text.clone()),
            other => scalar(other).filter(|text| !text.is_empty() && *text != self.empty),
        }
    }

    pub(super) fn squares(&self) -> Result<Grid<Square>, ReadError> {
        let check =
            if self.root[LITERAL] == true { squares::require_complete } else { squares::require_answers };
        let mut squares = check(&Grid::try_from_fn(self.size, |at| self.square(at))?)?;
        for at in self.size.coords() {
            let barred = self.style(at)["barred"].as_str().unwrap_or_default().to_ascii_uppercase();
            for (initial, side) in
                [('T', Side::Top), ('R', Side::Right), ('B', Side::Bottom), ('L', Side::Left)]
            {
                if barred.contains(initial) {
                    squares::draw_bar(&mut squares, at, side);
                }
            }
        }
        Ok(squares)
    }

    fn square(&self, at: Coord) -> Result<Option<Square>, ReadError> {
        let cell = self.cell("puzzle", at);
        let is_block = |text: &Option<String>| text.as_ref() == Some(&self.block);
        let given = cell.get("value").and_then(|value| self.value(value));
        let answer = self.value(self.cell("solution", at)).or(given.clone());
        if cell.get("cell").unwrap_or(cell).is_null()
            && answer.as_ref().is_none_or(|text| *text == self.block)
        {
            return Ok(Some(Square::VOID));
        }
        if is_block(&self.label(at)) || is_block(&answer) {
            return Ok(Some(Square::BLOCK));
        }
        // An unfilled grid may repeat its clue numbers as its solution.
        let is_label =
            |text: &String| self.cell("solution", at).is_number() && self.label(at).as_ref() == Some(text);
        let Some(answer) = answer.filter(|text| !is_label(text)) else { return Ok(None) };
        let is_given = given.is_some_and(|given| given.to_uppercase() == answer.to_uppercase());
        Ok(Some(
            squares::letter(at, &answer)?
                .with_circle(self.style(at)["shapebg"] == "circle")
                .with_given(is_given),
        ))
    }

    /// The square that carries each label.
    pub(super) fn labels(&self) -> HashMap<String, Coord> {
        let labelled = self.size.coords().filter_map(|at| Some((self.label(at)?, at)));
        let labels: HashMap<_, _> = labelled
            .filter(|(label, _)| ![&self.block, &self.empty, "", "0"].contains(&label.as_str()))
            .collect();
        // A diagramless may hide its shape behind a dummy grid, which then has numbers on blocks.
        let is_dummy =
            labels.values().any(|&at| self.value(self.cell("solution", at)).as_ref() == Some(&self.block));
        if is_dummy { HashMap::new() } else { labels }
    }

    pub(super) fn guesses(&self) -> Grid<Guess> {
        Grid::from_fn(self.size, |at| {
            let letter = self.value(self.cell("saved", at)).filter(|text| *text != self.block);
            // Others write a space in an empty square. We write one only where it is the answer.
            let letter = letter.filter(|text| text != " " || self.cell("solution", at) == " ");
            let code =
                self.root[PROGRESS]["marks"][at.row()].as_str().and_then(|row| row.chars().nth(at.col()));
            let mark = MARKS
                .into_iter()
                .find(|(known, _)| code.is_some_and(|code| code.eq_ignore_ascii_case(known)));
            Guess::new(&letter.unwrap_or_default())
                .with_pencil(code.is_some_and(char::is_lowercase))
                .with_mark(mark.map(|(_, mark)| mark).unwrap_or_default())
        })
    }
}
