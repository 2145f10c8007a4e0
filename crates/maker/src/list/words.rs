//! Turns pairs of cells into words, each listed once, and mentions every word that may not be what was meant.

use std::borrow::Cow;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use crosshunt_core::text::{is_vowel_point, quoted};
use crosshunt_core::{Clue, Setting, Warning};
use crosshunt_files::Language;
use serde::{Deserialize, Serialize};

use super::ListError;
use super::cells::listed;
use super::doubts::Norm;
use super::likeness;
use crate::word::Spelling;
use crate::{Word, WordList};

/// Without these, `C++` and `50%` are other words.
const MEANINGFUL_SYMBOLS: &str = "+#%&@$€£¥°=<>^×÷±√";
/// More clues than this for one word would not fit beside a grid.
const MOST_MERGED_CLUES: usize = 4;

/// A word and its clue, as they were written.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pair<'a> {
    pub(super) line: usize,
    pub(super) word: &'a str,
    pub(super) clue: &'a str,
}

impl Pair<'_> {
    pub(super) fn has_text(&self) -> bool {
        !(self.word.is_empty() && self.clue.is_empty())
    }
}

/// A word and its clue, to be edited.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListPair {
    /// The line that notes know it by.
    pub line: usize,
    /// The word as it is written.
    pub word: String,
    /// Its clue, which may be empty.
    pub clue: String,
}

impl ListPair {
    pub(super) fn borrowed(&self) -> Pair<'_> {
        Pair { line: self.line, word: self.word.trim(), clue: self.clue.trim() }
    }
}

impl From<Pair<'_>> for ListPair {
    fn from(Pair { line, word, clue }: Pair) -> Self {
        Self { line, word: word.to_owned(), clue: clue.to_owned() }
    }
}

/// One pair too many is enough to refuse a list, even if it never ends.
pub(super) fn within_limit<'a>(pairs: impl Iterator<Item = Pair<'a>>) -> Result<Vec<Pair<'a>>, ListError> {
    let pairs: Vec<_> = pairs.take(WordList::MAX_WORDS + 1).collect();
    if pairs.len() > WordList::MAX_WORDS { Err(ListError::too_many_words()) } else { Ok(pairs) }
}

pub(super) fn from_pairs(
    pairs: &[Pair],
    spelling: Spelling,
    language: Option<Language>,
    notes: &mut Vec<Warning>,
) -> Vec<Word> {
    if language.is_none() {
        notes.extend(advice_on_language(pairs.iter().map(|pair| pair.word)));
    }
    if !spelling.fold_accents && pairs.iter().any(|pair| pair.word.contains(is_vowel_point)) {
        let note = Warning::new("vowel points were kept in the squares");
        notes.push(note.advising(Setting::FoldAccents.which("takes them off, so more words cross")));
    }
    // Each answer with the line that it is first on, and every word that has it.
    let mut groups: Vec<(usize, Vec<Word>)> = Vec::new();
    let mut group_of = HashMap::new();
    let norm = Norm::of(pairs);
    for &pair in pairs {
        let word = spell(pair, spelling, language);
        notes.extend(note_on(pair, &word, norm.doubt(pair, &word).map(|doubt| doubt.note)));
        if word.answer.is_empty() {
            continue;
        }
        match group_of.entry(word.answer.clone()) {
            Entry::Vacant(slot) => {
                slot.insert(groups.len());
                groups.push((pair.line, vec![word]));
            }
            Entry::Occupied(slot) => {
                let (first_line, group) = &mut groups[*slot.get()];
                let (line, answer) = (pair.line, &word.answer);
                let text =
                    format!("line {line}: {answer} is also on line {first_line}, and they were merged");
                notes.push(Warning::on_line(line, text));
                group.push(word);
            }
        }
    }
    let words: Vec<Word> = groups.into_iter().map(|(_, group)| merge(group, notes)).collect();
    notes.extend(note_on_unclued(&words).map(|note| note.advising(Setting::Clues.which("writes clues"))));
    words
}

