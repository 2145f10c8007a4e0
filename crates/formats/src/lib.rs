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

mod export;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "paper")]
mod paper;

#[doc(inline)]
pub use crosshunt_files::{
    Encoding, Format, Given, Handout, Language, MAX_BYTES, Paper, PuzzleFile, PuzzleReader, ReadError, Sheet,
    WriteError, Written, decode_text,
};
#[cfg(feature = "paper")]
#[doc(inline)]
pub use crosshunt_paper::{Booklet, Key, Printer};
pub use export::{Exporter, FileKind};
#[cfg(feature = "page")]
pub use page::web_page;
