//! A crossword without clues has one solution. It is counted here by trying every order of the words.

use std::collections::{BTreeSet, HashMap};

use crosshunt_core::{Clue, Coord, Puzzle, Rules};
use crosshunt_maker::{ListReader, Maker};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Solution = HashMap<Coord, char>;

fn laid_out(words: &str) -> Puzzle {
    let list = ListReader::new().header(Some(false)).read_text(&words.replace(' ', "\n")).unwrap();
    Maker::new(1).effort(0.01).pieces(true).make(&list).unwrap().puzzle().clone()
}

fn solutions(puzzle: &Puzzle, slot: usize, words: &[String], so_far: &Solution) -> Vec<Solution> {
    let Some(entry) = puzzle.entries().get(slot) else { return vec![so_far.clone()] };
    let mut found = Vec::new();
    for (index, word) in words.iter().enumerate().filter(|(_, word)| word.len() == entry.length()) {
        let mut next = so_far.clone();
        if entry.squares().zip(word.chars()).all(|(at, letter)| *next.entry(at).or_insert(letter) == letter) {
            found.extend(solutions(
                puzzle,
                slot + 1,
                &[&words[..index], &words[index + 1..]].concat(),
                &next,
            ));
        }
    }
    found
}

/// For each wrong solution, the squares in which it is wrong.
fn wrong_solutions(puzzle: &Puzzle) -> Vec<BTreeSet<Coord>> {
    let words: Vec<_> = puzzle.entries().iter().map(|entry| puzzle.answer(entry)).collect();
    let wrong = |solution: Solution| -> BTreeSet<Coord> {
        let is_wrong = |(at, letter): &(Coord, char)| !puzzle.letter(*at).unwrap().starts_with(*letter);
        solution.into_iter().filter(is_wrong).map(|(at, _)| at).collect()
    };
    solutions(puzzle, 0, &words, &Solution::new())
        .into_iter()
        .map(wrong)
        .filter(|it| !it.is_empty())
        .collect()
}

fn can_be_settled_by(count: usize, wrong: &[BTreeSet<Coord>]) -> bool {
    let Some(first) = wrong.iter().min_by_key(|squares| squares.len()) else { return true };
    let without = |at| wrong.iter().filter(|squares| !squares.contains(at)).cloned().collect::<Vec<_>>();
    count > 0 && first.iter().any(|at| can_be_settled_by(count - 1, &without(at)))
}

fn given(puzzle: &Puzzle) -> BTreeSet<Coord> {
    let settled = Rules::Solve.prepare(puzzle).unwrap();
    settled.size().coords().filter(|&at| settled.squares()[at].is_given()).collect()
}

#[test]
fn could_and_would_need_one_letter_unless_one_has_a_clue() {
    let puzzle = laid_out("could would");
    assert_eq!(given(&puzzle).len(), 1);
    let first = puzzle.entries()[0].id();
    assert_eq!(
        given(&puzzle.with_clues(|entry| Clue::new(if entry.id() == first { "A clue" } else { "" }))).len(),
        0
    );
}

#[test]
fn twenty_rhymes_need_all_but_one_first_letter() {
    let rhymes: Vec<_> = "bcdefghijklmnopqrsuv".chars().map(|first| format!("{first}at")).collect();
    assert_eq!(given(&laid_out(&rhymes.join(" "))).len(), 19);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_letters_given_leave_one_solution_and_no_fewer_would(words in prop::collection::vec("[a-e]{3,4}|[a-z]at", 2..8)) {
        let puzzle = laid_out(&words.join(" "));
        let (given, wrong) = (given(&puzzle), wrong_solutions(&puzzle));
        prop_assert!(wrong.iter().all(|squares| !squares.is_disjoint(&given)));
        prop_assert!(given.is_empty() || !can_be_settled_by(given.len() - 1, &wrong));
    }
}
