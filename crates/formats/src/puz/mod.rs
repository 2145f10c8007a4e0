//! Across Lite's binary format: what the fields of a file mean for a puzzle, read and written.
//!
//! `raw` knows where those fields lie among the bytes, and `lock` opens a locked solution.

mod lock;
mod raw;

use std::borrow::Cow;

use crosshunt_core::{Clue, Coord, Entry, Grid, Guess, Mark, Puzzle, Square, text};
use encoding_rs::WINDOWS_1252;

use crate::{PuzzleFile, ReadError, WriteError, reading};
pub(crate) use raw::find;
use raw::{Raw, Section, SectionName};

const BLOCK: u8 = b'.';
/// A block in a diagramless puzzle, and a void in a shaped one.
const HIDDEN: u8 = b':';
/// A square of the solver's grid with nothing in it.
const BLANK: u8 = b'-';

/// A byte a square: 0, or one more than the key of its rebus.
const REBUS_KEYS: SectionName = b"GRBS";
/// The rebus of each key, such as ` 0:STAR; 1:MOON;`.
const REBUS_TABLE: SectionName = b"RTBL";
/// The solver's rebus in each square, ended by a NUL.
const REBUS_GUESSES: SectionName = b"RUSR";
/// The seconds, and 1 if the clock is stopped, such as `42,1`.
const TIMER: SectionName = b"LTIM";
/// A byte a square, with a bit for each flag: 0x88 is a circle and a guess in pencil.
const FLAGS: SectionName = b"GEXT";

const CIRCLED: u8 = 0x80;
const REVEALED: u8 = 0x40;
const WRONG: u8 = 0x20;
const PENCIL: u8 = 0x08;

pub(crate) fn read(bytes: &[u8]) -> Result<PuzzleFile, ReadError> {
    let parsed = raw::parse(bytes)?;
    let raw = &parsed.raw;
    let mut warnings = Vec::new();
    if !parsed.checksums_match {
        warnings.push("a checksum is wrong, so the file may have been edited or damaged".to_owned());
    }
    let solution = match raw.solution_state {
        raw::SOLUTION_ABSENT => return Err(ReadError::no_answers()),
        raw::SOLUTION_LOCKED => lock::unlock(raw.solution, raw.size, raw.lock_checksum)
            .ok_or_else(|| ReadError::damaged("its answers are locked, and no key opens them"))?,
        _ => raw.solution.to_vec(),
    };

    let puzzle = Puzzle::new(read_squares(raw, &solution)?);
    reading::check_clue_count(raw.clues.len(), puzzle.entries().len(), "clues")?;
    // Sorting by entry takes the clues from the file's order to the puzzle's: all across, then all down.
    let ids = in_clue_order(&puzzle).into_iter().map(Entry::id);
    let mut clues: Vec<_> = ids.zip(&raw.clues).collect();
    clues.sort_unstable_by_key(|&(id, _)| id);
    let mut clues = clues.into_iter().map(|(_, clue)| Clue::new(&decode(clue)));
    let puzzle = puzzle
        .with_clues(|_| clues.next().unwrap_or_default())
        .with_title(&decode(raw.title))
        .with_author(&decode(raw.author))
        .with_copyright(&decode(raw.copyright))
        .with_notes(&decode(raw.notes));

    let file = PuzzleFile { warnings, ..PuzzleFile::new(puzzle) };
    Ok(file.with_progress(&read_guesses(raw), read_seconds(raw)))
}

/// The file stores no numbers. Its clues go by number, across before down.
fn in_clue_order(puzzle: &Puzzle) -> Vec<&Entry> {
    let mut entries: Vec<_> = puzzle.entries().iter().collect();
    entries.sort_by_key(|entry| entry.id().number());
    entries
}

/// Only version 2 is meant to be UTF-8, but earlier files are too, and others use Windows' quotes.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let (text, _had_errors) = WINDOWS_1252.decode_without_bom_handling(bytes);
    text
}

