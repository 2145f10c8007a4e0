//! Brings the moves of a save of format 1 up to format 2. In format 1 a whole word passed with any accents, and a
//! name that was wrong in an accent alone was saved as `misname`.

use crosshunt_core::{Move, Puzzle, text};

/// `puzzle` is called only for a move that cannot be told without it.
pub(crate) fn converted(saved: &str, puzzle: impl FnOnce() -> Option<Puzzle>) -> Option<String> {
    if let Some(word) = saved.strip_prefix("misname ") {
        return Some(Move::Name(word.to_owned()).to_string());
    }
    if saved.is_ascii() {
        return None;
    }
    // Accents may still be left off, so a word without them does what it did.
    let plain = match Move::parse(saved)? {
        Move::Name(word) => Move::Name(text::comparable(&word)),
        Move::Answer(id, word) => {
            let puzzle = puzzle()?;
            let entry = puzzle.entry(id)?;
            let spells_a_rebus_out =
                puzzle.signs().letters_to_type(&word).len() != entry.length() && !word.contains('[');
            let is_like = text::comparable(&word) == text::comparable(&puzzle.answer(entry));
            (spells_a_rebus_out && is_like).then(|| Move::Answer(id, text::comparable(&word)))?
        }
        _ => return None,
    };
    Some(plain.to_string())
}
