//! Making and filling.

use std::ffi::OsString;

use crosshunt::calls;
use crosshunt_fill::ScoredWord;
use pyo3::prelude::*;

use crate::calling::call;
use crate::puzzle::Puzzle;

/// Each has its entry, its answer and its score.
type Words = Vec<(String, String, u16)>;

/// The puzzle, the mean score, the weakest words, the seed, and the answers that were left out.
type Filled = (Puzzle, Option<f64>, Words, u64, Vec<String>);

fn listed(words: &[ScoredWord]) -> Words {
    words.iter().map(|word| (word.entry.to_string(), word.answer.clone(), word.score)).collect()
}

#[pyfunction]
pub(crate) fn make(
    py: Python,
    pairs: Option<Vec<(String, String)>>,
    arguments: Vec<OsString>,
) -> PyResult<(Puzzle, Vec<String>, u64, String)> {
    let (file, unplaced, seed, read_as) = call(py, |watch| calls::make(pairs.as_deref(), arguments, watch))?;
    Ok((Puzzle(file), unplaced, seed, read_as))
}

#[pyfunction]
pub(crate) fn fill(
    py: Python,
    grid: Option<&[u8]>,
    pairs: Option<Vec<(String, String)>>,
    arguments: Vec<OsString>,
) -> PyResult<Filled> {
    let (file, fill, seed) = call(py, |watch| calls::fill(grid, pairs.as_deref(), arguments, watch))?;
    Ok((Puzzle(file), fill.mean_score(), listed(fill.weakest()), seed, fill.unplaced().to_vec()))
}

#[pyfunction]
pub(crate) fn suggest(py: Python, grid: Option<&[u8]>, arguments: Vec<OsString>) -> PyResult<Words> {
    call(py, |watch| calls::suggest(grid, arguments, watch)).map(|words| listed(&words))
}
