//! What .puz and .xd have no place for, turned into the nearest thing that they do have.

use crosshunt_core::{Clue, Entry, Puzzle, Square, italics};

use crate::{Format, PuzzleFile, puz};

/// Typographic punctuation, which Latin-1 lacks, and the same as a typewriter has it.
const PLAIN_PUNCTUATION: [(&str, &str); 5] =
    [("‘’‚′", "'"), ("“”„″", "\""), ("‐‑–−", "-"), ("—", "--"), ("…", "...")];

/// The file as it is to be written, with a warning for each change that a solver would notice.
pub(crate) fn put_in(file: &PuzzleFile, format: Format, warnings: &mut Vec<String>) -> PuzzleFile {
    let original = &file.puzzle;
    let any_clue = |has: fn(&Clue) -> bool| original.entries().iter().any(|entry| has(entry.clue()));
    let any_square = |has: fn(&Square) -> bool| original.squares().iter().any(|(_, square)| has(square));
    let has_italics = format == Format::Xd;
    // In xd, lower case means a circle or a shade, and never both.
    let has_shading = format == Format::Xd && !any_square(Square::is_circled);

    let changes = [
        (
            any_clue(|clue| clue.enumeration().is_some()),
            "enumerations such as (3,5), so they were written into the clues",
        ),
        (
            any_clue(|clue| !clue.continuation().is_empty()),
            "links between clues, so they were written into the clues",
        ),
        (
            !has_italics && any_clue(|clue| clue.marked_text() != clue.text()),
            "italics, so they were written _like this_",
        ),
        (
            !has_shading && any_square(|square| square.shade().is_some()),
            "this shading, so the shaded squares were circled",
        ),
    ];
    for (_, change) in changes.iter().filter(|(is_needed, _)| *is_needed) {
        warnings.push(format!("{} has no place for {change}", format.described()));
    }

    let clue = |entry: &Entry| {
        let line = original.marked_clue_line(entry);
        if has_italics { Clue::from_marked(&line) } else { Clue::new(&italics::underscored(&line)) }
    };
    let square = |square: Square| match square.shade() {
        Some(_) if !has_shading => square.with_shade(None).with_circle(true).with_answers_joined(),
        _ => square.with_answers_joined(),
    };
    let file = PuzzleFile { puzzle: original.clone().with_clues(clue).with_marks(square), ..file.clone() };
    if format == Format::Puz { in_latin_1_if_possible(file, warnings) } else { file }
}

/// Several programs garble a .puz of version 2, which one curly apostrophe would call for.
fn in_latin_1_if_possible(file: PuzzleFile, warnings: &mut Vec<String>) -> PuzzleFile {
    let plain = PuzzleFile { puzzle: with_plain_punctuation(&file.puzzle), ..file.clone() };
    if plain == file || !puz::fits_latin_1(&plain) {
        return file;
    }
    warnings.push(
        "curly quotes, dashes and ellipses were made plain, which more programs read in a .puz file".into(),
    );
    plain
}

fn with_plain_punctuation(puzzle: &Puzzle) -> Puzzle {
    let plain = |text: &str| {
        let replace = |text: String, (marks, plain): (&str, &str)| text.replace(|c| marks.contains(c), plain);
        PLAIN_PUNCTUATION.into_iter().fold(text.to_owned(), replace)
    };
    puzzle
        .clone()
        .with_clues(|entry| Clue::new(&plain(entry.clue().text())))
        .with_title(&plain(puzzle.title()))
        .with_author(&plain(puzzle.author()))
        .with_copyright(&plain(puzzle.copyright()))
        .with_notes(&plain(puzzle.notes()))
}
