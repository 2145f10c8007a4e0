//! The rules for users' text, shared by everything that reads or shows it.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::{Signs, italics};

/// Letters whose accents Unicode does not take apart, and the same letters without them.
const STROKED: &str = "ØøŁłĐđĦħ";
const UNSTROKED: &str = "OoLlDdHh";
/// Greek and Russian crosswords are printed without these accents, which their solvers type all the same.
const PLAIN_IN_CAPITALS: &str = "ΆΈΉΊΌΎΏЁ";

/// In Unicode each comes just before its ordinary form.
const FINAL_FORMS: &str = "ךםןףץ";

/// What joins the words of a phrase, beside spaces. People type these, but the grid has no squares for them.
const PHRASE_JOINERS: &str = "-'’";

/// These make a `-` in an enumeration.
const HYPHENS: [char; 5] = ['-', '‐', '‑', '–', '—'];
/// These make a `,` in an enumeration.
const WORD_GAPS: [char; 4] = [' ', '/', '_', ','];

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
    printable(&joined(text.split_whitespace(), ' ')).into_owned()
}

/// Unlike `join`, it needs no list of the parts, which would be many times the size of a text of short ones.
pub(crate) fn joined(parts: impl Iterator<Item = impl AsRef<str>>, separator: char) -> String {
    let mut text = String::new();
    for part in parts {
        text.push_str(part.as_ref());
        text.push(separator);
    }
    text.pop();
    text
}

/// The accents of Latin, Greek and Cyrillic, and the vowel points.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36F}') || is_vowel_point(c)
}

/// The marks of Hebrew and Arabic that are written only for learners.
pub fn is_vowel_point(c: char) -> bool {
    matches!(c, '\u{591}'..='\u{5BD}' | '\u{5BF}' | '\u{5C1}' | '\u{5C2}' | '\u{5C7}' | '\u{64B}'..='\u{652}' | '\u{670}')
}

/// The text without accents or vowel points, and with `Æ` and `Œ` spelt out.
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
                // As a text, so that a browser fetches one decomposer and not two.
                None => plain.extend(c.encode_utf8(&mut [0; 4]).nfd().filter(|part| !is_accent(*part))),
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

/// The text with the ordinary form of each Hebrew letter that has another at the end of a word.
pub fn with_ordinary_forms(text: &str) -> String {
    text.chars().map(|c| if FINAL_FORMS.contains(c) { next_character(c) } else { c }).collect()
}

/// The text with the final form of each Hebrew letter that has one.
pub(crate) fn with_final_forms(text: &str) -> String {
    text.chars().map(|c| FINAL_FORMS.chars().find(|&last| next_character(last) == c).unwrap_or(c)).collect()
}

fn next_character(c: char) -> char {
    char::from_u32(u32::from(c) + 1).unwrap_or(c)
}

