//! The engine for the web app: `crosshunt-play` with its arguments and results as text and JSON.
//!
//! `web/app/engine.ts` and `game.ts` give the JSON its types. Nothing is decided here.

mod games;
mod handouts;
mod host;
mod session;
mod snapshot;

pub use games::{Games, daily_theme, max_import_bytes};
pub use handouts::{HandedPuzzle, checked_handout, usual_handout};
pub use session::Session;
