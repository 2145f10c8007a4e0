//! Naming a word in a hunt: what a name means, what it costs, and when it is sure to be wasted.

use super::Hunt;
use crate::outcome::Reply;
use crate::rules::Board;
use crate::{Effect, Entry, Move, MoveError, Puzzle, text};

impl Hunt {
    pub(super) fn name(&mut self, puzzle: &Puzzle, word: &str) -> Result<Reply, MoveError> {
        if word.trim().is_empty() {
            return Err(MoveError::new("give a word to name"));
        }
        let is_said = |entry: &&Entry| text::spells(word, &puzzle.answer(entry));
        let named: Vec<_> = self.words_with_clues(puzzle).filter(is_said).collect();
        let Some(entry) = named.first() else { return Ok(self.miss(word)) };

        self.mask.uncover(named.iter().flat_map(|entry| entry.squares()));
        self.hint = None;
        let first_new_letter = self.mask.just_uncovered().first().copied();
        Ok(Reply::new(Effect::Named, first_new_letter, format!("NAMED '{}'", puzzle.answer(entry))))
    }

    fn miss(&mut self, word: &str) -> Reply {
        self.mask.uncover_nothing();
        self.costly_moves += 1;
        self.wrong_names.push(bare_letters(word));
        Reply::new(Effect::Missed, None, format!("'{}' fits NO CLUE", word.trim().to_uppercase()))
    }

    /// `St. Lucia` is STLUCIA, whose list dropped the dot. A word with two right answers takes either.
    pub(super) fn name_as_meant(&self, puzzle: &Puzzle, word: &str) -> Option<Move> {
        if self.words_with_clues(puzzle).any(|entry| text::spells(word, &puzzle.answer(entry))) {
            return None;
        }
        let bare = bare_letters(word);
        let is_said = |entry: &&Entry| !bare.is_empty() && is_an_answer(&bare, entry, puzzle);
        self.words_with_clues(puzzle).filter(is_said).last().map(|entry| Move::Name(puzzle.answer(entry)))
    }

    pub(super) fn objection_to_name(&self, puzzle: &Puzzle, word: &str) -> Option<String> {
        let said = bare_letters(word);
        let is_said = |entry: &Entry| {
            text::spells(&said, &bare_letters(&puzzle.answer(entry))) || is_an_answer(&said, entry, puzzle)
        };
        if said.is_empty() || self.words_with_clues(puzzle).any(is_said) {
            return None;
        }
        let word = word.trim().to_uppercase();
        let length = puzzle.signs().letters_to_type(&word).len();
        if puzzle.entries().iter().any(|entry| !self.mask.hides(entry) && is_said(entry)) {
            Some(format!("{word} is already showing"))
        } else if self.wrong_names.iter().any(|wrong| text::spells(wrong, &said)) {
            Some(format!("you have already tried {word}"))
        } else if self.words_with_clues(puzzle).all(|entry| entry.length() != length) {
            Some(format!("no clue that shows has {}", text::counted(length, "letter")))
        } else {
            None
        }
    }
}

fn is_an_answer(word: &str, entry: &Entry, puzzle: &Puzzle) -> bool {
    puzzle.answers(entry).iter().any(|answer| text::spells(word, answer))
}

/// A word in capitals, and without any punctuation.
fn bare_letters(word: &str) -> String {
    text::letters_to_type(word).concat()
}
