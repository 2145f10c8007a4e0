//! Judges a pattern: how hard its worst parts will be to fill, and how far it is from a newspaper's.
//!
//! Hardness comes from the number of fills to be expected. That is the product of the numbers of words for the
//! slots, times the chance that two words agree for each crossing. Its logarithm is a sum, which can be shared out
//! among the squares, and a part of the grid whose squares add up to little has few fills.

use crosshunt_core::{Direction, Size};

use super::blocks::{Blocks, Run};
use super::theme::Placing;
use crate::SHORTEST_WORD;
use crate::dictionary::{Dictionary, Score};

/// The logarithm of the chance that two letters of words are the same. It is much alike in all alphabets.
const AGREEMENT: f32 = -2.8;

/// A square whose share is at least this is no trouble to fill.
const ENOUGH_FREEDOM: f32 = 1.3;

/// The cost of each fault. That of a block is about 0.5.
mod penalty {
    pub(super) const SLOT_WITH_NO_WORD: f32 = 20.0;
    pub(super) const NARROW_PASSAGE: f32 = 5.0;
    pub(super) const RIVAL_TO_THEME: f32 = 2.0;
    pub(super) const WORD_TOO_MANY: f32 = 2.0;
    /// Without it, grids are eased by blocks that add no word, which constructors call cheaters.
    pub(super) const WORD_TO_SPARE: f32 = 1.0;
    pub(super) const LONG_WORD_TOO_FEW: f32 = 1.0;
    pub(super) const CLUMP_OF_BLOCKS: f32 = 1.0;
    pub(super) const SHORTEST_WORD: f32 = 0.2;
    pub(super) const HARDNESS: f32 = 0.08;
}

/// What is asked of a pattern beside being easy to fill.
pub(super) struct Style {
    pub(super) most_words: usize,
    /// The cost of each block.
    pub(super) block: f32,
    /// How many times more than usual it matters that the pattern is easy to fill.
    pub(super) caution: f32,
    /// No other entry across should be as long as this one, or it would be taken for part of the theme.
    pub(super) shortest_theme_entry: Option<usize>,
}

pub(super) struct PatternCosts<'a> {
    dictionary: &'a Dictionary,
    min_score: Score,
    placing: &'a Placing,
    style: Style,
    /// For each run that has been met, its number of words as a share for each of its empty squares.
    shares: Vec<Option<Share>>,
}

#[derive(Clone, Copy)]
enum Share {
    Each(f32),
    ThemeEntry,
    NoWord,
}

impl<'a> PatternCosts<'a> {
    pub(super) fn new(
        dictionary: &'a Dictionary,
        min_score: Score,
        placing: &'a Placing,
        style: Style,
    ) -> Self {
        Self { dictionary, min_score, placing, style, shares: vec![None; 2 * Size::MAX_SIDE.pow(3)] }
    }

    pub(super) fn cost(&mut self, blocks: &Blocks) -> f32 {
        let size = blocks.size;
        let long = (size.rows().max(size.cols()) * 3 / 5).min(9);
        let mut freedom = [[AGREEMENT; Size::MAX_SIDE]; Size::MAX_SIDE];
        let (mut cost, mut words, mut long_words) = (0.0, 0_usize, 0);
        for run in blocks.runs() {
            let length = run.span.len();
            words += 1;
            long_words += usize::from(length >= long);
            match self.share(&run) {
                Share::ThemeEntry => continue,
                Share::NoWord => cost += penalty::SLOT_WITH_NO_WORD,
                Share::Each(share) => run.squares().for_each(|at| freedom[at.row()][at.col()] += share),
            }
            if length == SHORTEST_WORD {
                cost += penalty::SHORTEST_WORD;
            }
            if run.direction == Direction::Across
                && length >= long
                && self.style.shortest_theme_entry.is_some_and(|it| length >= it)
            {
                cost += penalty::RIVAL_TO_THEME;
            }
        }
        cost += penalty::WORD_TOO_MANY * words.saturating_sub(self.style.most_words) as f32;
        cost += penalty::WORD_TO_SPARE * self.style.most_words.saturating_sub(words) as f32;
        cost += penalty::LONG_WORD_TOO_FEW * (size.area() / 50).saturating_sub(long_words) as f32;
        cost += self.style.block * blocks.count() as f32 + penalty::CLUMP_OF_BLOCKS * blocks.clumps() as f32;
        cost += if blocks.has_wide_passages() { 0.0 } else { penalty::NARROW_PASSAGE };
        cost + penalty::HARDNESS * self.style.caution * self.hardness(blocks, &freedom)
    }

    /// Each square is judged with the eight around it.
    fn hardness(&self, blocks: &Blocks, freedom: &[[f32; Size::MAX_SIDE]; Size::MAX_SIDE]) -> f32 {
        let mut lack = [[0.0; Size::MAX_SIDE + 2]; Size::MAX_SIDE + 2];
        for at in blocks.size.coords().filter(|&at| blocks.is_open(at) && self.placing.letters[at].is_none())
        {
            lack[at.row() + 1][at.col() + 1] = ENOUGH_FREEDOM - freedom[at.row()][at.col()];
        }
        let mut total = 0.0;
        for rows in lack[..blocks.size.rows() + 2].windows(3) {
            let columns: [f32; Size::MAX_SIDE + 2] =
                std::array::from_fn(|col| rows[0][col] + rows[1][col] + rows[2][col]);
            for three in columns[..blocks.size.cols() + 2].windows(3) {
                let mean = (three[0] + three[1] + three[2]).max(0.0) / 9.0;
                total += mean * mean * mean;
            }
        }
        total
    }

    fn share(&mut self, run: &Run) -> Share {
        let place = [run.direction as usize, run.line, run.span.start, run.span.end - 1];
        let index = place.into_iter().fold(0, |index, part| index * Size::MAX_SIDE + part);
        *self.shares[index].get_or_insert_with(|| {
            let pattern: Vec<_> = run.squares().map(|at| self.placing.letters[at]).collect();
            let empty = pattern.iter().filter(|letter| letter.is_none()).count();
            match self
                .dictionary
                .table(pattern.len())
                .map_or(0, |table| table.count_matching(&pattern, self.min_score))
            {
                _ if empty == 0 && run.direction == Direction::Across => Share::ThemeEntry,
                0 => Share::NoWord,
                words => Share::Each(libm::logf(words as f32) / empty.max(1) as f32),
            }
        })
    }
}
