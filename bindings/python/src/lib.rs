//! The engine of the Python package. It carries values to and from the program's `calls`, and decides nothing.
//!
//! Only the four `classic` functions are public as they are. The package in `python/` wraps the rest.

#![forbid(unsafe_code)]

mod calling;
mod classic;
mod game;
mod puzzle;
mod searches;

use pyo3::prelude::*;

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::{
        classic::{checkCoord, generateGameBoard, loadWord, updateGameBoard},
        game::Game,
        puzzle::Puzzle,
        run,
        searches::{fill, make, suggest},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

#[pyfunction]
fn run(py: Python, arguments: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| crosshunt::run(arguments))
}
