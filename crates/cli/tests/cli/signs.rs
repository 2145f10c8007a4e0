//! Burmese signs share their letter's square, and puzzles that have them apart go on opening.

use serde_json::{Value, json};

use crate::support::{Workspace, data};

fn grid(workspace: &Workspace, path: &str) -> Value {
    workspace.run(&["show", path, "--json"]).json()["grid"].clone()
}

#[test]
fn no_sign_gets_a_square_and_each_format_reads_the_grid_back() {
    let workspace = Workspace::new();
    let made =
        workspace.run(&["make", &data("faults/burmese.csv"), "--pieces", "--seed", "1", "--json"]).json();
    let squares = made["grid"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    let mut letters: Vec<_> = squares.filter_map(Value::as_str).collect();
    letters.sort_unstable();
    assert_eq!(letters, ["စာ", "ဆ", "ပ်", "ရာ", "အု"]);

    workspace.write("typed.txt", "ဆရာ\nကား.\n");
    for name in ["copy.txt", "copy.xd", "copy.puz", "copy.ipuz"] {
        workspace.run(&["convert", "typed.txt", name]).text();
        assert_eq!(grid(&workspace, name), json!([["ဆ", "ရာ"], ["ကား", null]]), "{name}");
    }
}

#[test]
fn files_with_signs_apart_keep_their_squares() {
    let workspace = Workspace::new();
    let whole = grid(&workspace, &data("signs-apart-v1/puzzle.ipuz"));
    assert_eq!(whole[3], json!(["ကျေ", "ာ", "င်", "း", "သ", "ာ", "း", null]));
    for extension in ["txt", "xd", "puz"] {
        let (stored, copy) =
            (data(&format!("signs-apart-v1/puzzle.{extension}")), format!("copy.{extension}"));
        workspace.run(&["convert", &stored, &copy]).text();
        assert_eq!([grid(&workspace, &stored), grid(&workspace, &copy)], [whole.clone(), whole.clone()]);
    }
}

#[test]
fn saved_games_with_signs_apart_go_on() {
    let (workspace, puzzle) = (Workspace::new(), data("signs-apart-v1/puzzle.ipuz"));
    workspace.run(&["import", &data("signs-apart-v1/export.json")]).text();
    for (rules, moves, parts) in [
        ("solve", "4D စာအုပ်\n", ["1|###.#ငါး|", "6|#ပ်##ကား#|"]),
        (
            "deduce",
            "place 16 A ဆရာ\n",
            ["Slips: 1  Helps: 0  Last move: PENCILLED", "PLACED 'ဆရာ' at 16 across"],
        ),
        ("hunt", "name ငါး\n", ["NAMED 'ရထားကြီး'", "'ငါး' fits NO CLUE"]),
    ] {
        let text = workspace.pipe(&["play", &puzzle, "--rules", rules, "--plain", "--save"], moves).text();
        assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    }
}
