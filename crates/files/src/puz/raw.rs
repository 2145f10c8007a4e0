//! The bytes of a .puz file, taken apart and put together but not interpreted.
//!
//! In order they are a header, the solution and the solver's grid at a byte a square, strings that
//! each end in a NUL, and optional sections. Numbers have two bytes, the low one first.

use std::ops::Range;

use crosshunt_core::{Coord, Size};

use crate::ReadError;
use crate::findings::Findings;

const SIGNATURE: &[u8] = b"ACROSS&DOWN\0";
const HEADER_BYTES: usize = 0x34;
/// A section's name, length and checksum.
const SECTION_HEAD_BYTES: usize = 8;

/// Where each field of the header starts.
mod offset {
    pub(super) const FILE_CHECKSUM: usize = 0x00;
    pub(super) const SIGNATURE: usize = 0x02;
    pub(super) const LAYOUT_CHECKSUM: usize = 0x0E;
    pub(super) const MASKED_CHECKSUMS: usize = 0x10;
    pub(super) const VERSION: usize = 0x18;
    pub(super) const LOCK_CHECKSUM: usize = 0x1E;
    pub(super) const WIDTH: usize = 0x2C;
    pub(super) const HEIGHT: usize = 0x2D;
    pub(super) const CLUE_COUNT: usize = 0x2E;
    pub(super) const KIND: usize = 0x30;
    pub(super) const SOLUTION_STATE: usize = 0x32;
}

/// The end of the header, which describes the puzzle and has a checksum of its own.
const LAYOUT: Range<usize> = offset::WIDTH..HEADER_BYTES;
/// The parts of the header that follow from the rest of the file.
const CHECKSUMS: [Range<usize>; 2] =
    [offset::FILE_CHECKSUM..offset::SIGNATURE, offset::LAYOUT_CHECKSUM..offset::VERSION];

// The values of `Raw::kind`.
pub(super) const NORMAL: u16 = 0x0001;
pub(super) const DIAGRAMLESS: u16 = 0x0401;

// The values of `Raw::solution_state`.
pub(super) const SOLUTION_PLAIN: u16 = 0;
pub(super) const SOLUTION_ABSENT: u16 = 2;
pub(super) const SOLUTION_LOCKED: u16 = 4;

/// The fields of a file.
pub(super) struct Raw<'a> {
    pub(super) version: [u8; 4],
    /// Of the true solution, when it is locked.
    pub(super) lock_checksum: u16,
    pub(super) size: Size,
    pub(super) kind: u16,
    pub(super) solution_state: u16,
    pub(super) solution: &'a [u8],
    pub(super) guesses: &'a [u8],
    pub(super) title: &'a [u8],
    pub(super) author: &'a [u8],
    pub(super) copyright: &'a [u8],
    pub(super) clues: Vec<&'a [u8]>,
    pub(super) notes: &'a [u8],
    pub(super) sections: Vec<Section<'a>>,
}

/// Four capitals.
pub(super) type SectionName = &'static [u8];

pub(super) struct Section<'a> {
    pub(super) name: &'a [u8],
    pub(super) data: &'a [u8],
}

/// The bytes from the start of a .puz, past any junk in front of it.
pub(crate) fn find(bytes: &[u8]) -> Option<&[u8]> {
    let signature = memchr::memmem::find(bytes, SIGNATURE)?;
    let start = signature.checked_sub(offset::SIGNATURE)?;
    Some(&bytes[start..])
}

pub(super) fn parse<'a>(bytes: &'a [u8], findings: &mut Findings) -> Result<Raw<'a>, ReadError> {
    let mut input = Input { rest: bytes };
    let header = input.take(HEADER_BYTES, "the header")?;
    let size =
        Size::new(header[offset::HEIGHT].into(), header[offset::WIDTH].into()).map_err(ReadError::new)?;
    let mut clue_count = number_at(header, offset::CLUE_COUNT);
    // One writer puts the high byte first, so that 78 (0x004E) reads as 19,968 (0x4E00).
    if usize::from(clue_count) > size.area() {
        clue_count = clue_count.swap_bytes();
    }
    let mut raw = Raw {
        version: std::array::from_fn(|index| header[offset::VERSION + index]),
        lock_checksum: number_at(header, offset::LOCK_CHECKSUM),
        size,
        kind: number_at(header, offset::KIND),
        solution_state: number_at(header, offset::SOLUTION_STATE),
        solution: input.take(size.area(), "the solution")?,
        guesses: input.take(size.area(), "the solver's grid")?,
        title: input.string("the title")?,
        author: input.string("the author")?,
        copyright: input.string("the copyright")?,
        clues: (0..clue_count).map(|_| input.string("the clues")).collect::<Result<_, _>>()?,
        notes: if input.rest.is_empty() { &[] } else { input.string("the notes")? },
        sections: Vec::new(),
    };

    let expected = raw.header();
    let mut checksums_match = CHECKSUMS.into_iter().all(|range| header[range.clone()] == expected[range]);
    while input.is_at_section() {
        let head = input.take(SECTION_HEAD_BYTES, "a section")?;
        let name = &head[..4];
        let length = number_at(head, 4);
        let stated_checksum = number_at(head, 6);
        let data = input.take(length.into(), "a section")?;
        // A NUL follows, unless the file ends here.
        input.rest = input.rest.get(1..).unwrap_or_default();
        checksums_match &= stated_checksum == checksum(0, data);
        raw.sections.push(Section { name, data });
    }
    if !checksums_match {
        findings.warn("a checksum is wrong, so the file may have been edited or damaged");
    }
    Ok(raw)
}

