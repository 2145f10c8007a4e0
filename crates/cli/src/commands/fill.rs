//! `fill`: fills a grid or makes one, or suggests words for one entry.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use crosshunt_core::{EntryId, Puzzle, Rules, Size};
use crosshunt_fill::{Dictionary, Fill, Filler, Outcome, Progress, Trouble};
use crosshunt_formats::PuzzleFile;

use super::USUAL_SEED;
use crate::output::{self, Target};
use crate::progress::ProgressBar;
use crate::{args, fill_listing, host, input, report};

/// What `--dictionary` calls the dictionary that needs no file.
const BUILT_IN: &str = "built-in";
const SUGGESTIONS: usize = 20;

pub(super) fn run(args: &args::Fill) -> Result<()> {
    let lists = args.dictionary.iter().filter(|path| *path != BUILT_IN);
    let sources: Vec<_> = args.grid.iter().chain(lists).map(AsRef::as_ref).collect();
    let targets = super::targets(&args.output, &sources, args.options.force)?;
    let size = args.size.map(|size| size.at_least(Filler::MIN_SIDE)).transpose()?.unwrap_or(Size::STANDARD);
    let reader = args.text.puzzle_reader().unfinished(true);
    let grid = args.grid.as_deref().map(|path| input::puzzle(path, reader)).transpose()?;
    let dictionary = dictionary(args)?;
    // One's own grid keeps its fill. A new one should vary.
    let seed = args.seed.unwrap_or_else(|| if grid.is_some() { USUAL_SEED } else { host::fresh_seed() });
    let filler = filler(args, &dictionary, seed);

    let fill = match (&grid, args.suggest) {
        (Some(grid), Some(entry)) => return suggest(args, filler, grid.puzzle(), entry),
        (Some(grid), None) => with_progress(filler, |filler| Ok(filler.fill(grid.puzzle())?))?,
        (None, _) => {
            let theme: Vec<_> = args.keep.iter().map(|word| capitals(args, word)).collect();
            with_progress(filler, |filler| Ok(filler.build(size, &theme)?))?
        }
    };
    let puzzle = with_credits(fill.puzzle(), args);
    let file = grid.map_or_else(|| PuzzleFile::new(puzzle.clone()), |grid| grid.with_version(puzzle.clone()));
    deliver(args, &fill, &file, &targets, seed)
}

fn capitals<'a>(args: &args::Fill, text: &'a str) -> Cow<'a, str> {
    args.language.map_or(text.into(), |language| language.capitals(text))
}

fn dictionary(args: &args::Fill) -> Result<Dictionary> {
    let mut dictionary = if args.fold_accents { Dictionary::folding_accents() } else { Dictionary::new() };
    if args.dictionary.is_empty() {
        dictionary.add_built_in()?;
    }
    for path in &args.dictionary {
        add_list(&mut dictionary, path, args)?;
    }
    Ok(dictionary)
}

fn add_list(dictionary: &mut Dictionary, path: &Path, args: &args::Fill) -> Result<()> {
    if path == BUILT_IN {
        return Ok(dictionary.add_built_in()?);
    }
    input::with_text(path, Dictionary::MAX_BYTES, args.text.encoding, |list| {
        Ok(dictionary.add(&capitals(args, list))?)
    })
}

fn filler<'a>(args: &args::Fill, dictionary: &'a Dictionary, seed: u64) -> Filler<'a> {
    let filler =
        Filler::new(dictionary, seed).effort(args.effort).threads(args.threads).min_score(args.min_score);
    args.ban.iter().fold(filler, |filler, word| filler.ban(&capitals(args, word)))
}

fn with_progress<T>(filler: Filler, search: impl FnOnce(Filler) -> Result<T>) -> Result<T> {
    let bar = RefCell::new(ProgressBar::new("stopped early, with the best that was found")?);
    let watch = |progress| match progress {
        Progress::Searching(done) => bar.borrow_mut().update("Searching", done),
        Progress::Improving(done) => bar.borrow_mut().update("Improving", done),
    };
    search(filler.watch(&watch))
}

fn with_credits(puzzle: &Puzzle, args: &args::Fill) -> Puzzle {
    let title = args.title.as_deref().unwrap_or(puzzle.title());
    puzzle.clone().with_title(title).with_author(args.author.as_deref().unwrap_or(puzzle.author()))
}

/// Writes the files, if there is a fill, and tells how it went.
fn deliver(args: &args::Fill, fill: &Fill, file: &PuzzleFile, targets: &[Target], seed: u64) -> Result<()> {
    let is_filled = fill.outcome() == Outcome::Filled;
    let rules = args.options.rules.unwrap_or(Rules::Solve);
    if is_filled {
        output::write_all(targets, file, &[], &args.options, args.language, rules)?;
    }
    let out = &mut io::stdout().lock();
    let printed = match (args.json, is_filled, targets) {
        (true, ..) => fill_listing::write_json(out, fill, file.puzzle(), seed),
        (false, true, []) => fill_listing::write(out, fill, file.puzzle(), seed),
        (false, true, _) => {
            fill_listing::summary(fill, seed).iter().for_each(report::note);
            targets.iter().for_each(|target| report::note(target.receipt(&args.options)));
            Ok(())
        }
        (false, false, _) => Ok(()),
    };
    for repeated in fill.repeats() {
        report::warning(format_args!("{repeated} is given more than once"));
    }
    let kinds: Vec<_> = targets.iter().map(|target| target.kind).collect();
    args.options.unused(&kinds, rules, false).into_iter().for_each(report::warning);
    require_filled(args, fill.outcome(), fill.trouble())?;
    Ok(printed?)
}

fn suggest(args: &args::Fill, filler: Filler, grid: &Puzzle, entry: EntryId) -> Result<()> {
    let suggestions = with_progress(filler, |filler| Ok(filler.suggest(grid, entry, SUGGESTIONS)?))?;
    let printed = fill_listing::write_suggestions(&mut io::stdout().lock(), &suggestions, entry, args.json);
    require_filled(args, suggestions.outcome, suggestions.trouble.as_ref())?;
    Ok(printed?)
}

fn require_filled(args: &args::Fill, outcome: Outcome, trouble: Option<&Trouble>) -> Result<()> {
    let Some(trouble) = trouble else { return Ok(()) };
    let more_words = if args.min_score.is_some() { "a lower --min-score" } else { "a larger --dictionary" };
    ensure!(
        outcome != Outcome::Impossible,
        "these words cannot fill the grid: {trouble}. Change it there, or try {more_words}"
    );
    match args.grid {
        Some(_) => bail!(
            "gave up without a fill: {trouble}. Change the grid there, or try more --effort or {more_words}"
        ),
        None => bail!(
            "gave up without a grid that could be filled. Try other theme entries, more --effort or {more_words}"
        ),
    }
}
