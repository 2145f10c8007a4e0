//! What each command does.

mod convert;
mod make;
mod play;
mod show;

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use clap::error::ErrorKind;
use crosshunt_maker::Theme;

use crate::args::{Command, Play};
use crate::stats::Stats;
use crate::{json, report, start, tui};

pub(crate) fn run(command: Option<Command>) -> Result<()> {
    let warn = |cause: anyhow::Error| report::warning(format_args!("{cause:#}"));
    match command {
        None if tui::is_possible() => tui::run(None),
        None => play::run(&Play::default()),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Daily(args)) => play::meet(start::daily(args.date)?, &args.front, None),
        Some(Command::Resume(front)) => play::meet(start::last_unfinished(warn)?, &front, None),
        Some(Command::Stats { json }) => stats(&Stats::gather(warn)?, json),
        Some(Command::Themes) => themes(),
        Some(Command::Make(args)) => make::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Show(args)) => show::run(&args),
    }
}

/// Bad usage that the parser cannot see for itself.
fn misuse(cause: impl Display) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{cause}\n")).into()
}

fn stats(stats: &Stats, as_json: bool) -> Result<()> {
    let out = &mut io::stdout().lock();
    Ok(if as_json { json::write_line(out, stats) } else { writeln!(out, "{}", stats.lines().join("\n")) }?)
}

fn themes() -> Result<()> {
    let out = &mut io::stdout().lock();
    for theme in Theme::all() {
        let list = theme.list();
        writeln!(out, "{:<9}{:>4} words  {}", theme.name(), list.words().len(), list.title())?;
    }
    report::note("The clues are model-written. Use a theme with play --theme or make --theme.");
    Ok(())
}
