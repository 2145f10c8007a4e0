//! `make`: lays out a word list, writes the files asked for, and tells how it went.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Result, ensure};
use crosshunt_core::text::counted;
use crosshunt_core::{LayoutKind, Puzzle, Rules, Size};
use crosshunt_formats::PuzzleFile;
use crosshunt_maker::{Layout, Maker, WordList};

use crate::args::{Dimensions, Make};
use crate::listing::{self, MadeJson, PuzzleJson};
use crate::output::{self, Receipt, Target};
use crate::progress::ProgressBar;
use crate::report::usage_error;
use crate::{host, input, report};

pub(super) fn run(args: &Make) -> Result<()> {
    let job = Job::new(args)?;
    let (list, _) = job.word_list()?;
    let mut progress = ProgressBar::new("stopped early, with the best layout so far")?;
    let layouts = job.lay_out(&list, |done| progress.update("Laying out", done))?;
    drop(progress);
    if layouts.len() < args.copies.get() {
        report::warning(format_args!("there are only {} of the {} copies", layouts.len(), args.copies));
    }
    let (file, receipts) = job.write(&list, &layouts)?;
    let (puzzle, layout, seed) = (file.puzzle(), &layouts[0], job.seed);

    let out = &mut io::stdout().lock();
    let printed = if args.json {
        let unplaced = layout.unplaced().iter().map(|left| left.word().answer()).collect();
        listing::write_json(out, &MadeJson { puzzle: PuzzleJson::new(puzzle), unplaced, seed })
    } else if job.targets.is_empty() {
        listing::write(out, puzzle).and_then(|()| writeln!(out, "\n{}", figures(layout, seed)))
    } else {
        report::note(format_args!("{} (--seed N tries for another layout)", figures(layout, seed)));
        receipts.iter().for_each(report::note);
        Ok(())
    };
    // Last, where it will be seen, and even if the reader of the results has gone.
    job.conclude(layout)?;
    Ok(printed?)
}

/// The command's steps, apart from printing its result.
pub(crate) struct Job<'a> {
    args: &'a Make,
    targets: Vec<Target>,
    size: Option<Size>,
    kind: LayoutKind,
    pub(crate) seed: u64,
}

impl<'a> Job<'a> {
    pub(crate) fn new(args: &'a Make) -> Result<Self> {
        Ok(Self {
            args,
            targets: targets(args)?,
            size: args.size.map(Dimensions::size).transpose()?,
            kind: layout_kind(args)?,
            seed: host::seed(args.seed, args.theme.is_some() || args.count.is_some()),
        })
    }

    /// With how it was read, unless it is a theme.
    pub(crate) fn word_list(&self) -> Result<(WordList, String)> {
        let args = self.args;
        if let Some(theme) = args.theme {
            return Ok((theme.list(), String::new()));
        }
        if args.wordlist.is_none() && io::stdin().is_terminal() {
            report::note(
                "Type one word a line, such as \"tiger: Big striped cat\". End with Ctrl-D (Windows: Ctrl-Z).",
            );
        }
        input::word_list(args.wordlist.as_deref().unwrap_or(Path::new("-")), args.text.encoding, &args.list)
    }

    /// At least one layout, and fewer than were asked for only if `watch` breaks.
    pub(crate) fn lay_out(
        &self,
        list: &WordList,
        watch: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Vec<Layout>> {
        let args = self.args;
        let maker = Maker::new(self.seed)
            .size(self.size)
            .effort(args.effort)
            .threads(args.threads)
            .pieces(args.pieces)
            .kind(self.kind, args.level.unwrap_or_default())
            .count(args.count);
        let maker = args.keep.iter().fold(maker, |maker, word| maker.keep(word));
        Ok(maker.make_copies(list, args.copies, watch)?)
    }

    /// Writes the files, unless `--strict` forbids it. It gives the first puzzle, with its credits.
    pub(crate) fn write(&self, list: &WordList, layouts: &[Layout]) -> Result<(PuzzleFile, Vec<Receipt>)> {
        let args = self.args;
        let title = args.title.as_deref().unwrap_or(list.title());
        let author = args.author.as_deref().unwrap_or_default();
        let with_credits = |layout: &Layout| layout.puzzle().clone().with_title(title).with_author(author);
        let file = PuzzleFile::new(with_credits(&layouts[0])).with_language(args.list.language);
        let others: Vec<Puzzle> = layouts[1..].iter().map(with_credits).collect();
        let targets = if self.accepts(&layouts[0]) { &self.targets[..] } else { &[] };
        let receipts = output::write_all(targets, &file, &others, &args.options, None)?;
        Ok((file, receipts))
    }

    fn accepts(&self, layout: &Layout) -> bool {
        !self.args.strict || layout.unplaced().is_empty()
    }

    /// Gives the warnings, and fails if `--strict` is not met.
    pub(crate) fn conclude(&self, layout: &Layout) -> Result<()> {
        let kinds: Vec<_> = self.targets.iter().map(|target| target.kind).collect();
        let is_crossword = self.kind == LayoutKind::Crossword;
        self.args.options.unused(&kinds, !is_crossword).into_iter().for_each(report::warning);
        report::many_words_showing(layout.puzzle());
        report::unplaced(layout, self.size, is_crossword);
        ensure!(self.accepts(layout), "not every word was placed, as --strict requires");
        Ok(())
    }
}

fn targets(args: &Make) -> Result<Vec<Target>> {
    let source = args.theme.is_none().then(|| args.wordlist.as_deref().unwrap_or(Path::new("-")));
    let targets = output::targets(&args.output, source.as_slice(), &args.options)?;
    if args.copies.get() > 1 && !targets.iter().any(|target| target.kind.has_pages()) {
        return Err(usage_error("--copies needs a PDF or a .docx to put them in, such as -o class.pdf"));
    }
    Ok(targets)
}

/// The layout that the games asked for need.
fn layout_kind(args: &Make) -> Result<LayoutKind> {
    let handout = args.options.handout(None);
    let layouts = [handout.rules_on_screen(), handout.sheet_on_paper().rules()].map(Rules::layout);
    let is_deduce = layouts.contains(&LayoutKind::Deducible);
    let is_islands = args.islands || layouts.contains(&LayoutKind::Islands);
    if is_deduce && is_islands {
        return Err(usage_error(
            "deduce needs one connected crossword, so it cannot share a board of islands",
        ));
    }
    if args.level.is_some() && !is_deduce {
        return Err(usage_error("--level is for deduce, so it needs --rules deduce"));
    }
    if args.pieces && is_deduce {
        return Err(usage_error("deduce needs one connected crossword, so it cannot be in --pieces"));
    }
    Ok(match (is_deduce, is_islands) {
        (true, _) => LayoutKind::Deducible,
        (_, true) => LayoutKind::Islands,
        _ => LayoutKind::Crossword,
    })
}

/// `12 of 14 words, 15 crossings, 11x13, seed 1`
fn figures(layout: &Layout, seed: u64) -> String {
    let placed = layout.puzzle().entries().len();
    let words = match layout.unplaced().len() {
        0 => counted(placed, "word"),
        unplaced => format!("{placed} of {} words", placed + unplaced),
    };
    let crossings = counted(layout.crossings(), "crossing");
    format!("{words}, {crossings}, {}, seed {seed}", layout.puzzle().size())
}
