//! On grids small enough to try every letter in every square, the filler's verdicts are those of trying them.

use std::collections::BTreeSet;

use crosshunt_fill::{Dictionary, Filler, Outcome};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::support::{assert_sound, dictionary, grid, runs, score_of, text};

/// Every fill with the letters A, B and C, and its total score.
fn every_fill(pattern: &str, dictionary: &Dictionary) -> Vec<(String, u32)> {
    let mut partial = vec![pattern.to_owned()];
    for _ in pattern.matches('.') {
        let longer =
            partial.iter().flat_map(|rows| ["A", "B", "C"].map(|letter| rows.replacen('.', letter, 1)));
        let is_possible = |(slot, run): (String, String)| {
            run.len() == 1 || run.contains('.') || run == slot || dictionary.score(&run).is_some()
        };
        partial = longer.filter(|rows| runs(pattern).into_iter().zip(runs(rows)).all(is_possible)).collect();
    }
    partial
        .into_iter()
        .filter_map(|rows| Some((rows.clone(), score_of(pattern, &rows, dictionary)?)))
        .collect()
}

/// Patterns and lists. They are drawn here, and not by `proptest!`, so that a test can count the verdicts.
fn cases(count: usize) -> impl Iterator<Item = (String, Dictionary)> {
    let patterns =
        prop_oneof!["([.]{3} ){3}", "((\\.|\\.|\\.|\\.|\\.|#|A){4} ){3}", "((\\.|\\.|\\.|\\.|#|B){4} ){4}",];
    let cases = (patterns, prop::collection::vec("[ABC]{2,4};[1-9]", 20..90));
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(1), ..Config::default() });
    let drawn = std::iter::repeat_with(move || cases.new_tree(&mut runner).unwrap().current());
    let ready = drawn.map(|(pattern, words)| (pattern.trim().to_owned(), dictionary(&words.join(" "))));
    ready
        .filter(|(pattern, words)| Filler::new(words, 1).effort(0.0).fill(&grid(pattern)).is_ok())
        .take(count)
}

#[test]
fn a_grid_is_impossible_just_when_no_letters_fill_it() {
    let mut impossible = 0;
    for (seed, (pattern, words)) in (0..).zip(cases(400)) {
        let fill = Filler::new(&words, seed).effort(0.0).fill(&grid(&pattern)).unwrap();
        if every_fill(&pattern, &words).is_empty() {
            assert_eq!(fill.outcome(), Outcome::Impossible, "{pattern}");
            assert!(!fill.trouble().unwrap().entries().is_empty());
            assert_eq!(text(fill.puzzle()), pattern);
            impossible += 1;
        } else {
            assert_sound(&pattern, &fill, &words);
        }
    }
    assert!((80..320).contains(&impossible), "{impossible} of the cases are impossible");
}

#[test]
fn polishing_finds_the_best_fill_of_a_small_grid() {
    let mut improved = 0;
    for (pattern, words) in cases(60) {
        let Some(best) = every_fill(&pattern, &words).into_iter().map(|(_, total)| total).max() else {
            continue;
        };
        let total = |effort| {
            assert_sound(
                &pattern,
                &Filler::new(&words, 1).effort(effort).fill(&grid(&pattern)).unwrap(),
                &words,
            )
        };
        assert_eq!(total(0.05), best, "{pattern}");
        improved += usize::from(total(0.0) < best);
    }
    assert!(improved > 3);
}

#[test]
fn the_words_suggested_are_those_that_some_fill_has() {
    for (pattern, words) in cases(100) {
        let puzzle = grid(&pattern);
        let Some(entry) = puzzle.entries().iter().find(|entry| puzzle.answer(entry).contains('?')) else {
            continue;
        };
        let found = Filler::new(&words, 1).suggest(&puzzle, entry.id(), 100).unwrap();
        let fills = every_fill(&pattern, &words);
        let expected: BTreeSet<_> = fills.iter().map(|(rows, _)| grid(rows).answer(entry)).collect();
        assert_eq!(found.words.iter().map(|word| word.answer.clone()).collect::<BTreeSet<_>>(), expected);
        assert!(found.words.is_sorted_by(|a, b| a.score >= b.score) && found.undecided.is_empty());
    }
}
