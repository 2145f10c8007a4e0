//! The classic game from the command line: its published output, its prompt and its errors.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::support::{Workspace, data, every_square};

const MOVES_20X26: &str = "25 2A XL 9Q 1D 6J 93 B4 AF";
const CAT: [&str; 7] = ["play", "--size", "10x10", "--word", "2A", "CAT", "V"];

fn expected(name: &str) -> String {
    fs::read_to_string(data(&format!("classic/{name}.out"))).unwrap()
}

fn play_cat(more: &[&str], input: &str) -> String {
    Workspace::new().pipe(&[&CAT, more].concat(), input).text()
}

#[test]
fn board_files_give_the_published_output() {
    for (name, dialect, moves) in [
        ("board-20x26", "python", MOVES_20X26),
        ("board-12x26", "python", "55 1D X2 B4 6J"),
        ("board-35x35", "cpp", "55 2I"),
    ] {
        let board = data(&format!("classic/{name}.txt"));
        assert_eq!(
            Workspace::new().run(&["play", &board, "--dialect", dialect, "--moves", moves]).text(),
            expected(name)
        );
    }
}

#[test]
fn loaded_words_give_the_published_output() {
    let loads =
        "29 HELLO H,1D NO V,2A EXAMINE V,5J AREA V,6H NORTH H,93 PYTHON H,AD PUZZLE H,B4 7-SEAS H,AF ZOO V";
    let mut args = vec!["play", "--size", "20x26", "--dialect", "python", "--moves", MOVES_20X26];
    args.extend(loads.split(',').flat_map(|load| ["--word"].into_iter().chain(load.split(' '))));
    assert_eq!(Workspace::new().run(&args).text(), expected("board-20x26"));
}

#[test]
fn opening_frames_are_the_published_ones() {
    for (name, size, dialect) in [
        ("empty-15x20", "15x20", "python"),
        ("empty-35x35", "35x35", "python"),
        ("class-empty", "35x35", "cpp"),
    ] {
        let args = ["play", "--size", size, "--dialect", dialect, "--moves", ""];
        assert_eq!(Workspace::new().run(&args).text(), expected(name));
    }
}

#[test]
fn a_dialect_is_strict_and_plays_on_past_the_end() {
    let text = play_cat(&["--dialect", "python", "--moves", "2a 2A 11"], "");
    let status: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("Current Score:")).collect();
    let expected = [
        "0000 Last Move: [2,a] is an INVALID COORDINATE",
        "0015 Last Move: FOUND 'C' at [2,A]",
        "0015 Last Move: NO letter FOUND at [1,1]",
    ];
    assert_eq!(status, expected);
    assert!(!text.contains("Finished"));
}

#[test]
fn the_prompt_takes_a_coordinate_however_it_is_typed() {
    for typed in ["2a", "2,A", "2 A", "[2,A]", "\u{FEFF}2A\r"] {
        assert!(play_cat(&[], &format!("{typed}\n")).contains("FOUND 'C' at [2,A]"), "{typed:?}");
    }
}

#[test]
fn a_session_has_help_undo_and_an_ending() {
    let text = play_cat(&["--name", "Ada"], "help\nundo\n11\n12\nundo\n\n3A\n99\n");
    assert!(text.starts_with("Crosshunt - Player: Ada\n"));
    assert!(text.contains("5 points a letter") && text.contains("There is nothing to undo."));
    assert!(text.ends_with("Finished! Score: 15  Moves: 2  Misses: 1\n"), "{text}");
}

#[test]
fn quit_ends_the_game() {
    assert_eq!(play_cat(&[], "quit\n2A\n").matches("Current Score").count(), 1);
}

#[test]
fn json_play_prints_the_opening_and_each_move() {
    let workspace = Workspace::new();
    workspace.write("board.txt", "....\nCAT.\n");
    let expected = [
        json!({"mask": ["....", "...."], "score": 0, "moves": 0, "done": false, "last_move": "N/A"}),
        json!({"mask": ["..~.", "...."], "score": 0, "moves": 1, "done": false, "last_move": "NO letter FOUND at [1,3]"}),
        json!({"mask": ["..~.", "CAT."], "score": 15, "moves": 2, "done": true, "last_move": "FOUND 'A' at [2,2]"}),
    ];
    assert_eq!(workspace.pipe(&["play", "board.txt", "--json"], "13\n22\n").states(), expected);
}

