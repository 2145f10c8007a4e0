//! The words that must not turn up on a pupil's sheet by chance.

use std::collections::HashSet;
use std::sync::LazyLock;

use crosshunt_core::text::comparable;
use crosshunt_fill::Dictionary;

static OFFENSIVE: LazyLock<HashSet<&str>> = LazyLock::new(|| Dictionary::offensive_words().collect());

static BEST_KNOWN: LazyLock<Vec<String>> = LazyLock::new(|| {
    crate::data_lines(include_str!("../data/rude.txt"))
        .flat_map(str::split_whitespace)
        .map(comparable)
        .collect()
});

static RUDE: LazyLock<HashSet<&str>> =
    LazyLock::new(|| OFFENSIVE.iter().copied().chain(BEST_KNOWN.iter().map(String::as_str)).collect());

/// Whether an English text has a slur or an obscenity in it.
pub(crate) fn is_offensive(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| OFFENSIVE.contains(word.to_uppercase().as_str()))
}

/// Whether some letters spell a rude word, in whole or in part.
pub(crate) fn is_spelt_by(letters: &[&str]) -> bool {
    const LENGTHS: std::ops::RangeInclusive<usize> = 3..=12;
    LENGTHS
        .flat_map(|length| letters.windows(length))
        .any(|part| RUDE.contains(comparable(&part.concat()).as_str()))
}

/// Whether a word with gaps looks like a rude one that has been censored, as `f__k` and `c__nt` do.
pub(crate) fn fits(gapped: &[Option<&str>]) -> bool {
    let known: Vec<Option<char>> =
        gapped.iter().map(|letter| comparable((*letter)?).chars().next()).collect();
    let shown: Vec<char> = known.iter().flatten().copied().collect();
    let looks_like = |word: &String| {
        let letters: Vec<char> = word.chars().collect();
        let fills_gaps = letters.len() == known.len()
            && letters.iter().zip(&known).all(|(its, known)| known.is_none_or(|known| known == *its));
        let lacks_one = |place: usize| [&letters[..place], &letters[place + 1..]].concat() == shown;
        // Nearly any three letters with a gap fit one.
        letters.len() > 3 && (fills_gaps || letters == shown || (1..letters.len() - 1).any(lacks_one))
    };
    BEST_KNOWN.iter().any(looks_like)
}
