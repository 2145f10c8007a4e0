//! Which words of a list are to be placed.

use std::num::NonZero;

use crosshunt_core::Size;

use super::error::Shortfall;
use super::{MakeError, Maker};
use crate::random::Random;
use crate::{Reason, Word, WordList, islands};

/// The words to draw from a theme for a crossword, without a size and with one.
const THEME_WORDS: usize = 20;
const SQUARES_PER_THEME_WORD: usize = 11;

impl Maker {
    pub(super) fn kept_words<'a>(&self, list: &'a WordList) -> Result<Vec<&'a Word>, MakeError> {
        let find = |written: &String| {
            let answer = list.spelling.word(written, "").answer;
            list.words
                .iter()
                .find(|word| word.answer == answer)
                .ok_or_else(|| MakeError(Shortfall::NotInList(written.clone())))
        };
        self.keep.iter().map(find).collect()
    }

    /// The words to place, in the order of the list.
    pub(super) fn draw<'a>(
        &self,
        list: &'a WordList,
        kept: &[&Word],
        limit: Size,
        random: &mut Random,
    ) -> Vec<&'a Word> {
        let words = list.words();
        let mut order: Vec<usize> = (0..words.len()).collect();
        let suitable = match self.size {
            _ if self.islands => islands::words_for(limit),
            Some(size) => size.area() / SQUARES_PER_THEME_WORD,
            None => THEME_WORDS,
        };
        if let Some(count) = self.count.map(NonZero::get).or(list.is_theme.then_some(suitable.max(1))) {
            random.shuffle(&mut order);
            let is_kept = |&index: &usize| kept.contains(&&words[index]);
            order.sort_by_cached_key(|index| {
                (!is_kept(index), Reason::by_length(&words[*index], limit).is_some())
            });
            order.truncate(count.max(order.iter().take_while(|index| is_kept(index)).count()));
            order.sort_unstable();
        }
        order.into_iter().map(|index| &words[index]).collect()
    }
}