#[test]
fn show_prints_the_grid_and_its_entries() {
    let expected = json!({
        "rows": 1, "cols": 4, "title": "", "author": "", "grid": [["C", "A", "T", null]],
        "entries": [{"number": 1, "direction": "across", "row": 0, "col": 0, "answer": "CAT", "clue": ""}],
    });
    assert_eq!(Workspace::new().pipe(&["show", "-", "--json"], "CAT.").json(), expected);
    assert!(Workspace::new().pipe(&["show", "-"], "CAT.").text().contains("1. CAT"));
}

#[test]
fn a_seed_repeats_a_board() {
    let end = |seed| Workspace::new().pipe(&["play", "--json", "--seed", seed], every_square()).json();
    assert_eq!(end("7")["done"], true);
    assert_eq!(end("7"), end("7"));
    assert_ne!(end("7")["mask"], end("8")["mask"]);
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let clean = fs::read_to_string(data("classic/board-35x35.txt")).unwrap();
    let show = |bytes: Vec<u8>| Workspace::new().pipe(&["show", "-", "--json"], bytes).json();
    let marked = format!("\u{FEFF}{clean}");
    for saved in [
        clean.replace('\n', "\r\n").into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.clone().into_bytes(),
        format!("\n\n    {}\n", clean.replace('\n', "  \n    ")).into_bytes(),
        clean.replace("...", "…").into_bytes(),
    ] {
        assert_eq!(show(saved), show(clean.clone().into_bytes()));
    }

    // Ellipses among capitals are too little to tell this encoding by.
    let windows: Vec<u8> = clean.replace("...", "\u{85}").chars().map(|c| c as u8).collect();
    Workspace::new().pipe(&["show", "-"], windows.clone()).fails_with(&["is a guess", "--encoding"]);
    let told = Workspace::new().pipe(&["show", "-", "--json", "--encoding", "windows-1252"], windows);
    assert_eq!(told.json(), show(clean.into_bytes()));
}

#[test]
fn bad_input_names_the_cause_and_the_place() {
    let workspace = Workspace::new();
    workspace.write("ragged.txt", "...\n..\n...\n");
    workspace.write("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    workspace.write("huge.txt", vec![b'.'; (16 << 20) + 1]);
    workspace.run(&["play", "--size", "10x10", "--word", "29", "HELLO", "H"]).fails_with(&[
        "HELLO",
        "29",
        "right edge",
    ]);
    workspace.run(&["play", "--word", "Z1", "HELLO", "H"]).fails_with(&["Z1", "not a coordinate"]);
    workspace.run(&["play", "--word", "11", "HELLO", "D"]).fails_with(&["H or V"]);
    workspace.run(&["play", "--size", "9x36"]).fails_with(&["10 to 35", "9x36"]);
    workspace.run(&["play", "ragged.txt"]).fails_with(&["ragged.txt", "line 2"]);
    workspace.run(&["play", "absent.txt"]).fails_with(&["cannot read absent.txt"]);
    workspace.run(&["play", "picture.png"]).fails_with(&["picture.png", "binary"]);
    workspace.run(&["play", "huge.txt"]).fails_with(&["huge.txt", "16 MiB"]);
    assert_eq!(workspace.run(&["play", "--size", "big"]).code, Some(2));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let workspace = Workspace::new();
    let evil = "\x1b[2J\u{9b}\x07";
    workspace.write("evil.txt", evil);
    for args in [
        &["play", "--name", evil, "--moves", evil][..],
        &["play", "--dialect", "cpp", "--name", evil, "--moves", evil],
        &["play", "--json", "--moves", evil],
        &["play", "--word", "11", evil, "H"],
        &["play", "--size", evil],
        &["play", "evil.txt"],
        &["play", evil],
    ] {
        let outcome = workspace.run(args);
        let printed = outcome.stdout + &outcome.stderr;
        assert!(
            !printed.is_empty() && !printed.contains(|c: char| c.is_control() && c != '\n'),
            "{printed:?}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let workspace = Workspace::new();
    let mut command = workspace.command(&["play", "--dialect", "cpp", "--moves", &"11 ".repeat(2000)]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 8]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
