//! Makes a clue agree with its answer: `Pets that purr` for CATS, and `Held and took` for CARRIED.

use super::Part;
use super::forms::{self, Form};
use super::phrasing::capitalised;
use super::plain;

/// One of these follows the noun that a phrase is about.
const AFTER_HEAD: &str = "\
    of in on for with from to at by as about between under over round around near without through into inside \
    that which who whose where when like than having containing consisting including being \
    made used worn found kept held put given built drawn sung eaten grown thrown taken written known seen sold \
    sent paid spent done chosen hung told taught caught bought brought shown driven hidden woven";
/// What follows one of these is a plural already.
const OF_SEVERAL: [&str; 7] = [
    "Any of various ",
    "Any of several ",
    "Any of numerous ",
    "Any one of ",
    "Any of ",
    "One of ",
    "Either of ",
];
const RELATIVES: &str = "that which who";
/// With one of these, more of the clue would have to change than can be told.
const OF_ONE_THING: &str =
    "it its it's itself he she his her him one someone something somebody anything whose";
/// These have no plural.
const UNCOUNTED: &str =
    "water food money music equipment furniture clothing information stuff footwear work news fun hair meat";

/// Nothing, if no clue in that form can be made of it. A theme's clue may be a sentence, and so no noun phrase.
pub(super) fn agreeing(clue: &str, form: Form, is_noun_phrase: bool) -> Option<String> {
    let words: Vec<&str> = clue.split(' ').collect();
    match form {
        Form::Base => Some(clue.to_owned()),
        _ if clue.contains(['_', '"', '?']) => None,
        Form::Plural => {
            let several = OF_SEVERAL.iter().find_map(|opening| clue.strip_prefix(opening)).map(capitalised);
            let counted = || {
                if is_noun_phrase && can_follow_a_number(&words) {
                    format!("More than one {}", uncapitalised(clue))
                } else {
                    format!("{clue} (more than one)")
                }
            };
            Some(several.or_else(|| plural(&words)).unwrap_or_else(counted))
        }
        Form::Comparative | Form::Superlative => graded(&words, form),
        _ => conjugated(&words, form),
    }
}

/// "More than one" cannot go before "That which is owed", "Careful listening" or "Money paid".
fn can_follow_a_number(words: &[&str]) -> bool {
    let head = &words[..end_of_head(words)];
    !is_in("that something someone what", &words[0].to_lowercase())
        && !head.iter().any(|word| word.ends_with("ing") || is_in(UNCOUNTED, &word.to_lowercase()))
}

/// Only a clue that starts with one adjective can be.
fn graded(words: &[&str], form: Form) -> Option<String> {
    let first = words[0].to_lowercase();
    let is_one = !words.iter().any(|word| is_in("and or", word));
    if !is_one || !plain::is_usually(&first, Part::Adjective) || is_in("opposite good bad able far", &first) {
        return None;
    }
    let start = match form {
        _ if first.len() < 6 || first.ends_with('y') => forms::inflected(&first, form),
        Form::Comparative => format!("more {first}"),
        _ => format!("most {first}"),
    };
    Some(capitalised(&[&[start.as_str()], &words[1..]].concat().join(" ")))
}

/// The head noun changes, and so does the verb of a `that` straight after it.
fn plural(words: &[&str]) -> Option<String> {
    let (&head, before) = words[..end_of_head(words)].split_last()?;
    let after = &words[before.len() + 1..];
    if !is_countable(head, before) || words.iter().any(|word| is_in(OF_ONE_THING, &word.to_lowercase())) {
        return None;
    }
    let mut rest: Vec<String> = after.iter().map(|&word| word.to_owned()).collect();
    // A later `that` or verb may be about this noun or about another.
    let has_later = |others: &str| after.iter().skip(1).any(|word| is_in(others, word));
    match after {
        _ if has_later(RELATIVES) => return None,
        [relative, verb, ..] if is_in(RELATIVES, relative) => {
            rest[1] = plural_verb(verb)
                .filter(|_| !after[2..].iter().any(|word| is_in("and or but is has", word)))?;
        }
        _ => {}
    }
    let head = forms::inflected(
        &if before.is_empty() { head.to_lowercase() } else { head.to_owned() },
        Form::Plural,
    );
    let all: Vec<&str> =
        before.iter().copied().chain([head.as_str()]).chain(rest.iter().map(String::as_str)).collect();
    Some(capitalised(&all.join(" ")))
}

