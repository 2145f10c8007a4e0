//! `show`: prints a puzzle, or what an editor would query in it.

use std::io::{self, Write};

use anyhow::Result;
use crosshunt_core::text;
use crosshunt_fill::{Instance, Query, Report};
use serde_json::{Value, json};

use crate::args::Show;
use crate::dictionaries::Lists;
use crate::input;
use crate::listing::{self, PuzzleJson};

/// The most characters in a line of a report, before its count of the rest.
const LINE_WIDTH: usize = 100;

pub(super) fn run(args: &Show) -> Result<()> {
    let out = &mut io::stdout().lock();
    if args.report {
        let report = report(args)?;
        if args.json { listing::write_json(out, &as_json(&report)) } else { write_report(out, &report) }?;
        return Ok(());
    }
    let file = input::puzzle(&args.file, args.text.puzzle_reader())?;
    if args.json {
        listing::write_json(out, &PuzzleJson::new(file.puzzle()))?;
    } else {
        listing::write(out, file.puzzle())?;
        listing::write_details(out, &file)?;
    }
    Ok(())
}

fn report(args: &Show) -> Result<Report> {
    let file = input::puzzle_at_any_stage(&args.file, args.text.puzzle_reader())?;
    let lists = Lists {
        paths: &args.dictionary,
        encoding: args.text.encoding,
        folds_accents: args.fold_accents,
        language: args.language,
        language_of_puzzle: file.language(),
    };
    Ok(Report::of(file.puzzle(), &lists.read()?.0))
}

fn write_report(out: &mut impl Write, report: &Report) -> io::Result<()> {
    writeln!(out, "{}, {}", text::counted(report.words, "word"), text::counted(report.blocks, "block"))?;
    if report.queries.is_empty() {
        writeln!(out, "Nothing to query")?;
    }
    report.queries.iter().try_for_each(|query| writeln!(out, "{}", line(query)))
}

fn line(Query { kind, instances }: &Query) -> String {
    let mut line = format!("{kind}: ");
    for (index, Instance { text, .. }) in instances.iter().enumerate() {
        if index > 0 {
            line += "; ";
            if line.chars().chain(text.chars()).count() > LINE_WIDTH {
                return format!("{line}and {} more", instances.len() - index);
            }
        }
        line += text;
    }
    line
}

/// Scripts rely on every key.
fn as_json(report: &Report) -> Value {
    let instance = |Instance { text, squares, entries }: &Instance| {
        let squares: Vec<_> = squares.iter().map(|at| [at.row(), at.col()]).collect();
        let entries: Vec<_> = entries.iter().map(ToString::to_string).collect();
        json!({ "text": text, "squares": squares, "entries": entries })
    };
    let query = |Query { kind, instances }: &Query| {
        let instances: Vec<_> = instances.iter().map(instance).collect();
        json!({ "kind": kind.name(), "heading": kind.to_string(), "instances": instances })
    };
    let queries: Vec<_> = report.queries.iter().map(query).collect();
    json!({ "words": report.words, "blocks": report.blocks, "queries": queries })
}
