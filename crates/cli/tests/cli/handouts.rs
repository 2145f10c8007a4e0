//! Versions of a puzzle for a class, and what is said about them. tests/test_handouts.py reads the sheets back.

use std::collections::BTreeSet;

use crosshunt_core::{Coord, Direction, Puzzle};
use crosshunt_formats::PuzzleFile;
use serde_json::json;

use crate::support::{Outcome, Workspace, data};

const WORDS: &str =
    "don't: Do not\nMilky Way: Our galaxy\nplanet: Mars is one\nmoonlight: It comes at night\n";

fn make(workspace: &Workspace, words: &str, options: &str) -> Outcome {
    let args: Vec<_> = "make --force --effort 0.05".split(' ').chain(options.split_whitespace()).collect();
    workspace.pipe(&args, words)
}

fn read(workspace: &Workspace, name: &str) -> Puzzle {
    PuzzleFile::read(&std::fs::read(workspace.path(name)).unwrap()).unwrap().puzzle().clone()
}

#[test]
fn given_letters_are_on_the_same_grid_and_a_larger_share_has_those_of_a_smaller() {
    let workspace = Workspace::new();
    make(&workspace, WORDS, "-o plain.ipuz").text();
    let plain = read(&workspace, "plain.ipuz");
    let given = |choice: &str| -> BTreeSet<Coord> {
        make(&workspace, WORDS, &format!("-o made.ipuz --given {choice}")).text();
        workspace.run(&["convert", "plain.ipuz", "easy.ipuz", "--force", "--given", choice]).text();
        let easy = read(&workspace, "easy.ipuz");
        assert_eq!(easy, read(&workspace, "made.ipuz"));
        assert_eq!(easy.clone().with_marks(|square| square.with_given(false)), plain);
        easy.size().coords().filter(|&at| easy.squares()[at].is_given()).collect()
    };
    assert_eq!(given("first"), plain.entries().iter().map(|entry| entry.start()).collect());

    let letters = plain.squares().iter().filter(|(_, square)| square.is_letter()).count();
    let (quarter, half) = (given("25%"), given("50%"));
    assert_eq!((letters, quarter.len(), half.len()), (24, 6, 12));
    assert!(quarter.is_subset(&half));
    for entry in plain.entries() {
        assert!(
            entry.squares().any(|at| quarter.contains(&at)) && !entry.squares().all(|at| half.contains(&at))
        );
    }
    assert!(make(&workspace, WORDS, "--given 100%").stderr.contains("from 0% to 99%"));
}

#[test]
fn ipuz_keeps_how_words_were_written_and_puz_says_that_it_cannot() {
    let workspace = Workspace::new();
    let outcome = make(&workspace, WORDS, "-o a.ipuz -o a.puz");
    assert!(outcome.stderr.contains("a.puz") && outcome.stderr.contains("the answers' punctuation"));
    let puzzle = read(&workspace, "a.ipuz");
    let written: BTreeSet<_> = puzzle.entries().iter().map(|entry| puzzle.written_answer(entry)).collect();
    assert_eq!(written, ["don't", "Milky Way", "planet", "moonlight"].map(String::from).into());
}

#[test]
fn the_terminal_and_scripts_get_the_word_bank_and_the_letter_that_settles_it() {
    let workspace = Workspace::new();
    make(&workspace, "could\nwould\n", "-o a.ipuz").text();
    let screen = workspace.run(&["play", "a.ipuz", "--rules", "solve", "--plain"]).text();
    assert!(
        screen.contains("Word bank: could, would") && screen.contains('W') != screen.contains("|C"),
        "{screen}"
    );
    let state = &workspace.run(&["play", "a.ipuz", "--rules", "solve", "--json"]).states()[0];
    assert_eq!(state["mask"].to_string().matches(char::is_uppercase).count(), 1, "{state}");
    assert_eq!(
        state["word_bank"],
        json!([{"written": "could", "length": 5}, {"written": "would", "length": 5}])
    );
}

