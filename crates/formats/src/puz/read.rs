use std::borrow::Cow;

use crosshunt_core::{Clue, Coord, Grid, Guess, Mark, Puzzle, Square};
use encoding_rs::WINDOWS_1252;

use super::raw::{self, Raw};
use super::{BLANK, BLOCK, CIRCLED, HIDDEN, PENCIL, REVEALED, WRONG, in_clue_order, lock};
use crate::{PuzzleFile, ReadError, clue_book, squares};

pub(crate) fn read(bytes: &[u8]) -> Result<PuzzleFile, ReadError> {
    let (raw, is_sound) = Raw::parse(bytes)?;
    let mut warnings = Vec::new();
    if !is_sound {
        warnings.push("a checksum is wrong, so the file may have been edited or damaged".to_owned());
    }
    let solution = match raw.solution_state {
        raw::SOLUTION_ABSENT => return Err(ReadError::no_answers()),
        raw::SOLUTION_LOCKED => lock::unlock(raw.solution, raw.size, raw.lock_checksum)
            .ok_or_else(|| ReadError::damaged("its answers are locked, and no key opens them"))?,
        _ => raw.solution.to_vec(),
    };

    let puzzle = Puzzle::new(grid(&raw, &solution)?);
    clue_book::check_count(raw.clues.len(), puzzle.entries().len(), "clues")?;
    let mut clues: Vec<_> = in_clue_order(&puzzle).iter().map(|entry| entry.id()).zip(&raw.clues).collect();
    clues.sort_unstable_by_key(|&(id, _)| id);
    let mut clues = clues.into_iter().map(|(_, clue)| Clue::new(&decode(clue)));
    let [title, author, copyright] = raw.credits.map(decode);
    let puzzle = puzzle
        .with_clues(|_| clues.next().unwrap_or_default())
        .with_title(&title)
        .with_author(&author)
        .with_copyright(&copyright)
        .with_notes(&decode(raw.notes));

    let timer = decode(raw.section(b"LTIM").unwrap_or_default());
    let seconds = timer.split(',').next().and_then(|seconds| seconds.trim().parse().ok()).unwrap_or(0);
    Ok(PuzzleFile { warnings, ..PuzzleFile::new(puzzle) }.with_progress(&guesses(&raw), seconds))
}

/// Only version 2 is meant to be UTF-8, but earlier files are too, and others use Windows' quotes.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

fn offset(raw: &Raw, at: Coord) -> usize {
    at.row() * raw.size.cols() + at.col()
}

/// Reads a section that has a byte for each square.
fn byte_at<'a>(raw: &'a Raw, name: &[u8; 4]) -> impl Fn(Coord) -> u8 + use<'a> {
    let section = raw.section(name).unwrap_or_default();
    move |at| section.get(offset(raw, at)).copied().unwrap_or(0)
}

fn grid(raw: &Raw, solution: &[u8]) -> Result<Grid<Square>, ReadError> {
    let table = decode(raw.section(b"RTBL").unwrap_or_default());
    let table: Vec<(Option<u8>, &str)> = table
        .split(';')
        .filter_map(|item| item.split_once(':'))
        .map(|(key, text)| (key.trim().parse().ok(), text))
        .collect();
    let (rebus_key, flags) = (byte_at(raw, b"GRBS"), byte_at(raw, b"GEXT"));

    let square = |at: Coord| {
        let byte = &solution[offset(raw, at)..][..1];
        let letter = match (byte[0], rebus_key(at).checked_sub(1)) {
            (HIDDEN, _) if raw.kind != raw::DIAGRAMLESS => return Ok(Some(Square::VOID)),
            (BLOCK | HIDDEN, _) => return Ok(Some(Square::BLOCK)),
            (b' ' | 0, None) => return Ok(None),
            (_, None) => decode(byte),
            (_, key) => match table.iter().find(|(found, _)| *found == key) {
                Some(&(_, text)) => text.into(),
                None => return Err(ReadError::damaged(ReadError::at_square(at, "its rebus is missing"))),
            },
        };
        Ok(Some(squares::letter(at, &letter)?.with_circle(flags(at) & CIRCLED != 0)))
    };
    squares::require_answers(&Grid::try_from_fn(raw.size, square)?)
}

fn guesses(raw: &Raw) -> Grid<Guess> {
    let mut rebuses = raw.section(b"RUSR").unwrap_or_default().split(|&byte| byte == 0);
    let flags = byte_at(raw, b"GEXT");
    Grid::from_fn(raw.size, |at| {
        let letter = match (rebuses.next(), &raw.guesses[offset(raw, at)..][..1]) {
            (Some(rebus), _) if !rebus.is_empty() => rebus,
            (_, [BLANK | BLOCK | HIDDEN | b' ']) => return Guess::default(),
            (_, byte) => byte,
        };
        let has = |flag| flags(at) & flag != 0;
        let mark =
            [(REVEALED, Mark::Revealed), (WRONG, Mark::Wrong)].into_iter().find(|&(flag, _)| has(flag));
        Guess::new(&decode(letter))
            .with_pencil(has(PENCIL))
            .with_mark(mark.map_or(Mark::Unchecked, |(_, mark)| mark))
    })
}