fn read_squares(raw: &Raw, solution: &[u8]) -> Result<Grid<Square>, ReadError> {
    let table = decode(raw.section(REBUS_TABLE));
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
            reading::letter_square(at, &decode(&[byte]))?
        };
        Ok(Some(square.with_circle(raw.byte_at(flags, at) & CIRCLED != 0)))
    };
    reading::require_answers(&Grid::try_from_fn(raw.size, square)?)
}

/// One item of the [`REBUS_TABLE`].
fn read_rebus(item: &str) -> Option<(u8, &str)> {
    let (key, rebus) = item.split_once(':')?;
    Some((key.trim().parse().ok()?, rebus))
}

fn read_guesses(raw: &Raw) -> Grid<Guess> {
    let mut rebuses = raw.section(REBUS_GUESSES).split(|&byte| byte == 0);
    let flags = raw.section(FLAGS);
    Grid::from_fn(raw.size, |at| {
        let rebus = rebuses.next().unwrap_or_default();
        let byte = raw.byte_at(raw.guesses, at);
        let guess = if !rebus.is_empty() {
            Guess::new(&decode(rebus))
        } else if matches!(byte, BLANK | BLOCK | HIDDEN | b' ') {
            return Guess::default();
        } else {
            Guess::new(&decode(&[byte]))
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
    let timer = decode(raw.section(TIMER));
    let seconds = timer.split(',').next().unwrap_or_default();
    seconds.trim().parse().unwrap_or(0)
}

pub(crate) fn write(file: &PuzzleFile) -> Result<Vec<u8>, WriteError> {
    let puzzle = &file.puzzle;
    let rebuses = Rebuses::of(puzzle)?;
    let rebus_guesses = rebus_guesses(&file.guesses);
    let clues: Vec<&str> = in_clue_order(puzzle).into_iter().map(|entry| entry.clue().text()).collect();

    let texts =
        [puzzle.title(), puzzle.author(), puzzle.copyright(), puzzle.notes(), &rebuses.table, &rebus_guesses];
    let version = Version::for_texts(texts.iter().chain(&clues).copied());
    let clues: Vec<Vec<u8>> = clues.iter().map(|clue| version.encode(clue)).collect();
    let rebus_table = version.encode(&rebuses.table);
    let rebus_guesses = version.encode(&rebus_guesses);
    let timer = format!("{},1", file.seconds);

    let mut solution = Vec::new();
    let mut guesses = Vec::new();
    let mut flags = Vec::new();
    for (at, square) in puzzle.squares().iter() {
        solution.push(square.letter().map_or(BLOCK, letter_byte));
        guesses.push(guess_byte(square, &file.guesses[at]));
        flags.push(flags_byte(square, &file.guesses[at]));
    }

    let mut sections = Vec::new();
    if !rebus_table.is_empty() {
        sections.push(Section { name: REBUS_KEYS, data: &rebuses.keys });
        sections.push(Section { name: REBUS_TABLE, data: &rebus_table });
    }
    if file.seconds > 0 {
        sections.push(Section { name: TIMER, data: timer.as_bytes() });
    }
    if flags.iter().any(|&byte| byte != 0) {
        sections.push(Section { name: FLAGS, data: &flags });
    }
    if rebus_guesses.iter().any(|&byte| byte != 0) {
        sections.push(Section { name: REBUS_GUESSES, data: &rebus_guesses });
    }

    let raw = Raw {
        version: version.number(),
        lock_checksum: 0,
        size: puzzle.size(),
        kind: raw::NORMAL,
        solution_state: raw::SOLUTION_PLAIN,
        solution: &solution,
        guesses: &guesses,
        title: &version.encode(puzzle.title()),
        author: &version.encode(puzzle.author()),
        copyright: &version.encode(puzzle.copyright()),
        clues: clues.iter().map(Vec::as_slice).collect(),
        notes: &version.encode(puzzle.notes()),
        sections,
    };
    Ok(raw.to_bytes())
}

/// The answers that do not fit in a square's one byte.
struct Rebuses {
    /// The contents of [`REBUS_KEYS`].
    keys: Vec<u8>,
    /// The contents of [`REBUS_TABLE`].
    table: String,
}

impl Rebuses {
    fn of(puzzle: &Puzzle) -> Result<Self, WriteError> {
        const TOO_MANY: &str =
            "a .puz file holds at most 255 different letters beyond ASCII; .ipuz has no limit";
        let mut rebuses: Vec<String> = Vec::new();
        let mut keys = Vec::new();
        for (_, square) in puzzle.squares().iter() {
            let Some(letter) = square.letter().filter(|letter| as_byte(letter).is_none()) else {
                keys.push(0);
                continue;
            };
            let rebus = letter.to_uppercase();
            let key = rebuses.iter().position(|known| *known == rebus).unwrap_or(rebuses.len());
            if key == rebuses.len() {
                rebuses.push(rebus);
            }
            keys.push(u8::try_from(key + 1).map_err(|_| WriteError::new(TOO_MANY))?);
        }
        let table = rebuses.iter().enumerate().map(|(key, rebus)| format!("{key:2}:{rebus};")).collect();
        Ok(Self { keys, table })
    }
}

/// The contents of [`REBUS_GUESSES`].
fn rebus_guesses(guesses: &Grid<Guess>) -> String {
    let mut contents = String::new();
    for (_, guess) in guesses.iter() {
        if as_byte(guess.letter()).is_none() {
            contents.push_str(guess.letter());
        }
        contents.push('\0');
    }
    contents
}

/// The versions that are written, which differ in how they encode text.
#[derive(Clone, Copy)]
enum Version {
    Latin1,
    Utf8,
}

impl Version {
    /// More programs open Latin-1, so it is chosen if all of the text survives it.
    fn for_texts<'a>(mut texts: impl Iterator<Item = &'a str>) -> Self {
        let survives_latin_1 = |text: &str| {
            let bytes = Self::Latin1.encode(text);
            let is_complete = bytes.len() == text.chars().count();
            // `Ã©` is C3 A9 in Latin-1, which `decode` would take for the UTF-8 of `é`.
            let looks_like_utf_8 = !bytes.is_ascii() && str::from_utf8(&bytes).is_ok();
            is_complete && !looks_like_utf_8
        };
        if texts.all(survives_latin_1) { Self::Latin1 } else { Self::Utf8 }
    }

    fn number(self) -> [u8; 4] {
        match self {
            Self::Latin1 => *b"1.3\0",
            Self::Utf8 => *b"2.0\0",
        }
    }

    /// Leaves out the characters that the encoding lacks.
    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Latin1 => text.chars().filter_map(|c| u8::try_from(c).ok()).collect(),
            Self::Utf8 => text.as_bytes().to_vec(),
        }
    }
}

