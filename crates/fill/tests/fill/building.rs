//! Grids whose pattern is made too.

use std::collections::BTreeSet;
use std::num::NonZero;

use crosshunt_core::Size;
use crosshunt_fill::{Dictionary, Filler, Outcome};

use crate::support::{assert_sound, dictionary, runs, text};

fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).unwrap()
}

fn is_one_piece(rows: &str) -> bool {
    let squares =
        (0..).zip(rows.split(' ')).flat_map(|(row, line)| (0..).zip(line.chars()).map(move |it| (row, it)));
    let mut unseen: BTreeSet<(i32, i32)> =
        squares.filter(|(_, (_, square))| *square != '#').map(|(row, (col, _))| (row, col)).collect();
    let mut frontier = Vec::from_iter(unseen.pop_first());
    while let Some((row, col)) = frontier.pop() {
        let beside = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
        frontier.extend(beside.into_iter().filter(|square| unseen.remove(square)));
    }
    unseen.is_empty()
}

#[test]
fn a_pattern_is_symmetric_and_connected_with_its_theme_and_no_short_word() {
    let english = Dictionary::built_in();
    for (size, theme) in [
        (size(3, 3), &[][..]),
        (size(5, 5), &[]),
        (size(5, 5), &["PIANO"]),
        (size(6, 9), &["ORANGE", "BANANA"]),
        (size(15, 15), &["SNOWBLOWER", "WINTERWEATHER", "ICESKATING"]),
        (size(21, 21), &[]),
    ] {
        let fill = Filler::new(&english, 1).effort(0.01).build(size, theme).unwrap();
        let pattern = text(fill.grid());
        assert_sound(&pattern, &fill, &english);
        assert_eq!(fill.puzzle().size(), size);

        // Given letters face given letters too, unless a theme entry is all alone.
        let kinds = pattern.replace(char::is_alphabetic, if theme.len() == 1 { "." } else { "A" });
        assert_eq!(kinds, kinds.chars().rev().collect::<String>(), "{pattern}");
        assert!(runs(&pattern).iter().all(|run| run.len() >= 3) && is_one_piece(&pattern), "{pattern}");
        assert!(theme.iter().all(|entry| pattern.split([' ', '#']).any(|run| run == *entry)), "{pattern}");
    }
}

#[test]
fn no_word_repeats_the_start_or_the_end_of_a_theme_entry() {
    let mut english = Dictionary::built_in();
    english.add("sea;900\nside;900\ntea;900").unwrap();
    let fill = Filler::new(&english, 1).effort(0.05).build(size(9, 9), &["seaside"]).unwrap();
    let has = |answer| fill.words().iter().any(|word| word.answer == answer);
    assert_eq!((has("SEA"), has("SIDE"), has("TEA")), (false, false, true));
}

#[test]
fn each_seed_has_its_own_mini_on_any_number_of_threads() {
    let english = Dictionary::built_in();
    let mini = |seed, threads| {
        let filler = Filler::new(&english, seed).effort(0.1).threads(NonZero::new(threads));
        text(filler.build(size(5, 5), &[""; 0]).unwrap().puzzle())
    };
    assert_eq!((0..5).map(|seed| mini(seed, 1)).collect::<BTreeSet<_>>().len(), 5);
    assert_eq!(mini(1, 1), mini(1, 4));
}

#[test]
fn a_theme_that_cannot_be_placed_is_refused_with_the_reason() {
    let words = dictionary("cat");
    for (size, theme, reason) in [
        (
            size(15, 15),
            &["apple", "banana", "cherry pie"][..],
            "APPLE (5), BANANA (6) and CHERRYPIE (9) would need",
        ),
        (size(5, 5), &["banana"], "\"banana\" must have from 3 to 5 letters"),
        (size(5, 5), &["piano", "Piano"], "PIANO is a theme entry twice"),
        (size(5, 5), &["кошка"], "no word of the dictionary has the letter К"),
        (size(3, 3), &["cat", "dog", "eel", "fox"], "no symmetric 3x3 grid"),
        (size(3, 3), &["cat", "dog", "pig"], "no symmetric 3x3 grid"),
        (size(2, 5), &[], "at least 3x3"),
    ] {
        let error = Filler::new(&words, 1).build(size, theme).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn too_few_words_give_up_and_prove_nothing() {
    let fill = Filler::new(&dictionary("cat dog"), 1).build(size(5, 5), &[""; 0]).unwrap();
    assert_eq!((fill.outcome(), fill.trouble().unwrap().entries()), (Outcome::GaveUp, &[][..]));
}
