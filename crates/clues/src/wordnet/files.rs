//! Reads WordNet's own files, which its manual page wndb(5) describes.
//!
//! An index has a sorted line for each word, which ends with the byte offsets of its senses in a data file.

use std::cmp::Ordering;

use super::{Sense, SenseId, WordNet, WordNetError};
use crate::definitions::Part;

/// The pointers to a parent, a subject, a whole, a part, a similar adjective and an adjective's noun.
const TO_RELATIVES: [&str; 8] = ["@", "@i", ";c", "#p", "%p", "#s", "&", "\\"];
const TO_USAGE: &str = ";u";
const OFFENSIVE_USAGES: [&str; 5] = ["obscenity", "ethnic_slur", "disparagement", "slang", "street_name"];

pub(super) struct Files {
    /// Both in the order of [`Part::ALL`].
    data: [String; 4],
    indices: [String; 4],
}

impl Files {
    pub(super) fn new(
        [nouns, verbs, adjectives, adverbs, indices @ ..]: [String; 8],
    ) -> Result<Self, WordNetError> {
        let files = Self { data: [nouns, verbs, adjectives, adverbs], indices };
        for (place, part) in Part::ALL.into_iter().enumerate() {
            let last_word = files.indices[place].lines().next_back().unwrap_or_default();
            let first = offsets_in(last_word)
                .next()
                .ok_or_else(|| WordNetError(WordNet::FILES[place + 4].to_owned()))?;
            files.sense((part, first)).ok_or_else(|| WordNetError(WordNet::FILES[place].to_owned()))?;
        }
        Ok(files)
    }

    pub(super) fn senses_of(&self, word: &str) -> Vec<SenseId> {
        let in_part = |part: Part| {
            let line = find_line(&self.indices[part as usize], word).unwrap_or_default();
            offsets_in(line).map(move |offset| (part, offset))
        };
        Part::ALL.into_iter().flat_map(in_part).filter(|&id| !self.is_offensive(id)).collect()
    }

    pub(super) fn sense(&self, id: SenseId) -> Option<Sense<'_>> {
        let line = self.line(id)?;
        let (words, pointers) = words_and_pointers(line)?;
        let relatives =
            pointers.into_iter().filter(|(symbol, _)| TO_RELATIVES.contains(symbol)).map(|(_, id)| id);
        Some(Sense { part: id.0, words, definition: definition_in(line), relatives: relatives.collect() })
    }

    /// The licence at the top of each file is indented.
    pub(super) fn lines(&self) -> impl Iterator<Item = (SenseId, &str)> {
        Part::ALL.into_iter().zip(&self.data).flat_map(|(part, text)| {
            text.lines().filter_map(move |line| Some(((part, line.get(..8)?.parse().ok()?), line)))
        })
    }

    fn is_offensive(&self, id: SenseId) -> bool {
        let (_, pointers) = self.line(id).and_then(words_and_pointers).unwrap_or_default();
        let usages = pointers.into_iter().filter(|&(symbol, _)| symbol == TO_USAGE);
        usages
            .filter_map(|(_, usage)| self.sense(usage))
            .any(|usage| usage.words.iter().any(|word| OFFENSIVE_USAGES.contains(word)))
    }

    /// Each line starts with its own offset.
    fn line(&self, (part, offset): SenseId) -> Option<&str> {
        let line = self.data[part as usize].get(offset..)?.lines().next()?;
        (line.get(..8)?.parse() == Ok(offset)).then_some(line)
    }
}

/// What follows the bar, up to the first example.
pub(super) fn definition_in(line: &str) -> &str {
    let gloss = line.split_once("| ").map_or("", |(_, gloss)| gloss);
    gloss.split('"').next().unwrap_or_default().trim_end_matches([' ', ';', ':', ','])
}

type Pointer<'a> = (&'a str, SenseId);

/// The fields are an offset, a file, a part of speech, the counted words and the counted pointers.
fn words_and_pointers(line: &str) -> Option<(Vec<&str>, Vec<Pointer<'_>>)> {
    let fields: Vec<&str> = line.split(' ').take_while(|&field| field != "|").collect();
    let word_count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
    let (words, rest) = fields[4..].split_at_checked(2 * word_count)?;
    let (count, pointers) = rest.split_first()?;
    let pointers = pointers.as_chunks().0.iter().take(count.parse().ok()?);
    let pointers = pointers.filter_map(|[symbol, offset, part, _]| {
        Some((*symbol, (Part::lettered(part)?, offset.parse().ok()?)))
    });
    // An adjective may say where it stands, as in `afraid(p)`.
    let words = words.iter().step_by(2).map(|word| word.split('(').next().unwrap_or(word));
    Some((words.collect(), pointers.collect()))
}

fn offsets_in(index_line: &str) -> impl Iterator<Item = usize> {
    index_line.split(' ').skip(1).filter(|field| field.len() == 8).filter_map(|field| field.parse().ok())
}

/// A binary search among lines of any length.
fn find_line<'a>(mut lines: &'a str, word: &str) -> Option<&'a str> {
    while !lines.is_empty() {
        let start = lines[..lines.floor_char_boundary(lines.len() / 2)].rfind('\n').map_or(0, |end| end + 1);
        let (line, after) = lines[start..].split_once('\n').unwrap_or((&lines[start..], ""));
        match line.split(' ').next().unwrap_or_default().cmp(word) {
            Ordering::Equal => return Some(line),
            Ordering::Less => lines = after,
            Ordering::Greater => lines = &lines[..start],
        }
    }
    None
}
