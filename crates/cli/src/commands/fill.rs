//! `fill`: fills a grid or makes one, or suggests words for one entry.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io;
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use crosshunt_core::Size;
use crosshunt_fill::{Dictionary, Fill, Filler, Outcome, Progress, Suggestions, Trouble};
use crosshunt_formats::PuzzleFile;

use crate::output::{self, Receipt, Target};
use crate::progress::ProgressBar;
use crate::{args, fill_listing, host, input, report};

/// What `--dictionary` calls the dictionary that needs no file.
const BUILT_IN: &str = "built-in";
const SUGGESTIONS: usize = 20;

type Watch<'a> = &'a dyn Fn(Progress) -> ControlFlow<()>;

pub(super) fn run(args: &args::Fill) -> Result<()> {
    let job = Job::new(args, None)?;
    let out = &mut io::stdout().lock();
    if args.suggest.is_some() {
        let found = with_progress(|watch| job.suggest(watch))?;
        let printed = fill_listing::write_suggestions(out, &found, args.json);
        job.require_filled(found.outcome, found.trouble.as_ref())?;
        return Ok(printed?);
    }

    let fill = with_progress(|watch| job.fill(watch))?;
    let (file, receipts) = job.write(&fill)?;
    let printed = match (args.json, fill.outcome(), &receipts[..]) {
        (true, ..) => fill_listing::write_json(out, &fill, file.puzzle(), job.seed),
        (false, Outcome::Filled, []) => fill_listing::write(out, &fill, file.puzzle(), job.seed),
        (false, Outcome::Filled, receipts) => {
            fill_listing::summary(&fill, job.seed).iter().for_each(report::note);
            receipts.iter().for_each(report::note);
            Ok(())
        }
        (false, ..) => Ok(()),
    };
    job.conclude(&fill)?;
    Ok(printed?)
}

fn with_progress<T>(search: impl FnOnce(Watch) -> Result<T>) -> Result<T> {
    let bar = RefCell::new(ProgressBar::new("stopped early, with the best that was found")?);
    search(&|progress| match progress {
        Progress::Improving(done) => bar.borrow_mut().update("Improving", done),
        searching => bar.borrow_mut().update("Searching", searching.done()),
    })
}

/// The command's steps, apart from printing its result.
pub(crate) struct Job<'a> {
    args: &'a args::Fill,
    targets: Vec<Target>,
    /// For a grid that is to be made.
    size: Size,
    grid: Option<PuzzleFile>,
    dictionary: Dictionary,
    pub(crate) seed: u64,
}

/// A search that ended without a fill.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Unfilled {
    message: String,
    pub(crate) outcome: Outcome,
    pub(crate) trouble: Trouble,
}

impl<'a> Job<'a> {
    /// Reads the grid, unless these are its `contents`, and the dictionaries.
    pub(crate) fn new(args: &'a args::Fill, contents: Option<&[u8]>) -> Result<Self> {
        let lists = args.dictionary.iter().filter(|path| *path != BUILT_IN);
        let sources: Vec<_> = args.grid.iter().chain(lists).map(AsRef::as_ref).collect();
        let targets = output::targets(&args.output, &sources, &args.options)?;
        let size = args.size.map_or(Ok(Size::STANDARD), |size| size.at_least(Filler::MIN_SIDE))?;
        let reader = args.text.puzzle_reader().unfinished(true);
        let grid = args.grid.as_deref().map(|path| input::puzzle_in(path, contents, reader)).transpose()?;
        let seed = host::seed(args.seed, grid.is_none());
        Ok(Self { args, targets, size, grid, dictionary: dictionary(args)?, seed })
    }

    pub(crate) fn fill(&self, watch: Watch) -> Result<Fill> {
        let theme: Vec<_> = self.args.keep.iter().map(|word| capitals(self.args, word)).collect();
        Ok(match &self.grid {
            Some(grid) => self.filler(watch).fill(grid.puzzle())?,
            None => self.filler(watch).build(self.size, &theme)?,
        })
    }

    pub(crate) fn suggest(&self, watch: Watch) -> Result<Suggestions> {
        let (grid, entry) =
            self.grid.as_ref().zip(self.args.suggest).context("suggestions are for an entry of a grid")?;
        Ok(self.filler(watch).suggest(grid.puzzle(), entry, SUGGESTIONS)?)
    }

    fn filler<'f>(&'f self, watch: Watch<'f>) -> Filler<'f> {
        let args = self.args;
        let filler = Filler::new(&self.dictionary, self.seed)
            .effort(args.effort)
            .threads(args.threads)
            .min_score(args.min_score)
            .watch(watch);
        args.ban.iter().fold(filler, |filler, word| filler.ban(&capitals(args, word)))
    }

    /// Gives the puzzle its credits, and writes the files if it was filled.
    pub(crate) fn write(&self, fill: &Fill) -> Result<(PuzzleFile, Vec<Receipt>)> {
        let (args, puzzle) = (self.args, fill.puzzle());
        let puzzle = puzzle
            .clone()
            .with_title(args.title.as_deref().unwrap_or(puzzle.title()))
            .with_author(args.author.as_deref().unwrap_or(puzzle.author()));
        let file = match &self.grid {
            Some(grid) => grid.with_version(puzzle),
            None => PuzzleFile::new(puzzle),
        };
        let language = args.language.or(file.language());
        let file = file.with_language(language);
        let targets = if fill.outcome() == Outcome::Filled { &self.targets[..] } else { &[] };
        let receipts = output::write_all(targets, &file, &[], &args.options, None)?;
        Ok((file, receipts))
    }

    /// Gives the warnings, and fails unless there is a fill.
    pub(crate) fn conclude(&self, fill: &Fill) -> Result<()> {
        for repeated in fill.repeats() {
            report::warning(format_args!("{repeated} is given more than once"));
        }
        let kinds: Vec<_> = self.targets.iter().map(|target| target.kind).collect();
        self.args.options.unused(&kinds, false).into_iter().for_each(report::warning);
        self.require_filled(fill.outcome(), fill.trouble())
    }

    pub(crate) fn require_filled(&self, outcome: Outcome, trouble: Option<&Trouble>) -> Result<()> {
        let Some(trouble) = trouble else { return Ok(()) };
        let more_words =
            if self.args.min_score.is_some() { "a lower --min-score" } else { "a larger --dictionary" };
        let message = match (outcome, &self.grid) {
            (Outcome::Impossible, _) => {
                format!("these words cannot fill the grid: {trouble}. Change it there, or try {more_words}")
            }
            (_, Some(_)) => format!(
                "gave up without a fill: {trouble}. Change the grid there, or try more --effort or {more_words}"
            ),
            (_, None) => {
                format!("gave up: {trouble}. Try other theme entries, more --effort or {more_words}")
            }
        };
        Err(Unfilled { message, outcome, trouble: trouble.clone() }.into())
    }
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
        if path == BUILT_IN {
            dictionary.add_built_in()?;
        } else {
            let add = |list: &str| Ok(dictionary.add(&capitals(args, list))?);
            input::with_text(path, Dictionary::MAX_BYTES, args.text.encoding, add)?;
        }
    }
    Ok(dictionary)
}
