//! A game in play, as Python holds it.

use std::ffi::OsString;

use crosshunt::calls;
use pyo3::prelude::*;

use crate::calling::call;
use crate::puzzle::Puzzle;

#[pyclass]
pub(crate) struct Game(calls::Session);

#[pymethods]
impl Game {
    #[staticmethod]
    fn start(py: Python, puzzle: Option<&Puzzle>, arguments: Vec<OsString>) -> PyResult<Self> {
        call(py, |_| calls::play(puzzle.map(|puzzle| puzzle.0.clone()), arguments)).map(Self)
    }

    #[staticmethod]
    fn daily(py: Python, arguments: Vec<OsString>) -> PyResult<Self> {
        call(py, |_| calls::daily(arguments)).map(Self)
    }

    fn play(&mut self, py: Python, line: &str) -> PyResult<()> {
        call(py, |_| calls::make_move(&mut self.0, line))
    }

    /// The JSON of all that the player may know.
    fn state(&self) -> String {
        self.0.snapshot().in_full().to_json()
    }

    fn frame(&self, py: Python) -> PyResult<String> {
        call(py, |_| calls::frame(&self.0))
    }

    fn rules(&self) -> &'static str {
        self.0.view().rules().name()
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle(self.0.assignment().file().clone())
    }
}
