//! A puzzle file, as Python holds it.

use std::ffi::OsString;
use std::path::PathBuf;

use crosshunt::calls;
use crosshunt_core::{PlaceInJson, Square};
use crosshunt_files::PuzzleFile;
use pyo3::prelude::*;

use crate::calling::call;

#[pyclass(frozen)]
pub(crate) struct Puzzle(pub(crate) PuzzleFile);

/// The number, direction, row, column, answer, clue and enumeration.
type Entry<'a> = (usize, &'static str, usize, usize, String, &'a str, Option<&'a str>);

#[pymethods]
impl Puzzle {
    #[staticmethod]
    fn read(py: Python, path: PathBuf, contents: Option<&[u8]>, encoding: Option<&str>) -> PyResult<Self> {
        call(py, |_| calls::read(&path, contents, encoding)).map(Self)
    }

    #[staticmethod]
    fn from_ipuz(py: Python, text: &str) -> PyResult<Self> {
        call(py, |_| Ok(PuzzleFile::from_ipuz(text)?)).map(Self)
    }

    fn to_ipuz(&self, py: Python) -> PyResult<String> {
        call(py, |_| Ok(self.0.to_ipuz()?))
    }

    fn convert(&self, py: Python, arguments: Vec<OsString>) -> PyResult<()> {
        call(py, |_| calls::convert(&self.0, arguments))
    }

    fn picture(&self, py: Python) -> PyResult<String> {
        call(py, |_| calls::picture(self.0.puzzle()))
    }

    fn listing(&self, py: Python) -> PyResult<String> {
        call(py, |_| calls::listing(self.0.puzzle()))
    }

    fn is_same(&self, other: &Self) -> bool {
        self.0.puzzle() == other.0.puzzle()
    }

    fn title(&self) -> &str {
        self.0.puzzle().title()
    }

    fn author(&self) -> &str {
        self.0.puzzle().author()
    }

    fn grid(&self) -> Vec<Vec<Option<&str>>> {
        self.0.puzzle().squares().rows().map(|row| row.iter().map(Square::letter).collect()).collect()
    }

    fn entries(&self) -> Vec<Entry<'_>> {
        let puzzle = self.0.puzzle();
        let described = puzzle.entries().iter().map(|entry| {
            let (PlaceInJson { number, direction, row, col }, clue) = (entry.place_in_json(), entry.clue());
            (number, direction, row, col, puzzle.answer(entry), clue.text(), clue.enumeration())
        });
        described.collect()
    }
}
