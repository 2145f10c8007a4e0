//! Grids of real sizes, filled from real words.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::num::NonZero;
use std::ops::ControlFlow;

use crosshunt_fill::{Dictionary, Filler, Outcome, Progress};

use crate::support::{ENGLISH, assert_sound, dictionary, grid, runs, text};

const MINI: &str = "#.... ..... PIANO ..... ....#";
const ELEVEN: &str = "...#...#... ...#...#... .......#... ##....#.... ...#....### ....###.... \
                      ###....#... ....#....## ...#....... ...#...#... ...#...#...";
/// With only these common words it outlasts the first short descents, and so is searched in branches.
const OPEN_SIX: &str = "...... ...... ...... ...... ...... ......";
const COMMON: Option<u16> = Some(65);

fn filler(seed: u64) -> Filler<'static> {
    Filler::new(&ENGLISH, seed).effort(0.02)
}

#[test]
fn grids_of_every_kind_are_filled() {
    let lattice = [".......", ".#.#.#."].repeat(4)[..7].join(" ");
    let long_words =
        [".".repeat(17), ".#########.######".to_owned(), format!(".{0}.{1}", "#".repeat(9), "#".repeat(6))];
    let block_of_four = ["...#".repeat(8) + "...", "#".repeat(35)];
    let largest: Vec<_> = (0..35).map(|row| block_of_four[usize::from(row % 8 > 2)].as_str()).collect();
    for pattern in ["... ... ...", MINI, ELEVEN, &lattice, &long_words.join(" "), &largest.join(" ")] {
        assert_sound(pattern, &filler(1).fill(&grid(pattern)).unwrap(), &ENGLISH);
    }
}

#[test]
fn effort_raises_the_score() {
    let total =
        |effort| assert_sound(ELEVEN, &filler(1).effort(effort).fill(&grid(ELEVEN)).unwrap(), &ENGLISH);
    assert!(total(0.05) > total(0.0) * 21 / 20);
}

#[test]
fn a_seed_gives_one_fill_on_any_number_of_threads() {
    let on = |threads| filler(1).threads(NonZero::new(threads)).fill(&grid(ELEVEN));
    assert_eq!(on(1), on(5));
    assert_ne!(on(1), filler(2).fill(&grid(ELEVEN)));
}

#[test]
fn each_seed_gives_its_own_fill_of_an_empty_mini() {
    let empty = grid(&["....."; 5].join(" "));
    let words =
        |seed| BTreeSet::from_iter(runs(&text(Filler::new(&ENGLISH, seed).fill(&empty).unwrap().puzzle())));
    let seeds = [1, 2, 3, 4, 31, 61, 101, 201];
    assert_eq!(BTreeSet::from_iter(seeds.map(words)).len(), seeds.len());
}

#[test]
fn the_branches_hold_every_fill_on_any_number_of_threads() {
    let fill = |words: &Dictionary, seed, threads| {
        let is_branching = Cell::new(false);
        let watch = |progress| {
            is_branching.set(is_branching.get() || matches!(progress, Progress::Searching(_)));
            ControlFlow::Continue(())
        };
        let filler = Filler::new(words, seed).effort(0.0).min_score(COMMON).threads(NonZero::new(threads));
        (filler.watch(&watch).fill(&grid(OPEN_SIX)).unwrap(), is_branching.get())
    };
    let (proof, is_branching) = fill(&ENGLISH, 1, 1);
    assert_eq!((proof.outcome(), is_branching), (Outcome::Impossible, true));

    // These give it just one fill, and its mirror image.
    let hidden = runs("SRETAE TNSLRO AEIORT LSTNEI EORASN RTLEIS");
    let mut words = ENGLISH.clone();
    words.add(&hidden.iter().map(|word| format!("{word};65\n")).collect::<String>()).unwrap();
    let fills: Vec<_> = (0..3).map(|seed| fill(&words, seed, 1)).collect();
    for (seed, (found, _)) in (0..).zip(&fills) {
        assert_sound(OPEN_SIX, found, &words);
        assert_eq!(found, &fill(&words, seed, 5).0);
    }
    assert!(fills.iter().any(|&(_, is_branching)| is_branching));
}

#[test]
fn stopping_keeps_the_best_so_far_or_gives_up() {
    let stop = |_| ControlFlow::Break(());
    let stopped = filler(1).effort(1e6).watch(&stop);
    assert_sound(ELEVEN, &stopped.fill(&grid(ELEVEN)).unwrap(), &ENGLISH);
    let given_up = stopped.min_score(COMMON).fill(&grid(OPEN_SIX)).unwrap();
    assert_eq!((given_up.outcome(), text(given_up.puzzle())), (Outcome::GaveUp, OPEN_SIX.to_owned()));
}

#[test]
fn banned_and_weak_words_are_left_out() {
    let first = filler(1).fill(&grid(MINI)).unwrap();
    let banning =
        first.words().iter().fold(filler(1), |filler, word| filler.ban(&word.answer.to_lowercase()));
    let second = banning.fill(&grid(MINI)).unwrap();
    assert_sound(MINI, &second, &ENGLISH);
    assert!(second.words().iter().all(|word| first.words().iter().all(|old| old.answer != word.answer)));

    let weakest =
        |least| filler(1).effort(0.0).min_score(least).fill(&grid(ELEVEN)).unwrap().words()[0].score;
    assert!(weakest(None) < 56 && weakest(Some(56)) >= 56);
}

#[test]
fn an_entry_given_whole_need_not_be_a_word_and_is_not_chosen_again() {
    let words = dictionary("cat;90 cot;10");
    let fill = |pattern| text(Filler::new(&words, 1).fill(&grid(pattern)).unwrap().puzzle());
    assert_eq!(fill("XQZ ### ..."), "XQZ ### CAT");
    assert_eq!(fill("CAT ### ..."), "CAT ### COT");
}

#[test]
fn any_alphabet_is_filled() {
    // These many letters take each width of the sets that the search keeps them in.
    for letters in [4, 30, 200] {
        let letter = |index: u32| char::from_u32(0x4E00 + index % letters).unwrap();
        let words = (0..letters).flat_map(|first| [1, 2].map(|step| [first, first + step].map(letter)));
        let words = dictionary(&words.map(String::from_iter).collect::<Vec<_>>().join(" "));
        assert_sound(".. ..", &Filler::new(&words, 1).effort(0.01).fill(&grid(".. ..")).unwrap(), &words);
    }
    let greek = dictionary("ενα αβγ");
    assert_eq!(text(Filler::new(&greek, 1).fill(&grid("... ##. ##.")).unwrap().puzzle()), "ΕΝΑ ##Β ##Γ");
}

#[test]
fn the_trouble_is_the_entry_with_no_word_or_else_the_part_that_fails() {
    let trouble = |pattern: &str| {
        let fill = filler(1).fill(&grid(pattern)).unwrap();
        assert_eq!(fill.outcome(), Outcome::Impossible);
        fill.trouble().unwrap().to_string()
    };
    assert_eq!(trouble("QXZ.. ..... ..... ..... ....."), "no word fits 1A (QXZ??)");
    assert_eq!(trouble("Ж.. ### ..."), "no word fits 1A (Ж??)");
    let corner = ELEVEN.replace("...#....... ...#...#...", "...#....J.. ...#...#.Q.");
    assert!(trouble(&corner).starts_with("it fails most in the bottom right corner"));
}

#[test]
fn an_empty_square_in_no_word_is_an_error() {
    let error = filler(1).fill(&grid("... ### #.#")).unwrap_err();
    assert_eq!(error.to_string(), "row 3, column 2: this empty square is in no word");
}
