//! Definitions of English words.
//!
//! A word's [`forms`] lead to its senses, which are [`plain`] clues or WordNet's. The [`ranking`] puts first those
//! that suit the rest of the list. A definition gets the [`phrasing`] of a clue, in [`agreement`] with its word.
//! Everyday [`phrases`] have clues of their own.

mod agreement;
mod forms;
mod phrases;
mod phrasing;
mod plain;
mod ranking;

use std::collections::HashMap;

use crosshunt_core::text;

use crate::wordnet::{Sense, SenseId};
use crate::{Suggestions, WordNet, rude};
use forms::Form;
pub(crate) use forms::singulars;
use plain::PlainClue;
use ranking::{Bag, Rarity};

const MOST_SUGGESTED: usize = 6;
/// Rarer senses of a word are not looked at.
const MOST_SENSES: usize = 12;
const MOST_RELATIVES: usize = 8;

// How likely a sense is before its list is looked at, as a share of how likely a noun's commonest is.
const NO_NOUN: f32 = 0.7;
const INFLECTED: f32 = 0.8;
/// For a name where the list has a word in small letters, and the reverse.
const NAME: f32 = 0.25;

/// A part of speech, in WordNet's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Part {
    Noun,
    Verb,
    Adjective,
    Other,
}

impl Part {
    pub(crate) const ALL: [Self; 4] = [Self::Noun, Self::Verb, Self::Adjective, Self::Other];

    pub(crate) fn lettered(letter: &str) -> Option<Self> {
        match letter {
            "n" => Some(Self::Noun),
            "v" => Some(Self::Verb),
            "a" | "s" => Some(Self::Adjective),
            "r" | "o" => Some(Self::Other),
            _ => None,
        }
    }

    pub(crate) fn letter(self) -> char {
        ['n', 'v', 'a', 'o'][self as usize]
    }
}

/// One thing that a word may mean.
struct Candidate {
    /// It has none if its definition would give the word away.
    clue: Option<String>,
    part: Part,
    bag: Bag,
    prior: f32,
    is_plain: bool,
    /// Whether it is a theme's clue, and so may be a riddle, for a word that also has an everyday one.
    needs_subject: bool,
    /// Whether it is one of several people or places of that name.
    is_namesake: bool,
}

pub(crate) fn suggest(words: &[&str], wordnet: Option<&WordNet>, are_related: bool) -> Vec<Suggestions> {
    let mut forms: Vec<Vec<(String, Form)>> = words.iter().map(|word| forms::bases_of(word)).collect();
    for bases in forms.iter_mut().filter(|bases| has_delicate_base(bases)) {
        bases.retain(|(base, _)| plain::is_delicate(base));
    }
    let lemmas =
        forms.iter().flatten().map(|(base, _)| base.as_str()).filter(|base| !plain::is_delicate(base));
    let lookup = Lookup {
        wordnet,
        senses: wordnet.map(|it| it.senses_of(lemmas)).unwrap_or_default(),
        rarity: Rarity::new(wordnet),
    };
    let capitals = words.iter().filter(|word| word.starts_with(char::is_uppercase)).count();
    let candidates = words.iter().zip(&forms).map(|(word, forms)| {
        // Where every word has a capital, it says nothing.
        let is_name = (2 * capitals <= words.len()).then(|| word.starts_with(char::is_uppercase));
        forms
            .iter()
            .flat_map(|(base, form)| lookup.candidates(Reading { word, base, form: *form }, is_name))
            .collect::<Vec<_>>()
    });
    let candidates: Vec<Vec<Candidate>> = candidates.collect();
    let scores = ranking::scores(&candidates, are_related);
    let suggestions = candidates.into_iter().enumerate().map(|(place, candidates)| {
        let mut found = best_first(candidates, &scores[place]);
        found.is_sure &= !rude::is_offensive(words[place]) || has_delicate_base(&forms[place]);
        let has_plain_clue = are_related && !plain::clues_for(&forms[place][0].0).is_empty();
        // Without its spaces a phrase may be another word, as `alone` is to `a lone`.
        let is_phrase = words[place].contains(text::is_word_break) && !has_plain_clue;
        match phrases::clue_for(words[place]).filter(|_| is_phrase || found.best().is_none()) {
            Some(clue) => {
                Suggestions::first(MOST_SUGGESTED, [clue.to_owned()].into_iter().chain(found.clues))
            }
            None => found,
        }
    });
    suggestions.collect()
}

fn has_delicate_base(bases: &[(String, Form)]) -> bool {
    bases.iter().any(|(base, _)| plain::is_delicate(base))
}

/// If the sense that the list calls for has no clue, another is only offered.
fn best_first(candidates: Vec<Candidate>, scores: &[f32]) -> Suggestions {
    const NEARLY_AS_LIKELY: f32 = 0.5;
    // A plain clue that cannot be inflected leaves its sense to WordNet.
    let best = scores
        .iter()
        .zip(&candidates)
        .filter(|(_, it)| it.clue.is_some() || !it.is_plain)
        .map(|(&score, _)| score)
        .fold(0.0, f32::max);
    let mut ranked: Vec<(f32, Candidate)> =
        scores.iter().copied().zip(candidates).filter(|(_, it)| it.clue.is_some()).collect();
    ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let is_sure =
        ranked.first().is_some_and(|(score, it)| *score >= NEARLY_AS_LIKELY * best && !it.is_namesake);
    let clues = ranked.into_iter().filter_map(|(_, it)| it.clue);
    Suggestions { is_sure, ..Suggestions::first(MOST_SUGGESTED, clues) }
}

