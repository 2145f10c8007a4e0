//! The rules for users' text, shared by everything that reads or shows it.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Letters whose accents Unicode does not take apart, and the same letters without them.
const STROKED: &str = "ØøŁłĐđĦħ";
const UNSTROKED: &str = "OoLlDdHh";

/// What joins the words of a phrase, beside spaces. People type these, but the grid has no squares for them.
pub const PHRASE_JOINERS: &str = "-'’";

/// Whether a character would command a terminal, or reorder the text around it, instead of showing.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The text with each control character replaced by `�`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_control) { text.replace(is_control, "\u{FFFD}").into() } else { text.into() }
}

/// The text with each accent joined to its letter, where Unicode has one character for the two.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// The text as one printable line: trimmed, and with each run of white space as one space.
pub fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}

/// The text without accents on Latin, Greek and Cyrillic letters, and with `Æ` and `Œ` spelt out.
pub fn without_accents(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.nfc() {
        match c {
            // It looks like an accented И, but it is a consonant.
            'Й' | 'й' => plain.push(c),
            'Æ' => plain.push_str("AE"),
            'æ' => plain.push_str("ae"),
            'Œ' => plain.push_str("OE"),
            'œ' => plain.push_str("oe"),
            _ => match STROKED.chars().position(|stroked| stroked == c) {
                Some(index) => plain.extend(UNSTROKED.chars().nth(index)),
                None => plain.extend(c.nfd().filter(|part| !('\u{300}'..='\u{36F}').contains(part))),
            },
        }
    }
    plain.nfc().collect()
}

/// The text as answers are compared: in capitals, without accents, spaces, hyphens or apostrophes.
pub fn comparable(text: &str) -> String {
    let mut plain =
        if text.is_ascii() { text.to_ascii_uppercase() } else { without_accents(&text.to_uppercase()) };
    plain.retain(|c| !c.is_whitespace() && !PHRASE_JOINERS.contains(c));
    plain
}

/// The letters and digits of a typed word, in capitals and one for each square: `St. Lucia` has seven.
pub fn letters_to_type(word: &str) -> Vec<String> {
    let capitals = composed(&word.to_uppercase());
    let letters = graphemes(&capitals).filter(|letter| letter.starts_with(char::is_alphanumeric));
    letters.map(str::to_owned).collect()
}

/// The [`comparable`] guesses that are right for a square: its letter, and the first grapheme of that.
/// So a rebus takes its first letter, and a square that holds a space may be left empty.
pub fn right_guesses(letter: &str) -> [String; 2] {
    let whole = comparable(letter);
    let first = graphemes(&whole).take(1).collect();
    [whole, first]
}

/// The lengths of the words in an enumeration: `3,5` and `3-5` both give 3 and 5.
pub fn word_lengths(enumeration: &str) -> Option<Vec<usize>> {
    let numbers = enumeration.split([',', '-', ' ']).filter(|number| !number.is_empty());
    // No word is long enough for a year, as in `Battle (1066)`, to be taken for its length.
    let lengths: Option<Vec<usize>> =
        numbers.map(|number| number.parse::<u8>().ok().map(usize::from)).collect();
    lengths.filter(|lengths| !lengths.is_empty())
}

/// Splits a clue that ends in an enumeration: `Cold treat (3,5)` gives `Cold treat `, with 3 and 5.
pub fn split_enumeration(clue: &str) -> Option<(&str, Vec<usize>)> {
    let (text, enumeration) = clue.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    Some((text, word_lengths(enumeration)?))
}

/// `1 word`, `2 words`
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// What a reader would call the characters of the text. Each fills one square.
pub fn graphemes(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.graphemes(true)
}