/// The place of the first preposition, relative or participle.
fn end_of_head(words: &[&str]) -> usize {
    let is_participle = |place: usize| {
        let (word, Some(&next)) = (words[place], words.get(place + 1)) else { return false };
        let has_ending = word.ends_with("ed") || word.ends_with("ing") && next != "of";
        place > 0 && has_ending && (is_in(AFTER_HEAD, next) || is_in("a an the", next))
    };
    (0..words.len())
        .find(|&place| is_in(AFTER_HEAD, words[place]) || is_participle(place))
        .unwrap_or(words.len())
}

/// Whether it is surely a singular noun, with no more than a few adjectives before it.
fn is_countable(head: &str, before: &[&str]) -> bool {
    const MOST_ADJECTIVES: usize = 3;
    const NOT_OF_NOUNS: [&str; 5] = ["ly", "ible", "able", "ous", "ful"];
    let head = head.to_lowercase();
    let joins_phrases = |word: &&str| is_in("and or a an the you", word) || word.ends_with([',', ':']);
    let may_be_verb = |word: &&str| word.ends_with("ing") || word.ends_with('s');
    let is_simple = before.len() <= MOST_ADJECTIVES
        && !before.iter().any(joins_phrases)
        && !before.iter().skip(1).any(may_be_verb);
    let is_singular = !head.ends_with('s') || head.ends_with("ss");
    let is_noun = head.chars().all(|c| c.is_ascii_lowercase() || c == '-')
        && !NOT_OF_NOUNS.iter().any(|ending| head.ends_with(ending));
    is_simple && is_singular && is_noun && !is_in(UNCOUNTED, &head)
}

fn plural_verb(verb: &str) -> Option<String> {
    let bases =
        forms::bases_of(verb).into_iter().filter(|(_, form)| *form == Form::Present).map(|(base, _)| base);
    match verb {
        "is" => Some("are".to_owned()),
        "can" | "may" | "will" | "you" | "we" | "people" | "a" | "an" | "the" => Some(verb.to_owned()),
        // `flies` may be of `flie` or of `fly`, for all that the rules know.
        _ => bases.reduce(|a, b| {
            if plain::clues_for(&a).is_empty() && !plain::clues_for(&b).is_empty() { b } else { a }
        }),
    }
}

/// The first verb is inflected, and any that `and` or `or` joins to it.
fn conjugated(words: &[&str], form: Form) -> Option<String> {
    let mut changed: Vec<String> = words.iter().map(|&word| word.to_owned()).collect();
    changed[0] = words[0].to_lowercase();
    let first = usize::from(
        changed[0].ends_with("ly") && words.len() > 1 && !plain::is_usually(&changed[0], Part::Verb),
    );
    if is_in("not no of a an the to", &changed[first]) {
        return None;
    }
    for place in first..words.len() {
        let (verb, comma) =
            changed[place].strip_suffix(',').map_or((changed[place].as_str(), ""), |verb| (verb, ","));
        let is_joined = place > first
            && (is_in("and or", words[place - 1]) || words[place - 1].ends_with(','))
            && !is_in("and or", verb);
        let is_in_opening_series =
            place == first + 1 || place == first + 2 && is_in("and or", words[first + 1]);
        // After `to`, the verbs are another's.
        let is_later_verb = !words[..place].contains(&"to") && plain::is_usually(verb, Part::Verb);
        if place == first || is_joined && (is_in_opening_series || is_later_verb) {
            changed[place] = forms::inflected(verb, form) + comma;
        }
    }
    Some(capitalised(&changed.join(" ")))
}

/// A name keeps its capital. Only a common word is known not to be one.
fn uncapitalised(clue: &str) -> String {
    let first = clue.split([' ', '-', ',']).next().unwrap_or_default();
    let is_name = ["an", "ish", "ese", "'s"].iter().any(|ending| first.ends_with(ending))
        && plain::clues_for(&first.to_lowercase()).is_empty();
    if is_name { clue.to_owned() } else { first.to_lowercase() + &clue[first.len()..] }
}

fn is_in(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