struct Lookup<'a> {
    wordnet: Option<&'a WordNet>,
    senses: HashMap<&'a str, Vec<SenseId>>,
    rarity: Rarity,
}

/// A word of the list, as a form of one base.
#[derive(Clone, Copy)]
struct Reading<'a> {
    word: &'a str,
    base: &'a str,
    form: Form,
}

impl Reading<'_> {
    fn prior(self) -> f32 {
        if self.form == Form::Base { 1.0 } else { INFLECTED }
    }

    fn clue(self, of_base: &str, is_noun_phrase: bool) -> Option<String> {
        agreement::agreeing(of_base, self.form, is_noun_phrase)
            .filter(|clue| !phrasing::gives_away(clue, self.word))
    }
}

impl Lookup<'_> {
    /// The plain clues, and then WordNet's senses. `is_name` is what the word's capital says, if anything.
    fn candidates(&self, reading: Reading, is_name: Option<bool>) -> Vec<Candidate> {
        let defined = self.defined(reading, is_name);
        let plain = plain::clues_for(reading.base).iter().filter(|it| reading.form.suits(it.part));
        let mut candidates: Vec<_> =
            plain.enumerate().map(|(rank, it)| self.plain(it, rank, reading, &defined)).collect();
        candidates.extend(defined);
        candidates
    }

    fn defined(&self, reading: Reading, is_name: Option<bool>) -> Vec<Candidate> {
        let mut defined: Vec<Candidate> = Vec::new();
        for sense in self.senses_of(reading.base).filter(|sense| reading.form.suits(sense.part)) {
            let rank = defined.iter().filter(|it| it.part == sense.part).count();
            if rank >= MOST_SENSES || phrasing::is_offensive(sense.definition) {
                continue;
            }
            let own_word = sense.words.iter().find(|it| it.eq_ignore_ascii_case(reading.base));
            let names_one = own_word.is_some_and(|it| it.starts_with(char::is_uppercase));
            let of_name = match (names_one, is_name) {
                (true, None) => NAME.sqrt(),
                (names_one, Some(is_name)) if names_one != is_name => NAME,
                _ => 1.0,
            };
            let of_part = if sense.part == Part::Noun { 1.0 } else { NO_NOUN };
            defined.push(Candidate {
                clue: phrasing::clue_from(&sense, reading.base).and_then(|clue| reading.clue(&clue, true)),
                part: sense.part,
                bag: self.bag_of(&sense),
                prior: reading.prior() * of_name * of_part * by_rank(rank),
                is_plain: false,
                needs_subject: false,
                is_namesake: names_one,
            });
        }
        if defined.iter().filter(|it| it.is_namesake).count() < 3 {
            defined.iter_mut().for_each(|it| it.is_namesake = false);
        }
        defined
    }

    /// It stands for the sense that it is most like, and so suits the lists that that sense does.
    fn plain(&self, plain: &PlainClue, rank: usize, reading: Reading, defined: &[Candidate]) -> Candidate {
        /// With nothing in common, the commonest sense is the likest.
        const LEAST_LIKENESS: f32 = 0.05;
        let own = self.rarity.bag([(plain.clue, 1.0), (plain.subject, 1.0), (reading.base, 0.5)]);
        let likeness = |other: &Candidate| (LEAST_LIKENESS + own.likeness(&other.bag)) * other.prior;
        let same_part = defined.iter().filter(|it| it.part == plain.part);
        let same = same_part.rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        // `leaves` is sooner a plural than a verb.
        let of_part = if reading.form == Form::Present { NO_NOUN } else { 1.0 };
        let has_everyday_clue = plain::clues_for(reading.base).iter().any(|it| it.subject.is_empty());
        Candidate {
            clue: reading.clue(plain.clue, plain.subject.is_empty()),
            part: plain.part,
            bag: same.map_or_else(|| own.clone(), |same| own.mixed_with(&same.bag)),
            prior: reading.prior() * of_part * by_rank(rank),
            is_plain: true,
            needs_subject: has_everyday_clue && !plain.subject.is_empty(),
            is_namesake: false,
        }
    }

    fn senses_of(&self, base: &str) -> impl Iterator<Item = Sense<'_>> {
        self.senses.get(base).into_iter().flatten().filter_map(|&id| self.wordnet?.sense(id))
    }

    /// The words of a sense, and at half weight those of its relatives.
    fn bag_of(&self, sense: &Sense) -> Bag {
        let relatives: Vec<Sense> =
            sense.relatives.iter().take(MOST_RELATIVES).filter_map(|&id| self.wordnet?.sense(id)).collect();
        let weighed = [(sense, 1.0)].into_iter().chain(relatives.iter().map(|relative| (relative, 0.5)));
        let texts = weighed.flat_map(|(sense, weight)| {
            sense.words.iter().chain([&sense.definition]).map(move |&text| (text, weight))
        });
        self.rarity.bag(texts)
    }
}

/// A mild preference for the commoner senses.
fn by_rank(rank: usize) -> f32 {
    1.0 / (1.0 + 0.2 * rank as f32)
}
