//! Numbers the letters of a dictionary, so that a set of them is a few bits.

use std::collections::HashMap;

use crosshunt_core::text::{self, quoted};

/// A letter's number. A to Z are 0 to 25, and any others follow as they are met.
pub(crate) type Letter = u8;

#[derive(Clone)]
pub(crate) struct Alphabet {
    symbols: Vec<String>,
    numbers: HashMap<String, Letter>,
    folds_accents: bool,
}

impl Alphabet {
    pub(super) fn new(folds_accents: bool) -> Self {
        let symbols: Vec<_> = ('A'..='Z').map(String::from).collect();
        Self { numbers: symbols.iter().cloned().zip(0..).collect(), symbols, folds_accents }
    }

    pub(crate) fn len(&self) -> usize {
        self.symbols.len()
    }

    fn of_capital(ascii: u8) -> Letter {
        ascii - b'A'
    }

    pub(crate) fn symbol(&self, letter: Letter) -> &str {
        &self.symbols[usize::from(letter)]
    }

    pub(crate) fn text(&self, letters: &[Letter]) -> String {
        letters.iter().map(|&letter| self.symbol(letter)).collect()
    }

    pub(crate) fn letter(&self, symbol: &str) -> Option<Letter> {
        self.numbers.get(symbol).copied()
    }

    /// What would stand in each square of a word.
    pub(crate) fn symbols_of(&self, word: &str) -> Vec<String> {
        if self.folds_accents {
            text::letters_to_type(&text::without_accents(word))
        } else {
            text::letters_to_type(word)
        }
    }

    /// Nothing if the word has a letter that no word of the dictionary has.
    pub(crate) fn spell(&self, word: &str) -> Option<Vec<Letter>> {
        match plain_letters(word) {
            Some(letters) => Some(letters.collect()),
            None => self.symbols_of(word).iter().map(|symbol| self.letter(symbol)).collect(),
        }
    }

    /// Spells a word into `letters`, with new numbers for any letters that are new.
    pub(super) fn spell_adding(&mut self, word: &str, letters: &mut Vec<Letter>) -> Result<(), String> {
        if let Some(plain) = plain_letters(word) {
            letters.extend(plain);
        } else {
            for symbol in self.symbols_of(word) {
                letters.push(self.number_for(symbol)?);
            }
        }
        if letters.is_empty() { Err(format!("{} has no letters", quoted(word))) } else { Ok(()) }
    }

    fn number_for(&mut self, symbol: String) -> Result<Letter, String> {
        if let Some(&known) = self.numbers.get(&symbol) {
            return Ok(known);
        }
        let number = Letter::try_from(self.len()).map_err(|_| {
            let most = usize::from(Letter::MAX) + 1 - 26;
            format!(
                "a dictionary has at most {most} different letters beside A to Z, and {} is one more",
                quoted(&symbol)
            )
        })?;
        crosshunt_core::Square::new(&symbol).map_err(|cause| cause.to_string())?;
        self.numbers.insert(symbol.clone(), number);
        self.symbols.push(symbol);
        Ok(number)
    }
}

/// The letters of a word that has none but A to Z, which need no looking up.
fn plain_letters(word: &str) -> Option<impl Iterator<Item = Letter>> {
    let capitals = word.bytes().filter(u8::is_ascii_alphabetic).map(|byte| byte.to_ascii_uppercase());
    (word.is_ascii() && !word.contains(|c: char| c.is_ascii_digit()))
        .then(|| capitals.map(Alphabet::of_capital))
}
