//! A puzzle with its answers, as `show` and `make` print it.

use std::io::{self, Write};

use crosshunt_core::Puzzle;
use crosshunt_core::classic::EMPTY;

pub(crate) fn write(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    let heading = [puzzle.title(), puzzle.author(), puzzle.copyright(), puzzle.notes()];
    for line in heading.iter().filter(|line| !line.is_empty()) {
        writeln!(out, "{line}")?;
    }
    let empty = EMPTY.to_string();
    for row in puzzle.squares().rows() {
        let symbols: Vec<_> = row.iter().map(|square| square.initial().unwrap_or(&empty)).collect();
        writeln!(out, "{}", symbols.join(" "))?;
    }
    for entries in puzzle.entries().chunk_by(|a, b| a.id().direction() == b.id().direction()) {
        writeln!(out, "\n{}", entries[0].id().direction())?;
        for entry in entries {
            let line =
                format!("{:>3}. {}  {}", entry.id().number(), puzzle.answer(entry), puzzle.clue_line(entry));
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}
