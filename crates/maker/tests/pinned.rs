//! Pins the layouts that a list, a seed and an effort give.
//!
//! A change to the order of the random draws, or to how work is counted, fails here. A change that is
//! meant to give other layouts must replace these values, and be measured with `scripts/bench layouts`.

use std::num::NonZero;
use std::ops::ControlFlow;

use crosshunt_core::{Coord, Size};
use crosshunt_maker::{Layout, ListReader, Maker, WordList};

const MONTHS: &str = "january february march april may june july august september october november december";

fn list(words: &str) -> WordList {
    ListReader::new().read_pairs(words.split(' ').map(|word| (word, ""))).unwrap()
}

/// Different words of 3 to 8 letters. They are made up, so that editing a theme changes none of them.
fn made_up_list(count: usize) -> WordList {
    let letters = b"eeeaaiioottnnssrrlcdupmhgb";
    let mut state: u32 = 1;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 16) as usize % bound
    };
    let mut words = Vec::new();
    while words.len() < count {
        let length = 3 + below(6);
        let word: String = (0..length).map(|_| char::from(letters[below(letters.len())])).collect();
        if !words.contains(&word) {
            words.push(word);
        }
    }
    list(&words.join(" "))
}

fn quick(seed: u64) -> Maker {
    Maker::new(seed).effort(0.02)
}

fn board(rows: usize, cols: usize) -> Option<Size> {
    Some(Size::new(rows, cols).unwrap())
}

fn grid(layout: &Layout) -> Vec<String> {
    let puzzle = layout.puzzle();
    let square = |row, col| puzzle.letter(Coord::new(row, col)).unwrap_or(".");
    let line = |row| (0..puzzle.size().cols()).map(|col| square(row, col)).collect();
    (0..puzzle.size().rows()).map(line).collect()
}

/// The FNV-1a hash of the grids. The standard library's hash may change between versions.
fn hash(layouts: &[Layout]) -> String {
    let text: String = layouts.iter().map(|layout| grid(layout).join("\n") + "\n\n").collect();
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

#[track_caller]
fn assert_pinned(maker: Maker, list: &WordList, expected: &str) {
    let layout = maker.make(list).unwrap();
    let picture = grid(&layout).join("\n");
    assert_eq!(hash(&[layout]), expected, "\n{picture}");
}

#[track_caller]
fn assert_copies_pinned(maker: Maker, list: &WordList, copies: usize, expected: &str) {
    let layouts = maker.make_copies(list, NonZero::new(copies).unwrap(), |_| ControlFlow::Continue(()));
    assert_eq!(hash(&layouts.unwrap()), expected);
}

#[test]
fn a_small_list() {
    let layout = Maker::new(1).effort(0.1).make(&list("tiger zebra otter horse mouse snake")).unwrap();
    #[rustfmt::skip]
    let expected = [
        "...MOUSE",
        "......N.",
        ".H.O..A.",
        ".O.T..K.",
        ".R.TIGER",
        ".S.E....",
        "ZEBRA...",
    ];
    assert_eq!(grid(&layout), expected);
}

#[test]
fn a_roomy_board() {
    assert_pinned(quick(1), &list(MONTHS), "ac018ada9605ea96");
    assert_pinned(quick(2).size(board(25, 20)), &made_up_list(30), "20c5f6e8ef73b2d0");
}

#[test]
fn a_tight_board() {
    assert_pinned(quick(3).size(board(10, 12)), &made_up_list(40), "391f42573dbb4e23");
    assert_pinned(quick(4).size(board(4, 30)), &list(MONTHS), "1ce70165aa568429");
}

#[test]
fn a_word_that_has_no_place() {
    assert_pinned(quick(5), &list("summer winter autumn spring bear bxx byy zzz"), "a6d4d3cc584bde36");
}

#[test]
fn kept_words() {
    let rivals = list(&format!("{MONTHS} ant bee cat den ear net pen rat sea ten one two six men"));
    assert_pinned(quick(6).size(board(9, 9)).keep("september").keep("november"), &rivals, "f995f28afafb6a90");
    assert_pinned(quick(7).count(NonZero::new(10)).keep("may"), &rivals, "2aab87c9a64e308e");
}

#[test]
fn islands() {
    assert_pinned(Maker::new(8).islands(true), &list(MONTHS), "cd1889b336710bc7");
    assert_pinned(Maker::new(9).islands(true).size(board(15, 12)), &made_up_list(40), "eb2735d859d3a61c");
}

#[test]
fn more_than_64_words() {
    assert_pinned(quick(10), &made_up_list(70), "1707468e88b8619e");
    assert_pinned(quick(11).size(board(20, 20)), &made_up_list(200), "7cb3b7b51ceac0e3");
    assert_pinned(quick(12), &made_up_list(400), "0eddc51ee089e30d");
    assert_pinned(quick(13), &made_up_list(1500), "17b5cfb361357dcf");
}

#[test]
fn copies() {
    assert_copies_pinned(quick(14), &list(MONTHS), 7, "436e9559df6e2978");
    assert_copies_pinned(quick(15), &list("cat tar rat art"), 4, "c7417da845961424");
    assert_copies_pinned(Maker::new(16).islands(true), &list(MONTHS), 3, "437f6a756f00fd68");
}
