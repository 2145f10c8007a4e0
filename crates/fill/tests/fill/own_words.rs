//! Grids that are made around a list.

use std::cell::RefCell;
use std::num::NonZero;
use std::ops::ControlFlow;

use crosshunt_core::Setting;
use crosshunt_fill::{Fill, Filler, Outcome, Style, Symmetry};

use crate::support::{ENGLISH, assert_proper_pattern, dictionary, runs, size, text};

const NONE: [&str; 0] = [];
const LIST: [&str; 10] =
    ["Priya", "Leeds", "cello", "sea otter", "karate", "Milo", "tacos", "forty", "nurse", "Oslo"];

fn filler(style: Style) -> Filler<'static> {
    Filler::new(&ENGLISH, 1).effort(0.1).style(style)
}

/// The number of the list's words that it has. The others must be unplaced, and all else must be from the dictionary.
#[track_caller]
fn placed(fill: &Fill, style: Style) -> usize {
    assert_eq!(fill.outcome(), Outcome::Filled);
    assert_proper_pattern(fill.puzzle(), style, Symmetry::Rotational);
    let list = LIST.map(|word| word.replace(' ', "").to_uppercase());
    let words = runs(&text(fill.puzzle())).into_iter().filter(|run| run.len() > 1);
    let (own, others): (Vec<_>, Vec<_>) = words.partition(|word| list.contains(word));
    assert!(others.iter().all(|word| ENGLISH.score(word).is_some()) && others.len() == fill.words().len());
    assert!(fill.repeats().is_empty());
    assert!(fill.unplaced().iter().eq(list.iter().filter(|word| !own.contains(word))));
    own.len()
}

#[test]
fn most_of_a_list_goes_in() {
    for (style, least) in [(Style::Dense, 7), (Style::Lattice, 9)] {
        let count = placed(&filler(style).design(Some(size(13, 13)), &NONE, &LIST).unwrap(), style);
        assert!(count >= least, "{count} in a {style} grid");
    }
}

#[test]
fn a_grid_grows_until_a_short_list_is_all_in() {
    let list = ["jukebox", "zigzag", "wizard", "quiz", "kayak", "fjord"];
    let made = |size| filler(Style::Lattice).design(size, &NONE, &list).unwrap();
    assert!(!made(Some(size(9, 9))).unplaced().is_empty());
    assert!(made(None).unplaced().is_empty());
}

#[test]
fn a_word_to_keep_that_has_an_accent_gets_advice() {
    let refused = filler(Style::Dense).design(None, &["café"], &NONE).unwrap_err();
    assert_eq!(refused.advice().unwrap().setting, Setting::FoldAccents);
}

#[test]
fn the_words_to_keep_are_in_whatever_that_costs() {
    let fill = filler(Style::Dense).design(Some(size(9, 9)), &["SEAOTTER", "priya"], &LIST).unwrap();
    assert!(placed(&fill, Style::Dense) < LIST.len());
    let entry =
        |written| fill.puzzle().entries().iter().find(|entry| entry.spelling() == Some(written)).unwrap();
    assert_eq!(["sea otter", "Priya"].map(|it| entry(it).clue().enumeration()), [Some("3,5"), None]);

    let failed = filler(Style::Dense).design(Some(size(5, 5)), &["qxzqx"], &LIST).unwrap();
    assert_eq!(failed.outcome(), Outcome::GaveUp);
    assert_eq!(failed.trouble().unwrap().to_string(), "no grid that was found had room for QXZQX");
}

#[test]
fn long_words_to_keep_are_in_too() {
    let keep = ["Leeds", "happy birthday", "Christopher"];
    for style in [Style::Dense, Style::Lattice] {
        let fill = filler(style).effort(0.0).design(None, &keep, &LIST).unwrap();
        assert_proper_pattern(fill.puzzle(), style, Symmetry::Rotational);
        assert!(
            keep.iter().all(|&written| fill
                .puzzle()
                .entries()
                .iter()
                .any(|it| it.spelling() == Some(written)))
        );
    }
}

#[test]
fn each_preview_is_whole_and_has_more_and_none_changes_the_result() {
    let counts = RefCell::new(Vec::new());
    let preview = |fill: &Fill| counts.borrow_mut().push(placed(fill, Style::Dense));
    let design = |filler: Filler, threads| {
        filler.threads(NonZero::new(threads)).design(Some(size(11, 11)), &NONE, &LIST)
    };
    let watched = design(filler(Style::Dense).preview(&preview), 1).unwrap();
    assert_eq!(watched, design(filler(Style::Dense), 4).unwrap());
    let counts = counts.into_inner();
    assert!(counts.is_sorted_by(|a, b| a < b), "{counts:?}");
    assert_eq!(counts.last(), Some(&placed(&watched, Style::Dense)));
}

#[test]
fn stopping_keeps_a_whole_grid() {
    let stop = |_| ControlFlow::Break(());
    placed(&filler(Style::Dense).effort(1e6).watch(&stop).design(None, &NONE, &LIST).unwrap(), Style::Dense);
}

#[test]
fn with_no_size_a_short_list_gets_a_small_grid() {
    let side = |words: &[&str]| {
        filler(Style::Lattice).effort(0.0).design(None, &NONE, words).unwrap().puzzle().size().rows()
    };
    assert_eq!([side(&LIST[..3]), side(&LIST), side(&["cat", "hippopotamus"])], [7, 11, 13]);
}

#[test]
fn a_word_that_cannot_go_in_is_left_out_with_the_reason_unless_it_must_be_kept() {
    let list = ["ox", "café", "tiger", "Tiger", "hippopotamus", "?"];
    let fill = filler(Style::Dense).design(Some(size(7, 7)), &NONE, &list).unwrap();
    assert_eq!(fill.unplaced(), ["OX", "CAFÉ", "HIPPOPOTAMUS"]);
    let [lengths, letters] = fill.warnings() else { panic!("{:?}", fill.warnings()) };
    assert_eq!(lengths.text, "a word must have from 3 to 7 letters, unlike OX and HIPPOPOTAMUS");
    assert_eq!(letters.advice.as_ref().map(|advice| &advice.setting), Some(&Setting::FoldAccents));
    assert!(
        filler(Style::Dense)
            .design(None, &["ox"], &list)
            .unwrap_err()
            .to_string()
            .contains("\"ox\" must have")
    );
}

#[test]
fn too_few_words_for_the_rest_give_up() {
    let fill = Filler::new(&dictionary("cat dog"), 1).design(Some(size(5, 5)), &NONE, &LIST).unwrap();
    assert_eq!(fill.outcome(), Outcome::GaveUp);
}
