//! Deduce from the command line.

use serde_json::{Value, json};

use crate::support::{Workspace, data};

fn play_heart(options: &[&str]) -> crate::support::Outcome {
    Workspace::new().run(&[&["play", &data("heart.xd"), "--rules", "deduce"], options].concat())
}

fn clue_count(state: &Value) -> usize {
    state["clues"].as_array().unwrap().len()
}

#[test]
fn a_file_gets_a_word_showing_and_json_has_the_counts_clues_slips_and_helps() {
    let states = play_heart(&["--json", "--moves", "22 D hog 22 D sun 22 D hen hint hint"]).states();
    assert_eq!((clue_count(&states[0]), &states[0]["mask"][1]), (4, &json!(".HEART.")));
    assert_eq!(states[1]["message"], "SUN at 22 down does not fit the H at 22.");
    let last = &states[4];
    assert_eq!([&last["slips"], &last["helps"], &last["score"], &last["moves"]], [1, 2, 10, 4]);
    assert_eq!(last["row_counts"], json!([0, 0, 1, 1, 1, 4, 1, 1]));
    assert_eq!(last["col_counts"], json!([0, 0, 3, 1, 1, 4, 0]));
    assert_eq!(last["clues"][0], json!({"clue": "Daytime light", "length": 3, "number": 2}));
    assert_eq!(last["hint"]["place"], json!({"number": 4, "square": "26", "direction": "D"}));
}

#[test]
fn plain_play_shows_the_player_s_thinking() {
    let text = play_heart(&["--moves", "pencil 22 D hen mark 55 empty mark 73 full note 3 star"]).text();
    let last_frame = "Crosshunt - Heart
    1  2  3  4  5  6  7
1|  -  -  -  -  -  -  - | 0
2|  -  H  E  A  R  T  - | 0
3|  -  e  .  .  .  .  - | 1
4|  -  n  .  .  .  .  - | 1
5|  -  .  .  .  #  .  - | 1
6|  -  .  .  .  .  .  - | 4
7|  -  .  +  .  .  .  - | 0
8|  -  .  .  .  .  .  - | 1
    0  0  2  1  1  4  0
Score: 0  Slips: 0  Helps: 0  Last move: NOTED 'STAR' for word 3
 1. Coop mother (3)
 2. Daytime light (3)
 3. Top of a Christmas tree (4) = STAR
 4. Bengal prowler (5)
";
    assert!(text.ends_with(last_frame), "{text}");
}

#[test]
fn the_daily_is_the_hunt_unless_deduce_is_asked_for_and_each_has_its_streak() {
    let workspace = Workspace::new();
    assert!(workspace.run(&["daily", "--json"]).json()["par"].is_number());
    let digs: String =
        crosshunt_core::Size::new(12, 12).unwrap().coords().map(|at| format!("{at}\n")).collect();
    let end = workspace.pipe(&["daily", "--rules", "deduce", "--json"], digs).json();
    assert!(end["share"].as_str().unwrap().starts_with("Crosshunt Deduce 20"));
    let stats = workspace.run(&["stats", "--json"]).json();
    assert_eq!([&stats["streak"], &stats["deduce"]["streak"], &stats["deduce"]["dailies"]], [0, 1, 1]);
}

#[test]
fn a_new_board_follows_its_level_or_one_s_own_words() {
    let workspace = Workspace::new();
    workspace.write("words.txt", "tiger: Striped\notter: Sleek\nhorse: Saddled\n");
    let start = |options: &[&str]| {
        workspace.run(&[&["play", "--rules", "deduce", "--json", "--seed", "1"], options].concat()).json()
    };
    let boards = [start(&["--level", "1"]), start(&["--level", "5"]), start(&["--words", "words.txt"])];
    assert_eq!(boards.each_ref().map(clue_count), [5, 9, 2]);
}

#[test]
fn the_maker_of_a_sheet_is_told_when_more_than_two_words_must_show() {
    let workspace = Workspace::new();
    let warnings = |count| {
        let options = ["--sheet", "deduce", "--level", "1", "--count", count, "--seed", "1"];
        workspace.run(&[&["make", "--theme", "food"], &options[..]].concat()).stderr
    };
    assert_eq!(warnings("6"), "");
    assert!(warnings("20").contains(" of the 20 words show, so that the rest can be deduced"));
}

#[test]
fn a_script_gets_the_guide_only_by_asking() {
    let workspace = Workspace::new();
    assert_eq!(workspace.run(&["daily", "--rules", "deduce", "--json"]).json()["lesson"], Value::Null);
    assert!(workspace.run(&["play", "--guide", "--moves", ""]).text().ends_with("Type: place 22 D HEN\n"));
}
