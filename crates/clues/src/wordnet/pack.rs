//! WordNet in less room, for a browser. It is made with the app, and is no stored format.
//!
//! Each sense is a line: its part of speech and its words, each with the sense's rank among that word's; the
//! distances to its relatives' lines; and its definition. Tabs part the three.

use std::collections::HashMap;
use std::fmt::Write;

use super::files::Files;
use super::{Sense, SenseId};
use crate::definitions::Part;

/// Longer phrases are hardly ever answers.
const MOST_WORDS_IN_A_PHRASE: usize = 3;

pub(super) struct Pack {
    text: String,
    starts: Vec<usize>,
}

impl Pack {
    pub(super) fn new(text: String) -> Self {
        let starts = [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
        Self { text, starts }
    }

    pub(super) fn senses_of<'a>(
        &self,
        words: impl Iterator<Item = &'a str>,
    ) -> HashMap<&'a str, Vec<SenseId>> {
        let mut ranked: HashMap<&str, Vec<(Part, usize, usize)>> =
            words.map(|word| (word, Vec::new())).collect();
        let mut lower_case = String::new();
        for (place, line) in self.text.lines().enumerate() {
            let Some((part, words)) = head(line) else { continue };
            for (word, rank) in words {
                word.clone_into(&mut lower_case);
                lower_case.make_ascii_lowercase();
                if let Some(senses) = ranked.get_mut(lower_case.as_str()) {
                    senses.push((part, rank, place));
                }
            }
        }
        let in_order = |mut senses: Vec<_>| {
            senses.sort_unstable();
            senses.into_iter().map(|(part, _, place)| (part, place)).collect()
        };
        ranked.into_iter().map(|(word, senses)| (word, in_order(senses))).collect()
    }

    pub(super) fn sense(&self, (_, place): SenseId) -> Option<Sense<'_>> {
        let line = self.text[*self.starts.get(place)?..].lines().next()?;
        let (part, words) = head(line)?;
        let (distances, definition) = line.split_once('\t')?.1.split_once('\t')?;
        let relative = |distance: &str| Some((part, place.checked_add_signed(distance.parse().ok()?)?));
        let relatives = distances.split(' ').filter_map(relative).collect();
        Some(Sense { part, words: words.map(|(word, _)| word).collect(), definition, relatives })
    }

    pub(super) fn definitions(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter_map(|line| line.rsplit('\t').next())
    }
}

/// The commonest sense of a word has no rank written.
fn head(line: &str) -> Option<(Part, impl Iterator<Item = (&str, usize)>)> {
    let (letter, words) = line.split('\t').next()?.split_at_checked(1)?;
    let ranked = |word| match str::split_once(word, '#') {
        Some((word, rank)) => (word, rank.parse().unwrap_or(0)),
        None => (word, 0),
    };
    Some((Part::lettered(letter)?, words.split(' ').map(ranked)))
}

pub(super) fn write(files: &Files) -> String {
    let mut heads = Vec::new();
    for (id, _) in files.lines() {
        let Some(sense) = files.sense(id) else { continue };
        let ranked = |word: &&str| {
            let senses = files.senses_of(&word.to_lowercase());
            let rank = senses.iter().filter(|(part, _)| *part == id.0).position(|&other| other == id)?;
            Some(if rank == 0 { (*word).to_owned() } else { format!("{word}#{rank}") })
        };
        let words: Vec<String> =
            sense.words.iter().filter(|word| may_be_answer(word)).filter_map(ranked).collect();
        if !words.is_empty() && !is_taxon(&sense) {
            heads.push((id, words.join(" "), sense));
        }
    }
    let places: HashMap<SenseId, isize> = heads.iter().map(|&(id, ..)| id).zip(0..).collect();
    let mut text = String::new();
    for (id, words, Sense { part, relatives, definition, .. }) in &heads {
        let distances =
            relatives.iter().filter_map(|relative| Some((places.get(relative)? - places[id]).to_string()));
        let _ = writeln!(
            text,
            "{}{words}\t{}\t{definition}",
            part.letter(),
            distances.collect::<Vec<_>>().join(" ")
        );
    }
    text
}

/// Not `Quercus_alba`, which is a capital and then a small letter.
fn may_be_answer(word: &str) -> bool {
    let is_species = word.starts_with(char::is_uppercase)
        && word.split_once('_').is_some_and(|(_, second)| {
            !second.contains('_')
                && second.starts_with(char::is_lowercase)
                && second.ends_with(['a', 'i', 'm', 's'])
        });
    word.split('_').count() <= MOST_WORDS_IN_A_PHRASE && !is_species
}

/// The thousands of Latin names of genera and families.
fn is_taxon(sense: &Sense) -> bool {
    let is_rank = |word: &str| {
        ["genus_", "family_", "order_", "subfamily_", "suborder_", "subclass_"]
            .iter()
            .any(|rank| word.strip_prefix(rank).is_some_and(|name| name.starts_with(char::is_uppercase)))
    };
    sense.words.iter().any(|word| is_rank(word))
}
