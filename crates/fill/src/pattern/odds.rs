//! What the dictionary has for a slot with some letters given: how many words, and which letters they put in its
//! empty squares. A search asks the same again and again, so the answers are kept.

use std::collections::HashMap;
use std::f32::consts::LN_2;
use std::hash::{BuildHasherDefault, Hasher};

use crate::dictionary::{Letter, Score};
use crate::vocabulary::Vocabulary;

/// The letters of a larger alphabet share these places, which makes it seem a little easier than it is.
const PLACES: usize = 32;
/// A chance of 1.
const CERTAIN: f32 = 32767.0;
/// About 16 MB of them.
const MOST_KEPT: usize = 250_000;
/// A word with less than this share of the top score counts as less than one.
const GOOD_SCORE: f32 = 0.65;

/// For each letter, the chance that a word has it in some square.
type Chances = [i16; PLACES];

#[derive(Clone, Copy)]
pub(super) struct SlotOdds {
    /// The logarithm of the number of words, shared out among the empty squares.
    pub(super) share: f32,
    /// Names the chances for its first empty square. Those for the others follow.
    pub(super) first_square: u32,
}

pub(super) struct Odds<'a> {
    vocabulary: &'a Vocabulary<'a>,
    good_score: f32,
    /// By the hash of a slot's letters. Nothing if no word fits.
    slots: HashMap<u64, Option<SlotOdds>, BuildHasherDefault<AlreadyHashed>>,
    chances: Vec<Chances>,
    pub(super) work: u64,
}

impl<'a> Odds<'a> {
    pub(super) fn new(vocabulary: &'a Vocabulary) -> Self {
        let good_score = GOOD_SCORE * f32::from(vocabulary.dictionary.top_score());
        Self { vocabulary, good_score, slots: HashMap::default(), chances: Vec::new(), work: 0 }
    }

    /// Forgets everything if there is too much, and says whether it has.
    pub(super) fn make_room(&mut self) -> bool {
        let is_full = self.slots.len().max(self.chances.len()) > MOST_KEPT;
        if is_full {
            self.slots.clear();
            self.chances.clear();
        }
        is_full
    }

    /// Nothing if no word fits.
    #[inline]
    pub(super) fn of(&mut self, pattern: impl Iterator<Item = Option<Letter>> + Clone) -> Option<SlotOdds> {
        let hash = pattern.clone().map(|letter| letter.map_or(256, u64::from)).fold(0, mixed);
        if let Some(&known) = self.slots.get(&hash) {
            return known;
        }
        let odds = self.count(&pattern.collect::<Vec<_>>());
        self.slots.insert(hash, odds);
        odds
    }

    fn count(&mut self, pattern: &[Option<Letter>]) -> Option<SlotOdds> {
        let table = self.vocabulary.dictionary.table(pattern.len())?;
        let empty: Vec<_> = (0..pattern.len()).filter(|&position| pattern[position].is_none()).collect();
        let (mut total, mut by_letter) = (0.0, vec![[0.0; PLACES]; empty.len()]);
        self.work += 400 + u64::from(table.count_from(0)) / 16;
        for word in table.matching(pattern, self.vocabulary.min_score) {
            let (weight, letters) = (self.weight(table.score(word)), table.word(word));
            total += weight;
            for (weights, &position) in by_letter.iter_mut().zip(&empty) {
                weights[usize::from(letters[position]) % PLACES] += weight;
            }
            self.work += 5 + empty.len() as u64;
        }
        if total == 0.0 {
            return None;
        }
        let first_square = self.chances.len() as u32;
        let chances = |weights: &[f32; PLACES]| weights.map(|weight| (CERTAIN * weight / total) as i16);
        self.chances.extend(by_letter.iter().map(chances));
        Some(SlotOdds { share: rough_logarithm(total) / empty.len().max(1) as f32, first_square })
    }

    fn weight(&self, score: Score) -> f32 {
        let share = (f32::from(score) / self.good_score).min(1.0);
        share * share
    }

    /// Minus the logarithm of the chance that two slots put the same letter in a square. Nothing if they cannot.
    pub(super) fn disagreement(&self, [first, second]: [u32; 2]) -> Option<f32> {
        let (first, second) = (&self.chances[first as usize], &self.chances[second as usize]);
        let chance: i32 = first.iter().zip(second).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum();
        (chance > 0).then(|| -rough_logarithm(chance as f32 / (CERTAIN * CERTAIN)))
    }
}

/// A hash with one more part.
fn mixed(hash: u64, part: u64) -> u64 {
    (hash.rotate_left(26) ^ part ^ 0x243F_6A88_85A3_08D3).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// The bits of a float are nearly its logarithm. This is within 0.03, and is the same on every machine.
fn rough_logarithm(number: f32) -> f32 {
    const BITS_OF_ONE: i32 = 127 << 23;
    (number.to_bits().cast_signed() - BITS_OF_ONE) as f32 * (LN_2 / (1 << 23) as f32) + 0.03
}

#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash ^ hash >> 32;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
