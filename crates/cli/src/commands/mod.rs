//! What each command does. The longer ones have files of their own.

mod booklet;
pub(crate) mod fill;
pub(crate) mod make;
pub(crate) mod play;
mod show;
mod transfer;
mod words;

use std::io::{self, Write};

use anyhow::Result;
use crosshunt_formats::PuzzleFile;
use crosshunt_maker::Theme;
use crosshunt_play::Games;

use crate::args::{Command, Convert, Play};
use crate::output::{self, Receipt, Target};
use crate::{host, input, phrases, report, tui};

pub(crate) fn run(command: Option<Command>) -> Result<()> {
    let games = &host::games();
    match command {
        None if tui::is_possible() => tui::run(games, None),
        None => play::run(games, &Play::default()),
        Some(Command::Play(args)) => play::run(games, &args),
        Some(Command::Daily(args)) => {
            play::run_session(games, games.daily(args.rules, args.date)?, &args.interface, None)
        }
        Some(Command::Resume(interface)) => {
            play::run_session(games, games.resume(report::warning)?, &interface, None)
        }
        Some(Command::Stats { json }) => stats(games, json),
        Some(Command::Export { file, force }) => transfer::export(games, &file, force),
        Some(Command::Import { file }) => transfer::import(games, &file),
        Some(Command::Themes) => themes(),
        Some(Command::Make(args)) => make::run(&args),
        Some(Command::Fill(args)) => fill::run(&args),
        Some(Command::Words(args)) => words::run(&args),
        Some(Command::Convert(args)) => {
            // Only a second file is news.
            let receipts = convert(&args, None)?;
            receipts.iter().filter(|receipt| receipt.names_a_key()).for_each(report::note);
            Ok(())
        }
        Some(Command::Booklet(args)) => booklet::run(&args),
        Some(Command::Show(args)) => show::run(&args),
    }
}

fn stats(games: &Games, as_json: bool) -> Result<()> {
    let stats = games.stats(report::warning)?;
    let text = if as_json { stats.to_json() } else { phrases::statistics(&stats).join("\n") };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn themes() -> Result<()> {
    let out = &mut io::stdout().lock();
    for theme in Theme::all() {
        let list = theme.list();
        writeln!(out, "{:<10}{:>4} words  {}", theme.name(), list.words().len(), list.title())?;
    }
    report::note("The clues are model-written. Use a theme with play --theme or make --theme.");
    Ok(())
}

/// The input is read, unless it is `at_hand`.
pub(crate) fn convert(args: &Convert, at_hand: Option<&PuzzleFile>) -> Result<Vec<Receipt>> {
    let target = Target::new(&args.output, &[&args.input], &args.options)?;
    let file = match at_hand {
        Some(file) => file,
        None => &input::puzzle(&args.input, args.text.puzzle_reader().may_lack_answers(true))?,
    };
    args.options.unused(&[target.kind], false).into_iter().for_each(report::warning);
    output::write_all(&[target], file, &[], &args.options, args.language)
}
