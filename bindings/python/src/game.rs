//! A game in play, as Python holds it.

use std::ffi::OsString;

use crosshunt::calls;
use pyo3::prelude::*;

use crate::calling::call;
use crate::puzzle::Puzzle;

#[pyclass]
pub(crate) struct Game(calls::Game);

#[pymethods]
impl Game {
    #[staticmethod]
    fn start(py: Python, puzzle: Option<&Puzzle>, arguments: Vec<OsString>) -> PyResult<Self> {
        call(py, |_| calls::Game::new(puzzle.map(|puzzle| puzzle.0.clone()), arguments)).map(Self)
    }

    #[staticmethod]
    fn daily(py: Python, arguments: Vec<OsString>) -> PyResult<Self> {
        call(py, |_| calls::Game::daily(arguments)).map(Self)
    }

    fn play(&mut self, py: Python, line: &str) -> PyResult<()> {
        call(py, |_| self.0.play(line))
    }

    fn state(&self) -> String {
        self.0.state()
    }

    fn frame(&self, py: Python) -> PyResult<String> {
        call(py, |_| self.0.frame())
    }

    fn rules(&self) -> &'static str {
        self.0.rules()
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle(self.0.file().clone())
    }
}
