//! `fill`: fills a grid or makes one, or suggests words for one entry.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io;
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use crosshunt_core::{Size, text};
use crosshunt_fill::{Dictionary, Fill, Filler, Outcome, Progress, Style, Suggestions, Trouble};
use crosshunt_formats::{Language, PuzzleFile};
use crosshunt_maker::{Word, WordList};

use crate::advice::{advised, with_advice};
use crate::dictionaries::{self, Lists, capitals};
use crate::output::{self, Receipt, Target};
use crate::progress::ProgressBar;
use crate::report::usage_error;
use crate::{args, clues, fill_listing, host, input, report};

const SUGGESTIONS: usize = 20;

type Watch<'a> = &'a dyn Fn(Progress) -> ControlFlow<()>;

pub(super) fn run(args: &args::Fill) -> Result<()> {
    let job = Job::new(args, None, None)?;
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
    size: Option<Size>,
    list: Option<WordList>,
    grid: Option<PuzzleFile>,
    language: Option<Language>,
    dictionary: Dictionary,
    /// The names of the lists whose letters may have been misread.
    doubtful: Vec<String>,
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
    /// Reads the grid unless these are its `contents`, the list unless these are its `pairs`, and the dictionaries.
    pub(crate) fn new(
        args: &'a args::Fill,
        contents: Option<&[u8]>,
        pairs: Option<&[(String, String)]>,
    ) -> Result<Self> {
        let own = args.grid.iter().chain(&args.prefer).map(AsRef::as_ref);
        let sources: Vec<_> = own.chain(dictionaries::files(&args.dictionary)).collect();
        let targets = output::targets(&args.output, &sources, &args.options)?;
        let size = args.size.map(|size| size.at_least(Filler::MIN_SIDE)).transpose()?;
        let list = word_list(args, pairs)?;
        let reader = args.text.puzzle_reader().unfinished(true);
        let grid = args.grid.as_deref().map(|path| input::puzzle_in(path, contents, reader)).transpose()?;
        let seed = host::seed(args.seed, grid.is_none());
        let lists = Lists {
            paths: &args.dictionary,
            encoding: args.text.encoding,
            folds_accents: args.list.fold_accents,
            language: args.list.language,
            language_of_puzzle: grid.as_ref().and_then(PuzzleFile::language),
        };
        let language = lists.known_language();
        let (dictionary, doubtful) = lists.read()?;
        Ok(Self { args, targets, size, list, grid, language, dictionary, doubtful, seed })
    }

    pub(crate) fn fill(&self, watch: Watch) -> Result<Fill> {
        let keep: Vec<_> = self.args.keep.iter().map(|word| for_filler(self.args, word)).collect();
        let listed = self.list.iter().flat_map(WordList::words);
        let prefer: Vec<_> = listed.map(Word::written).map(|word| for_filler(self.args, word)).collect();
        Ok(match &self.grid {
            Some(grid) => self.filler(watch).fill(grid.puzzle())?,
            None => self.filler(watch).design(self.size, &keep, &prefer)?,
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
            .allow_forms(args.allow_forms)
            .style(args.style.unwrap_or_default())
            .symmetry(args.symmetry)
            .watch(watch);
        args.ban.iter().fold(filler, |filler, word| filler.ban(&capitals(args.list.language, word)))
    }

    /// Gives the puzzle its credits and any clues, and writes the files if it was filled.
    pub(crate) fn write(&self, fill: &Fill) -> Result<(PuzzleFile, Vec<Receipt>)> {
        let (args, language) = (self.args, self.language);
        let puzzle = match &self.list {
            Some(list) => list.clued(fill.puzzle()).with_title(list.title()),
            None => fill.puzzle().clone(),
        };
        let puzzle = puzzle
            .clone()
            .with_title(args.title.as_deref().unwrap_or(puzzle.title()))
            .with_author(args.author.as_deref().unwrap_or(puzzle.author()));
        let puzzle = match args.list.clues.kind.filter(|_| fill.outcome() == Outcome::Filled) {
            Some(kind) => clues::for_grid(puzzle, kind, language)?,
            None => puzzle,
        };
        let file = match &self.grid {
            Some(grid) => grid.with_version(puzzle),
            None => PuzzleFile::new(puzzle),
        };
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
        fill.warnings().iter().map(advised).for_each(report::warning);
        if !fill.unplaced().is_empty() {
            let other_style =
                if self.args.style == Some(Style::Lattice) { "" } else { "--style lattice or " };
            let remedy =
                format!("More may fit with {other_style}a larger --size, and --keep WORD says which must.");
            report::not_placed("no room was found", fill.unplaced(), remedy);
        }
        let kinds: Vec<_> = self.targets.iter().map(|target| target.kind).collect();
        self.args.options.unused(&kinds, false).into_iter().for_each(report::warning);
        self.require_filled(fill.outcome(), fill.trouble())
    }

    pub(crate) fn require_filled(&self, outcome: Outcome, trouble: Option<&Trouble>) -> Result<()> {
        let Some(trouble) = trouble else { return Ok(()) };
        let more_words =
            if self.args.min_score.is_some() { "a lower --min-score" } else { "a larger --dictionary" };
        let mut message = match (outcome, &self.grid) {
            _ if trouble.advice().is_some() => with_advice(trouble.to_string(), trouble.advice().cloned()),
            (Outcome::Impossible, _) => {
                format!("these words cannot fill the grid: {trouble}. Change it there, or try {more_words}")
            }
            (_, Some(_)) => format!(
                "gave up without a fill: {trouble}. Change the grid there, or try more --effort or {more_words}"
            ),
            (_, None) => {
                let own = if self.list.is_some() { "fewer words to --keep" } else { "other theme entries" };
                format!("gave up: {trouble}. Try {own}, more --effort or {more_words}")
            }
        };
        if !self.doubtful.is_empty() {
            message +=
                &format!(". The cause may be the encoding of {}", text::in_series(&self.doubtful, "or"));
        }
        Err(Unfilled { message, outcome, trouble: trouble.clone() }.into())
    }
}

/// A word as it was written, unless its language makes capitals in a way that the filler would not.
fn for_filler<'a>(args: &args::Fill, written: &'a str) -> Cow<'a, str> {
    Some(capitals(args.list.language, written))
        .filter(|own| *own != written.to_uppercase())
        .unwrap_or(written.into())
}

fn word_list(args: &args::Fill, pairs: Option<&[(String, String)]>) -> Result<Option<WordList>> {
    if args.list.keep_punctuation {
        return Err(usage_error(
            "no word could cross punctuation, so fill has no use for --keep-punctuation",
        ));
    }
    Ok(match (pairs, &args.prefer) {
        (Some(pairs), _) => Some(input::word_pairs(pairs, &args.list)?),
        (None, Some(path)) => Some(input::word_list(path, args.text.encoding, &args.list)?.0),
        (None, None) if args.list.is_about_a_file() => {
            return Err(usage_error("the options for a list's sheet, rows and columns need --prefer LIST"));
        }
        (None, None) => None,
    })
}
