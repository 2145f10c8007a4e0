//! Across Lite's binary format, and what its bytes stand for.
//!
//! `raw` knows where the fields of a file lie among the bytes, `read` and `write` what they mean for a
//! puzzle, and `lock` opens a locked solution.

mod lock;
mod raw;
mod read;
mod write;

use crosshunt_core::{Entry, Puzzle};

use raw::SectionName;
pub(crate) use raw::find;
pub(crate) use read::read;
pub(crate) use write::{fits_latin_1, write};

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
/// Our own. A byte that is not 0 says that the entries without a clue go in a word bank.
const LISTS_UNCLUED: SectionName = b"BANK";

const CIRCLED: u8 = 0x80;
const REVEALED: u8 = 0x40;
const WRONG: u8 = 0x20;
const PENCIL: u8 = 0x08;

/// The file stores no numbers. Its clues go by number, across before down.
fn in_clue_order(puzzle: &Puzzle) -> Vec<&Entry> {
    let mut entries: Vec<_> = puzzle.entries().iter().collect();
    entries.sort_by_key(|entry| entry.id().number());
    entries
}
