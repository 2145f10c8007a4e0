//! Cuts a dictionary's definition down to a clue: short, with no label, and never with its own answer.

use crosshunt_core::giveaway;

use super::{Part, forms};
use crate::rude;
use crate::wordnet::Sense;

const USUAL_LONGEST: usize = 110;
/// For a definition that cannot be cut.
const LONGEST: usize = 150;
/// A shorter start of a definition says too little.
const FEWEST_WORDS: usize = 4;

/// What a definition may start with before it says anything, the longer first.
const OPENINGS: [&str; 10] = [
    "a general term for ",
    "a generic term for ",
    "general term for ",
    "a term for ",
    "term for ",
    "informal terms for ",
    "informal term for ",
    "the ",
    "an ",
    "a ",
];
/// A definition may be cut off before one of these,
const CLAUSE_STARTS: [&str; 12] = [
    ", ",
    ": ",
    " -- ",
    " especially ",
    " usually ",
    " typically ",
    " such as ",
    " as in ",
    " including ",
    " but ",
    " so that ",
    " in order to ",
];
/// and before one of these once it has said enough.
const LATE_CLAUSE_STARTS: [&str; 15] = [
    " until ",
    " while ",
    " because ",
    " and ",
    " which ",
    " that ",
    " when ",
    " where ",
    " in which ",
    " against which ",
    " by ",
    " with ",
    " having ",
    " used ",
    " resulting ",
];
const WORDS_BEFORE_LATE_CLAUSE: usize = 8;
/// It cannot end with one of these.
const UNFINISHED: &str = "\
    a an the of in on to by or and is are that which with for from as but not such between into it be at against through \
    both either its their more less so than has have can may";
const OFFENSIVE_LABELS: [&str; 15] = [
    "infidel",
    "homosexual",
    "savage",
    "primitive people",
    "illegitimate",
    "offensive",
    "obscene",
    "vulgar",
    "derogatory",
    "disparaging",
    "ethnic slur",
    "slang",
    "street name",
    "sexually",
    "promiscuous",
];

pub(super) fn is_offensive(definition: &str) -> bool {
    OFFENSIVE_LABELS.iter().any(|label| definition.contains(label) && !definition.contains("asexually"))
        || definition.contains("sexual intercourse")
}

/// The first of its parts that makes a clue, as it stands or cut short. Failing that, the word becomes a blank.
pub(super) fn clue_from(sense: &Sense, word: &str) -> Option<String> {
    let word = word.replace('_', " ");
    let mut text = without_brackets(sense.definition);
    // `sloping land (beside a body of water)` needs its aside.
    if text.split(' ').count() < FEWEST_WORDS && !sense.definition.starts_with('(') {
        text = sense.definition.replace('`', "'");
    }
    let parts = || {
        text.split(';').map(|part| without_opening(part.trim(), sense.part)).filter(|part| !part.is_empty())
    };
    // A later part may only add to the first, as `found in Asia` does.
    let whole_parts = || {
        parts()
            .enumerate()
            .filter(|(place, part)| *place == 0 || stands_alone(part, sense.part))
            .map(|(_, part)| part)
    };
    let is_safe = |clue: &str| !gives_away(clue, &word) && !rude::is_offensive(clue);
    let within = |most: usize| {
        whole_parts().find_map(|part| beginnings(part).find(|clue| clue.len() <= most && is_safe(clue)))
    };
    let blanked = || {
        let first = giveaway::with_answer_blanked(parts().next()?, &word);
        // `an association or ____` and `Henry ____` would only puzzle.
        let is_awkward =
            ["or ____", "____ or", "____e", "____s", "____i"].iter().any(|blank| first.contains(blank))
                || sense.words.iter().any(|it| it.starts_with(char::is_uppercase));
        let says_enough =
            |clue: &str| clue.split(' ').filter(|part| part.len() > 3 && !part.contains('_')).count() > 2;
        beginnings(&first)
            .find(|clue| clue.len() <= LONGEST && says_enough(clue) && is_safe(clue) && !is_awkward)
            .map(str::to_owned)
    };
    let as_it_stands = within(USUAL_LONGEST).or_else(|| within(LONGEST)).map(str::to_owned);
    as_it_stands.or_else(blanked).map(|clue| capitalised(&clue))
}

