//! `make`: lays out a word list, writes the files asked for, and tells how it went.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use crosshunt_core::text::counted;
use crosshunt_core::{LayoutKind, Puzzle, Rules, Size};
use crosshunt_formats::PuzzleFile;
use crosshunt_maker::{Layout, Maker, WordList};

use super::{USUAL_SEED, usage_error};
use crate::args::{Dimensions, Make};
use crate::listing::{self, MadeJson, PuzzleJson};
use crate::output::{self, Target};
use crate::progress::ProgressBar;
use crate::{host, input, report};

pub(super) fn run(args: &Make) -> Result<()> {
    let targets = targets(args)?;
    let size = args.size.map(Dimensions::size).transpose()?;
    let list = word_list(args)?;
    let page_rules = args.options.rules.unwrap_or(Rules::Solve);
    // One's own words keep their grid while the clues are edited. Words that are drawn should vary.
    let draws_words = args.theme.is_some() || args.count.is_some();
    let seed = args.seed.unwrap_or_else(|| if draws_words { host::fresh_seed() } else { USUAL_SEED });
    let kind = layout_kind(args, page_rules)?;
    let layouts = lay_out(&maker(args, size, kind, seed), &list, args)?;
    let file_kinds: Vec<_> = targets.iter().map(|target| target.kind).collect();
    let unused_options = args.options.unused(&file_kinds, page_rules, kind != LayoutKind::Crossword);

    let title = args.title.as_deref().unwrap_or(list.title());
    let author = args.author.as_deref().unwrap_or_default();
    let with_credits = |layout: &Layout| layout.puzzle().clone().with_title(title).with_author(author);
    let layout = &layouts[0];
    let puzzle = with_credits(layout);
    let other_copies: Vec<Puzzle> = layouts[1..].iter().map(with_credits).collect();
    let is_acceptable = !args.strict || layout.unplaced().is_empty();
    if is_acceptable {
        output::write_all(
            &targets,
            &PuzzleFile::new(puzzle.clone()),
            &other_copies,
            &args.options,
            args.list.language,
            page_rules,
        )?;
    }

    let out = &mut io::stdout().lock();
    let printed = if args.json {
        let unplaced = layout.unplaced().iter().map(|left| left.word().answer()).collect();
        listing::write_json(out, &MadeJson { puzzle: PuzzleJson::new(&puzzle), unplaced, seed })
    } else if targets.is_empty() {
        listing::write(out, &puzzle).and_then(|()| writeln!(out, "\n{}", figures(layout, seed)))
    } else {
        report::note(format_args!("{} (--seed N tries for another layout)", figures(layout, seed)));
        if is_acceptable {
            targets.iter().for_each(|target| report::note(target.receipt(&args.options)));
        }
        Ok(())
    };
    // Last, where it will be seen, and even if the reader of the results has gone.
    unused_options.into_iter().for_each(report::warning);
    report::many_words_showing(&puzzle);
    report::unplaced(layout, size, kind == LayoutKind::Crossword);
    ensure!(is_acceptable, "not every word was placed, as --strict requires");
    Ok(printed?)
}

fn targets(args: &Make) -> Result<Vec<Target>> {
    let source = args.theme.is_none().then(|| args.wordlist.as_deref().unwrap_or(Path::new("-")));
    let targets = super::targets(&args.output, source.as_slice(), args.options.force)?;
    if args.copies.get() > 1 && !targets.iter().any(Target::has_pages) {
        return Err(usage_error("--copies needs a PDF or a .docx to put them in, such as -o class.pdf"));
    }
    Ok(targets)
}

fn word_list(args: &Make) -> Result<WordList> {
    if let Some(theme) = args.theme {
        return Ok(theme.list());
    }
    if args.wordlist.is_none() && io::stdin().is_terminal() {
        report::note(
            "Type one word a line, such as \"tiger: Big striped cat\". End with Ctrl-D (Windows: Ctrl-Z).",
        );
    }
    input::word_list(args.wordlist.as_deref().unwrap_or(Path::new("-")), args.text.encoding, &args.list)
}

/// The layout that the games asked for need.
fn layout_kind(args: &Make, page_rules: Rules) -> Result<LayoutKind> {
    let layouts = [page_rules, args.options.sheet_rules()].map(Rules::layout);
    let is_deduce = layouts.contains(&LayoutKind::Deducible);
    let is_islands = args.islands || layouts.contains(&LayoutKind::Islands);
    if is_deduce && is_islands {
        return Err(usage_error(
            "deduce needs one connected crossword, so it cannot share a board of islands",
        ));
    }
    if args.level.is_some() && !is_deduce {
        return Err(usage_error("--level is for deduce, so it needs --sheet deduce"));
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

fn maker(args: &Make, size: Option<Size>, kind: LayoutKind, seed: u64) -> Maker {
    let maker = Maker::new(seed)
        .size(size)
        .effort(args.effort)
        .threads(args.threads)
        .pieces(args.pieces)
        .kind(kind, args.level.unwrap_or_default())
        .count(args.count);
    args.keep.iter().fold(maker, |maker, word| maker.keep(word))
}

/// At least one layout, and fewer than were asked for only after Ctrl-C.
fn lay_out(maker: &Maker, list: &WordList, args: &Make) -> Result<Vec<Layout>> {
    let mut progress = ProgressBar::new("stopped early, with the best layout so far")?;
    let layouts = maker.make_copies(list, args.copies, |done| progress.update("Laying out", done))?;
    drop(progress);
    if layouts.len() < args.copies.get() {
        report::warning(format_args!("there are only {} of the {} copies", layouts.len(), args.copies));
    }
    Ok(layouts)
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
