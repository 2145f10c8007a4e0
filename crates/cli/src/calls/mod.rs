//! The commands as functions that print nothing, for the Python package.
//!
//! Each takes the arguments of its command, so that Python has the program's own options, defaults and messages. An
//! input that is already in memory is passed beside them, and the arguments name it as `-`.

mod failure;
mod game;

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::Result;
use clap::{Args, FromArgMatches};
use crosshunt_core::Puzzle;
use crosshunt_fill::{Fill, Progress, ScoredWord};
use crosshunt_formats::{Key, Printer, PuzzleFile, PuzzleReader};

use crate::commands::{self, fill, make};
use crate::report::usage_error;
use crate::{args, input, report};
pub use crosshunt_play::Session;
pub use failure::{Cause, Failure};
pub use game::{daily, frame, make_move, play};

/// Is called many times a second during a search, and may end it.
pub type Watch<'a> = &'a dyn Fn() -> ControlFlow<()>;

/// Makes a call, and gives the warnings that the program would have printed.
pub fn with_warnings<T>(call: impl FnOnce() -> Result<T>) -> (Result<T, Failure>, Vec<String>) {
    report::collecting(|| call().map_err(Failure::new))
}

fn parse<T: Args + FromArgMatches>(arguments: Vec<OsString>) -> Result<T> {
    let command = T::augment_args(clap::Command::new("crosshunt").no_binary_name(true));
    Ok(T::from_arg_matches(&command.try_get_matches_from(arguments)?)?)
}

/// Reads a puzzle as `show` does. It parses no arguments, which would take longer than the reading.
pub fn read(path: &Path, contents: Option<&[u8]>, encoding: Option<&str>) -> Result<PuzzleFile> {
    let encoding = encoding.map(str::parse).transpose().map_err(usage_error)?;
    input::puzzle_in(path, contents, PuzzleReader::new().encoding(encoding))
}

/// `convert`.
pub fn convert(file: &PuzzleFile, arguments: Vec<OsString>) -> Result<()> {
    commands::convert(&parse(arguments)?, Some(file)).map(drop)
}

/// A puzzle with its answers and its clues, as SVG.
pub fn picture(puzzle: &Puzzle) -> Result<String> {
    let printer = Printer::new();
    let written = if puzzle.has_clues() {
        let letters = puzzle.size().coords().filter(|&at| puzzle.letter(at).is_some());
        printer.with_clues(true).svg(&puzzle.clone().with_given(letters))?
    } else {
        printer.key(Key::Only).svg(puzzle)?
    };
    Ok(String::from_utf8(written.bytes().to_vec())?)
}

/// A puzzle as `show` prints it.
pub fn listing(puzzle: &Puzzle) -> Result<String> {
    let mut text = Vec::new();
    crate::listing::write(&mut text, puzzle)?;
    Ok(String::from_utf8(text)?)
}

/// `make`. It gives the puzzle, the answers that are not in it, the seed, and how a file was read.
pub fn make(
    pairs: Option<&[(String, String)]>,
    arguments: Vec<OsString>,
    watch: Watch,
) -> Result<(PuzzleFile, Vec<String>, u64, String)> {
    let args: args::Make = parse(arguments)?;
    let job = make::Job::new(&args)?;
    let (list, summary) = match pairs {
        Some(pairs) => (input::word_pairs(pairs, &args.list)?, String::new()),
        None => job.word_list()?,
    };
    let layouts = job.lay_out(&list, |_| watch())?;
    stop_unless_wanted(watch)?;
    let (file, _) = job.write(&list, &layouts)?;
    job.conclude(&layouts[0])?;
    let unplaced = layouts[0].unplaced().iter().map(|left| left.word().answer().to_owned());
    Ok((file, unplaced.collect(), job.seed, summary))
}

/// `fill`. It gives the puzzle, how it was filled, and the seed.
pub fn fill(
    grid: Option<&[u8]>,
    pairs: Option<&[(String, String)]>,
    arguments: Vec<OsString>,
    watch: Watch,
) -> Result<(PuzzleFile, Fill, u64)> {
    let args: args::Fill = parse(arguments)?;
    let job = fill::Job::new(&args, grid, pairs)?;
    let fill = job.fill(&|_: Progress| watch())?;
    stop_unless_wanted(watch)?;
    let (file, _) = job.write(&fill)?;
    job.conclude(&fill)?;
    Ok((file, fill, job.seed))
}

/// `fill --suggest`.
pub fn suggest(grid: Option<&[u8]>, arguments: Vec<OsString>, watch: Watch) -> Result<Vec<ScoredWord>> {
    let args: args::Fill = parse(arguments)?;
    let job = fill::Job::new(&args, grid, None)?;
    let found = job.suggest(&|_: Progress| watch())?;
    job.require_filled(found.outcome, found.trouble.as_ref())?;
    if let Some(undecided) = crate::fill_listing::undecided(&found) {
        report::warning(undecided);
    }
    Ok(found.words)
}

/// The program keeps the best so far, but a script that is interrupted should write no file.
fn stop_unless_wanted(watch: Watch) -> Result<()> {
    anyhow::ensure!(watch().is_continue(), "stopped");
    Ok(())
}