/// Whether a clue has its answer, a form of it, both halves of it, or a word that starts as it does: `evaporating`
/// for EVAPORATION.
pub(super) fn gives_away(clue: &str, answer: &str) -> bool {
    let answer = answer.to_lowercase();
    let bases = forms::bases_of(&answer);
    let is_akin = |word: &str| {
        let shared = shared_start(word, &answer);
        let starts_with_it = shared == answer.len() && shared > 2;
        let has_its_root = shared > 4 && 3 * shared >= 2 * answer.len();
        let is_own = |base: &String| base.len() > 2 && bases.iter().any(|(own, _)| own == base);
        let is_form = || shared > 0 && forms::bases_of(word).iter().any(|(base, _)| is_own(base));
        let is_its_verb = word
            .strip_suffix("ing")
            .or(word.strip_suffix("ed"))
            .is_some_and(|stem| shared > 4 && shared + 2 >= stem.len());
        starts_with_it
            || has_its_root
            || is_its_verb
            || answer.len() > 4 && word.contains(&answer)
            || is_form()
    };
    let small = clue.to_lowercase();
    let words = || small.split(|c: char| !c.is_alphabetic());
    let has_other_half = |word: &str| {
        let rest = answer.strip_prefix(word).filter(|rest| word.len() > 2 && rest.len() > 2);
        rest.is_some_and(|rest| giveaway::holds_answer(clue, rest))
    };
    giveaway::holds_answer(clue, &answer) || words().any(is_akin) || words().any(has_other_half)
}

fn shared_start(one: &str, other: &str) -> usize {
    one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count()
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The text, and then each start of it that could be a clue, the longest first.
fn beginnings(text: &str) -> impl Iterator<Item = &str> {
    let is_cut = |&at: &usize| {
        let starts = |clauses: &[&str]| clauses.iter().any(|start| text[at..].starts_with(start));
        text.is_char_boundary(at)
            && (starts(&CLAUSE_STARTS)
                || starts(&LATE_CLAUSE_STARTS) && text[..at].split(' ').count() >= WORDS_BEFORE_LATE_CLAUSE)
    };
    let cuts = (0..text.len()).rev().filter(is_cut);
    let is_whole = |start: &&str| {
        let last = start.rsplit(' ').next().unwrap_or_default();
        let is_unfinished = UNFINISHED.split(' ').any(|word| word == last)
            || last.ends_with("ly")
            || last.ends_with("ed")
            || start.contains('(')
            || start.contains(" between ") && !start.contains(" and ");
        start.split(' ').count() >= FEWEST_WORDS && !is_unfinished
    };
    [text].into_iter().chain(cuts.map(|at| text[..at].trim_end_matches(',')).filter(is_whole))
}

fn stands_alone(part: &str, of: Part) -> bool {
    const ADDITIONS: &str = "especially usually often sometimes also used found in of e.g. i.e. as for it they is are has have can may not includes contains";
    let first = part.split(' ').next().unwrap_or_default();
    let is_remark = of == Part::Noun && (first.ends_with("ed") || first.ends_with('s'));
    !ADDITIONS.split(' ').any(|word| word == first) && !is_remark
}

fn without_opening(text: &str, part: Part) -> &str {
    let openings: &[&str] = if part == Part::Verb { &["to "] } else { &OPENINGS };
    // `any of various acids` needs its start.
    let is_any = |rest: &&str| !rest.starts_with("of ") && !rest.starts_with("one of ");
    let rest = openings
        .iter()
        .find_map(|opening| text.strip_prefix(opening))
        .map(|rest| without_opening(rest, part));
    let rest = rest.or_else(|| text.strip_prefix("any ").filter(is_any)).unwrap_or(text);
    rest.trim_end_matches(['.', ' '])
}

/// Labels and asides alike: `(biology) the basic unit (of life)`. WordNet quotes as `this'.
fn without_brackets(definition: &str) -> String {
    let mut text = String::new();
    let mut depth = 0_usize;
    for c in definition.chars() {
        match c {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ if depth == 0 => text.push(if c == '`' { '\'' } else { c }),
            _ => {}
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace(" ,", ",").replace(" ;", ";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_halves_of_a_compound_give_it_away() {
        assert!(gives_away("Pulse from each beat of the heart", "heartbeat"));
        assert!(!gives_away("Pulse of the heart", "heartbeat"));
    }
}
