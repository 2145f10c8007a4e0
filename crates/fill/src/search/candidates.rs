//! The words that a slot may still have, and the loops over them in which the search spends its time.
//!
//! Many words are a sparse bitset, which is narrowed 64 at a time as in Compact-Table (Demeulenaere and others,
//! 2016). Few are a list, which is narrowed a word at a time, with all its letters in one vector instruction.
//! Both live on stacks, so going back to an earlier state only cuts those short.

use super::letters::Letters;
use crate::dictionary::{Table, WordId, first_bits, words_in};

/// Where a slot's candidates are in the [`Store`].
#[derive(Clone, Copy, Default)]
pub(super) struct Candidates {
    start: u32,
    /// The blocks of a bitset, or 0 for a list.
    blocks: u32,
    pub(super) count: u32,
}

/// 64 words of a table, of which at least one is a candidate.
#[derive(Clone, Copy)]
struct Block {
    index: u32,
    bits: u64,
}

impl Block {
    fn words(self) -> impl Iterator<Item = WordId> {
        words_in(self.index, self.bits)
    }
}

/// The heights of the two stacks.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    blocks: usize,
    words: usize,
}

#[derive(Clone, Default)]
pub(super) struct Store {
    blocks: Vec<Block>,
    words: Vec<WordId>,
    /// What is below this belongs to earlier states too, and is copied before it is changed.
    shared: Mark,
    /// A count of operations, each weighted by its rough cost. It stands in for time.
    pub(super) work: u64,
}

impl Store {
    /// Keeps all that is stored as it is, until the mark that is returned is given to [`Self::go_back`].
    pub(super) fn preserve(&mut self) -> Mark {
        std::mem::replace(&mut self.shared, Mark { blocks: self.blocks.len(), words: self.words.len() })
    }

    pub(super) fn go_back(&mut self, mark: Mark) {
        self.blocks.truncate(self.shared.blocks);
        self.words.truncate(self.shared.words);
        self.shared = mark;
    }

    /// The first so many words of a table, but for some.
    pub(super) fn first_words(&mut self, count: WordId, except: impl Iterator<Item = WordId>) -> Candidates {
        let start = self.blocks.len();
        self.blocks.extend((0..).zip(first_bits(count)).map(|(index, bits)| Block { index, bits }));
        for word in except.filter(|&word| word < count) {
            self.blocks[start + word as usize / 64].bits &= !(1 << (word % 64));
        }
        let mut all = Candidates { start: start as u32, blocks: count.div_ceil(64), count };
        if count == 0 {
            return Candidates::default();
        }
        self.narrow_blocks(&mut all, |_| !0);
        all
    }

    pub(super) fn best(&self, of: Candidates) -> WordId {
        match of.blocks {
            0 => self.words[of.start as usize],
            _ => self.blocks_of(of)[0].words().next().expect("no block is empty"),
        }
    }

    pub(super) fn worst(&self, of: Candidates) -> WordId {
        match self.blocks.get((of.start + of.blocks).wrapping_sub(1) as usize).filter(|_| of.blocks > 0) {
            Some(last) => 64 * last.index + last.bits.ilog2(),
            None => self.words[(of.start + of.count - 1) as usize],
        }
    }

    /// Best first.
    #[inline(always)]
    pub(super) fn words(&self, of: Candidates) -> impl Iterator<Item = WordId> {
        let (list, blocks) =
            if of.blocks == 0 { (self.list_of(of), &[][..]) } else { (&[][..], self.blocks_of(of)) };
        list.iter().copied().chain(blocks.iter().flat_map(|block| block.words()))
    }

    fn list_of(&self, of: Candidates) -> &[WordId] {
        &self.words[of.start as usize..][..of.count as usize]
    }

    fn blocks_of(&self, of: Candidates) -> &[Block] {
        &self.blocks[of.start as usize..][..of.blocks as usize]
    }

    /// Drops the words from `end` on, which are those below some score.
    #[inline(always)]
    pub(super) fn cut(&mut self, of: &mut Candidates, end: WordId) {
        if of.blocks == 0 {
            of.count = self.list_of(*of).partition_point(|&word| word < end) as u32;
        } else {
            let kept_in = |index: u32| end.saturating_sub(64 * index).min(64);
            self.narrow_blocks(of, |index| u64::MAX.checked_shr(64 - kept_in(index)).unwrap_or(0));
        }
    }

    /// Drops a word from a list. From a bitset it is not worth the copy.
    pub(super) fn drop_if_listed(&mut self, of: &mut Candidates, word: WordId) -> bool {
        let Some(place) = (of.blocks == 0).then(|| self.list_of(*of).binary_search(&word).ok()).flatten()
        else {
            return false;
        };
        self.own_list(of).copy_within(place + 1.., place);
        of.count -= 1;
        true
    }

    /// Keeps the words whose letters are `allowed`, and narrows those to the letters that some word still has.
    /// `lost` has the letters that each position has lost since the last time.
    #[inline(always)]
    pub(super) fn revise<L: Letters, const N: usize>(
        &mut self,
        of: &mut Candidates,
        table: &Table,
        allowed: &[L; N],
        lost: &[L],
    ) -> [L; N] {
        if of.blocks > 0 {
            // A position with one letter left narrows most, so those go first.
            for is_settled in [true, false] {
                for (position, &lost) in lost.iter().enumerate() {
                    if lost != L::NONE && (allowed[position].count() == 1) == is_settled && !is_few(*of) {
                        self.narrow_position(of, table, position, allowed[position], lost);
                    }
                }
            }
            if !is_few(*of) {
                return self.letters_in_bitset(*of, table, allowed);
            }
            self.make_list(of);
        }
        self.revise_list(of, table, allowed)
    }

