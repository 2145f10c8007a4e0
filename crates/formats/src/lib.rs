//! Reads and writes crossword files.
//!
//! ```
//! use crosshunt_formats::{Format, PuzzleFile};
//!
//! let file = PuzzleFile::read(b"Title: Pets\n\n\nCAT\n\n\nA1. It purrs ~ CAT\n")?;
//! assert_eq!(file.puzzle().entries()[0].clue().text(), "It purrs");
//!
//! let puz = file.write(Format::Puz)?;
//! assert_eq!(PuzzleFile::read(puz.bytes())?.puzzle(), file.puzzle());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Across Lite .puz and text, .ipuz, .xd, .jpz and the board file are read, and told apart by content.
//! A [`Printer`] makes worksheets, and [`web_page`] a page that plays in a browser.

#![forbid(unsafe_code)]

mod across_text;
mod board;
mod clue_book;
mod decode;
mod error;
mod file;
mod format;
mod html;
mod ipuz;
mod jpz;
mod losses;
mod presentation;
mod print;
mod puz;
mod read;
mod squares;
mod web;
mod write;
mod written;
mod xd;

pub use decode::decode_text;
pub use error::{ReadError, WriteError};
pub use file::PuzzleFile;
pub use format::Format;
pub use print::{Key, Paper, Printer, Sheet};
pub use web::web_page;
pub use written::Written;

/// The largest file that is read, also once it is unzipped.
pub const MAX_BYTES: usize = 16 << 20;
/// The deepest nesting of JSON or XML that is read.
const MAX_DEPTH: usize = 127;
