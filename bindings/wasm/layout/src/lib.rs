//! The maker's engine for the web app: lists, their layouts, and the puzzles that follow from both.
//!
//! `web/app/maker/engine/layout-worker.ts` is its only caller, and gives the JSON its types. Each function
//! fails as the one that it calls does, or if its JSON is not of that type. Nothing is decided here.

#![expect(clippy::missing_errors_doc, reason = "the crate says it once")]

mod lists;
mod puzzles;
mod search;

pub use lists::{check_list, limits, read_list, read_theme};
pub use puzzles::{finish, open_puzzle};
pub use search::{Progress, lay_out};
