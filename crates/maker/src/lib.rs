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

#![forbid(unsafe_code)]

mod daily;
mod islands;
mod layout;
mod list;
mod maker;
mod placement;
mod random;
mod search;
mod theme;
mod word;

pub use daily::{DAILY_EDITION, daily};
pub use layout::{Layout, Unplaced};
pub use list::{ListError, ListReader, WordList};
pub use maker::{MakeError, Maker};
pub use theme::Theme;
pub use word::Word;
