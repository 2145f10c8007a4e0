//! No two words of a fill are forms of one word.

use crosshunt_core::{EntryId, Setting};
use crosshunt_fill::{Dictionary, Filler, Outcome};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::support::{ENGLISH, dictionary, grid, runs, score_of, size, text};

/// Whether a grid of two entries is filled from two words, of which the first may be given.
fn go_together(first: &str, second: &str, is_given: bool) -> bool {
    let mut words = Dictionary::new();
    words.add(&format!("{first}\n{second}")).unwrap();
    let [first, second] = [first, second].map(|word| word.replace(' ', "").to_uppercase());
    let upper = if is_given { first } else { ".".repeat(first.len()) };
    let rows = format!("{upper:#<12} {:#<12} {:#<12}", "", ".".repeat(second.len()));
    Filler::new(&words, 1).effort(0.001).fill(&grid(&rows)).unwrap().outcome() == Outcome::Filled
}

#[test]
fn forms_are_told_by_their_spelling_whether_they_are_chosen_or_given() {
    let forms = "area areas, rare rarer, rarer rarest, bake baking, baked bakers, stop stopped, try tries, tried trying, \
                 box boxes, happy happily, ice icy, die dying, eat ate, ate eaten, mouse mice, goes gone, kind kindness";
    let others = "car cared, his hit, bus bust, are area, pin pine, the thing, rate rats, ten tent";
    for (pairs, expected) in [(forms, false), (others, true)] {
        for (first, second) in pairs.split(", ").filter_map(|pair| pair.split_once(' ')) {
            for (first, second, is_given) in
                [(first, second, false), (first, second, true), (second, first, true)]
            {
                assert_eq!(go_together(first, second, is_given), expected, "{first} and {second}");
            }
        }
    }
}

#[test]
fn the_words_of_a_phrase_count() {
    assert!(!go_together("ice cream", "iced", false) && !go_together("ice cream", "ice age", true));
    assert!(go_together("in the end", "in the air", false));
}

#[test]
fn a_given_entry_with_no_spaces_is_taken_for_its_two_words() {
    let words = dictionary("snow blower blows;90 plays;10");
    let fill = Filler::new(&words, 1).fill(&grid("SNOWBLOWER ########## .....#####")).unwrap();
    assert_eq!(fill.words()[0].answer, "PLAYS");
}

#[test]
fn no_form_of_a_theme_entrys_word_is_chosen() {
    let mut english = ENGLISH.clone();
    english.add("seas;900\nsided;900\nteas;900").unwrap();
    let fill = Filler::new(&english, 1).effort(0.05).build(size(9, 9), &["sea side"]).unwrap();
    let has = |answer| fill.words().iter().any(|word| word.answer == answer);
    assert_eq!((has("SEAS"), has("SIDED"), has("TEAS")), (false, false, true));
}

#[test]
fn a_form_of_a_word_in_the_grid_is_not_suggested() {
    let (words, puzzle) = (dictionary("cats dogs"), grid("CAT# #### ...."));
    let found = Filler::new(&words, 1).suggest(&puzzle, EntryId::parse("2A").unwrap(), 9).unwrap();
    assert_eq!(found.words.iter().map(|word| &word.answer[..]).collect::<Vec<_>>(), ["DOGS"]);
}

/// With only these letters, the one way to make a form is to add an S.
#[test]
fn the_verdict_and_the_advice_are_those_of_trying_every_letter() {
    const PATTERN: &str = ".... .#.# ...# .###";
    let lists = prop::collection::vec("[AB][ABC]{2}S?;[1-9]", 6..16);
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(1), ..Config::default() });
    let has_forms =
        |rows: &str| runs(rows).iter().any(|run| run.len() == 3 && runs(rows).contains(&format!("{run}S")));
    let mut verdicts = [0; 3];
    for seed in 0..400 {
        let words = dictionary(&lists.new_tree(&mut runner).unwrap().current().join(" "));
        let mut fills = vec![PATTERN.to_owned()];
        for _ in PATTERN.matches('.') {
            let is_possible =
                |run: &String| run.len() == 1 || run.contains('.') || words.score(run).is_some();
            let longer =
                fills.iter().flat_map(|rows| ["A", "B", "C", "S"].map(|it| rows.replacen('.', it, 1)));
            fills = longer.filter(|rows| runs(rows).iter().all(is_possible)).collect();
        }
        fills.retain(|rows| score_of(PATTERN, rows, &words).is_some());

        let filler = Filler::new(&words, seed).effort(0.01);
        let fill = filler.fill(&grid(PATTERN)).unwrap();
        let advice = fill.trouble().and_then(|trouble| trouble.advice()).map(|advice| &advice.setting);
        let verdict = usize::from(!fills.is_empty()) + usize::from(!fills.iter().all(|rows| has_forms(rows)));
        let expected = [
            (Outcome::Impossible, None),
            (Outcome::Impossible, Some(&Setting::AllowForms)),
            (Outcome::Filled, None),
        ];
        assert_eq!((fill.outcome(), advice), expected[verdict]);
        assert!(!has_forms(&text(fill.puzzle())) || fill.outcome() != Outcome::Filled);
        let lenient = filler.allow_forms(true).fill(&grid(PATTERN)).unwrap();
        assert_eq!(lenient.outcome() == Outcome::Filled, !fills.is_empty());
        verdicts[verdict] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 3), "{verdicts:?}");
}
