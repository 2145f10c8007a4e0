//! Jumbles, and words with gaps.

use crosshunt_clues::{ClueKind, ClueWriter};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::best;

fn sorted(text: &str) -> Vec<char> {
    let mut letters: Vec<char> = text.chars().collect();
    letters.sort_unstable();
    letters
}

fn fits(clue: &str, word: &str, kind: ClueKind) -> bool {
    if kind == ClueKind::Gaps {
        return clue.chars().count() == word.chars().count()
            && clue.chars().zip(word.chars()).all(|(a, b)| a == b || a == '_');
    }
    let (jumble, start) =
        clue.split_once(" (").map_or((clue, ""), |(jumble, hint)| (jumble, hint.trim_end_matches("…)")));
    sorted(jumble) == sorted(word) && word.starts_with(start)
}

#[test]
fn each_clue_fits_its_own_word_and_no_other() {
    let config =
        Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    // Few letters make many words alike.
    let lists = proptest::collection::btree_set("[elnя]{1,6}", 1..12);
    let (clued, all) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    let check = |words: std::collections::BTreeSet<String>| {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        for kind in [ClueKind::Jumbles, ClueKind::Gaps] {
            for (word, found) in words.iter().zip(ClueWriter::new(kind).suggest(&words)) {
                all.set(all.get() + 1);
                clued.set(clued.get() + usize::from(found.best().is_some()));
                for clue in found.clues() {
                    let fitting: Vec<_> = words.iter().filter(|other| fits(clue, other, kind)).collect();
                    prop_assert_eq!(fitting, [word], "{}", clue);
                    prop_assert!(
                        !words.contains(&clue.split(' ').next().unwrap()),
                        "{clue} is a word of the list"
                    );
                }
            }
        }
        Ok(())
    };
    TestRunner::new(config).run(&lists, check).unwrap_or_else(|failure| panic!("{failure}"));
    assert!(3 * clued.get() > 2 * all.get(), "only {} of {} words got a clue", clued.get(), all.get());
}

#[test]
fn nothing_rude_comes_of_it() {
    let jumbles = ClueWriter::new(ClueKind::Jumbles).suggest(&["hits", "this", "carp", "tapu"]);
    for jumble in jumbles.iter().flat_map(|found| found.clues()) {
        assert!(!["shit", "crap", "puta"].iter().any(|rude| jumble.contains(rude)), "{jumble}");
    }
    let gapped = ClueWriter::new(ClueKind::Gaps).suggest(&["cook", "shut"]);
    assert!(gapped.iter().all(|found| found.best().is_some()));
    for clue in gapped.iter().flat_map(|found| found.clues()) {
        assert!(!["cock", "shit"].iter().any(|rude| fits(clue, rude, ClueKind::Gaps)), "{clue}");
    }
}

#[test]
fn no_word_with_gaps_looks_censored() {
    let found = ClueWriter::new(ClueKind::Gaps).suggest(&["count", "cook", "shirt"]);
    for (found, censored) in found.iter().zip(["cnt", "cok", "sit"]) {
        assert!(
            found.best().is_some() && found.clues().iter().all(|clue| clue.replace('_', "") != censored),
            "{found:?}"
        );
    }
}

#[test]
fn letters_stay_whole_and_apart_in_any_script() {
    assert_eq!(best(ClueWriter::new(ClueKind::Jumbles), "शेर, أب, ねこ, a"), ["र शे", "ب أ", "こね", "-"]);
    assert_eq!(best(ClueWriter::new(ClueKind::Gaps).language("tr".parse().ok()), "Iş"), ["ı_"]);
}
