//! Sorts the program's errors by what a caller can do about them.

use std::io;

use crosshunt_core::{MoveError, SizeError, text};
use crosshunt_fill::DictionaryError;
use crosshunt_formats::{ReadError, WriteError};
use crosshunt_maker::ListError;

use super::game::NotAMove;
use crate::advice;
use crate::commands::fill::Unfilled;
use crate::input::TooLarge;

/// Why a call failed.
#[derive(Debug)]
pub struct Failure {
    pub cause: Cause,
    pub message: String,
}

#[derive(Debug)]
pub enum Cause {
    /// An option has a bad value, or cannot go with another.
    Option,
    /// A file could not be reached.
    System(io::ErrorKind),
    /// A puzzle, a list or a dictionary could not be understood.
    Unreadable,
    /// The format cannot hold the puzzle.
    Unwritable,
    /// The grid was not filled.
    Unfilled { outcome: String, entries: Vec<String> },
    /// The rules refuse the move.
    Move,
    /// No puzzle or game could be made of what was given.
    Making,
}

impl Failure {
    pub(super) fn new(error: anyhow::Error) -> Self {
        let message = error.downcast_ref().map_or_else(|| advice::described(&error), without_usage);
        Self { cause: cause_of(&error), message: advice::with_keywords(&text::printable(&message)) }
    }
}

fn cause_of(error: &anyhow::Error) -> Cause {
    if let Some(error) = error.downcast_ref::<io::Error>() {
        Cause::System(error.kind())
    } else if let Some(Unfilled { outcome, trouble, .. }) = error.downcast_ref() {
        let entries = trouble.entries().iter().map(ToString::to_string).collect();
        Cause::Unfilled { outcome: outcome.to_string(), entries }
    } else if error.is::<clap::Error>() || error.is::<SizeError>() {
        Cause::Option
    } else if error.is::<ReadError>()
        || error.is::<ListError>()
        || error.is::<DictionaryError>()
        || error.is::<TooLarge>()
    {
        Cause::Unreadable
    } else if error.is::<WriteError>() {
        Cause::Unwritable
    } else if error.is::<MoveError>() || error.is::<NotAMove>() {
        Cause::Move
    } else {
        Cause::Making
    }
}

/// Clap's first paragraph has the cause, and the others are about the command line.
fn without_usage(error: &clap::Error) -> String {
    let text = error.to_string();
    let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    cause.split_whitespace().collect::<Vec<_>>().join(" ")
}
