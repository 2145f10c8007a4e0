//! `make`: word lists in, layouts and messages out.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use crate::support::{Workspace, data, every_square};

const QUICK: [&str; 5] = ["make", "--effort", "0.02", "--seed", "1"];

fn make(workspace: &Workspace, args: &[&str], list: &str) -> crate::support::Outcome {
    workspace.pipe(&[&QUICK, args].concat(), list)
}

#[test]
fn each_sample_list_is_read_as_expected() {
    let expected = fs::read_to_string(data("wordlists/expected.json")).unwrap();
    let expected: BTreeMap<String, Value> = serde_json::from_str(&expected).unwrap();
    assert!(!expected.is_empty());
    for (name, mut words) in expected {
        let made = make(&Workspace::new(), &[&data(&format!("wordlists/{name}")), "--json"], "").json();
        let entries = made["entries"].as_array().unwrap().iter();
        let placed: Value =
            entries.map(|entry| (entry["answer"].as_str().unwrap(), entry["clue"].clone())).collect();
        let unplaced = words.as_object_mut().unwrap().remove("FUZZ").map_or(json!([]), |_| json!(["FUZZ"]));
        assert_eq!((placed, &made["unplaced"]), (words, &unplaced), "{name}");
    }
}

#[test]
fn the_text_has_the_grid_the_clues_and_the_figures() {
    let list = "Week 4\n\nice cream: Cold and sweet\ncat: It purrs\n";
    let text = make(&Workspace::new(), &["--author", "Class 3"], list).text();
    assert!(text.starts_with("Week 4\nClass 3\n") && text.contains("I C E C R E A M"), "{text}");
    assert!(text.contains("ICECREAM  Cold and sweet (3,5)\n"), "{text}");
    assert!(text.ends_with("2 words, 1 crossing, 3x8, seed 1\n"), "{text}");
    assert_eq!(make(&Workspace::new(), &["--title", "Ours", "--json"], list).json()["title"], "Ours");
}

#[test]
fn unplaced_words_are_named_and_strict_makes_them_a_failure() {
    let (workspace, list) = (Workspace::new(), "cat\ntar\nfuzz\nantidisestablishment\n");
    let warnings = make(&workspace, &["--size", "10x10"], list).stderr;
    assert!(
        warnings.contains("(too long): ANTIDISESTABLISHMENT")
            && warnings.contains("(shares no letter): FUZZ")
    );
    make(&workspace, &["--strict", "-o", "out.txt"], list).fails_with(&["--strict"]);
    assert!(!workspace.path("out.txt").exists());
}

#[test]
fn editing_a_clue_keeps_the_grid() {
    let months = "january february march april may june july august september october november december";
    let list: String = months.split(' ').map(|month| format!("{month}: A month\n")).collect();
    let made = |list: &str, seed: &[&str]| {
        Workspace::new().pipe(&[&QUICK[..3], &["--json"], seed].concat(), list).json()
    };
    let (first, edited) = (made(&list, &[]), made(&format!("{} too\n", list.trim_end()), &[]));
    assert_eq!(first["grid"], edited["grid"]);
    assert_ne!(first["entries"], edited["entries"]);
    assert!(["2", "3", "4"].iter().any(|seed| made(&list, &["--seed", seed])["grid"] != first["grid"]));
}

#[test]
fn the_files_written_are_named_and_so_are_the_answers_in_them() {
    let notes = |args: &[&str]| {
        make(&Workspace::new(), &[&["-o", "a.pdf", "-o", "a.xd"], args].concat(), "cat: Pet\ntar: Pitch")
            .stderr
    };
    assert!(notes(&[]).contains("Wrote a.pdf, and its answers apart in a-key.pdf"));
    assert!(notes(&["--key", "with"]).contains("Wrote a.pdf, with the answers at the end"));
    assert!(notes(&["--key", "without"]).ends_with("Wrote a.pdf\nWrote a.xd\n"));
}

#[test]
fn a_list_can_be_played_directly() {
    let workspace = Workspace::new();
    workspace.write("words.txt", "cat\ntar\nfuzz\n");
    let end = workspace.pipe(&["play", "--words", "words.txt", "--json"], every_square()).json();
    assert_eq!((&end["done"], &end["score"]), (&json!(true), &json!(45)));
}

#[test]
fn a_bad_list_names_its_file() {
    let workspace = Workspace::new();
    workspace.write("old.xls", b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1");
    workspace.run(&["make", "old.xls"]).fails_with(&["old.xls", "save it as .xlsx"]);
    workspace.run(&["play", &data("wordlists/clean.csv")]).fails_with(&["play --words"]);
    workspace.run(&["make"]).fails_with(&["standard input", "no words"]);
}
