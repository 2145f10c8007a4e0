//! `booklet`: puts several puzzles in one PDF.

use std::path::Path;

use anyhow::{Context, Result};
use crosshunt_core::LayoutKind;
use crosshunt_formats::{Booklet, FileKind, Key, PuzzleFile};
use crosshunt_maker::{Level, ListReader, Maker};

use crate::args::{self, ListOptions};
use crate::output::{self, Target};
use crate::report::usage_error;
use crate::{host, input, report};

pub(super) fn run(args: &args::Booklet) -> Result<()> {
    let sources: Vec<&Path> = args.inputs.iter().map(AsRef::as_ref).collect();
    let target = Target::new(&args.output, &sources, &args.options)?;
    if target.kind != FileKind::Pdf {
        return Err(usage_error("a booklet is a PDF, such as -o book.pdf"));
    }
    if sources.len() > Booklet::MAX_PUZZLES {
        return Err(usage_error(format_args!("a booklet has at most {} puzzles", Booklet::MAX_PUZZLES)));
    }
    let printer = output::printer(&args.options)?.handout(args.options.handout(args.language));
    let mut booklet = Booklet::new();
    for path in sources {
        booklet = booklet.puzzle(puzzle(path, args)?, printer.clone());
    }
    let (write, write_key) = (|_| booklet.pdf(printer.chosen_key()), |_| booklet.pdf(Key::Only).map(Some));
    output::write_each(&[target], &args.options, write, write_key)?.iter().for_each(report::note);
    args.options.unused(&[FileKind::Pdf], false).into_iter().for_each(report::warning);
    Ok(())
}

/// Nearly any text is also a board, so a .txt file is a puzzle only if it has clues.
fn puzzle(path: &Path, args: &args::Booklet) -> Result<PuzzleFile> {
    let reader = args.text.puzzle_reader();
    let has_extension =
        |name: &&str| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(name));
    let has_clues =
        || input::puzzle_without_warning(path, reader).is_ok_and(|file| file.puzzle().has_clues());
    if !(ListReader::EXTENSIONS.iter().any(has_extension) || has_extension(&"txt") && !has_clues()) {
        return input::puzzle(path, reader);
    }
    let mut options = ListOptions::default();
    (options.language, options.clues) = (args.language, args.clues);
    let (list, _) = input::word_list(path, args.text.encoding, &options)?;
    let kind = args.options.handout(None).sheet_on_paper().rules().layout();
    let maker = Maker::new(host::seed(None, false)).pieces(args.pieces).kind(kind, Level::default());
    let layout = maker.make(&list).with_context(|| input::name(path))?;
    report::unplaced(&layout, None, kind == LayoutKind::Crossword);
    Ok(PuzzleFile::new(layout.puzzle().clone().with_title(list.title())))
}
