//! The `crosshunt` program.

#![forbid(unsafe_code)]

mod args;
mod clock;
mod commands;
mod ending;
mod input;
mod lines;
mod listing;
mod making;
mod output;
mod phrases;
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
            report::error(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