/// The one byte that a square has, if the letter can be that byte. Any other letter is stored as a rebus.
fn as_byte(letter: &str) -> Option<u8> {
    match *letter.as_bytes() {
        [byte] if byte.is_ascii_graphic() && ![BLOCK, HIDDEN, BLANK].contains(&byte) => {
            Some(byte.to_ascii_uppercase())
        }
        _ => None,
    }
}

/// The byte of a square. Under a rebus, it is the letter that other programs will also accept.
fn letter_byte(letter: &str) -> u8 {
    let plain_initial = || as_byte(text::without_accents(letter).get(..1)?);
    as_byte(letter).or_else(plain_initial).unwrap_or(b'X')
}

fn guess_byte(square: &Square, guess: &Guess) -> u8 {
    match square.letter() {
        None => BLOCK,
        // The nearest thing to a given letter is one that is already filled in.
        Some(letter) if square.is_given() => letter_byte(letter),
        Some(_) if guess.is_empty() => BLANK,
        Some(_) => letter_byte(guess.letter()),
    }
}

fn flags_byte(square: &Square, guess: &Guess) -> u8 {
    let mut flags = match guess.mark() {
        Mark::Revealed => REVEALED,
        Mark::Wrong => WRONG,
        _ => 0,
    };
    if square.is_circled() {
        flags |= CIRCLED;
    }
    if guess.is_pencil() {
        flags |= PENCIL;
    }
    flags
}