#[test]
fn hebrew_runs_and_is_numbered_from_the_right_in_every_file() {
    let workspace = Workspace::new();
    let words = std::fs::read_to_string(data("scripts/he.txt")).unwrap();
    let outcome = make(&workspace, &words, "-o a.ipuz -o a.xd -o a.puz -o a.txt");
    assert!(outcome.stderr.contains("a.puz: other programs will run its across words from the left"));
    let puzzle = read(&workspace, "a.ipuz");
    for name in ["a.ipuz", "a.xd", "a.puz", "a.txt"] {
        let copy = read(&workspace, name);
        assert!(copy.is_right_to_left() && copy.squares() == puzzle.squares(), "{name}");
    }

    // As another program sees the .ipuz: each across word starts at its number, and goes left.
    let ipuz: serde_json::Value =
        serde_json::from_slice(&std::fs::read(workspace.path("a.ipuz")).unwrap()).unwrap();
    for entry in puzzle.entries_in(Direction::Across) {
        let (row, start) = (entry.start().row(), puzzle.size().cols() - 1 - entry.start().col());
        assert_eq!(ipuz["puzzle"][row][start], entry.id().number());
        let letters = (0..entry.length()).map(|step| ipuz["solution"][row][start - step].as_str().unwrap());
        assert_eq!(letters.collect::<String>(), puzzle.answer(entry));
    }
}

#[test]
fn an_option_that_changes_no_file_gets_a_warning() {
    let workspace = Workspace::new();
    for (options, unused) in [
        ("-o a.html --word-bank --key without --large-print", "--key --large-print"),
        ("-o a.html -o a.docx --word-bank --key without --large-print --no-reveal", ""),
        (
            "-o a.svg --instructions Go --word-bank --no-reveal --paper letter",
            "--paper --word-bank --instructions --no-reveal",
        ),
        ("-o a.svg --with-clues --instructions Go --word-bank --lower-case --given first", ""),
        ("-o a.html --rules hunt --given first --with-clues", "--given --with-clues"),
        ("--sheet hunt --lower-case", "--lower-case"),
    ] {
        let stderr = make(&workspace, WORDS, options).stderr;
        let warned = stderr.lines().filter(|line| line.contains("changed nothing"));
        assert_eq!(warned.filter_map(|line| line.split(' ').nth(1)).collect::<Vec<_>>().join(" "), unused);
    }
    assert!(make(&workspace, WORDS, "-o a.html --language sw").stderr.contains("in English"));
    assert!(make(&workspace, WORDS, "-o a.html --language zh-TW").stderr.contains("in English"));

    workspace.write("board.txt", "CAT\n");
    let converted =
        workspace.run(&["convert", "board.txt", "b.html", "--no-reveal", "--instructions", "- Go"]);
    assert!(converted.stderr.contains("word bank") && !converted.stderr.contains("changed nothing"));
}

#[test]
fn words_that_are_left_out_come_with_the_flag_that_puts_them_in() {
    let workspace = Workspace::new();
    for (words, options, remedy) in [
        ("cat\nhat\nbat\nmat\nrat\nsat\npat\nfat", "", "--pieces"),
        ("cat\nfuzz", "", "--pieces"),
        ("cat\nconcentration", "--size 10x10", "--size 13x13"),
    ] {
        assert!(make(&workspace, words, options).stderr.contains(remedy), "{words}");
        make(&workspace, words, &format!("{remedy} --strict")).text();
    }
}

#[test]
fn vowel_points_need_not_be_typed_and_can_be_left_out_of_the_squares() {
    let workspace = Workspace::new();
    for (pointed, plain) in [("שָׁלוֹם", "שלום"), ("أَسَد", "أسد")] {
        assert!(make(&workspace, pointed, "-o a.ipuz").stderr.contains("--fold-accents"));
        let solving = ["play", "a.ipuz", "--rules", "solve", "--moves", &format!("1A {plain}")];
        assert!(workspace.run(&solving).text().contains("Solved"));

        make(&workspace, pointed, "-o a.ipuz --fold-accents").text();
        let puzzle = read(&workspace, "a.ipuz");
        let entry = &puzzle.entries()[0];
        assert_eq!((puzzle.answer(entry), puzzle.written_answer(entry)), (plain.into(), pointed.into()));
    }
}
