//! Clues for bare words.

mod definitions;
mod letters;
mod pictures;
mod small_wordnet;

use crosshunt_clues::ClueWriter;

/// The clue that each word gets unasked, or `-`.
fn best(writer: ClueWriter, words: &str) -> Vec<String> {
    let found = writer.suggest(&words.split(", ").collect::<Vec<_>>());
    found.iter().map(|it| it.best().unwrap_or("-").to_owned()).collect()
}
