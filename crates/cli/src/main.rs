//! The `crosshunt` program.
//!
//! `args` reads the command line, and `commands` acts on it. A game is a session of `crosshunt-play`,
//! to which `host` hands the clock and the saves. It is played by `lines`, or on the full screen of `tui`.

#![forbid(unsafe_code)]

mod args;
mod atomic;
mod commands;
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
            if let Some(usage_error) = error.downcast_ref() {
                report::exit_with_usage(usage_error);
            }
            report::error(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
