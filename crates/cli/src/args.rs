//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};
use crosshunt_core::classic::Dialect;

/// A crossword game and puzzle maker.
#[derive(Parser)]
#[command(name = "crosshunt", version, max_term_width = 100)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play a puzzle file, or a new random board
    #[command(after_help = "Example:\n  crosshunt play --size 10x10 --word 22 CAT H --moves \"11 23\"")]
    Play(Play),
    /// Print a puzzle with its answers
    #[command(after_help = "Example:\n  crosshunt show board.txt --json")]
    Show(Show),
}

#[derive(clap::Args, Default)]
pub(crate) struct Play {
    /// A puzzle file, or - for standard input
    #[arg(conflicts_with_all = ["size", "word", "seed"])]
    pub(crate) file: Option<PathBuf>,
    /// Rows and columns of a new board, from 10x10 to 35x35 [default: 15x15]
    #[arg(long, value_name = "RxC", value_parser = dimensions)]
    pub(crate) size: Option<(i64, i64)>,
    /// Hide WORD at COORD, across (H) or down (V); may be repeated
    #[arg(long, num_args = 3, value_names = ["COORD", "WORD", "H|V"], allow_hyphen_values = true)]
    pub(crate) word: Vec<String>,
    /// Repeat a random board
    #[arg(long, value_name = "N", conflicts_with = "word")]
    pub(crate) seed: Option<u64>,
    /// The player's name, for the title
    #[arg(long, value_name = "PLAYER")]
    pub(crate) name: Option<String>,
    /// Print one of the two published forms, to the byte
    #[arg(long, conflicts_with = "json")]
    pub(crate) dialect: Option<DialectName>,
    #[command(flatten)]
    pub(crate) front: Front,
}

/// How a game meets its player.
#[derive(clap::Args, Default)]
pub(crate) struct Front {
    /// Print a frame after each move, and never clear the screen
    #[arg(long)]
    pub(crate) plain: bool,
    /// Read one move a line, and print one JSON object a line
    #[arg(long, conflicts_with = "plain")]
    pub(crate) json: bool,
    /// Play these moves instead of reading any, such as "25 2A"
    #[arg(long, allow_hyphen_values = true)]
    pub(crate) moves: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct Show {
    /// A puzzle file, or - for standard input
    pub(crate) file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum DialectName {
    Python,
    Cpp,
}

impl From<DialectName> for Dialect {
    fn from(name: DialectName) -> Self {
        match name {
            DialectName::Python => Self::Python,
            DialectName::Cpp => Self::Cpp,
        }
    }
}

/// Only the form is checked here. A size out of range is bad input rather than bad usage.
fn dimensions(text: &str) -> Result<(i64, i64), &'static str> {
    let numbers = |(rows, cols): (&str, &str)| rows.trim().parse().ok().zip(cols.trim().parse().ok());
    text.split_once(['x', 'X', '×']).and_then(numbers).ok_or("give rows and columns, such as 15x20")
}