/// A list with no clues at all needs no note.
pub(crate) fn note_on_unclued(words: &[Word]) -> Option<Warning> {
    let unclued: Vec<&Word> = words.iter().filter(|word| word.clue.text().is_empty()).collect();
    let answers = unclued.iter().map(|word| word.answer.chars().take(50).collect());
    (1..words.len())
        .contains(&unclued.len())
        .then(|| Warning::new(format_args!("there is no clue for {}", listed(answers))))
}

/// Advice for words of no stated language, if one that they seem to be in would give other capitals.
fn advice_on_language<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Option<Warning> {
    let any_has = |letters: &str| words.clone().any(|word| word.contains(|c| letters.contains(c)));
    if any_has("ıİğĞ") && any_has("i") {
        Some(
            Warning::new("the capital of i was taken to be I")
                .advising(Setting::Language("tr".into()).which("makes it İ, for Turkish")),
        )
    } else {
        any_has("άέήίόύώ").then(|| {
            Warning::new("accents were kept on Greek capitals")
                .advising(Setting::Language("el".into()).which("takes them off"))
        })
    }
}

/// The word of a pair, which may have no letters.
pub(super) fn spell(pair: Pair, spelling: Spelling, language: Option<Language>) -> Word {
    let unbracketed = likeness::without_brackets(pair.word).filter(|_| !spelling.keep_punctuation);
    let kept = unbracketed.as_deref().unwrap_or(pair.word);
    let capitals = language.map_or(Cow::Borrowed(kept), |language| language.capitals(kept));
    Word { written: kept.to_owned(), ..spelling.word(&capitals, pair.clue) }
}

/// What its author should know of how a pair became a word.
fn note_on(pair: Pair, word: &Word, doubt: Option<Warning>) -> Option<Warning> {
    let Pair { line, word: written, .. } = pair;
    let note = |remark: &str| {
        let answer: String = word.answer.chars().take(50).collect();
        Warning::on_line(line, format_args!("line {line}: {} was read as {answer}{remark}", quoted(written)))
    };
    if word.answer.is_empty() {
        let cause = if written.is_empty() { "a clue but no word" } else { "no letters in its word" };
        Some(Warning::on_line(line, format_args!("line {line} has {cause}, and was left out")))
    } else if loses_meaning(&word.written, &word.answer) {
        Some(note(", which changes its meaning"))
    } else {
        doubt.or_else(|| (word.written != written).then(|| note("")))
    }
}

/// Whether an answer lacks punctuation that matters, as 314 does for `3.14` and 12 for `-12`.
fn loses_meaning(written: &str, answer: &str) -> bool {
    let is_number = likeness::is_number(written);
    let matters = |c: char| MEANINGFUL_SYMBOLS.contains(c) || is_number && !c.is_alphanumeric() && c != ' ';
    let has_decimals = |triple: &[u8]| matches!(triple, [b'0'..=b'9', b'.', b'0'..=b'9']);
    let lost: HashSet<char> = written.chars().filter(|&c| matters(c)).collect();
    lost.into_iter().any(|c| !answer.contains(c)) || written.as_bytes().windows(3).any(has_decimals)
}

/// One word with the clues that differ.
fn merge(mut group: Vec<Word>, notes: &mut Vec<Warning>) -> Word {
    if group.len() > 1 {
        let mut seen = HashSet::from([""]);
        let mut texts: Vec<_> =
            group.iter().map(|word| word.clue.text()).filter(|text| seen.insert(text)).collect();
        if texts.len() > MOST_MERGED_CLUES {
            let (answer, count) = (quoted(&group[0].answer), texts.len());
            // It comes first, so that the many lines that were merged cannot crowd it out.
            let text = format!("{answer} has {count} clues, and keeps the first {MOST_MERGED_CLUES}");
            notes.insert(0, Warning::new(text));
            texts.truncate(MOST_MERGED_CLUES);
        }
        let enumeration = group.iter().find_map(|word| word.clue.enumeration()).unwrap_or_default();
        group[0].clue = Clue::new(&texts.join(" / ")).with_enumeration(enumeration);
    }
    group.swap_remove(0)
}
