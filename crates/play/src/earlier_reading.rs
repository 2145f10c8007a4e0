//! Recognises a puzzle in a save whose version read its file less well. A save is named for its puzzle's
//! fingerprint, which differs where `103` is now read as `10³`, or where a missing clue is now found.

use crosshunt_core::{Coord, Entry, Puzzle, Rules, Square};
use crosshunt_files::html_to_text;

/// How much of `saved`'s clues there is to go by, if it could be a poorer reading of `now`.
pub(crate) fn likeness(saved: &Puzzle, now: &Puzzle, rules: Rules) -> Option<usize> {
    let clue_bytes = saved.entries().iter().map(|entry| entry.clue().text().len()).sum();
    could_be(saved, now, rules).then_some(clue_bytes)
}

fn could_be(saved: &Puzzle, now: &Puzzle, rules: Rules) -> bool {
    // Deduce adds given squares of its own.
    let is_same = |a: &Square, b: &Square| {
        a.letter() == b.letter() && (a.is_given() == b.is_given() || rules == Rules::Deduce)
    };
    let has_same_letters = |place: fn(&Puzzle, Coord) -> Coord| {
        let mut coords = saved.size().coords();
        coords.all(|at| is_same(&saved.squares()[place(saved, at)], &now.squares()[place(now, at)]))
    };
    let has_same_clue =
        |(before, after): (&Entry, &Entry)| could_be_text(before.clue().text(), after.clue().text());
    saved.size() == now.size()
        && could_be_text(saved.title(), now.title())
        && (has_same_letters(|_, at| at) || has_same_letters(Puzzle::as_drawn))
        && saved.entries().iter().zip(now.entries()).all(has_same_clue)
}

/// Whatever was misread, the plain letters outside any markup are still there and in order, unless they
/// are now raised or lowered.
fn could_be_text(saved: &str, now: &str) -> bool {
    let is_small_letter = |c| matches!(c, 'ʰ'..='ˣ' | 'ᴬ'..='ᶻ' | 'ⁱ' | 'ⁿ' | 'ₐ'..='ₜ' | 'ⱼ');
    let mut later = now.chars();
    let mut is_still_there = |letter| later.any(|c| c == letter);
    now.contains(is_small_letter)
        || html_to_text(saved).chars().filter(char::is_ascii_alphabetic).all(&mut is_still_there)
}
