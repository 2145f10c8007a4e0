//! The four Python functions. They only carry values between Python's lists and `crosshunt-core`.

#![expect(non_snake_case, reason = "the published names are the Python keywords")]

mod lists;

use crosshunt_core::Size;
use crosshunt_core::classic::{self, Dialect};
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString};

use lists::{BOARD, Lists, MASK};

/// Return a new board of '.', with nRows rows and nCols columns.
///
/// Raises ValueError unless both are from 10 to 35.
#[pyfunction]
pub(crate) fn generateGameBoard<'py>(
    nRows: &Bound<'py, PyAny>,
    nCols: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyList>> {
    let (py, size) = (nRows.py(), size(nRows, nCols)?);
    PyList::new(py, vec![vec![classic::EMPTY; size.cols()]; size.rows()])
}

/// Write word onto boardData from coord, rightwards if dir is 'H' or down if it is 'V'.
///
/// Returns boardData. Raises ValueError, and changes nothing, if coord or dir is
/// invalid or the word does not fit.
#[pyfunction]
pub(crate) fn loadWord<'py>(
    boardData: Bound<'py, PyAny>,
    nRows: &Bound<'py, PyAny>,
    nCols: &Bound<'py, PyAny>,
    coord: &str,
    word: &str,
    dir: &str,
) -> PyResult<Bound<'py, PyAny>> {
    let size = size(nRows, nCols)?;
    let mut board = Lists::read(&BOARD, &boardData, size)?;
    for (at, letter) in classic::lay_word(size, coord, word, word.chars(), dir).map_err(value_error)? {
        board.set(at, letter)?;
    }
    Ok(boardData)
}

/// Return whether coord is two upper-case labels, row first, that lie on the board.
#[pyfunction]
pub(crate) fn checkCoord(
    nRows: &Bound<PyAny>,
    nCols: &Bound<PyAny>,
    coord: &Bound<PyString>,
) -> PyResult<bool> {
    Ok(classic::check_coord(size(nRows, nCols)?, &coord.to_string_lossy()))
}

/// Make the move at coord, and print the frame to sys.stdout.
///
/// A hit copies the words through that square from boardData to boardMask, at 5
/// points for each new letter, and a miss leaves '~'. An invalid coordinate is
/// an ordinary move. Returns (boardData, boardMask, score, lastMove).
#[pyfunction]
#[expect(unused_variables, reason = "every move replaces lastMove")]
pub(crate) fn updateGameBoard<'py>(
    boardData: Bound<'py, PyAny>,
    boardMask: Bound<'py, PyAny>,
    nRows: &Bound<'py, PyAny>,
    nCols: &Bound<'py, PyAny>,
    coord: &Bound<'py, PyString>,
    score: i64,
    lastMove: &Bound<'py, PyAny>,
) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>, i128, String)> {
    let size = size(nRows, nCols)?;
    let board = Lists::read(&BOARD, &boardData, size)?;
    let mut mask = Lists::read(&MASK, &boardMask, size)?;

    let turn = classic::dig(&board, |at| classic::is_letter(mask.get(at)), &coord.to_string_lossy());
    for &at in turn.opened() {
        mask.set(at, board.get(at))?;
    }
    if let Some(at) = turn.missed() {
        mask.set(at, classic::MISS)?;
    }
    let score = i128::from(score) + turn.points() as i128;

    let write_row = |row, text: &mut String| mask.write_row(row, text);
    print(coord.py(), &classic::frame(&Dialect::Python.title(""), size, write_row, score, turn.message()))?;
    Ok((boardData, boardMask, score, turn.message().to_owned()))
}

fn size(rows: &Bound<PyAny>, cols: &Bound<PyAny>) -> PyResult<Size> {
    let side = |name: &str, value: &Bound<PyAny>| {
        value.extract::<i64>().map_err(|error| {
            if value.is_instance_of::<pyo3::types::PyInt>() {
                value_error(format_args!("{name} is far out of range: {error}"))
            } else {
                lists::type_error(name, "an int", value)
            }
        })
    };
    Size::classic(side("nRows", rows)?, side("nCols", cols)?).map_err(value_error)
}

/// `sys.stdout` is looked up each time, so that redirection and notebooks see the text.
fn print(py: Python, text: &str) -> PyResult<()> {
    static SYS: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let sys = SYS.get_or_try_init(py, || py.import("sys").map(Bound::unbind))?;
    let stdout = sys.bind(py).getattr(intern!(py, "stdout"))?;
    if !stdout.is_none() {
        stdout.call_method1(intern!(py, "write"), (text,))?;
    }
    Ok(())
}

fn value_error(cause: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
