//! The queries about a puzzle's clues.

use crosshunt_core::giveaway::holds_answer;
use crosshunt_core::{Entry, Puzzle, text};

use super::{Instance, Word};

/// Clues cannot do without these, nor without any word of one or two letters. The last three refer to other entries.
const LITTLE_WORDS: &str = "ALL AND ANY ARE BEEN BUT CAN DID DOES FOR FROM GET HAD HAS HAVE HER HIM HIS HOW INTO ITS \
    LIKE MAY NOR NOT OFF ONE ONES ONTO OUR OUT SAY SHE SOME THAN THAT THE THEIR THEM THEN THERE THESE THEY THIS THOSE TOO \
    WAS WERE WHAT WHEN WHERE WHICH WHO WHY WILL WITH YOU YOUR SEE ACROSS DOWN";

pub(super) fn holding_their_answers(puzzle: &Puzzle, words: &[Word]) -> Vec<Instance> {
    let instance = |word: &Word| {
        // A linked answer is clued at its first part.
        let first = *puzzle.parts_of_answer(word.entry).first()?;
        let holds = |answer: &str| holds_answer(wording(first), answer);
        if first.id() != word.entry.id() {
            let is_held = !is_little(&word.answer) && holds(&word.answer);
            return is_held.then(|| in_clue_of(first, word));
        }
        let is_held = match word.linked_answer(puzzle) {
            Some(whole) => holds(&whole) || (!is_little(&word.answer) && holds(&word.answer)),
            None => holds(&word.answer),
        };
        is_held.then(|| word.instance())
    };
    words.iter().filter_map(instance).collect()
}

pub(super) fn holding_other_answers(puzzle: &Puzzle, words: &[Word]) -> Vec<Instance> {
    let answers: Vec<_> =
        words.iter().map(|word| (word, letters(&word.answer))).filter(|(_, it)| !is_little(it)).collect();
    let mut instances = Vec::new();
    for entry in puzzle.entries() {
        let clue = wording(entry);
        let clue_words: Vec<_> = clue.split(|c: char| !c.is_alphanumeric()).map(letters).collect();
        let run_together = clue_words.concat();
        // This test is far quicker than the true one, and spares it nearly every pair.
        for (word, answer) in answers.iter().filter(|(_, answer)| run_together.contains(answer)) {
            // "In a" is no more than little words, though INA may be an entry.
            let has_weight = |own: &String| !is_little(own) && (answer.contains(own) || own.contains(answer));
            let is_own = |part: &&Entry| part.id() == word.entry.id() || puzzle.answer(part) == word.answer;
            if clue_words.iter().any(has_weight)
                && holds_answer(clue, answer)
                && !puzzle.parts_of_answer(entry).iter().any(is_own)
            {
                instances.push(in_clue_of(entry, word));
            }
        }
    }
    instances
}

/// Setters count a rebus as its letters or as one square, and a later part of a linked answer alone or not at all.
pub(super) fn with_wrong_lengths(puzzle: &Puzzle, words: &[Word]) -> Vec<Instance> {
    let instance = |word: &Word| {
        let stated: usize = word.entry.clue().stated_lengths()?.iter().sum();
        let letters = |part: &&Entry| text::graphemes(&puzzle.answers(part)[0]).count();
        let counted = puzzle.parts_clued_at(word.entry);
        let (in_letters, in_squares): (usize, usize) =
            (counted.iter().map(letters).sum(), counted.iter().map(|part| part.length()).sum());
        let text = || format!("{word} has {in_letters} letters, not {stated}");
        (stated != in_letters && stated != in_squares).then(|| Instance::of_entries(text(), [word.entry]))
    };
    words.iter().filter_map(instance).collect()
}

pub(super) fn missing(puzzle: &Puzzle, words: &[Word]) -> Vec<Instance> {
    let lacks_clue =
        |word: &&Word| wording(word.entry).is_empty() && puzzle.pointer_from(word.entry).is_none();
    words.iter().filter(lacks_clue).map(Word::instance).collect()
}

fn in_clue_of(entry: &Entry, word: &Word) -> Instance {
    Instance::of_entries(format!("{word} in the clue for {}", entry.id()), [entry, word.entry])
}

/// A clue without the lengths at its end.
fn wording(entry: &Entry) -> &str {
    let clue = entry.clue().text();
    text::split_enumeration(clue).map_or(clue, |(wording, _)| wording).trim_end()
}

fn letters(word: &str) -> String {
    text::comparable(word).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// A Chinese word of two characters has more bytes than that, and is rightly not little.
fn is_little(capitals: &str) -> bool {
    capitals.len() <= 2 || LITTLE_WORDS.split(' ').any(|little| little == capitals)
}
