//! The bytes of a .puz file, taken apart and put together but not interpreted.

use crosshunt_core::Size;

use crate::ReadError;

const SIGNATURE: &[u8] = b"ACROSS&DOWN\0";
const HEADER_BYTES: usize = 0x34;
const CHECKSUM_MASK: &[u8; 8] = b"ICHEATED";

pub(super) const NORMAL: u16 = 0x0001;
pub(super) const DIAGRAMLESS: u16 = 0x0401;
pub(super) const SOLUTION_ABSENT: u16 = 2;
pub(super) const SOLUTION_LOCKED: u16 = 4;

/// The bytes from the start of a .puz, past any junk in front of it.
pub(crate) fn find(bytes: &[u8]) -> Option<&[u8]> {
    let signature = memchr::memmem::find(bytes, SIGNATURE)?;
    Some(&bytes[signature.checked_sub(2)?..])
}

pub(super) struct Raw<'a> {
    pub(super) version: [u8; 4],
    /// Of the true solution, when it is locked.
    pub(super) lock_checksum: u16,
    pub(super) size: Size,
    pub(super) kind: u16,
    pub(super) solution_state: u16,
    pub(super) solution: &'a [u8],
    pub(super) guesses: &'a [u8],
    /// The title, the author and the copyright.
    pub(super) credits: [&'a [u8]; 3],
    pub(super) clues: Vec<&'a [u8]>,
    pub(super) notes: &'a [u8],
    pub(super) sections: Vec<(&'a [u8], &'a [u8])>,
}

impl<'a> Raw<'a> {
    /// Also says whether the checksums are right.
    pub(super) fn parse(bytes: &'a [u8]) -> Result<(Self, bool), ReadError> {
        let mut rest = Unread(bytes);
        let header = rest.take(HEADER_BYTES, "the header")?;
        let number = |offset: usize| u16::from_le_bytes([header[offset], header[offset + 1]]);
        let size = Size::new(header[0x2D].into(), header[0x2C].into()).map_err(ReadError::new)?;
        // One writer stores the count the wrong way round. No grid has that many entries.
        let clue_count = number(0x2E);
        let clue_count =
            if usize::from(clue_count) > size.area() { clue_count.swap_bytes() } else { clue_count };
        let mut raw = Self {
            version: [header[0x18], header[0x19], header[0x1A], header[0x1B]],
            lock_checksum: number(0x1E),
            size,
            kind: number(0x30),
            solution_state: number(0x32),
            solution: rest.take(size.area(), "the solution")?,
            guesses: rest.take(size.area(), "the solver's grid")?,
            credits: [rest.string("the title")?, rest.string("the author")?, rest.string("the copyright")?],
            clues: (0..clue_count).map(|_| rest.string("the clues")).collect::<Result<_, _>>()?,
            notes: if rest.0.is_empty() { &[] } else { rest.string("the notes")? },
            sections: Vec::new(),
        };

        let ours = raw.header();
        let mut is_sound = [0..2, 0x0E..0x18].into_iter().all(|sums| header[sums.clone()] == ours[sums]);
        // Whatever follows the last section is junk, such as a line end.
        while rest.0.first().is_some_and(u8::is_ascii_uppercase)
            && rest.0.iter().take(4).all(u8::is_ascii_uppercase)
        {
            let head = rest.take(8, "a section")?;
            let data = rest.take(u16::from_le_bytes([head[4], head[5]]).into(), "a section")?;
            rest.0 = rest.0.get(1..).unwrap_or_default();
            is_sound &= head[6..] == checksum(0, data).to_le_bytes();
            raw.sections.push((&head[..4], data));
        }
        Ok((raw, is_sound))
    }

    pub(super) fn section(&self, name: &[u8; 4]) -> Option<&'a [u8]> {
        self.sections.iter().find(|(found, _)| found == name).map(|&(_, data)| data)
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [&self.header(), self.solution, self.guesses].concat();
        for string in self.credits.iter().chain(&self.clues).chain([&self.notes]) {
            bytes.extend(*string);
            bytes.push(0);
        }
        for (name, data) in &self.sections {
            let (length, sum) = ((data.len() as u16).to_le_bytes(), checksum(0, data).to_le_bytes());
            bytes.extend([name, &length[..], &sum, data, &[0]].concat());
        }
        bytes
    }

    fn header(&self) -> [u8; HEADER_BYTES] {
        let mut header = [0; HEADER_BYTES];
        let mut put = |offset: usize, bytes: &[u8]| header[offset..][..bytes.len()].copy_from_slice(bytes);
        let dimensions = [self.size.cols() as u8, self.size.rows() as u8];
        let numbers = [self.clues.len() as u16, self.kind, self.solution_state].map(u16::to_le_bytes);
        let layout = [dimensions, numbers[0], numbers[1], numbers[2]];
        let layout = layout.as_flattened();
        put(0x02, SIGNATURE);
        put(0x18, &self.version);
        put(0x1E, &self.lock_checksum.to_le_bytes());
        put(0x2C, layout);

        let grids = [layout, self.solution, self.guesses];
        put(0x00, &self.text_checksum(grids.into_iter().fold(0, checksum)).to_le_bytes());
        put(0x0E, &checksum(0, layout).to_le_bytes());
        for (index, sum) in
            grids.iter().map(|part| checksum(0, part)).chain([self.text_checksum(0)]).enumerate()
        {
            let [low, high] = sum.to_le_bytes();
            put(0x10 + index, &[low ^ CHECKSUM_MASK[index]]);
            put(0x14 + index, &[high ^ CHECKSUM_MASK[4 + index]]);
        }
        header
    }

    fn text_checksum(&self, start: u16) -> u16 {
        let with_nul =
            |sum, text: &[u8]| if text.is_empty() { sum } else { checksum(checksum(sum, text), &[0]) };
        let sum = self.clues.iter().copied().fold(self.credits.into_iter().fold(start, with_nul), checksum);
        if self.version[..3] >= b"1.3"[..] { with_nul(sum, self.notes) } else { sum }
    }
}

pub(super) fn checksum(start: u16, bytes: &[u8]) -> u16 {
    bytes.iter().fold(start, |sum, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
}

struct Unread<'a>(&'a [u8]);

impl<'a> Unread<'a> {
    fn take(&mut self, count: usize, part: &str) -> Result<&'a [u8], ReadError> {
        self.0.split_off(..count).ok_or_else(|| ReadError::damaged(format_args!("it is cut off in {part}")))
    }

    fn string(&mut self, part: &str) -> Result<&'a [u8], ReadError> {
        let length = memchr::memchr(0, self.0).unwrap_or(self.0.len());
        Ok(&self.take(length + 1, part)?[..length])
    }
}
