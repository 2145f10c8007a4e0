//! The `crosshunt` program. It offers nothing to other Rust programs, which should use the crates that it does.
//!
//! `args` reads the command line, and `commands` acts on it. A game is a session of `crosshunt-play`,
//! to which `host` hands the clock and the saves. It is played by `lines`, or on the full screen of `tui`.
//! `calls` has the commands as functions, for the Python package.

#![forbid(unsafe_code)]

mod advice;
mod args;
mod atomic;
#[doc(hidden)]
pub mod calls;
mod clues;
mod commands;
mod dictionaries;
mod fill_listing;
mod host;
mod input;
mod lines;
mod listing;
mod output;
mod phrases;
mod progress;
mod report;
mod saves;
mod tui;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{CommandFactory, Parser};

/// Runs the program, and gives its exit code. The first argument is its name.
#[doc(hidden)]
pub fn run(arguments: Vec<OsString>) -> u8 {
    let parsed = args::Args::try_parse_from(&arguments).map_err(anyhow::Error::from);
    let result = parsed.and_then(|args| commands::run(args.command));
    // Under Python nothing else would.
    let _ = io::stdout().flush();
    let Err(error) = result else { return 0 };
    if let Some(usage_error) = error.downcast_ref() {
        return report::usage(usage_error, &arguments);
    }
    // The reader has all that it wants, as with `| head`.
    if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) {
        return 0;
    }
    report::error(advice::described(&error));
    1
}

/// The commands and their options, for the man pages and the completions.
#[doc(hidden)]
pub fn command_line() -> clap::Command {
    args::Args::command()
}