impl<'a> Raw<'a> {
    /// The data of a section, which is empty if the file lacks it.
    pub(super) fn section(&self, name: SectionName) -> &'a [u8] {
        let section = self.sections.iter().find(|section| section.name == name);
        section.map_or(&[], |section| section.data)
    }

    /// A square's byte in data that has one for each, row by row. It is 0 if the data stops short.
    pub(super) fn byte_at(&self, data: &[u8], at: Coord) -> u8 {
        data.get(at.row() * self.size.cols() + at.col()).copied().unwrap_or(0)
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [&self.header(), self.solution, self.guesses].concat();
        let credits = [self.title, self.author, self.copyright];
        for string in credits.iter().chain(&self.clues).chain([&self.notes]) {
            bytes.extend(*string);
            bytes.push(0);
        }
        for section in &self.sections {
            bytes.extend(section.name);
            bytes.extend((section.data.len() as u16).to_le_bytes());
            bytes.extend(checksum(0, section.data).to_le_bytes());
            bytes.extend(section.data);
            bytes.push(0);
        }
        bytes
    }

    fn header(&self) -> [u8; HEADER_BYTES] {
        let mut header = [0; HEADER_BYTES];
        put(&mut header, offset::SIGNATURE, SIGNATURE);
        put(&mut header, offset::VERSION, &self.version);
        put(&mut header, offset::LOCK_CHECKSUM, &self.lock_checksum.to_le_bytes());
        header[offset::WIDTH] = self.size.cols() as u8;
        header[offset::HEIGHT] = self.size.rows() as u8;
        put(&mut header, offset::CLUE_COUNT, &(self.clues.len() as u16).to_le_bytes());
        put(&mut header, offset::KIND, &self.kind.to_le_bytes());
        put(&mut header, offset::SOLUTION_STATE, &self.solution_state.to_le_bytes());

        let layout_sum = checksum(0, &header[LAYOUT]);
        let through_grids = checksum(checksum(layout_sum, self.solution), self.guesses);
        let file_sum = self.text_checksum(through_grids);
        let part_sums =
            [layout_sum, checksum(0, self.solution), checksum(0, self.guesses), self.text_checksum(0)];
        put(&mut header, offset::FILE_CHECKSUM, &file_sum.to_le_bytes());
        put(&mut header, offset::LAYOUT_CHECKSUM, &layout_sum.to_le_bytes());
        put(&mut header, offset::MASKED_CHECKSUMS, &mask(part_sums));
        header
    }

    /// Clues count without their NULs. The other strings count with theirs, unless they are empty.
    fn text_checksum(&self, start: u16) -> u16 {
        let add_with_nul =
            |sum, text: &[u8]| if text.is_empty() { sum } else { checksum(checksum(sum, text), &[0]) };
        let mut sum = start;
        for credit in [self.title, self.author, self.copyright] {
            sum = add_with_nul(sum, credit);
        }
        for clue in &self.clues {
            sum = checksum(sum, clue);
        }
        let notes_count = self.version[..3] >= b"1.3"[..];
        if notes_count { add_with_nul(sum, self.notes) } else { sum }
    }
}

/// For each byte, rotates the sum one bit to the right and adds the byte.
///
/// For `AB` from 0: A makes it 0x0041. Rotating takes the low bit to the top, giving 0x8020, and B
/// (0x42) makes that 0x8062.
pub(super) fn checksum(start: u16, bytes: &[u8]) -> u16 {
    bytes.iter().fold(start, |sum, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
}

/// Stores four checksums as their four low bytes and then their four high ones, XORed with `ICHEATED`.
///
/// A first checksum of 0x8062 makes byte 0 `0x62 ^ b'I'`, which is 0x2B, and byte 4 `0x80 ^ b'A'`, 0xC1.
fn mask(checksums: [u16; 4]) -> [u8; 8] {
    let mut masked = *b"ICHEATED";
    for (index, sum) in checksums.into_iter().enumerate() {
        let [low, high] = sum.to_le_bytes();
        masked[index] ^= low;
        masked[index + 4] ^= high;
    }
    masked
}

fn number_at(bytes: &[u8], offset: usize) -> u16 {
    u16::from_le_bytes([bytes[offset], bytes[offset + 1]])
}

fn put(header: &mut [u8], offset: usize, bytes: &[u8]) {
    header[offset..offset + bytes.len()].copy_from_slice(bytes);
}

/// The bytes that are still to be read. `part` names what is wanted, for the error if they run out.
struct Input<'a> {
    rest: &'a [u8],
}

impl<'a> Input<'a> {
    fn take(&mut self, count: usize, part: &str) -> Result<&'a [u8], ReadError> {
        self.rest
            .split_off(..count)
            .ok_or_else(|| ReadError::damaged(format_args!("it is cut off in {part}")))
    }

    /// Takes a string and its NUL, and returns the string.
    fn string(&mut self, part: &str) -> Result<&'a [u8], ReadError> {
        let length = memchr::memchr(0, self.rest).unwrap_or(self.rest.len());
        let with_nul = self.take(length + 1, part)?;
        Ok(&with_nul[..length])
    }

    /// Whether a section's name comes next. Anything else is junk, such as a line end.
    fn is_at_section(&self) -> bool {
        !self.rest.is_empty() && self.rest.iter().take(4).all(u8::is_ascii_uppercase)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_examples_are_true() {
        assert_eq!(checksum(0, b"AB"), 0x8062);
        assert_eq!(mask([0x8062, 0, 0, 0]), *b"\x2BCHE\xC1TED");
    }
}
