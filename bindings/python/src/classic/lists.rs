use std::fmt::Display;
use std::mem;
use std::sync::{Mutex, PoisonError};

use crosshunt_core::classic::{self, Board};
use crosshunt_core::{Coord, Size};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::value_error;

/// A caller's list of lists, checked whole before anything is written to it.
pub(crate) struct Lists<'py> {
    parameter: &'static Parameter,
    size: Size,
    rows: Vec<Bound<'py, PyList>>,
    copies: Vec<RowCopy>,
}

/// A parameter that takes lists, and the rows that it was given last.
///
/// Fetching every item through the stable ABI takes as long as a whole move in plain Python, while
/// comparing two lists of the same objects is nearly free. So only rows that differ are read again.
pub(crate) struct Parameter {
    name: &'static str,
    last: Mutex<Vec<RowCopy>>,
}

pub(crate) static BOARD: Parameter = Parameter { name: "boardData", last: Mutex::new(Vec::new()) };
pub(crate) static MASK: Parameter = Parameter { name: "boardMask", last: Mutex::new(Vec::new()) };

/// A private copy of a row, and the characters in it.
struct RowCopy {
    copy: Py<PyList>,
    symbols: Vec<char>,
}

impl Parameter {
    /// The lock is never held while Python code runs, since that code could call us again.
    fn swap(&self, copies: Vec<RowCopy>) -> Vec<RowCopy> {
        mem::replace(&mut self.last.lock().unwrap_or_else(PoisonError::into_inner), copies)
    }
}

impl<'py> Lists<'py> {
    pub(crate) fn read(
        parameter: &'static Parameter,
        value: &Bound<'py, PyAny>,
        size: Size,
    ) -> PyResult<Self> {
        let name = parameter.name;
        let mut last = parameter.swap(Vec::new()).into_iter();
        let (mut rows, mut copies) = (Vec::with_capacity(size.rows()), Vec::with_capacity(size.rows()));
        for (row, value) in list_of(name, value, size.rows(), "nRows")?.iter().enumerate() {
            let name = format_args!("{name}[{row}]");
            let list = list_of(name, &value, size.cols(), "nCols")?;
            let unchanged = last.next().filter(|known| known.copy.bind(list.py()).eq(&list).unwrap_or(false));
            copies.push(unchanged.map_or_else(|| RowCopy::new(name, &list), Ok)?);
            rows.push(list);
        }
        Ok(Self { parameter, size, rows, copies })
    }

    pub(crate) fn get(&self, at: Coord) -> char {
        self.copies[at.row()].symbols[at.col()]
    }

    pub(crate) fn set(&mut self, at: Coord, symbol: char) -> PyResult<()> {
        let list = &self.rows[at.row()];
        // The caller may have used one list for several rows, as `[row] * 10` does.
        for (_, copied) in self.rows.iter().zip(&mut self.copies).filter(|(other, _)| other.is(list)) {
            copied.copy.bind(list.py()).set_item(at.col(), symbol)?;
            copied.symbols[at.col()] = symbol;
        }
        list.set_item(at.col(), symbol)
    }

    pub(crate) fn write_row(&self, row: usize, text: &mut String) {
        text.extend(&self.copies[row].symbols);
    }
}

impl Drop for Lists<'_> {
    fn drop(&mut self) {
        self.parameter.swap(mem::take(&mut self.copies));
    }
}

impl RowCopy {
    fn new(name: impl Display, list: &Bound<PyList>) -> PyResult<Self> {
        let copy = list.get_slice(0, list.len());
        let symbols =
            copy.iter().enumerate().map(|(col, item)| character(format_args!("{name}[{col}]"), &item));
        Ok(Self { symbols: symbols.collect::<PyResult<_>>()?, copy: copy.unbind() })
    }
}

impl Board for Lists<'_> {
    fn size(&self) -> Size {
        self.size
    }

    fn letter(&self, at: Coord) -> Option<impl Display> {
        Some(self.get(at)).filter(|&symbol| classic::is_letter(symbol))
    }
}

fn list_of<'py>(
    name: impl Display,
    value: &Bound<'py, PyAny>,
    length: usize,
    parameter: &str,
) -> PyResult<Bound<'py, PyList>> {
    let list = value.cast::<PyList>().map_err(|_| type_error(&name, "a list", value))?;
    if list.len() != length {
        return Err(value_error(format_args!(
            "{name} has {} items, but {parameter} is {length}",
            list.len()
        )));
    }
    Ok(list.clone())
}

fn character(name: impl Display, value: &Bound<PyAny>) -> PyResult<char> {
    let text = value.cast::<PyString>().map_err(|_| type_error(&name, "a str", value))?.to_str()?;
    text.parse().map_err(|_| value_error(format_args!("{name} must be one character, not {text:?}")))
}

pub(crate) fn type_error(name: impl Display, wanted: &str, value: &Bound<PyAny>) -> PyErr {
    match value.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("{name} must be {wanted}, not {found}")),
        Err(error) => error,
    }
}
