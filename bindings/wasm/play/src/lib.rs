//! The engine for the web app: `crosshunt-play` with its arguments and results as plain data. Nothing is decided here.

mod deduce;
mod games;
mod handouts;
mod host;
mod preparing;
mod rules;
mod session;
mod snapshot;

pub use games::{Games, daily_theme, max_import_bytes};
pub use handouts::{HandedPuzzle, checked_handout, usual_handout};
pub use preparing::{squares_shown_in_file, squares_shown_in_link};
pub use rules::{capabilities, line_labels};
pub use session::Session;

crosshunt_wasm_boundary::declare!("play":
    snapshot::Snapshot, snapshot::Ending, snapshot::HuntSnapshot, snapshot::SolveSnapshot, snapshot::Played,
    snapshot::NotPlayed, deduce::DeduceSnapshot, deduce::DeduceClue, deduce::Hint, deduce::Lesson, deduce::Placement,
    deduce::Preview, deduce::Misfit, session::DailyDate, session::Work, rules::Capabilities, games::Stats,
    games::Results, games::Transfer,
);
