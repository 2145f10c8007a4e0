//! Tells from their spelling whether English words are forms of one word, as AREA and AREAS are, or ATE and EATEN.
//!
//! Each word has a few roots: itself, and whatever it might be made from. Words with a root in common are forms of one
//! word. A root need not be a word, so this needs no list and suits any dictionary. It errs towards yes: CORNER might
//! be made from CORN.

use std::sync::LazyLock;

use crosshunt_core::text;

use super::Letter;

/// The hash of some letters.
pub(crate) type Root = u64;

/// Lines such as `verbs: eat ate eaten, go went gone`.
pub(super) const IRREGULAR_FORMS: &str = include_str!("../../dictionary/irregular.txt");

/// A shorter root would be mostly chance, as HI is for HIS.
const SHORTEST_ROOT: usize = 3;
/// These take the place of a last E, or double a last consonant.
const VOWEL_ENDINGS: [&[u8]; 5] = [b"ING", b"ED", b"ER", b"EST", b"Y"];
const CONSONANT_ENDINGS: [&[u8]; 5] = [b"LY", b"NESS", b"FUL", b"LESS", b"MENT"];

/// Each form with its base, in order.
static IRREGULAR: LazyLock<Vec<(Root, Root)>> = LazyLock::new(|| {
    let root = |word: &str| hash(word.to_ascii_uppercase().as_bytes(), b"");
    let lines = IRREGULAR_FORMS.lines().filter(|line| !line.starts_with('#'));
    let mut pairs = Vec::new();
    for group in lines.filter_map(|line| line.split_once(": ")).flat_map(|(_, groups)| groups.split(", ")) {
        if let Some((base, forms)) = group.split_once(' ') {
            pairs.extend(forms.split(' ').map(|form| (root(form), root(base))));
        }
    }
    pairs.sort_unstable();
    pairs
});

/// Adds the roots of a single word.
pub(super) fn add_roots(letters: &[Letter], roots: &mut Vec<Root>) {
    let mut buffer = [0; crosshunt_core::Size::MAX_SIDE];
    buffer.iter_mut().zip(letters).for_each(|(capital, letter)| *capital = letter.wrapping_add(b'A'));
    let word = &buffer[..letters.len().min(buffer.len())];
    add_with_bases(word, roots);

    let Some(singular) = word.strip_suffix(b"S").filter(|rest| !rest.ends_with(b"S")) else { return };
    if singular.len() >= SHORTEST_ROOT {
        add_with_bases(singular, roots);
    }
    match singular {
        [stem @ .., b'I', b'E'] if stem.len() > 1 => roots.push(hash(stem, b"Y")),
        [.., _, b'S' | b'X' | b'Z' | b'O', b'E'] | [.., b'C' | b'S', b'H', b'E'] => {
            roots.push(hash(&singular[..singular.len() - 1], b""));
        }
        _ => {}
    }
}

fn add_with_bases(word: &[u8], roots: &mut Vec<Root>) {
    let own = hash(word, b"");
    roots.push(own);
    let irregular = &IRREGULAR[IRREGULAR.partition_point(|&(form, _)| form < own)..];
    roots.extend(irregular.iter().take_while(|&&(form, _)| form == own).map(|&(_, base)| base));

    let stem_before = |ending| word.strip_suffix(ending).filter(|stem| stem.iter().any(is_vowel));
    let mut add = |stem: &[u8], last: &[u8]| {
        if stem.len() + last.len() >= SHORTEST_ROOT || matches!(stem, b"GO" | b"DO") {
            roots.push(hash(stem, last));
        }
    };
    for stem in CONSONANT_ENDINGS.into_iter().filter_map(stem_before) {
        match stem {
            [rest @ .., b'I'] => add(rest, b"Y"),
            _ => add(stem, b""),
        }
    }
    for stem in VOWEL_ENDINGS.into_iter().filter_map(stem_before) {
        add(stem, b"E");
        match stem {
            // CARED is from CARE, since CAR would give CARRED.
            [first, middle, last]
                if !is_vowel(first) && is_vowel(middle) && !is_vowel(last) && !b"WX".contains(last) => {}
            _ => add(stem, b""),
        }
        match stem {
            [.., before, last] if before == last => add(&stem[..stem.len() - 1], b""),
            [rest @ .., b'I'] => add(rest, b"Y"),
            [first, b'Y'] => add(&[*first], b"IE"),
            _ => {}
        }
    }
}

fn is_vowel(capital: &u8) -> bool {
    matches!(capital, b'A' | b'E' | b'I' | b'O' | b'U' | b'Y')
}

/// Of the one followed by the other.
fn hash(stem: &[u8], ending: &[u8]) -> Root {
    text::stable_hash_of_bytes(stem.iter().chain(ending))
}
