//! The command line.

use std::num::NonZero;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use crosshunt_core::Rules;
use crosshunt_core::classic::Dialect;
use crosshunt_maker::Theme;
use jiff::civil::Date;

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
    /// Play today's hunt, the same board for everybody
    #[command(after_help = "Example:\n  crosshunt daily --date 2027-01-01 --plain")]
    Daily(Daily),
    /// Carry on with the last unfinished game
    #[command(after_help = "Example:\n  crosshunt resume")]
    Resume(Front),
    /// Show your games, your streak and your moves against par
    #[command(after_help = "Example:\n  crosshunt stats --json")]
    Stats {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// List the built-in themes
    #[command(after_help = "Example:\n  crosshunt themes")]
    Themes,
    /// Make a crossword from a list of words
    #[command(after_help = "Example:\n  crosshunt make words.csv --title \"Week 4\" -o week4.ipuz")]
    Make(Make),
    /// Write a puzzle in another format
    #[command(after_help = "Example:\n  crosshunt convert week4.ipuz week4.puz")]
    Convert(Convert),
    /// Print a puzzle with its answers
    #[command(after_help = "Example:\n  crosshunt show board.txt --json")]
    Show(Show),
}

#[derive(clap::Args, Default)]
pub(crate) struct Play {
    /// A puzzle file, or - for standard input
    #[arg(conflicts_with_all = ["size", "word", "words", "theme", "seed"])]
    pub(crate) file: Option<PathBuf>,
    /// The rule set [default: solve for a file with clues, otherwise classic]
    #[arg(long, value_parser = rules())]
    pub(crate) rules: Option<Rules>,
    /// Rows and columns of a new board, from 10x10 to 35x35 [default: 15x15]
    #[arg(long, value_name = "RxC", value_parser = dimensions)]
    pub(crate) size: Option<(i64, i64)>,
    /// Hide WORD at COORD, across (H) or down (V); may be repeated
    #[arg(long, num_args = 3, value_names = ["COORD", "WORD", "H|V"], allow_hyphen_values = true)]
    pub(crate) word: Vec<String>,
    /// Hide the words of this list
    #[arg(long, value_name = "WORDLIST", conflicts_with = "word")]
    pub(crate) words: Option<PathBuf>,
    /// Draw words from a built-in theme (see `crosshunt themes`)
    #[arg(long, value_name = "NAME", value_parser = theme(), ignore_case = true, hide_possible_values = true)]
    #[arg(conflicts_with_all = ["word", "words"])]
    pub(crate) theme: Option<Theme>,
    /// Repeat a random board
    #[arg(long, value_name = "N", conflicts_with = "word")]
    pub(crate) seed: Option<u64>,
    /// The player's name, for the title
    #[arg(long, value_name = "PLAYER")]
    pub(crate) name: Option<String>,
    /// Print one of the two published forms, to the byte
    #[arg(long, conflicts_with = "json", value_parser = one_of([("python", Dialect::Python), ("cpp", Dialect::Cpp)]))]
    pub(crate) dialect: Option<Dialect>,
    /// Save and resume even when no person is at the terminal
    #[arg(long)]
    pub(crate) save: bool,
    /// Begin again with an empty board, instead of carrying on
    #[arg(long)]
    pub(crate) restart: bool,
    #[command(flatten)]
    pub(crate) front: Front,
}

#[derive(clap::Args)]
pub(crate) struct Daily {
    /// Play this date's board as practice, which does not count for the streak
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub(crate) date: Option<Date>,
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
pub(crate) struct Make {
    /// Words and their clues, as text, CSV, TSV, .xlsx or .ods [default: standard input]
    pub(crate) wordlist: Option<PathBuf>,
    /// Draw words from a built-in theme (see `crosshunt themes`)
    #[arg(long, value_name = "NAME", value_parser = theme(), ignore_case = true, hide_possible_values = true)]
    #[arg(conflicts_with_all = ["wordlist"])]
    pub(crate) theme: Option<Theme>,
    /// Write this file, in the format of its extension; may be repeated
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Vec<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    pub(crate) force: bool,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// The puzzle's title [default: the list's]
    #[arg(long)]
    pub(crate) title: Option<String>,
    /// The puzzle's author
    #[arg(long)]
    pub(crate) author: Option<String>,

