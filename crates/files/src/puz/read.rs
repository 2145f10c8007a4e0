//! Reads a puzzle from the fields of a .puz file.

use std::borrow::Cow;
use std::collections::HashMap;

use crosshunt_core::{Clue, Coord, Entry, Grid, Guess, Mark, Puzzle, Square};

use super::raw::{self, Raw};
use super::{
    BLANK, BLOCK, CIRCLED, FLAGS, HIDDEN, LISTS_UNCLUED, PENCIL, REBUS_GUESSES, REBUS_KEYS, REBUS_TABLE,
    REVEALED, TIMER, WRONG, in_clue_order, lock,
};
use crate::findings::Findings;
use crate::{Encoding, PuzzleFile, ReadError, html, reading};

pub(crate) fn read(
    bytes: &[u8],
    encoding: Option<Encoding>,
    findings: &mut Findings,
) -> Result<PuzzleFile, ReadError> {
    let raw = &raw::parse(bytes, findings)?;
    note_dropped(raw, findings);
    findings.lists_unclued = raw.section(LISTS_UNCLUED).iter().any(|&byte| byte != 0);
    let solution = match raw.solution_state {
        raw::SOLUTION_LOCKED => lock::unlock(raw.solution, raw.size, raw.lock_checksum)
            .ok_or_else(|| ReadError::damaged("its answers are locked, and no key opens them"))?,
        _ => raw.solution.to_vec(),
    };

    let decoder = Decoder(encoding);
    let puzzle = Puzzle::new(read_squares(raw, &solution, decoder, findings)?);
    reading::check_clue_count(raw.clues.len(), puzzle.entries().len(), "clues")?;
    let ids = in_clue_order(&puzzle).into_iter().map(Entry::id);
    let clues: HashMap<_, _> = ids.zip(&raw.clues).collect();
    let puzzle = puzzle.with_clues(|entry| {
        Clue::from_marked(&html::to_marked_if_in(&decoder.text(clues[&entry.id()]), findings))
    });
    let mut plain = |bytes| html::to_plain_if_in(&decoder.text(bytes), findings);
    let puzzle = puzzle
        .with_title(&plain(raw.title))
        .with_author(&plain(raw.author))
        .with_copyright(&plain(raw.copyright))
        .with_notes(&plain(raw.notes));
    Ok(PuzzleFile::new(puzzle).with_progress(&read_guesses(raw, decoder), read_seconds(raw)))
}

fn note_dropped(raw: &Raw, findings: &mut Findings) {
    if raw.kind == raw::DIAGRAMLESS {
        findings.warn(reading::DIAGRAMLESS);
    }
    for section in &raw.sections {
        if ![REBUS_KEYS, REBUS_TABLE, REBUS_GUESSES, TIMER, FLAGS, LISTS_UNCLUED].contains(&section.name) {
            findings.drop_named("section", &String::from_utf8_lossy(section.name));
        }
    }
}

/// Reads strings, in the encoding that the user gave if any.
#[derive(Clone, Copy)]
struct Decoder(Option<Encoding>);

impl Decoder {
    /// Only version 2 is meant to be UTF-8, but earlier files are too, and others use Windows' quotes.
    fn text(self, bytes: &[u8]) -> Cow<'_, str> {
        match (self.0, str::from_utf8(bytes)) {
            (None, Ok(text)) => Cow::Borrowed(text),
            (encoding, _) => encoding.unwrap_or(Encoding::WINDOWS_1252).decode(bytes),
        }
    }
}

fn read_squares(
    raw: &Raw,
    solution: &[u8],
    decoder: Decoder,
    findings: &mut Findings,
) -> Result<Grid<Square>, ReadError> {
    let table = decoder.text(raw.section(REBUS_TABLE));
    let rebuses: Vec<(u8, &str)> = table.split(';').filter_map(read_rebus).collect();
    let rebus_keys = raw.section(REBUS_KEYS);
    let flags = raw.section(FLAGS);

    let square = |at: Coord| {
        let byte = raw.byte_at(solution, at);
        if byte == HIDDEN && raw.kind != raw::DIAGRAMLESS {
            return Ok(Some(Square::VOID));
        }
        if matches!(byte, BLOCK | HIDDEN) {
            return Ok(Some(Square::BLOCK));
        }
        let square = if let Some(key) = raw.byte_at(rebus_keys, at).checked_sub(1) {
            let Some((_, rebus)) = rebuses.iter().find(|&&(known, _)| known == key) else {
                return Err(ReadError::damaged(ReadError::at_square(at, "its rebus is missing")));
            };
            reading::letter_square(at, rebus)?
        } else if matches!(byte, b' ' | 0) {
            return Ok(None);
        } else {
            reading::letter_square(at, &decoder.text(&[byte]))?
        };
        Ok(Some(square))
    };
    let squares = Grid::try_from_fn(raw.size, square)?;
    let mut squares = if raw.solution_state == raw::SOLUTION_ABSENT {
        reading::without_answers(&squares, findings)?
    } else {
        reading::require_answers(&squares, findings)?
    };
    for at in raw.size.coords().filter(|&at| raw.byte_at(flags, at) & CIRCLED != 0) {
        squares[at] = squares[at].clone().with_circle(true);
    }
    Ok(squares)
}

/// One item of the [`REBUS_TABLE`].
fn read_rebus(item: &str) -> Option<(u8, &str)> {
    let (key, rebus) = item.split_once(':')?;
    Some((key.trim().parse().ok()?, rebus))
}

fn read_guesses(raw: &Raw, decoder: Decoder) -> Grid<Guess> {
    let mut rebuses = raw.section(REBUS_GUESSES).split(|&byte| byte == 0);
    let flags = raw.section(FLAGS);
    Grid::from_fn(raw.size, |at| {
        let rebus = rebuses.next().unwrap_or_default();
        let byte = raw.byte_at(raw.guesses, at);
        let guess = if !rebus.is_empty() {
            Guess::new(&decoder.text(rebus))
        } else if matches!(byte, BLANK | BLOCK | HIDDEN | b' ') {
            return Guess::default();
        } else {
            Guess::new(&decoder.text(&[byte]))
        };

        let has = |flag: u8| raw.byte_at(flags, at) & flag != 0;
        let mark = if has(REVEALED) {
            Mark::Revealed
        } else if has(WRONG) {
            Mark::Wrong
        } else {
            Mark::Unchecked
        };
        guess.with_pencil(has(PENCIL)).with_mark(mark)
    })
}

fn read_seconds(raw: &Raw) -> u64 {
    let timer = String::from_utf8_lossy(raw.section(TIMER));
    let seconds = timer.split(',').next().unwrap_or_default();
    seconds.trim().parse().unwrap_or(0)
}
