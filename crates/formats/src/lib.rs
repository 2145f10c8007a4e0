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
//! To write whatever a file's name asks for, see [`FileKind`] and [`Exporter`].
//!
//! # Features
//!
//! Both are on by default. A program that only plays puzzles needs neither.
//!
//! - `paper`: `Printer`, which makes worksheets. Its fonts are most of this crate's size.
//! - `page`: `web_page`, which makes a page that plays in a browser.

#![forbid(unsafe_code)]

mod across_text;
mod board;
mod colour;
mod decode;
mod details;
mod error;
mod export;
mod file;
mod findings;
mod handout;
mod html;
mod ipuz;
mod jpz;
mod language;
mod link;
mod losses;
mod outline;
mod presentation;
#[cfg(feature = "paper")]
mod print;
mod puz;
mod raised;
mod reader;
mod reading;
mod stand_ins;
mod styled;
mod unfinished;
#[cfg(feature = "page")]
mod web;
#[cfg(any(feature = "paper", feature = "page"))]
mod wording;
mod xd;

#[doc(hidden)]
pub use decode::Decoded;
pub use decode::{Encoding, decode_text};
pub use error::{ReadError, WriteError};
pub use export::{Exporter, FileKind};
pub use file::{Format, PuzzleFile, Written};
#[doc(hidden)]
pub use handout::{Assignment, Identity};
pub use handout::{Given, Handout, Paper, Sheet};
#[doc(hidden)]
pub use html::html_to_text;
pub use language::Language;
#[doc(hidden)]
pub use outline::outline;
#[doc(hidden)]
#[cfg(feature = "paper")]
pub use print::PageImages;
#[cfg(feature = "paper")]
pub use print::{Key, Printer};
pub use reader::PuzzleReader;
#[cfg(feature = "page")]
pub use web::web_page;

/// The largest file that is read, also once it is unzipped.
pub const MAX_BYTES: usize = 16 * MIB;
const MIB: usize = 1024 * 1024;
/// The deepest nesting of JSON or XML that is read.
const MAX_DEPTH: usize = 127;
