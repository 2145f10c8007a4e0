//! The built-in clues: those of the everyday themes, those of `data/plain.txt` for common words, and those of
//! `data/grid-words.txt` for the short ones that fill grids.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crosshunt_maker::{Theme, WordList};

use super::Part;

pub(super) struct PlainClue {
    pub(super) clue: &'static str,
    pub(super) part: Part,
    /// The title of its theme, if it is from one.
    pub(super) subject: &'static str,
}

/// Wordplay does not suit a class.
static THEMES: LazyLock<Vec<WordList>> = LazyLock::new(|| {
    Theme::all().iter().filter(|theme| !theme.is_witty()).map(|theme| theme.list()).collect()
});

static CLUES: LazyLock<HashMap<String, Vec<PlainClue>>> = LazyLock::new(|| {
    let mut clues: HashMap<String, Vec<PlainClue>> = HashMap::new();
    let files = [include_str!("../../data/plain.txt"), include_str!("../../data/grid-words.txt")];
    for (word, clue) in files.into_iter().flat_map(read) {
        clues.entry(word).or_default().push(clue);
    }
    // A theme's sense may be a special one, so it comes after the everyday sense. Nearly all its words are nouns.
    for (theme, word) in THEMES.iter().flat_map(|theme| theme.words().iter().map(move |word| (theme, word))) {
        let clue = PlainClue { clue: word.clue().text(), part: Part::Noun, subject: theme.title() };
        clues.entry(word.written().to_lowercase().replace(' ', "_")).or_default().push(clue);
    }
    clues.extend(read(DELICATE).map(|(word, clue)| (word, vec![clue])));
    clues
});

const DELICATE: &str = include_str!("../../data/delicate.txt");

fn read(file: &'static str) -> impl Iterator<Item = (String, PlainClue)> {
    crate::data_lines(file).filter_map(|line| {
        let (head, clue) = line.split_once(": ")?;
        let (word, part) = head.rsplit_once(' ')?;
        Some((
            word.to_lowercase().replace(' ', "_"),
            PlainClue { clue, part: Part::lettered(part)?, subject: "" },
        ))
    })
}

/// Whether its own clue is the only one that a word may have.
pub(super) fn is_delicate(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<String>> =
        LazyLock::new(|| read(DELICATE).map(|(word, _)| word).collect());
    WORDS.contains(word)
}

pub(super) fn clues_for(word: &str) -> &'static [PlainClue] {
    CLUES.get(word).map_or(&[], Vec::as_slice)
}

pub(super) fn all_clues<'a>() -> Vec<&'a str> {
    CLUES.values().flatten().map(|plain| plain.clue).collect()
}

/// Whether that is what a common word usually is.
pub(super) fn is_usually(word: &str, part: Part) -> bool {
    clues_for(word).first().is_some_and(|first| first.part == part)
}
