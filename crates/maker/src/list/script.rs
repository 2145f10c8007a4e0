//! Tells which script a text is written in.

use icu_properties::CodePointMapData;
pub(super) use icu_properties::props::Script;

/// The script of a letter. Japanese and Korean count as Chinese, since they borrow its characters.
pub(super) fn of_letter(c: char) -> Option<Script> {
    if c.is_ascii() {
        return c.is_ascii_alphabetic().then_some(Script::Latin);
    }
    match CodePointMapData::<Script>::new().get(c) {
        Script::Common | Script::Inherited | Script::Unknown => None,
        Script::Hiragana | Script::Katakana | Script::Hangul | Script::Bopomofo => Some(Script::Han),
        script => c.is_alphabetic().then_some(script),
    }
}

/// That of a text's first letter.
pub(super) fn of_text(text: &str) -> Option<Script> {
    text.chars().find_map(of_letter)
}

/// Where the first word in another script starts, as `cat` does in `பூனை cat` and `春` in `spring春`.
pub(super) fn first_change(text: &str) -> Option<usize> {
    let first = of_text(text)?;
    let (at, _) = text.char_indices().find(|&(_, c)| of_letter(c).is_some_and(|script| script != first))?;
    let before = text[..at].trim_end_matches(|c: char| "(（[\"“'‘«¿¡".contains(c));
    Some(before.len())
}
