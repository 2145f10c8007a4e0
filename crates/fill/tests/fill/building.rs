//! Grids whose pattern is made too.

use std::collections::BTreeSet;
use std::num::NonZero;

use crosshunt_fill::{Dictionary, Filler, Outcome, Style, Symmetry};

use crate::support::{
    ENGLISH, assert_proper_pattern, assert_sound, dictionary, is_one_piece, runs, size, text,
};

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

#[test]
fn each_style_is_made_with_each_symmetry() {
    for style in [Style::Dense, Style::Lattice] {
        for symmetry in [Symmetry::Rotational, Symmetry::Mirror, Symmetry::None] {
            for size in [size(5, 5), size(9, 11)] {
                let filler = Filler::new(&ENGLISH, 1).effort(0.0).style(style).symmetry(Some(symmetry));
                let fill = filler.build(size, &[""; 0]).unwrap();
                assert_sound(&text(fill.grid()), &fill, &ENGLISH);
                assert_proper_pattern(fill.puzzle(), style, symmetry);
                let has_lengths = fill.puzzle().entries().iter().all(|entry| entry.clue().states_lengths());
                assert_eq!(has_lengths, style == Style::Lattice);
            }
        }
    }
    let error = Filler::new(&ENGLISH, 1).style(Style::Lattice).build(size(9, 10), &[""; 0]).unwrap_err();
    assert!(error.to_string().contains("an odd number of rows and of columns"));
}

#[test]
fn with_no_size_a_theme_gets_the_shape_that_suits_it_and_a_newspapers_blocks() {
    for (theme, cols, symmetry, warning) in [
        (&["tea garden", "coffee break", "milk shake"][..], 15, Symmetry::Rotational, ""),
        (&["tea garden", "coffee grinds", "milk shake"], 16, Symmetry::Rotational, "15 rows of 16"),
        (&["tea garden", "coffee break", "hot soup"], 15, Symmetry::Mirror, "mirror symmetry"),
        (
            &["tea garden", "coffee grinds", "hot soup"],
            15,
            Symmetry::Rotational,
            "ordinary words in place of partners",
        ),
        (&["tea garden", "coffee grinds", "hot soup", "cherry soda"], 15, Symmetry::None, "no symmetry"),
    ] {
        let fill = Filler::new(&ENGLISH, 1).effort(0.0).design(None, theme, &[""; 0]).unwrap();
        let puzzle = fill.puzzle();
        assert_proper_pattern(puzzle, Style::Dense, symmetry);
        assert_eq!((fill.outcome(), puzzle.size()), (Outcome::Filled, size(15, cols)));
        assert!(theme.iter().all(|written| puzzle.entries().iter().any(|it| it.spelling() == Some(written))));
        assert!(text(puzzle).matches('#').count() <= 42 * cols / 15, "{}", text(puzzle));
        assert_eq!(fill.warnings().len(), usize::from(!warning.is_empty()));
        assert!(fill.warnings().iter().all(|it| it.text.contains(warning)), "{:?}", fill.warnings());
    }
}

#[test]
fn a_grid_that_needs_many_blocks_has_a_warning() {
    // No word is longer than five letters, and any letters are a word.
    let letters = || "ABCDE".chars();
    let longer = |words: &[String]| {
        words.iter().flat_map(|word| letters().map(move |it| format!("{word}{it}"))).collect::<Vec<_>>()
    };
    let threes = longer(&longer(&longer(&[String::new()])));
    let fours = longer(&threes);
    let words = dictionary(&[threes, longer(&fours), fours].concat().join(" "));
    let fill = Filler::new(&words, 1).effort(0.0).build(size(13, 13), &[""; 0]).unwrap();
    let blocks = text(fill.puzzle()).matches('#').count();
    let warning = format!("the grid has {blocks} blocks, where a newspaper's 13x13 has at most 31");
    assert!(blocks > 31 && fill.warnings()[0].text.starts_with(&warning), "{blocks}");
}
