//! Makes a call to the program without the GIL, and turns its warnings and its failure into Python's.

use std::cell::{Cell, OnceCell};
use std::ffi::CString;
use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crosshunt::calls::{self, Cause, Failure, Watch};
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(crosshunt._errors, CrosshuntWarning);
import_exception!(crosshunt._errors, FillError);
import_exception!(crosshunt._errors, MakeError);
import_exception!(crosshunt._errors, MoveError);
import_exception!(crosshunt._errors, OptionError);
import_exception!(crosshunt._errors, ReadError);
import_exception!(crosshunt._errors, WriteError);

/// Looking for a signal needs the GIL, which another thread may be slow to give up.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// A warning belongs to the caller of the package's own function.
const STACK_LEVEL: i32 = 2;

/// `work` may search for as long as its `Watch` lets it, which is until a signal such as Ctrl-C raises an exception.
pub(crate) fn call<T: Send>(py: Python, work: impl FnOnce(Watch) -> anyhow::Result<T> + Send) -> PyResult<T> {
    let (result, warnings) = py.detach(|| {
        let (raised, last_look) = (OnceCell::new(), Cell::new(Instant::now()));
        let watch = || {
            if last_look.get().elapsed() > BETWEEN_LOOKS {
                if let Err(error) = Python::attach(|py| py.check_signals()) {
                    let _ = raised.set(error);
                }
                last_look.set(Instant::now());
            }
            if raised.get().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let reported = calls::with_warnings(|| work(&watch));
        raised.into_inner().map_or(Ok(reported), Err)
    })?;
    for warning in warnings {
        PyErr::warn(py, &py.get_type::<CrosshuntWarning>(), &CString::new(warning)?, STACK_LEVEL)?;
    }
    result.map_err(exception)
}

fn exception(Failure { cause, message }: Failure) -> PyErr {
    match cause {
        Cause::Option => OptionError::new_err(message),
        Cause::System(kind) => io::Error::new(kind, message).into(),
        Cause::Unreadable => ReadError::new_err(message),
        Cause::Unwritable => WriteError::new_err(message),
        Cause::Unfilled { outcome, entries } => FillError::new_err((message, outcome, entries)),
        Cause::Move => MoveError::new_err(message),
        Cause::Making => MakeError::new_err(message),
    }
}
