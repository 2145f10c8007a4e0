//! How much a cell looks like a crossword's answer, from 0 to 1. Every guess about a list rests on this.

use super::trimmings;

/// For a cell of no words, one, two, three and four.
const BY_WORD_COUNT: [f64; 5] = [0.0, 1.0, 0.7, 0.45, 0.25];
const OF_LONGER_TEXT: f64 = 0.1;
/// Longer cells are judged by their start.
const MAX_BYTES: usize = 200;

/// These separate, or end a sentence, and so are seldom in an answer.
const PROSE_MARKS: &str = ",;:|=/?!\"_+•●–—→，、。：；？！";

pub(super) fn of_word(cell: &str) -> f64 {
    let cell = &cell[..cell.floor_char_boundary(MAX_BYTES)];
    let bare = trimmings::bare(cell);
    let cell = bare.trim();
    if !cell.contains(char::is_alphanumeric) {
        return 0.0;
    }
    let penalties = [
        (has_prose_marks(cell), 0.3),
        (cell.len() == 1, 0.3),
        (is_sentence(cell), 0.7),
        (cell.ends_with('.'), 0.7),
        (is_number(cell), 0.85),
    ];
    let by_length = BY_WORD_COUNT.get(word_count(cell)).copied().unwrap_or(OF_LONGER_TEXT);
    by_length * product(penalties)
}

pub(super) fn has_prose_marks(cell: &str) -> bool {
    cell.contains(|c| PROSE_MARKS.contains(c)) || cell.contains(" -") || cell.contains("- ")
}

/// The product of the factors whose conditions hold.
pub(super) fn product(factors: impl IntoIterator<Item = (bool, f64)>) -> f64 {
    factors.into_iter().filter(|&(holds, _)| holds).map(|(_, factor)| factor).product()
}

/// The words of a text. In scripts without spaces, such as Chinese, that is a guess from the length.
pub(super) fn word_count(cell: &str) -> usize {
    // Chinese and Japanese, and then Thai and Lao, each with the characters in a long word.
    let unspaced = [('\u{2E80}'..='\u{9FFF}', 4), ('\u{E00}'..='\u{EFF}', 12)];
    let guesses =
        unspaced.map(|(script, long)| cell.chars().filter(|c| script.contains(c)).count().div_ceil(long));
    guesses.into_iter().fold(cell.split_whitespace().count(), usize::max)
}

/// `Big cat`, but neither `big cat` nor `New York`.
fn is_sentence(cell: &str) -> bool {
    let last = cell.split_whitespace().skip(1).last();
    cell.starts_with(char::is_uppercase) && last.is_some_and(|word| word.starts_with(char::is_lowercase))
}

/// `12`, `3.5`, `50%` or `10:30`.
pub(super) fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
}

/// `run` from `run (verb)`.
pub(super) fn without_brackets(written: &str) -> Option<String> {
    let (before, rest) = written.split_once(['(', '（'])?;
    let outside = [before, rest.split_once([')', '）'])?.1].concat();
    outside.contains(char::is_alphanumeric).then_some(outside)
}

/// The share of the items for which something holds, or 0 if there are none.
pub(super) fn share<T>(items: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> f64 {
    mean(items.into_iter().map(|item| f64::from(holds(item))))
}

/// The middle value, or the lower of the two there. It is 0 if there are none.
pub(super) fn median(values: impl IntoIterator<Item = usize>) -> usize {
    let mut values: Vec<usize> = values.into_iter().collect();
    values.sort_unstable();
    values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}

pub(super) fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (count, sum) = values.into_iter().fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / f64::max(count, 1.0)
}
