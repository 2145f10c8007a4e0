//! Across Lite's binary format.

mod lock;
mod raw;
mod read;
mod write;

pub(crate) use raw::find;
pub(crate) use read::read;
pub(crate) use write::write;

use crosshunt_core::{Entry, Puzzle};

const BLOCK: u8 = b'.';
/// A block in a diagramless puzzle, and a void in a shaped one.
const HIDDEN: u8 = b':';
/// A square of the solver's grid with nothing in it.
const BLANK: u8 = b'-';

// The flags of a square, in the GEXT section.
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
