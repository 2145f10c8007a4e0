//! Chooses each word's sense by the rest of its list.
//!
//! A sense is a bag of word stems, each weighed by its rarity among all definitions. It scores by its overlap with the
//! other words' likely senses, as in Lesk's method, and a few rounds let the choices sharpen one another.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::{Candidate, plain};
use crate::WordNet;

const ROUNDS: usize = 3;
/// The overlap that senses have by chance. Below it, the commonest sense wins.
const BY_CHANCE: f32 = 0.009;
/// The mean overlap in a spelling list, and in a list on one subject.
const COHERENCE: Range<f32> = 0.04..0.065;
/// How much a plain clue is preferred in a list on one subject, and in a spelling list, where overlaps are chance.
const PLAIN: Range<f32> = 1.3..5.0;
/// What a clue that needs a subject loses in a spelling list.
const WITHOUT_SUBJECT: f32 = 0.5;
/// One word with much in common does not make a subject.
const MOST_FROM_ONE_WORD: f32 = 0.3;
const FEWEST_OTHERS: usize = 6;
/// On each side. A long list changes its subject.
const NEIGHBOURS: usize = 25;
/// Of WordNet's definitions, one in so many is counted.
const SAMPLE_STEP: usize = 6;

/// Up to six letters, which `nuclear` and `nucleus` nearly share and `cells` and `cell` do.
type Stem = u64;

/// Stems and their weights, whose squares add up to 1.
#[derive(Clone, Default)]
pub(super) struct Bag(BTreeMap<Stem, f32>);

impl Bag {
    fn new(mut weights: BTreeMap<Stem, f32>) -> Self {
        let length = weights.values().map(|weight| weight * weight).sum::<f32>().sqrt();
        weights.values_mut().for_each(|weight| *weight /= length.max(f32::MIN_POSITIVE));
        Self(weights)
    }

    /// From 0 to 1.
    pub(super) fn likeness(&self, other: &Self) -> f32 {
        self.0.iter().filter_map(|(stem, weight)| Some(weight * other.0.get(stem)?)).sum()
    }

    /// Mostly the other.
    pub(super) fn mixed_with(&self, other: &Self) -> Self {
        let mut weights = other.0.clone();
        for (&stem, weight) in &self.0 {
            *weights.entry(stem).or_default() += weight / 2.0;
        }
        Self::new(weights)
    }
}

/// How many definitions each stem is in.
pub(super) struct Rarity {
    counts: HashMap<Stem, u32>,
    total: usize,
}

impl Rarity {
    pub(super) fn new(wordnet: Option<&WordNet>) -> Self {
        let mut definitions = plain::all_clues();
        definitions.extend(wordnet.into_iter().flat_map(|wordnet| wordnet.some_definitions(SAMPLE_STEP)));
        let mut counts = HashMap::new();
        for stem in definitions.iter().flat_map(|definition| stems(definition)) {
            *counts.entry(stem).or_default() += 1;
        }
        Self { counts, total: definitions.len() }
    }

    /// The stems of some texts, each of which has a weight.
    pub(super) fn bag<'a>(&self, texts: impl IntoIterator<Item = (&'a str, f32)>) -> Bag {
        let mut weights = BTreeMap::new();
        for (text, weight) in texts {
            for stem in stems(text) {
                let most: &mut f32 = weights.entry(stem).or_default();
                *most = most.max(weight * self.of(stem));
            }
        }
        Bag::new(weights)
    }

    /// 0 for a stem that is in one definition in thirty. A whole logarithm is the same on every machine.
    fn of(&self, stem: Stem) -> f32 {
        let count = self.counts.get(&stem).copied().unwrap_or(0) as usize;
        ((self.total / (count + 2)).max(1).ilog2() as f32 - 4.0).max(0.0)
    }
}

fn stems(text: &str) -> impl Iterator<Item = Stem> {
    let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 2);
    words.map(|word| {
        let without =
            |ending: &&str| word.strip_suffix(ending).filter(|stem| stem.len() > 2 && !stem.ends_with('s'));
        let stem = ["ies", "ing", "ed", "es", "s", "e", "y"].iter().find_map(without).unwrap_or(word);
        stem.bytes().take(6).fold(0, |packed, letter| packed << 8 | Stem::from(letter.to_ascii_lowercase()))
    })
}

/// A score for each candidate of each word.
pub(super) fn scores(words: &[Vec<Candidate>], are_related: bool) -> Vec<Vec<f32>> {
    let mut overlaps: Vec<Vec<f32>> = words.iter().map(|word| vec![0.0; word.len()]).collect();
    for _ in (0..ROUNDS).filter(|_| are_related) {
        let scores = scored(words, &overlaps, 0.0);
        let meanings: Vec<Bag> =
            words.iter().zip(&scores).map(|(word, scores)| meaning(word, scores)).collect();
        for (place, (word, overlaps)) in words.iter().zip(&mut overlaps).enumerate() {
            let near = place.saturating_sub(NEIGHBOURS)..words.len().min(place + NEIGHBOURS + 1);
            let others = || near.clone().filter(|&other| other != place).map(|other| &meanings[other]);
            let count = others().filter(|other| !other.0.is_empty()).count().max(FEWEST_OTHERS);
            for (candidate, overlap) in word.iter().zip(overlaps) {
                let total: f32 =
                    others().map(|other| candidate.bag.likeness(other).min(MOST_FROM_ONE_WORD)).sum();
                *overlap = total / count as f32;
            }
        }
    }
    let best: Vec<f32> = overlaps.iter().filter_map(|word| word.iter().copied().reduce(f32::max)).collect();
    let coherence = best.iter().sum::<f32>() / best.len().max(1) as f32;
    let lacks_subject = ((COHERENCE.end - coherence) / (COHERENCE.end - COHERENCE.start)).clamp(0.0, 1.0);
    scored(words, &overlaps, lacks_subject)
}

/// `lacks_subject` is from 0 to 1.
fn scored(words: &[Vec<Candidate>], overlaps: &[Vec<f32>], lacks_subject: f32) -> Vec<Vec<f32>> {
    let of_plain = PLAIN.start + lacks_subject * (PLAIN.end - PLAIN.start);
    let score = |(candidate, overlap): (&Candidate, &f32)| {
        // The preference adds to a plain clue's chance, so that a sense which the list calls for can still pass it.
        let (for_chance, for_overlap) = if candidate.is_plain { (of_plain, PLAIN.start) } else { (1.0, 1.0) };
        let lost = if candidate.needs_subject { lacks_subject * WITHOUT_SUBJECT } else { 0.0 };
        (1.0 - lost) * candidate.prior * (for_chance * BY_CHANCE + for_overlap * overlap)
    };
    words
        .iter()
        .zip(overlaps)
        .map(|(word, overlaps)| word.iter().zip(overlaps).map(score).collect())
        .collect()
}

/// A word's senses together, with the likeliest counting most.
fn meaning(candidates: &[Candidate], scores: &[f32]) -> Bag {
    let sharpened = |score: &f32| score * score * score;
    let total: f32 = scores.iter().map(sharpened).sum();
    let mut weights = BTreeMap::new();
    for (candidate, score) in candidates.iter().zip(scores) {
        for (&stem, weight) in &candidate.bag.0 {
            *weights.entry(stem).or_default() += weight * sharpened(score) / total;
        }
    }
    Bag(weights)
}