/// Whether most of the letters in these texts are read from the right.
pub fn is_right_to_left<'a>(texts: impl IntoIterator<Item = &'a str>) -> bool {
    let letters = texts.into_iter().flat_map(str::chars).filter(|c| c.is_alphabetic());
    letters.map(|c| if is_read_from_the_right(c) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Whether a character is in one of the blocks that Unicode keeps for such scripts.
fn is_read_from_the_right(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}'
        | '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
}

/// The letters and digits of a typed word, in capitals and one for each square: `St. Lucia` has seven.
pub fn letters_to_type(word: &str) -> Vec<String> {
    Signs::Joined.letters_to_type(word)
}

/// Whether a guess spells an answer. They must be [`comparable`], and an accent may be left off but not
/// added or changed: `campana` spells CAMPAÑA, and `campaña` does not spell CAMPANA.
pub(crate) fn spells(guess: &str, answer: &str) -> bool {
    let has_no_other_accent =
        |(typed, right): (Vec<char>, Vec<char>)| typed.iter().all(|c| right.contains(c));
    comparable(guess) == comparable(answer)
        && accents_of_each_letter(guess)
            .into_iter()
            .zip(accents_of_each_letter(answer))
            .all(has_no_other_accent)
}

/// `Año` gives nothing, a tilde, and nothing. A stroked letter stands for its stroke.
fn accents_of_each_letter(text: &str) -> Vec<Vec<char>> {
    let mut accents = Vec::new();
    for letter in graphemes(&composed(&text.to_uppercase())) {
        let is_mark = |c: &char| is_accent(*c) || STROKED.contains(*c);
        let is_usually_plain = letter.starts_with(|c| PLAIN_IN_CAPITALS.contains(c));
        let its_accents: Vec<char> = letter.nfd().filter(|c| is_mark(c) && !is_usually_plain).collect();
        // A space makes no letter, and Æ makes two.
        accents.extend(graphemes(&comparable(letter)).map(|_| its_accents.clone()));
    }
    accents
}

/// Whether a character parts the words of a phrase.
pub fn is_word_break(c: char) -> bool {
    HYPHENS.contains(&c) || WORD_GAPS.contains(&c)
}

/// `3,5` for `ice cream` and `1-3` for `x-ray`, but nothing for a single word.
pub fn enumeration(written: &str, is_letter: impl Fn(&str) -> bool) -> Option<String> {
    let (mut enumeration, mut length, mut separator) = (String::new(), 0, None);
    for symbol in graphemes(written) {
        if is_letter(symbol) {
            if let Some(separator) = separator.take()
                && length > 0
            {
                enumeration += &format!("{length}{separator}");
                length = 0;
            }
            length += 1;
        } else if symbol.starts_with(HYPHENS) {
            // A hyphen with a space beside it counts as the space.
            separator = separator.or(Some('-'));
        } else if symbol.starts_with(WORD_GAPS) {
            separator = Some(',');
        }
    }
    (!enumeration.is_empty()).then(|| format!("{enumeration}{length}"))
}

/// The [`enumeration`] of a phrase as a grid has it, in which ß is two letters.
pub fn enumeration_of_phrase(written: &str) -> Option<String> {
    enumeration(&written.to_uppercase(), |symbol| symbol.starts_with(char::is_alphanumeric))
}

/// The lengths of the words in an enumeration: `3,5` and `3-5` both give 3 and 5.
pub(crate) fn word_lengths(enumeration: &str) -> Option<Vec<usize>> {
    let numbers = enumeration.split([',', '-', ' ']).filter(|number| !number.is_empty());
    // No word is long enough for a year, as in `Battle (1066)`, to be taken for its length.
    let lengths: Option<Vec<usize>> =
        numbers.map(|number| number.parse::<u8>().ok().map(usize::from)).collect();
    lengths.filter(|lengths| !lengths.is_empty())
}

/// An enumeration with this separator in place of each comma or space between two numbers. One that has
/// words, such as `2 words`, is left as it is.
pub fn with_lengths_parted_by(enumeration: &str, separator: char) -> String {
    let mut chars: Vec<char> = enumeration.chars().collect();
    if !enumeration.contains(char::is_alphabetic) {
        for index in 2..chars.len() {
            if let ['0'..='9', ',' | ' ', '0'..='9'] = chars[index - 2..=index] {
                chars[index - 1] = separator;
            }
        }
    }
    chars.into_iter().collect()
}

/// Splits a clue that ends in an enumeration: `Cold treat (3,5)` gives `Cold treat `, with 3 and 5.
pub fn split_enumeration(clue: &str) -> Option<(&str, Vec<usize>)> {
    let (text, enumeration) = clue.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    // The 2 of `sin(2)` belongs to the clue.
    let stands_apart = !text.ends_with(|c: char| c.is_ascii_alphanumeric());
    Some((text, word_lengths(enumeration).filter(|_| stands_apart)?))
}

/// `Not here (5)`. A clue that already ends in its lengths is left as it is.
pub fn clue_with_length(clue: &str, length: usize) -> String {
    match clue {
        "" => format!("(no clue) ({length})"),
        _ if split_enumeration(&italics::removed(clue)).is_some() => clue.to_owned(),
        _ => format!("{clue} ({length})"),
    }
}

/// The 64-bit FNV-1a hash, for names that are stored. The standard library's hash may change between versions.
pub fn stable_hash(text: &str) -> u64 {
    stable_hash_of_bytes(text.as_bytes())
}

/// The same, of any bytes.
pub fn stable_hash_of_bytes<'a>(bytes: impl IntoIterator<Item = &'a u8>) -> u64 {
    const OFFSET: u64 = 0xCBF2_9CE4_8422_2325;
    const PRIME: u64 = 0x100_0000_01B3;
    bytes.into_iter().fold(OFFSET, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

/// `1 word`, `2 words`
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// `1A, 2D and 3D`
pub fn in_series(names: &[String], conjunction: &str) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => format!("{} {conjunction} {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// The start of a text in quotation marks, short enough for a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(50) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// What a reader would call the characters of the text. Each fills one square.
pub fn graphemes(text: &str) -> impl Iterator<Item = &str> + Clone {
    Signs::Joined.split(text)
}
