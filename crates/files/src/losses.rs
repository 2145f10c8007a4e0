//! What a format cannot hold. It is found by reading the new file back, so no writer can forget a case.

use crosshunt_core::{Direction, Entry, Guess, Mark, Puzzle, Square};

use crate::{Format, PuzzleFile, PuzzleReader, ReadError, WriteError};

/// A warning that names what `bytes` lack, or an error if they hold a different puzzle.
pub(crate) fn report(file: &PuzzleFile, bytes: &[u8], format: Format) -> Result<Option<String>, WriteError> {
    let is_empty = |(_, square): (_, &Square)| square.letter().is_none_or(|letter| letter == Square::UNKNOWN);
    let is_bare_pattern = format != Format::Board && file.puzzle.squares().iter().all(is_empty);
    let copy =
        same_puzzle(&file.puzzle, PuzzleReader::new().unfinished(is_bare_pattern).read(bytes), format)?;
    let mut lost = lost_from_puzzle(&file.puzzle, &copy.puzzle);
    let lost_details = file.details.iter().filter(|detail| !copy.details.contains(detail));
    lost.extend(lost_details.map(|detail| format!("the {}", detail.kind.label.to_lowercase())));
    lost.extend(
        (file.clue_explanations != copy.clue_explanations).then(|| "the clues' explanations".to_owned()),
    );
    lost.extend((file.language != copy.language).then(|| "the language".to_owned()));
    lost.extend(lost_from_progress(file, &copy));
    if lost.is_empty() {
        return Ok(None);
    }
    Ok(Some(format!("{} cannot hold these, which were not kept: {}", format.described(), lost.join(", "))))
}

/// Refuses what was written and read back, unless it has the same answers in the same places.
pub(crate) fn same_puzzle(
    original: &Puzzle,
    read_back: Result<PuzzleFile, ReadError>,
    format: Format,
) -> Result<PuzzleFile, WriteError> {
    let target = format.described();
    let refusal = |what: &str| {
        WriteError::new(format_args!(
            "{target} cannot hold {what}, so it would be a different puzzle; .ipuz can"
        ))
    };
    let is_barred =
        |square: &Square| Direction::BOTH.iter().any(|&direction| square.has_bar_after(direction));
    if format != Format::Ipuz && original.squares().iter().any(|(_, square)| is_barred(square)) {
        return Err(refusal("bars"));
    }
    if format == Format::Board && original.squares().iter().any(|(_, square)| square.is_rebus()) {
        return Err(refusal("rebus squares"));
    }

    let copy = read_back.map_err(|cause| refusal(&format!("this grid (read back, {cause})")))?;
    for at in original.size().coords() {
        let letter = original.letter(at);
        if letter.map(str::to_uppercase) != copy.puzzle.letter(at).map(str::to_uppercase) {
            return Err(refusal(&format!("the letter \"{}\" at {at}", letter.unwrap_or_default())));
        }
    }
    if original.size() != copy.puzzle.size() {
        return Err(refusal("this grid"));
    }
    Ok(copy)
}

fn lost_from_puzzle(original: &Puzzle, copy: &Puzzle) -> Vec<String> {
    let coords = || original.size().coords();
    let squares_differ_in = |property: fn(&Square) -> bool| {
        coords().any(|at| property(&original.squares()[at]) != property(&copy.squares()[at]))
    };
    let is_recoloured = |at| {
        let shades = original.squares()[at].shade().zip(copy.squares()[at].shade());
        shades.is_some_and(|(before, after)| before != after)
    };
    // Case and the gaps between words are not worth a warning, since the enumeration tells of the gaps.
    let is_plain = |c: char| c == '-' || !(c.is_ascii_punctuation() || c == '’');
    let lacks_spelling = |(before, after): (&Entry, &Entry)| {
        before.spelling() != after.spelling() && before.spelling().is_some_and(|it| !it.chars().all(is_plain))
    };
    let checks = [
        ("the title", original.title() != copy.title()),
        ("the author", original.author() != copy.author()),
        ("the copyright", original.copyright() != copy.copyright()),
        ("the notes", original.notes() != copy.notes()),
        ("lower-case letters", coords().any(|at| original.letter(at) != copy.letter(at))),
        ("the answers' punctuation", original.entries().iter().zip(copy.entries()).any(lacks_spelling)),
        ("circles", squares_differ_in(Square::is_circled)),
        ("shading", squares_differ_in(|square| square.shade().is_some())),
        ("the colours of the shading", coords().any(is_recoloured)),
        ("second answers", squares_differ_in(|square| square.answers().count() > 1)),
        ("that it runs from right to left", original.is_right_to_left() != copy.is_right_to_left()),
        ("voids", squares_differ_in(Square::is_void)),
        ("given letters", squares_differ_in(Square::is_given)),
    ];

    let mut lost = Vec::from_iter(lost_clues(original, copy));
    for (what, is_lost) in checks {
        if is_lost {
            lost.push(what.to_owned());
        }
    }
    lost
}

fn lost_clues(original: &Puzzle, copy: &Puzzle) -> Option<String> {
    let pairs = original.entries().iter().zip(copy.entries());
    let changed: Vec<String> = pairs
        .filter(|(before, after)| before.clue() != after.clue())
        .map(|(entry, _)| entry.id().to_string())
        .collect();
    if changed.is_empty() {
        None
    } else if copy.has_clues() {
        Some(format!("the exact clue of {}", changed.join(" and ")))
    } else {
        Some("clues".to_owned())
    }
}

fn lost_from_progress(original: &PuzzleFile, copy: &PuzzleFile) -> Vec<String> {
    let pairs = || original.guesses.iter().map(|(at, guess)| (guess, &copy.guesses[at]));
    let is_marked = |guess: &Guess| guess.mark() != Mark::Unchecked;
    let marks_differ = |(before, after): (&Guess, &Guess)| {
        before.is_pencil() != after.is_pencil() || is_marked(before) != is_marked(after)
    };

    let mut lost = Vec::new();
    if pairs().any(|(before, after)| before.letter() != after.letter()) {
        lost.push("the solver's letters".to_owned());
    } else if pairs().any(marks_differ) {
        lost.push("the solver's marks".to_owned());
    }
    if original.seconds != copy.seconds {
        lost.push("the timer".to_owned());
    }
    lost
}
