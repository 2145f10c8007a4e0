//! What a format cannot hold. It is found by reading the new file back, so no writer can forget a case.

use crosshunt_core::{Clue, Direction, Guess, Mark, Puzzle, Square};

use crate::{Format, PuzzleFile, WriteError};

/// Puts enumerations and links into the text of the clues, for formats with no other place for them.
pub(crate) fn fold_into_clues(file: &PuzzleFile, format: Format, warnings: &mut Vec<String>) -> PuzzleFile {
    let (original, target) = (&file.puzzle, format.described());
    let clues = || original.entries().iter().map(|entry| entry.clue());
    for (present, what) in [
        (clues().any(|clue| clue.enumeration().is_some()), "enumerations such as (3,5)"),
        (clues().any(|clue| !clue.continuation().is_empty()), "links between clues"),
    ] {
        if present {
            warnings.push(format!("{target} has no place for {what}, so they were written into the clues"));
        }
    }
    let puzzle = original.clone().with_clues(|entry| Clue::new(&original.clue_line(entry)));
    PuzzleFile { puzzle, ..file.clone() }
}

/// A warning that names what `bytes` lack, or an error if they hold a different puzzle.
pub(crate) fn find(file: &PuzzleFile, bytes: &[u8], format: Format) -> Result<Option<String>, WriteError> {
    let target = format.described();
    let refusal = |what: &str| {
        WriteError::new(format_args!(
            "{target} cannot hold {what}, so it would be a different puzzle; .ipuz can"
        ))
    };
    let ours = &file.puzzle;
    let is_barred =
        |square: &Square| Direction::BOTH.iter().any(|&direction| square.has_bar_after(direction));
    if format != Format::Ipuz && ours.squares().iter().any(|(_, square)| is_barred(square)) {
        return Err(refusal("bars"));
    }
    if format == Format::Board && ours.squares().iter().any(|(_, square)| square.is_rebus()) {
        return Err(refusal("rebus squares"));
    }
    let copy =
        PuzzleFile::read(bytes).map_err(|cause| refusal(&format!("this grid (read back, {cause})")))?;
    let theirs = &copy.puzzle;
    let capitals = |puzzle: &Puzzle, at| puzzle.letter(at).map(str::to_uppercase);
    if let Some(at) = ours.size().coords().find(|&at| capitals(ours, at) != capitals(theirs, at)) {
        return Err(refusal(&format!("the letter \"{}\" at {at}", ours.letter(at).unwrap_or_default())));
    }
    if ours.size() != theirs.size() {
        return Err(refusal("this grid"));
    }

    let coords = || ours.size().coords();
    let squares_differ = |trait_of: fn(&Square) -> bool| {
        coords().any(|at| trait_of(&ours.squares()[at]) != trait_of(&theirs.squares()[at]))
    };
    let guesses_differ = |trait_of: fn(&Guess) -> bool| {
        coords().any(|at| trait_of(&file.guesses[at]) != trait_of(&copy.guesses[at]))
    };
    let lost_letters = coords().any(|at| file.guesses[at].letter() != copy.guesses[at].letter());
    let lost_marks =
        guesses_differ(Guess::is_pencil) || guesses_differ(|guess| guess.mark() != Mark::Unchecked);
    let entries = || ours.entries().iter().zip(theirs.entries());
    let changed = entries().filter(|(ours, theirs)| ours.clue() != theirs.clue());
    let changed: Vec<_> = changed.map(|(entry, _)| entry.id().to_string()).collect();
    let clues = if theirs.has_clues() {
        format!("the exact clue of {}", changed.join(" and "))
    } else {
        "clues".into()
    };

    let candidates = [
        (!changed.is_empty(), clues.as_str()),
        (ours.title() != theirs.title(), "the title"),
        (ours.author() != theirs.author(), "the author"),
        (ours.copyright() != theirs.copyright(), "the copyright"),
        (ours.notes() != theirs.notes(), "the notes"),
        (coords().any(|at| ours.letter(at) != theirs.letter(at)), "lower-case letters"),
        (squares_differ(Square::is_circled), "circles"),
        (squares_differ(Square::is_void), "voids"),
        (squares_differ(Square::is_given), "given letters"),
        (lost_letters, "the solver's letters"),
        (lost_marks && !lost_letters, "the solver's marks"),
        (file.seconds != copy.seconds, "the timer"),
    ];
    let lost: Vec<_> = candidates.into_iter().filter_map(|(is_lost, what)| is_lost.then_some(what)).collect();
    Ok((!lost.is_empty())
        .then(|| format!("{target} cannot hold these, which were not kept: {}", lost.join(", "))))
}
