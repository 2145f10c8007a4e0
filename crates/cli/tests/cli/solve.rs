//! Solve from the command line.

use serde_json::json;

use crate::support::Workspace;

const PUZZLE: &str =
    "Title: Coat\nRebus: 1=OA\n\n\nC1T\n##O\n\n\nA1. Winter wear ~ COAT\n\nD2. Not fro ~ TO\n";

fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("coat.xd", PUZZLE);
    workspace
}

#[test]
fn a_file_with_clues_is_solved_in_json() {
    let states = workspace()
        .pipe(&["play", "coat.xd", "--json"], "1A CUT\ncheck\nwhat\n1 across coat\nreveal 2d\n")
        .states();
    assert_eq!(states[0]["cells"], json!([["", "", ""], [null, null, ""]]));
    assert_eq!(
        states[0]["clues"][1],
        json!({"number": 2, "direction": "down", "row": 0, "col": 2, "length": 2, "clue": "Not fro"})
    );
    assert_eq!(states[2]["wrong"], json!([[0, 1]]));
    assert!(states[3]["message"].as_str().unwrap().contains("not a move"));
    assert_eq!(states[4]["cells"][0], json!(["C", "OA", "T"]));
    assert_eq!(states[5]["done"], true);
}

#[test]
fn plain_play_lists_clues_and_names_wrong_letters() {
    let text = workspace()
        .run(&["play", "coat.xd", "--moves", "1A cut check 1A clues undo undo 1A cot 2D to"])
        .text();
    assert!(
        text.contains("Marked wrong in 1A: letter 2 (U)\n1A Winter wear  CUT\n2D Not fro  T.\n"),
        "{text}"
    );
    assert!(text.ends_with("with nothing revealed.\n"), "{text}");
}

#[test]
fn a_rebus_is_whole_in_the_cells_of_a_classic_game() {
    let state =
        workspace().run(&["play", "coat.xd", "--rules", "classic", "--json", "--moves", "21 11"]).json();
    assert_eq!(
        (&state["mask"], &state["cells"]),
        (&json!(["COT", "~.."]), &json!([["C", "OA", "T"], ["~", ".", "."]]))
    );
}

#[test]
fn letters_in_the_file_are_carried_on_unless_the_game_is_restarted() {
    let workspace = workspace();
    workspace.run(&["convert", "coat.xd", "coat.ipuz"]).text();
    let ipuz = std::fs::read_to_string(workspace.path("coat.ipuz")).unwrap();
    workspace.write("coat.ipuz", ipuz.replacen('{', r#"{"saved": [["K", "", ""]],"#, 1));
    assert_eq!(workspace.run(&["play", "coat.ipuz", "--json"]).json()["mask"][0], "K..");
    assert_eq!(workspace.run(&["play", "coat.ipuz", "--json", "--restart"]).json()["mask"][0], "...");
}

#[test]
fn linked_entries_are_answered_checked_and_revealed_as_one() {
    let linked = crate::support::data("faults/linked-typing.ipuz");
    let play = |moves: &str| Workspace::new().pipe(&["play", &linked, "--json"], moves).states();
    let states = play("4A outer spacx\ncheck 4A\nreveal 5A\n");
    assert_eq!(states[0]["clues"][1]["linked"], serde_json::json!(["4A", "5A"]));
    assert_eq!(states[2]["wrong"], serde_json::json!([[4, 4]]));
    assert_eq!(states[3]["mask"][4], "SPACE");
    assert_eq!(play("5A space\n")[1]["mask"][4], "SPACE");
    assert_eq!(play("4A out\n")[1]["message"], "4A has 5 squares, and its whole answer 10.");
}

#[test]
fn a_saved_reveal_of_one_part_still_reveals_only_that() {
    let workspace = Workspace::new();
    let puzzle = std::fs::read_to_string(crate::support::data("faults/linked-typing.ipuz")).unwrap();
    let moves = r#""moves": ["reveal 4A", "write 51 X"]"#;
    let save = format!(r#"{{"version": 2, "rules": "solve", "seconds": 0, {moves}, "puzzle": {puzzle}}}"#);
    workspace.pipe(&["import", "-"], save).text();
    assert_eq!(workspace.run(&["resume", "--json"]).json()["mask"][4], "X....");
}

#[test]
fn a_hebrew_letter_passes_in_either_of_its_forms() {
    let workspace = Workspace::new();
    workspace.write("water.xd", "Title: X\n\n\nמים\n\n\nA1. משקה\n");
    assert_eq!(workspace.pipe(&["play", "water.xd", "--json"], "1A םימ\n").json()["done"], true);
}