    #[inline(always)]
    fn narrow_position<L: Letters>(
        &mut self,
        of: &mut Candidates,
        table: &Table,
        position: usize,
        kept: L,
        lost: L,
    ) {
        if kept.count() == 1 {
            let with_letter = table.with_letter(position, kept.first());
            return self.narrow_blocks(of, |index| with_letter[index as usize]);
        }
        let (fewer, flip) = if kept.count() <= lost.count() { (kept, 0) } else { (lost, !0) };
        let mut rows: [&[u64]; 128] = [&[]; 128];
        let mut count = 0;
        for letter in fewer.iter() {
            rows[count] = table.with_letter(position, letter);
            count += 1;
        }
        self.work += u64::from(of.blocks) * count as u64;
        self.narrow_blocks(of, |index| {
            flip ^ rows[..count].iter().fold(0, |union, row| union | row[index as usize])
        });
    }

    #[inline(always)]
    fn narrow_blocks(&mut self, of: &mut Candidates, kept_bits: impl Fn(u32) -> u64) {
        let mut start = of.start as usize;
        if start < self.shared.blocks {
            let copied = start..start + of.blocks as usize;
            start = self.blocks.len();
            self.blocks.extend_from_within(copied);
        }
        let blocks = &mut self.blocks[start..][..of.blocks as usize];
        let (mut kept, mut count) = (0, 0);
        for next in 0..blocks.len() {
            let Block { index, bits } = blocks[next];
            let bits = bits & kept_bits(index);
            // It is written in any case, since a branch here could not be predicted.
            blocks[kept] = Block { index, bits };
            kept += usize::from(bits != 0);
            count += bits.count_ones();
        }
        self.work += 2 * u64::from(of.blocks) + 10;
        *of = if count == 0 {
            Candidates::default()
        } else {
            Candidates { start: start as u32, blocks: kept as u32, count }
        };
    }

    #[inline(always)]
    fn make_list(&mut self, of: &mut Candidates) {
        let start = self.words.len() as u32;
        for block in &self.blocks[of.start as usize..][..of.blocks as usize] {
            self.words.extend(block.words());
        }
        self.work += 3 * u64::from(of.count);
        *of = Candidates { start, blocks: 0, count: of.count };
    }

    #[inline(always)]
    fn own_list(&mut self, of: &mut Candidates) -> &mut [WordId] {
        let start = of.start as usize;
        if start < self.shared.words {
            of.start = self.words.len() as u32;
            self.words.extend_from_within(start..start + of.count as usize);
        }
        &mut self.words[of.start as usize..][..of.count as usize]
    }

    #[inline(always)]
    fn revise_list<L: Letters, const N: usize>(
        &mut self,
        of: &mut Candidates,
        table: &Table,
        allowed: &[L; N],
    ) -> [L; N] {
        self.work += u64::from(of.count) * (1 + N as u64 / 8) + 40;
        let list = self.own_list(of);
        let mut kept = 0;
        for next in 0..list.len() {
            let word = list[next];
            let letters = table.padded_word::<N>(word);
            let clashes = (0..N).fold(L::NONE, |any, at| any | (L::only(letters[at]) & !allowed[at]));
            list[kept] = word;
            kept += usize::from(clashes == L::NONE);
        }
        of.count = kept as u32;
        letters_in(table, list[..kept].iter().copied())
    }

    /// A sample of the words has most of the letters. Only the others are looked for in every block.
    #[inline(always)]
    fn letters_in_bitset<L: Letters, const N: usize>(
        &mut self,
        of: Candidates,
        table: &Table,
        allowed: &[L; N],
    ) -> [L; N] {
        const SAMPLE_SIZE: usize = 64;
        let blocks = self.blocks_of(of);
        let step = blocks.len().div_ceil(SAMPLE_SIZE);
        let sample = blocks.iter().step_by(step).map(|block| 64 * block.index + block.bits.trailing_zeros());
        let mut found: [L; N] = letters_in(table, sample);
        let mut work = 2 * (blocks.len() / step);
        for position in 0..table.length() {
            for letter in (allowed[position] & !found[position]).iter() {
                let with_letter = table.with_letter(position, letter);
                let first =
                    blocks.iter().position(|block| block.bits & with_letter[block.index as usize] != 0);
                work += 10 + first.unwrap_or(blocks.len());
                if first.is_some() {
                    found[position] = found[position] | L::only(letter);
                }
            }
        }
        self.work += work as u64;
        found
    }
}

/// Whether a list would be quicker than the bitset.
#[inline(always)]
fn is_few(of: Candidates) -> bool {
    of.count <= 100 + 2 * of.blocks
}

#[inline(always)]
fn letters_in<L: Letters, const N: usize>(table: &Table, words: impl Iterator<Item = WordId>) -> [L; N] {
    let mut found = [L::NONE; N];
    for word in words {
        let letters = table.padded_word::<N>(word);
        for at in 0..N {
            found[at] = found[at] | L::only(letters[at]);
        }
    }
    found
}
