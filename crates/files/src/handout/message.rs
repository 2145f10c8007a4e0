//! A secret message, which numbered squares of a crossword spell once it is solved.

use crosshunt_core::{Coord, Entry, Puzzle, text};
use serde::Serialize;

use super::Handout;

/// One box of a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum MessageBox {
    /// It takes the letter of a square, which has the same number.
    Numbered {
        /// From 1.
        number: usize,
        /// Its index in reading order.
        square: usize,
    },
    /// Punctuation, or a letter that the grid lacks.
    Given(String),
    /// The gap between two words.
    Space,
}

impl Handout {
    /// The most characters of a message that are used.
    pub const LONGEST_MESSAGE: usize = 80;

    /// The boxes of the message. They hold no letter that the grid has.
    ///
    /// The squares are spread over the words, and do not depend on which letters are given. So one key serves an easier
    /// and a harder version.
    pub fn message_in(&self, puzzle: &Puzzle) -> Vec<MessageBox> {
        let message = text::one_line(&self.message).to_uppercase();
        let mut chosen: Vec<Coord> = Vec::new();
        let mut box_for = |letter: &str| {
            let Some(at) = square_for(letter, puzzle, &chosen) else {
                return if letter == " " {
                    MessageBox::Space
                } else {
                    MessageBox::Given(self.cased(letter.to_owned()))
                };
            };
            let place = chosen.iter().position(|&other| other == at).unwrap_or(chosen.len());
            chosen.extend((place == chosen.len()).then_some(at));
            MessageBox::Numbered { number: place + 1, square: puzzle.size().index_of(at) }
        };
        text::graphemes(&text::composed(&message)).take(Self::LONGEST_MESSAGE).map(&mut box_for).collect()
    }

    /// For the author: what of the message the grid does not spell.
    pub fn warning_of_message(&self, puzzle: &Puzzle) -> Option<String> {
        let boxes = self.message_in(puzzle);
        let mut given: Vec<String> = Vec::new();
        for it in &boxes {
            match it {
                MessageBox::Given(letter)
                    if letter.contains(char::is_alphanumeric) && !given.contains(letter) =>
                {
                    given.push(letter.clone())
                }
                _ => {}
            }
        }
        if text::graphemes(&text::one_line(&self.message)).count() > Self::LONGEST_MESSAGE {
            Some(format!(
                "only the first {} characters of the secret message are used",
                Self::LONGEST_MESSAGE
            ))
        } else {
            let letters = text::in_series(&given, "or");
            (!given.is_empty()).then(|| {
                format!("the grid has no {letters}, so those boxes of the secret message come filled in")
            })
        }
    }
}

/// A square that is not taken, in the words that have the fewest so far. One with no clue's number in it is clearer.
/// An accent that the grid lacks is done without.
fn square_for(letter: &str, puzzle: &Puzzle, chosen: &[Coord]) -> Option<Coord> {
    // Each is more than all the later ones can add up to.
    const OTHER_ACCENT: usize = 1 << 24;
    const TAKEN: usize = 1 << 20;
    const TAKEN_IN_ITS_WORD: usize = 1 << 9;
    const NUMBERED: usize = 1 << 7;
    let has = |entry: &Entry, at: Coord| entry.squares().any(|square| square == at);
    let plain = text::without_accents(letter);
    let (mut best, mut least) = (None, usize::MAX);
    for at in puzzle.size().coords() {
        let Some(its_letter) = puzzle.letter(at).filter(|&it| it == letter || it == plain) else { continue };
        // The multiplier mixes the order, or the message would run down the grid.
        let mut cost = puzzle.size().index_of(at) * 37 % 101;
        cost += OTHER_ACCENT * usize::from(its_letter != letter) + TAKEN * usize::from(chosen.contains(&at));
        for entry in puzzle.entries().iter().filter(|entry| has(entry, at)) {
            cost += TAKEN_IN_ITS_WORD * chosen.iter().filter(|&&other| has(entry, other)).count();
            cost += NUMBERED * usize::from(entry.start() == at);
        }
        if cost < least {
            (best, least) = (Some(at), cost);
        }
    }
    best
}
