//! The user's own words, spelt for a grid.

use crosshunt_core::Size;

use crate::SHORTEST_WORD;
use crate::dictionary::{Letter, Root, WordId};
use crate::error::Cause;
use crate::vocabulary::Vocabulary;

pub(crate) struct Wanted {
    /// As the user has it, such as `ice cream`.
    pub(crate) written: String,
    pub(crate) letters: Vec<Letter>,
    pub(crate) is_required: bool,
    pub(super) roots: Vec<Root>,
    /// Its length and its place in the dictionary, if it is there.
    pub(super) listed: Option<(usize, WordId)>,
}

impl Wanted {
    /// It fails if no grid of this size could have the word in a line of `longest` squares.
    pub(crate) fn new(
        written: &str,
        is_required: bool,
        (size, longest): (Size, usize),
        vocabulary: &Vocabulary,
    ) -> Result<Self, Cause> {
        let alphabet = vocabulary.dictionary.alphabet();
        let symbols = alphabet.symbols_of(written);
        if !(SHORTEST_WORD..=longest).contains(&symbols.len()) {
            return Err(Cause::Length { word: written.to_owned(), size, longest });
        }
        let unknown =
            |letter: &String| Cause::UnknownLetter { word: symbols.concat(), letter: letter.clone() };
        let letters = symbols.iter().map(|symbol| alphabet.letter(symbol).ok_or_else(|| unknown(symbol)));
        let letters: Vec<_> = letters.collect::<Result<_, _>>()?;
        Ok(Self {
            written: written.to_owned(),
            is_required,
            roots: vocabulary.dictionary.roots_of_given(written),
            listed: vocabulary.find(&letters),
            letters,
        })
    }
}
