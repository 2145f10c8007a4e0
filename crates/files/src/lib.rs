//! Puzzle files, links and handouts, for Crosshunt's own crates.
//!
//! Depend on `crosshunt-formats` instead. What it takes from here keeps working, and all else may change.

#![forbid(unsafe_code)]

mod across_text;
mod archive;
mod board;
mod colour;
mod decode;
mod details;
mod error;
mod file;
mod findings;
mod handout;
mod html;
mod ipuz;
mod jpz;
mod json;
mod language;
mod link;
mod losses;
mod outline;
pub mod presentation;
mod puz;
mod raised;
mod reader;
mod reading;
mod stand_ins;
mod styled;
mod unfinished;
mod wording;
mod xd;

pub use archive::unpacked_list;
pub use decode::{Decoded, Encoding, decode_text};
pub use error::{ReadError, WriteError};
pub use file::{Format, PuzzleFile, Written};
pub use handout::{Assignment, Given, Handout, Identity, MessageBox, Paper, PupilView, Sheet};
pub use html::html_to_text;
pub use json::check_json_size;
pub use language::Language;
pub use outline::Outline;
pub use reader::PuzzleReader;
pub use wording::Wording;

/// The largest file that is read, also once it is unzipped.
pub const MAX_BYTES: usize = 16 * MIB;
/// The most text in all the copies of one puzzle, which is 200 copies of 200 clues.
pub const MAX_TEXT_IN_COPIES: usize = 3_000_000;
const MIB: usize = 1024 * 1024;
/// The deepest nesting of JSON or XML that is read.
const MAX_DEPTH: usize = 127;

#[cfg(test)]
crosshunt_wasm_boundary::declare!("files": Handout, Identity, Outline, outline::Crossword, outline::Word);
