//! The C interface under the C++ class. `include/crosshunt.h` is generated from this file.
//!
//! These functions only turn pointers into references. What they do is in `class.rs`.

#![allow(unsafe_code)]

mod class;

use std::ffi::{CStr, CString, c_char, c_int};
use std::panic::{self, AssertUnwindSafe};

use class::{Outcome, Squares};

/// How a call ended. A later version may add further kinds of failure.
#[derive(Debug)]
#[repr(C)]
pub enum CrosshuntStatus {
    /// The text is the result.
    Ok,
    /// An argument was null or invalid. The text says why, and nothing was changed.
    InvalidArgument,
    /// A fault in the library.
    InternalError,
}

/// What every function returns. Pass it to `crosshunt_free` exactly once.
#[derive(Debug)]
#[repr(C)]
pub struct CrosshuntReply {
    /// How the call ended.
    pub status: CrosshuntStatus,
    /// NUL-ended UTF-8, never null.
    pub text: *mut c_char,
}

/// Empties a grid. Here and below, a grid is 35 rows of 35 bytes.
///
/// # Safety
/// `grid` is null or a writable grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn crosshunt_clear(grid: *mut c_char) -> CrosshuntReply {
    // SAFETY: the caller promises what `squares` needs.
    let grid = unsafe { squares("grid", grid) };
    reply(|| grid.map(class::clear))
}

/// Writes an ASCII word onto the board from `coord`, rightwards if `dir` is 'H' or down if it is 'V'.
///
/// # Safety
/// `board` is null or a writable grid. The strings are null or NUL-ended, and lie outside it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn crosshunt_load_word(
    board: *mut c_char,
    coord: *const c_char,
    word: *const c_char,
    dir: c_char,
) -> CrosshuntReply {
    // SAFETY: the caller promises what `squares` and `string` need.
    let (board, coord, word) =
        unsafe { (squares("board", board), string("coord", coord), string("word", word)) };
    reply(|| class::load_word(board?, &coord?, &word?, char::from(dir.to_ne_bytes()[0])))
}

/// Makes the move at `coord`. The reply's text is the last move. An invalid coordinate is a move too.
///
/// # Safety
/// Each pointer is null, or else a writable grid, a writable `int` or a NUL-ended string. None overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn crosshunt_move(
    board: *mut c_char,
    mask: *mut c_char,
    score: *mut c_int,
    coord: *const c_char,
) -> CrosshuntReply {
    // SAFETY: the caller promises that each is null or valid, and that nothing else refers to it.
    let (board, mask, score, coord) =
        unsafe { (squares("board", board), squares("mask", mask), score.as_mut(), string("coord", coord)) };
    reply(|| Ok(class::make_move(board?, mask?, not_null("score", score)?, &coord?)))
}

/// The reply's text is the frame. `last_move` is empty before the first move.
///
/// # Safety
/// `mask` is null or a grid, and the strings are null or NUL-ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn crosshunt_frame(
    mask: *const c_char,
    name: *const c_char,
    score: c_int,
    last_move: *const c_char,
) -> CrosshuntReply {
    // SAFETY: the caller promises that each is null or valid. Bytes need no alignment.
    let (mask, name, last_move) =
        unsafe { (mask.cast::<Squares>().as_ref(), string("name", name), string("last_move", last_move)) };
    reply(|| Ok(class::frame(not_null("mask", mask)?, &name?, score, &last_move?)))
}

/// The reply's text is the empty lines that follow a move's frame.
#[unsafe(no_mangle)]
pub extern "C" fn crosshunt_gap() -> CrosshuntReply {
    reply(|| Ok(class::DIALECT.gap().to_owned()))
}

/// The reply's text is the name of a player who gave none.
#[unsafe(no_mangle)]
pub extern "C" fn crosshunt_default_player() -> CrosshuntReply {
    reply(|| Ok(crosshunt_core::classic::Dialect::DEFAULT_PLAYER.to_owned()))
}

/// Frees a reply's text.
///
/// # Safety
/// `reply` came from this library unchanged, and has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn crosshunt_free(reply: CrosshuntReply) {
    // SAFETY: `text` came from `CString::into_raw` in `reply`, and the caller gives it up.
    drop(unsafe { CString::from_raw(reply.text) });
}

/// Runs a call so that no panic can cross into C.
fn reply(call: impl FnOnce() -> Outcome<String>) -> CrosshuntReply {
    let (status, text) = match panic::catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(text)) => (CrosshuntStatus::Ok, text),
        Ok(Err(cause)) => (CrosshuntStatus::InvalidArgument, cause),
        Err(_) => (CrosshuntStatus::InternalError, "crosshunt met an internal error".to_owned()),
    };
    CrosshuntReply {
        status,
        text: CString::new(text.replace('\0', "\u{FFFD}")).unwrap_or_default().into_raw(),
    }
}

fn not_null<T>(name: &str, value: Option<T>) -> Outcome<T> {
    value.ok_or_else(|| format!("{name} is a null pointer"))
}

/// # Safety
/// `grid` is null, or a writable grid that nothing else refers to during `'a`.
unsafe fn squares<'a>(name: &str, grid: *mut c_char) -> Outcome<&'a mut Squares> {
    // SAFETY: passed on to the caller. Bytes need no alignment.
    not_null(name, unsafe { grid.cast::<Squares>().as_mut() })
}

/// # Safety
/// `text` is null or NUL-ended.
unsafe fn string(name: &str, text: *const c_char) -> Outcome<String> {
    // SAFETY: it is not null here, and the caller promises the NUL.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) });
    Ok(not_null(name, text)?.to_string_lossy().into_owned())
}
