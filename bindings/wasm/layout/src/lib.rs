//! The maker's engine for the web app: lists, their layouts, and the puzzles that follow from both.
//!
//! Each function fails as the one that it calls does, or if an argument is not of its type. Nothing is decided here.

#![expect(clippy::missing_errors_doc, reason = "the crate says it once")]

mod lists;
mod puzzles;
mod search;

pub use lists::{check_list, giveaways, limits, read_list, read_theme, text_of_file};
pub use puzzles::{finish, link, open_puzzle};
pub use search::lay_out;

crosshunt_wasm_boundary::declare!("layout":
    lists::ListLimits, lists::ReadingChoices, lists::ReadList, lists::ReadTheme, lists::EditedList, lists::CheckedList,
    search::Search, search::LeftOut, puzzles::OpenedPuzzle, puzzles::Finishing, puzzles::Finished,
);
