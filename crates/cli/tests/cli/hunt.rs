//! Hunt and the daily from the command line.

use serde_json::json;

use crate::support::{Workspace, every_square};

const PUZZLE: &str = "Title: Pets\n\n\nCAT#\n##O#\n##Y#\n\n\nA1. It purrs ~ CAT\n\nD2. Plaything ~ TOY\n";

fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("pets.xd", PUZZLE);
    workspace
}

#[test]
fn json_has_the_counts_lengths_and_clues() {
    let states = workspace()
        .pipe(&["play", "pets.xd", "--rules", "hunt", "--json"], "11\nundo\nhint\nNAME Toy\n")
        .states();
    let expected = json!({
        "mask": ["CAT.", "....", "...."], "score": 15, "moves": 1, "done": false, "last_move": "FOUND 'C' at [1,1]",
        "par": 1, "row_counts": [0, 1, 1], "col_counts": [0, 0, 2, 0], "lengths": [3],
        "clues": [{"clue": "Plaything", "length": 3}],
    });
    assert_eq!(states[1], expected);
    assert_eq!(states[2]["message"], "The hunt rules have no such move.");
    assert_eq!(states[3]["hint"], "23");
    assert_eq!((&states[4]["done"], &states[4]["moves"]), (&json!(true), &json!(2)));
}

#[test]
fn plain_play_shows_the_same_and_ends_against_par() {
    let text = workspace().run(&["play", "pets.xd", "--rules", "hunt", "--moves", "11 name toy"]).text();
    let first = "Crosshunt - Pets\n  1234\n1|CAT.| 0\n2|....| 1\n3|....| 1\n  0020\n\
        Current Score:0015 Last Move: FOUND 'C' at [1,1]\nMoves: 1  Par: 1  Hidden words: 3\nClue: Plaything (3)\n";
    assert!(text.starts_with(first), "{text}");
    assert!(text.ends_with("Par is 1, so that is on par.\nA perfect game!\n"), "{text}");
}

#[test]
fn the_daily_goes_on_where_it_was_left_and_counts_once() {
    let workspace = Workspace::new();
    let left = workspace.pipe(&["daily", "--json"], "11\n88\n").json();
    assert_eq!(workspace.run(&["daily", "--json"]).json(), left);

    let end = workspace.pipe(&["daily", "--json"], every_square()).json();
    assert_eq!(workspace.pipe(&["daily", "--json"], "hint\n").states(), [end]);
    let stats = workspace.run(&["stats", "--json"]).json();
    assert_eq!([&stats["games"], &stats["streak"], &stats["unfinished"]], [1, 1, 0]);
    assert!(workspace.run(&["stats"]).text().contains("6+ over par    1 █"));
}

#[test]
fn a_date_is_practice_and_is_the_same_for_everybody() {
    let play = |workspace: &Workspace| {
        workspace.pipe(&["daily", "--date", "2027-02-03", "--json"], every_square()).json()
    };
    let workspace = Workspace::new();
    let end = play(&workspace);
    assert_eq!(end, play(&Workspace::new()));
    assert_eq!(workspace.run(&["stats", "--json"]).json()["streak"], 0);

    let share = end["share"].as_str().unwrap();
    assert!(share.starts_with("Crosshunt 2027-02-03 (edition 1, practice)\n"), "{share}");
    assert!(!share[1..].contains(char::is_uppercase), "{share}");
}

#[test]
fn themes_are_listed_and_drawn_on() {
    let workspace = Workspace::new();
    assert!(workspace.run(&["themes"]).text().lines().count() >= 15);
    assert!(
        workspace
            .run(&["play", "--theme", "food", "--moves", ""])
            .text()
            .starts_with("Crosshunt - Food and drink\n")
    );
    let made = workspace.run(&["make", "--theme", "Space", "--count", "6", "--seed", "1", "--json"]).json();
    assert_eq!(made["entries"].as_array().unwrap().iter().filter(|entry| entry["clue"] != "").count(), 6);
}
