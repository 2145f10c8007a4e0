use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use crosshunt_core::Rules;
use crosshunt_formats::{PuzzleFile, Sheet};
use crosshunt_maker::{Layout, ListReader, Maker, WordList};
use serde::Serialize;

use super::misuse;
use crate::args::{Dimensions, Make};
use crate::json::{self, PuzzleJson};
use crate::output::{self, Target};
use crate::progress::Watcher;
use crate::{boards, input, listing, phrases, report};

const USUAL_SEED: u64 = 1;

#[derive(Serialize)]
struct MadeJson<'a> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
    unplaced: Vec<&'a str>,
    seed: u64,
}

pub(crate) fn run(args: &Make) -> Result<()> {
    let options = &args.options;
    let targets =
        args.output.iter().map(|path| Target::new(path, options.force)).collect::<Result<Vec<_>>>()?;
    if args.copies.get() > 1 && !targets.iter().any(Target::is_pdf) {
        return Err(misuse("--copies needs a PDF to put them in, such as -o class.pdf"));
    }
    if let Some(path) =
        args.output.iter().find(|&path| args.output.iter().filter(|&other| other == path).count() > 1)
    {
        return Err(misuse(format_args!("-o names {} twice", path.display())));
    }
    let size = args.size.map(Dimensions::size).transpose()?;
    let rules = options.rules.unwrap_or(Rules::Solve);
    let islands = args.islands || options.sheet == Sheet::Hunt || rules != Rules::Solve;
    let list = word_list(args)?;
    // One's own words keep their grid while the clues are edited. Words that are drawn should vary.
    let draws = args.theme.is_some() || args.count.is_some();
    let seed = args.seed.unwrap_or_else(|| if draws { boards::fresh_seed() } else { USUAL_SEED });
    let maker = Maker::new(seed)
        .size(size)
        .effort(args.effort)
        .threads(args.threads)
        .islands(islands)
        .count(args.count);
    let maker = args.keep.iter().fold(maker, |maker, word| maker.keep(word));

    let mut watcher = Watcher::new()?;
    let layouts = maker.make_copies(&list, args.copies, |done| watcher.watch(done))?;
    drop(watcher);
    if layouts.len() < args.copies.get() {
        report::warning(format_args!("the PDF has only {} of the {} copies", layouts.len(), args.copies));
    }

    let (title, author) =
        (args.title.as_deref().unwrap_or(list.title()), args.author.as_deref().unwrap_or_default());
    let puzzles: Vec<_> =
        layouts.iter().map(|layout| layout.puzzle().clone().with_title(title).with_author(author)).collect();
    let (layout, puzzle) = (&layouts[0], &puzzles[0]);
    let unplaced: Vec<_> = layout.unplaced().iter().map(|left| left.word().answer()).collect();
    let is_acceptable = !args.strict || unplaced.is_empty();
    if is_acceptable {
        output::write_all(&targets, &PuzzleFile::new(puzzle.clone()), &puzzles[1..], options, rules)?;
    }

    let out = &mut io::stdout().lock();
    let printed = if args.json {
        json::write_line(out, &MadeJson { puzzle: PuzzleJson::new(puzzle), unplaced, seed })
    } else if targets.is_empty() {
        listing::write(out, puzzle).and_then(|()| writeln!(out, "\n{}", figures(layout, seed)))
    } else {
        report::note(format_args!("{} (--seed N tries for another layout)", figures(layout, seed)));
        if is_acceptable {
            targets.iter().for_each(|target| report::note(target.receipt(options)));
        }
        Ok(())
    };
    // Last, where it will be seen, and even if the reader of the results has gone.
    report::unplaced(layout);
    ensure!(is_acceptable, "not every word was placed, as --strict requires");
    Ok(printed?)
}

fn word_list(args: &Make) -> Result<WordList> {
    if let Some(theme) = args.theme {
        return Ok(theme.list());
    }
    let reader = ListReader::new()
        .header(args.header)
        .fold_accents(args.fold_accents)
        .keep_punctuation(args.keep_punctuation);
    if args.wordlist.is_none() && io::stdin().is_terminal() {
        report::note(
            "Type one word a line, such as \"tiger: Big striped cat\". End with Ctrl-D (Windows: Ctrl-Z).",
        );
    }
    input::word_list(args.wordlist.as_deref().unwrap_or(Path::new("-")), reader)
}

fn figures(layout: &Layout, seed: u64) -> String {
    let placed = layout.puzzle().entries().len();
    let words = match layout.unplaced().len() {
        0 => phrases::counted(placed, "word"),
        unplaced => format!("{placed} of {} words", placed + unplaced),
    };
    format!(
        "{words}, {}, {}, seed {seed}",
        phrases::counted(layout.crossings(), "crossing"),
        layout.puzzle().size()
    )
}
