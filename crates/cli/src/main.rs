//! The `crosshunt` program.
//!
//! `args` reads the command line, and `commands` acts on it. For a game, `start` opens a `session`, which
//! is then played by `lines` or on the full screen of `tui`.

#![forbid(unsafe_code)]

mod args;
mod atomic;
mod boards;
mod clock;
mod commands;
mod ending;
mod input;
mod json;
mod lines;
mod listing;
mod output;
mod phrases;
mod progress;
mod report;
mod saves;
mod session;
mod start;
mod stats;
mod tui;

use std::io;
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let args = args::Args::try_parse().unwrap_or_else(|error| report::exit_with_usage(&error));
    match commands::run(args.command) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            if let Some(misuse) = error.downcast_ref() {
                report::exit_with_usage(misuse);
            }
            report::error(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
