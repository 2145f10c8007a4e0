use crosshunt_core::{Clue, Square, text};

/// An answer and its clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub(crate) answer: String,
    pub(crate) clue: Clue,
}

impl Word {
    /// The letters as they go into the grid.
    pub fn answer(&self) -> &str {
        &self.answer
    }

    /// The clue, with an enumeration if the answer was written as several words.
    pub fn clue(&self) -> &Clue {
        &self.clue
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = &str> {
        text::graphemes(&self.answer)
    }
}

/// How a word as written becomes an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spelling {
    pub(crate) fold_accents: bool,
    pub(crate) keep_punctuation: bool,
    /// Whether the capital of `i` is `İ`, as in Turkish.
    pub(crate) dotted_i: bool,
}

impl Spelling {
    /// The answer is empty if `written` has no letters.
    pub(crate) fn word(self, written: &str, clue: &str) -> Word {
        let (mut answer, mut enumeration) = (String::new(), String::new());
        let (mut part, mut joint) = (0, None);
        for symbol in text::graphemes(&self.capitals(written)) {
            if self.is_letter(symbol) {
                if let Some(joint) = joint.take().filter(|_| part > 0) {
                    enumeration += &format!("{part}{joint}");
                    part = 0;
                }
                answer.push_str(symbol);
                part += 1;
            } else if symbol.starts_with(['-', '‐', '‑', '–', '—']) {
                joint = joint.or(Some('-'));
            } else if symbol.starts_with([' ', '/', '_', ',']) {
                joint = Some(',');
            }
        }
        if !enumeration.is_empty() {
            enumeration += &part.to_string();
        }
        // Whatever stood between two letters is gone, and they may now be one grapheme that is too long.
        answer = text::graphemes(&answer).filter(|symbol| Square::new(symbol).is_ok()).collect();
        let clue = without_enumeration(clue, text::graphemes(&answer).count());
        Word { answer, clue: Clue::new(&text::composed(clue)).with_enumeration(&enumeration) }
    }

    fn capitals(self, written: &str) -> String {
        let written = if self.dotted_i { written.replace('i', "İ") } else { written.to_owned() };
        let capitals = text::composed(&text::one_line(&written.to_uppercase().replace('ẞ', "SS")));
        if self.fold_accents { text::without_accents(&capitals) } else { capitals }
    }

    fn is_letter(self, symbol: &str) -> bool {
        let is_kept = |c: char| c.is_alphanumeric() || self.keep_punctuation && !is_invisible(c);
        symbol.starts_with(is_kept) && Square::new(symbol).is_ok()
    }
}

/// Soft hyphens and zero-width spaces, which come along when text is pasted.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// The clue without a last `(3,5)`, if those numbers add up to the answer's length.
fn without_enumeration(clue: &str, length: usize) -> &str {
    let total = |numbers: &str| -> Option<usize> {
        let parts = numbers.split([',', '-', ' ']).filter(|part| !part.is_empty());
        parts.map(|part| part.parse::<u8>().ok().map(usize::from)).sum()
    };
    match clue.trim_end().strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((text, numbers)) if total(numbers) == Some(length) => text,
        _ => clue,
    }
}
