//! Writes a puzzle as the fields of a .puz file.

use crosshunt_core::{Grid, Guess, Mark, Puzzle, Square, text};

use super::raw::{self, Raw, Section};
use super::{
    BLANK, BLOCK, CIRCLED, FLAGS, HIDDEN, LISTS_UNCLUED, PENCIL, REBUS_GUESSES, REBUS_KEYS, REBUS_TABLE,
    REVEALED, TIMER, WRONG, in_clue_order,
};
use crate::{PuzzleFile, WriteError, html};

pub(crate) fn write(file: &PuzzleFile) -> Result<Vec<u8>, WriteError> {
    let puzzle = &file.puzzle;
    let rebuses = Rebuses::of(puzzle)?;
    let rebus_guesses = rebus_guesses(&file.guesses);
    let version = if fits_latin_1(file) { Version::Latin1 } else { Version::Utf8 };
    // Text that only looks like markup would be read as that.
    let encode = |text: &str| {
        version.encode(&if html::is_in(text) { html::from_marked(text) } else { text.to_owned() })
    };
    let clues: Vec<_> = in_clue_order(puzzle).into_iter().map(|entry| encode(entry.clue().text())).collect();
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
    // A puzzle with no clue at all has its bank anyway, and other programs are spared a section that they do not know.
    if file.lists_unclued() && puzzle.has_clues() {
        sections.push(Section { name: LISTS_UNCLUED, data: &[1] });
    }

    let raw = Raw {
        version: version.number(),
        lock_checksum: 0,
        size: puzzle.size(),
        kind: raw::NORMAL,
        solution_state: raw::SOLUTION_PLAIN,
        solution: &solution,
        guesses: &guesses,
        title: &encode(puzzle.title()),
        author: &encode(puzzle.author()),
        copyright: &encode(puzzle.copyright()),
        clues: clues.iter().map(Vec::as_slice).collect(),
        notes: &encode(puzzle.notes()),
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

/// Whether all of the text survives version 1.3, which more programs open.
pub(crate) fn fits_latin_1(file: &PuzzleFile) -> bool {
    let survives = |text: &str| {
        let bytes = Version::Latin1.encode(text);
        let is_complete = bytes.len() == text.chars().count();
        // `Ã©` is C3 A9 in Latin-1, which a reader would take for the UTF-8 of `é`.
        let looks_like_utf_8 = !bytes.is_ascii() && str::from_utf8(&bytes).is_ok();
        is_complete && !looks_like_utf_8
    };
    let puzzle = &file.puzzle;
    let table = Rebuses::of(puzzle).map(|rebuses| rebuses.table).unwrap_or_default();
    let guesses = rebus_guesses(&file.guesses);
    let clues = puzzle.entries().iter().map(|entry| entry.clue().text());
    clues
        .chain([puzzle.title(), puzzle.author(), puzzle.copyright(), puzzle.notes(), &table, &guesses])
        .all(survives)
}

/// The versions that are written, which differ in how they encode text.
#[derive(Clone, Copy)]
enum Version {
    Latin1,
    Utf8,
}

impl Version {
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