    /// The most rows and columns, from 10x10 to 35x35 [default: compact and roughly square]
    #[arg(long, value_name = "RxC", value_parser = dimensions, help_heading = "Layout")]
    pub(crate) size: Option<(i64, i64)>,
    /// Scatter small crossing groups over the board, for the uncovering games
    #[arg(long, help_heading = "Layout")]
    pub(crate) islands: bool,
    /// Draw this many words from the list
    #[arg(long, value_name = "N", help_heading = "Layout")]
    pub(crate) count: Option<NonZero<usize>>,
    /// A word that must be in; may be repeated
    #[arg(long, value_name = "WORD", help_heading = "Layout")]
    pub(crate) keep: Vec<String>,
    /// Exit 1, and write no file, unless every word is placed
    #[arg(long, help_heading = "Layout")]
    pub(crate) strict: bool,
    /// Repeat a layout
    #[arg(long, value_name = "N", help_heading = "Layout")]
    pub(crate) seed: Option<u64>,
    /// Search this many times as long
    #[arg(long, value_name = "N", default_value = "1", value_parser = effort, help_heading = "Layout")]
    pub(crate) effort: f64,
    /// Use at most this many threads, for the same result [default: all cores]
    #[arg(long, value_name = "N", help_heading = "Layout")]
    pub(crate) threads: Option<NonZero<usize>>,

    /// Whether the list has a header row [default: work it out]
    #[arg(long, value_name = "yes|no", value_parser = one_of([("yes", true), ("no", false)]), hide_possible_values = true)]
    #[arg(help_heading = "Word list")]
    pub(crate) header: Option<bool>,
    /// Make CAFÉ into CAFE
    #[arg(long, help_heading = "Word list")]
    pub(crate) fold_accents: bool,
    /// Leave spaces and punctuation in the answers, as letters
    #[arg(long, help_heading = "Word list")]
    pub(crate) keep_punctuation: bool,
}

#[derive(clap::Args)]
pub(crate) struct Convert {
    /// A puzzle file, or - for standard input
    #[arg(value_name = "IN")]
    pub(crate) input: PathBuf,
    /// The file to write, in the format of its extension
    #[arg(value_name = "OUT")]
    pub(crate) output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    pub(crate) force: bool,
}

#[derive(clap::Args)]
pub(crate) struct Show {
    /// A puzzle file, or - for standard input
    pub(crate) file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

/// A value that is one of a few names, which help and completions then list.
fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let (names, values): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    PossibleValuesParser::new(names.clone()).try_map(move |chosen| {
        names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(&chosen))
            .map(|index| values[index].clone())
            .ok_or("unknown")
    })
}

fn rules() -> impl TypedValueParser<Value = Rules> {
    one_of([("classic", Rules::Classic), ("hunt", Rules::Hunt), ("solve", Rules::Solve)])
}

fn theme() -> impl TypedValueParser<Value = Theme> {
    one_of(Theme::all().iter().map(|&theme| (theme.name(), theme)))
}

/// Only the form is checked here. A size out of range is bad input rather than bad usage.
fn dimensions(text: &str) -> Result<(i64, i64), &'static str> {
    let numbers = |(rows, cols): (&str, &str)| rows.trim().parse().ok().zip(cols.trim().parse().ok());
    text.split_once(['x', 'X', '×']).and_then(numbers).ok_or("give rows and columns, such as 15x20")
}

fn effort(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|effort| (0.001..=100_000.0).contains(effort))
        .ok_or("give a number from 0.001 to 100000")
}
