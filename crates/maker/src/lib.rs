//! Turns word lists into crossword layouts.
//!
//! ```
//! use crosshunt_maker::{ListReader, Maker};
//!
//! let list = ListReader::new().read_text("tiger: Big striped cat\nice cream: Cold and sweet")?;
//! let layout = Maker::new(1).make(&list)?;
//!
//! assert_eq!(layout.puzzle().entries().len(), 2);
//! assert_eq!(layout.crossings(), 1);
//! assert!(layout.unplaced().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`ListReader`] or a built-in [`Theme`] gives a [`WordList`], and a [`Maker`] packs it into a
//! [`Layout`]. [`daily()`] gives the board of the daily hunt.
//!
//! The feature `spreadsheets`, which is on by default, reads .xlsx and .ods files. Without it they are
//! refused with an error.

#![forbid(unsafe_code)]

mod daily;
mod deduce;
mod growth;
mod in_pieces;
mod islands;
mod layout;
mod list;
mod maker;
mod packing;
mod remedy;
mod search;
mod task;
mod theme;
mod word;

pub use daily::{DAILY_EDITION, DAILY_HUNT, DailyBoards, daily};
pub use deduce::{DAILY_DEDUCE, DEDUCE_EDITION, Level, daily_deduce};
pub use layout::{Layout, Reason, Unplaced};
#[doc(hidden)]
pub use list::text_of_file;
pub use list::{
    ColumnPair, Doubt, ListChoices, ListError, ListPair, ListReader, ListReading, ListRow, ListTable, RowRole,
};
pub use maker::{MakeError, Maker};
pub use remedy::{LeftOut, Remedy};
pub use theme::Theme;
pub use word::{Word, WordList};

#[cfg(test)]
crosshunt_wasm_boundary::declare!("maker": Remedy, Doubt, ListPair, ListReading, ColumnPair);
