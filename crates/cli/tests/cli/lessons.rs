//! From bare words to a lesson: clues, a secret message and a booklet.

use std::fs;

use crate::support::Workspace;

const PETS: &str = "Pets\n\ncat: My own clue\ndog\nhorse\nxqzt\n";

#[test]
fn only_missing_clues_are_written_and_the_rest_are_named() {
    let table = Workspace::new().pipe(&["words", "-", "--clues", "pictures", "--json"], PETS).json();
    let clues: Vec<_> =
        table["words"].as_array().unwrap().iter().map(|word| word["clue"].as_str().unwrap()).collect();
    assert_eq!(clues, ["My own clue", "🐕", "🐎", ""]);
    assert_eq!(table["words"][0]["suggestions"][0], "🐈");
    assert_eq!(table["notes"].as_array().unwrap().last().unwrap(), "there is no clue for XQZT");
    assert_eq!(table["notes"].to_string().matches("no clue").count(), 1);
}

#[test]
fn a_made_puzzle_and_a_filled_grid_get_their_clues() {
    let workspace = Workspace::new();
    let made = workspace.pipe(&["make", "--clues", "gaps", "--json"], "badge\nhedge\nbridge\n").json();
    assert!(
        made["entries"].as_array().unwrap().iter().all(|entry| entry["clue"].as_str().unwrap().contains('_'))
    );
    let filled = workspace.pipe(&["fill", "-", "--clues", "definitions", "--json"], "CAT\n##O\n##P\n").json();
    assert_eq!(filled["entries"][0]["clue"], "Pet that purrs");
}

#[test]
fn a_folder_that_lacks_wordnet_is_named() {
    let workspace = Workspace::new();
    workspace.write("pets.txt", PETS);
    let output = workspace
        .command(&["words", "pets.txt", "--clues", "definitions"])
        .env("WNSEARCHDIR", "nowhere")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot read WordNet in nowhere"));
}

#[test]
fn a_message_is_in_no_file_that_a_pupil_gets_and_its_missing_letters_are_named() {
    let workspace = Workspace::new();
    // The grids are alike but for their letters, and so are the messages.
    let sheets = |board: &str, message: &str| {
        workspace.write("in.xd", format!("Title: T\n\n\n{board}\n\n\nA1. One\n\nD2. Two\n"));
        ["pdf", "docx", "svg", "png"].map(|extension| {
            let name = format!("out.{extension}");
            workspace.run(&["convert", "in.xd", &name, "--message", message, "--force"]).text();
            fs::read(workspace.path(name)).unwrap()
        })
    };
    let one = sheets("CAT\n##O\n##P", "a cop, z");
    assert!(one == sheets("BUS\n##I\n##N", "u bin, z"));
    assert!(one.iter().zip(sheets("CAT\n##O\n##P", "a top, z")).all(|(one, other)| *one != other));

    let outcome = workspace.run(&["convert", "in.xd", "out.html", "--message", "A zebra"]);
    assert!(outcome.stderr.contains("the grid has no Z, E, B or R"), "{}", outcome.stderr);
    let outcome = workspace.run(&["convert", "in.xd", "out.ipuz", "--message", "A cop"]);
    assert!(outcome.stderr.contains("--message changed nothing"), "{}", outcome.stderr);
}

#[test]
fn a_booklet_is_refused_whole_if_any_part_is() {
    let workspace = Workspace::new();
    workspace.write("pets.txt", PETS);
    workspace.write("broken.ipuz", r#"{"kind": 1}"#);
    workspace.run(&["booklet", "pets.txt", "broken.ipuz", "-o", "book.pdf"]).fails_with(&["broken.ipuz"]);
    assert!(!workspace.path("book.pdf").exists());
    assert_eq!(workspace.run(&["booklet", "pets.txt", "-o", "book.docx"]).code, Some(2));
}
