//! Finds an emoji by its name: in our own table of everyday words, or among Unicode's English names.
//!
//! Unicode's keywords are not used to choose one, since they make `table` ping-pong.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crosshunt_core::text::{comparable, composed};
use crosshunt_files::Language;
use emojis::{Emoji, Group};

use crate::Suggestions;
use crate::definitions::singulars;

const MOST_SUGGESTED: usize = 8;
/// A picture of anything later may show as an empty box on a school's older devices.
const LATEST_UNICODE: u32 = 14;

/// The table's pictures, each with its words in each language.
struct Table {
    languages: Vec<&'static str>,
    rows: Vec<(&'static str, Vec<&'static str>)>,
    /// For each language.
    by_word: Vec<HashMap<String, &'static str>>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut lines =
        crate::data_lines(include_str!("../data/pictures.tsv")).filter_map(|line| line.split_once('\t'));
    let languages: Vec<_> = lines.next().map(|(_, tags)| tags.split('\t').collect()).unwrap_or_default();
    let rows: Vec<(_, Vec<_>)> =
        lines.map(|(picture, cells)| (picture, cells.split('\t').collect())).collect();
    let words_in = |column: usize| {
        let of_row = |(picture, cells): &(&'static str, Vec<&'static str>)| {
            let picture = *picture;
            cells[column].split_terminator(',').map(move |word| (key(word), picture))
        };
        rows.iter().flat_map(of_row).collect()
    };
    Table { by_word: (0..languages.len()).map(words_in).collect(), languages, rows }
});

/// A picture, and what it is called.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedPicture {
    /// An emoji.
    pub picture: &'static str,
    /// In the language that was searched if it has a name there, and otherwise in English.
    pub name: &'static str,
}

/// A picture's name in one language.
struct Name {
    named: NamedPicture,
    /// Its language's column in the table. Unicode's names have none.
    column: Option<usize>,
    /// As they are compared: the whole name, and then each word of it.
    keys: Vec<String>,
}

static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let name = |picture, name: &'static str, column| {
        let keys = [name].into_iter().chain(name.split(' ').skip(1)).map(comparable).collect();
        Name { named: NamedPicture { picture, name }, column, keys }
    };
    let mut names = Vec::new();
    for column in 0..TABLE.languages.len() {
        for (picture, cells) in &TABLE.rows {
            names.extend(cells[column].split_terminator(',').map(|word| name(*picture, word, Some(column))));
        }
    }
    names.extend(usable().map(|emoji| name(emoji.as_str(), emoji.name(), None)));
    names
});

/// The pictures with a word in their names that starts as `query` does. With no query, it gives the everyday ones.
pub fn search_pictures(query: &str, language: Option<Language>) -> Vec<NamedPicture> {
    let own =
        language.and_then(|language| TABLE.languages.iter().position(|tag| language.is(tag))).unwrap_or(0);
    // The query may be a word of a list, with its article.
    let noun = after_article(query);
    let is_name = |query: &String| NAMES.iter().any(|name| name.keys[0].starts_with(query));
    let whole = comparable(query);
    let query = noun.filter(|_| !is_name(&whole)).map_or(whole, comparable);
    // The list may be in any language, whatever the sheet is in.
    let matches = |name: &&Name| match query.as_str() {
        "" => name.column == Some(own),
        _ => name.keys.iter().any(|key| key.starts_with(&query)),
    };
    let mut found: Vec<&Name> = NAMES.iter().filter(matches).collect();
    // `perro` is a whole word, and not the start of the French for a parrot.
    if found.iter().any(|name| name.keys[0] == query) {
        found.retain(|name| name.keys[0] == query || name.column.is_none_or(|column| column == own));
    }
    found.sort_by_key(|name| (name.keys[0] != query, name.column != Some(own), name.column.is_some()));
    let mut seen = HashSet::new();
    found.into_iter().map(|name| name.named.clone()).filter(|it| seen.insert(it.picture)).collect()
}

/// The stated language, or else the one in which clearly more of the words have pictures than in English.
pub(crate) fn language_of(words: &[&str], stated: Option<Language>) -> String {
    if let Some(language) = stated {
        return language.to_string().split('-').next().unwrap_or_default().to_owned();
    }
    let keys: Vec<_> = words.iter().map(|word| key(word)).collect();
    let known = |column: usize| keys.iter().filter(|word| in_table(word, column).is_some()).count();
    let best = (0..TABLE.languages.len()).rev().max_by_key(|&column| known(column)).unwrap_or(0);
    let is_clear = known(best) > 2 * known(0).max(1) && 4 * known(best) >= words.len();
    TABLE.languages[if is_clear { best } else { 0 }].to_owned()
}

pub(crate) fn suggest(words: &[&str], language: &str) -> Vec<Suggestions> {
    const MOST_SEARCHED: usize = 200;
    let column = TABLE.languages.iter().position(|&tag| tag == language);
    let by_name: HashMap<String, &str> = usable()
        .filter(|emoji| {
            language == "en"
                && !matches!(emoji.group(), Group::Flags | Group::Symbols | Group::SmileysAndEmotion)
        })
        .map(|emoji| (key(emoji.name()), emoji.as_str()))
        .collect();
    let find =
        |word: &str| column.and_then(|column| in_table(word, column)).or_else(|| by_name.get(word).copied());
    let sure: Vec<Option<String>> = words
        .iter()
        .map(|word| {
            let word = key(word);
            // Two of a thing stand for its plural.
            let of_plural = || {
                singulars(&word)
                    .into_iter()
                    .find_map(|one| find(&one))
                    .filter(|_| ["en", "es", "fr", "pt"].contains(&language))
            };
            find(&word).map(str::to_owned).or_else(|| of_plural().map(|picture| picture.repeat(2)))
        })
        .collect();

    let mut owners: HashMap<&str, String> = HashMap::new();
    let mut found = Vec::new();
    for (index, (word, picture)) in words.iter().zip(&sure).enumerate() {
        // `plane` and `aeroplane` cannot both have the one picture.
        let is_sure = picture
            .as_deref()
            .is_some_and(|picture| *owners.entry(picture).or_insert(key(word)) == key(word));
        let others = if index < MOST_SEARCHED && !word.is_empty() {
            search_pictures(word, language.parse().ok())
        } else {
            Vec::new()
        };
        let others =
            others.into_iter().map(|it| it.picture.to_owned()).filter(|it| Some(it) != picture.as_ref());
        found.push(Suggestions {
            clues: picture.iter().cloned().chain(others).take(MOST_SUGGESTED).collect(),
            is_sure,
        });
    }
    found
}

/// `el perro` and `l'école` are found without their articles, which English phrases do not have.
fn in_table(word: &str, column: usize) -> Option<&'static str> {
    let noun = || after_article(word).filter(|_| column > 0);
    let words = &TABLE.by_word[column];
    words.get(word).or_else(|| words.get(noun()?)).copied()
}

/// What follows a first word that is short enough to be an article.
fn after_article(phrase: &str) -> Option<&str> {
    let (article, noun) = phrase.split_once([' ', '\'', '’'])?;
    (article.len() < 4 && !noun.is_empty()).then_some(noun)
}

/// Accents count, since `papá` is no `papa`.
fn key(word: &str) -> String {
    composed(&word.trim().to_lowercase())
}

fn usable() -> impl Iterator<Item = &'static Emoji> {
    const UNFIT: [&str; 3] = ["middle finger", "cigarette", "syringe"];
    emojis::iter()
        .filter(|emoji| emoji.unicode_version().major() <= LATEST_UNICODE && !UNFIT.contains(&emoji.name()))
}
