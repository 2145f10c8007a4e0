//! What a pupil is not to see stays out of their files. tests/web/no-answers.test.js tries every output.

use std::fs;

use crate::support::{Outcome, Workspace, data};

const WORDS: &str = "tiger: Striped cat\notter: Swimmer\nhorse: Mount\nparrot: Talker\nzebra: Grazer\n";

fn make(workspace: &Workspace, options: &str) -> Outcome {
    let args: Vec<_> = "make --seed 1 --effort 0.05".split(' ').chain(options.split(' ')).collect();
    workspace.pipe(&args, WORDS)
}

fn bytes(workspace: &Workspace, name: &str) -> Vec<u8> {
    fs::read(workspace.path(name)).unwrap()
}

/// A picture with its clues has all the text of a sheet.
fn sheet_text(workspace: &Workspace, source: &str, options: &[&str]) -> String {
    workspace.run(&[&["convert", source, "sheet.svg", "--with-clues", "--force"], options].concat()).text();
    String::from_utf8(bytes(workspace, "sheet.svg")).unwrap()
}

#[test]
fn the_key_is_written_beside_the_sheet_under_the_same_checks() {
    for extension in ["pdf", "docx"] {
        let workspace = Workspace::new();
        let [sheet, key] = ["a", "a-key"].map(|name| format!("{name}.{extension}"));
        workspace.write(&key, "mine");
        make(&workspace, &format!("-o {sheet}")).fails_with(&[&key, "--force"]);
        assert!(!workspace.path(&sheet).exists());
        assert_eq!(bytes(&workspace, &key), b"mine");

        make(&workspace, &format!("-o {sheet} --force")).text();
        assert!(
            make(&workspace, &format!("-o {sheet} --key without --force"))
                .stderr
                .contains("may no longer match")
        );
        for (name, choice) in [(&sheet, "without"), (&key, "only")] {
            make(&workspace, &format!("-o {choice}.{extension} --key {choice}")).text();
            assert_eq!(bytes(&workspace, name), bytes(&workspace, &format!("{choice}.{extension}")));
            assert!(!workspace.path(format!("{choice}-key.{extension}")).exists());
        }
        assert!(
            make(&workspace, &format!("-o {sheet} -o {key} --force")).stderr.contains("another file's key")
        );
    }
}

#[test]
fn the_rules_and_the_sheet_follow_each_other_unless_both_are_given() {
    let files = |options: &str| {
        let workspace = Workspace::new();
        make(&workspace, &format!("-o a.pdf -o a.html {options}")).text();
        ["a.pdf", "a.html"].map(|name| bytes(&workspace, name))
    };
    for game in ["deduce", "hunt"] {
        let both = files(&format!("--rules {game} --sheet {game}"));
        assert!(files(&format!("--rules {game}")) == both && files(&format!("--sheet {game}")) == both);
        let [sheet, page] = files(&format!("--rules {game} --sheet crossword"));
        assert!(sheet != both[0] && page == both[1]);
    }
}

#[test]
fn make_and_convert_agree_on_a_puzzle_without_clues_and_on_its_language() {
    let workspace = Workspace::new();
    let made = ["make", "--language", "fr", "-o", "a.ipuz", "-o", "a.html", "-o", "a.pdf"];
    workspace.pipe(&made, "chat\ntigre\nloutre\n").text();
    for extension in ["html", "pdf"] {
        let [made, converted] = ["a", "b"].map(|name| format!("{name}.{extension}"));
        workspace.run(&["convert", "a.ipuz", &converted]).text();
        assert!(bytes(&workspace, &made) == bytes(&workspace, &converted), "{extension}");
    }
    assert!(sheet_text(&workspace, "a.ipuz", &[]).contains("Liste de mots"));
}

#[test]
fn entries_that_another_program_left_unclued_stay_secret_in_every_format() {
    for (name, secret) in [("unclued.ipuz", "OUTER"), ("across-only.ipuz", "COW")] {
        let (workspace, source) = (Workspace::new(), data(&format!("faults/{name}")));
        for copy in ["a.ipuz", "a.puz", "a.xd"] {
            workspace.run(&["convert", &source, copy]).text();
        }
        for file in [&source, "a.ipuz", "a.puz", "a.xd"] {
            assert!(!sheet_text(&workspace, file, &[]).contains(secret), "{file}");
            assert!(!workspace.run(&["play", file, "--plain"]).text().contains(secret), "{file}");
            assert!(sheet_text(&workspace, file, &["--word-bank"]).contains(secret), "{file}");
        }
    }
}

#[test]
fn a_file_of_our_own_keeps_its_bank_in_every_format() {
    let workspace = Workspace::new();
    workspace.pipe(&["make", "-o", "a.ipuz", "-o", "a.puz", "-o", "a.xd"], format!("{WORDS}STOAT\n")).text();
    for file in ["a.ipuz", "a.puz", "a.xd"] {
        assert!(sheet_text(&workspace, file, &[]).contains("STOAT"), "{file}");
    }
}

#[test]
fn all_explanations_come_with_the_ending_which_counts_what_was_revealed_before_a_restart() {
    let (workspace, source) = (Workspace::new(), data("faults/clue-explanations.ipuz"));
    let play = |options: &[&str], moves: &str| {
        workspace.pipe(&[&["play", &source, "--plain", "--save"], options].concat(), moves).text()
    };
    let revealed = play(&[], "reveal 1A\nclues\n");
    assert!(
        ["CAPES", "(r)OUTER", "OUTER SPACE"].iter().all(|secret| !revealed.contains(secret)),
        "{revealed}"
    );
    let ending = play(&["--restart"], "1A CHEAP\n4A OUTER\n5A SPACE\n1D CROWS\n2D EXTRA\n3D PURSE\n");
    for part in ["5 squares revealed", "This was attempt 2.", "1A: Anagram of PEACH", "read OUTER SPACE"] {
        assert!(ending.contains(part), "{part:?} is not in {ending}");
    }
}

#[test]
fn a_clue_is_explained_once_its_word_is_solved_or_revealed() {
    let source = data("faults/clue-explanations.ipuz");
    for (moves, times) in [
        ("clues\n1A CHEAT\ncheck\nreveal 1D\nreveal square 12\nclues\n", 0),
        ("1A CHEAP\n2D EXTRA\n", 1),
        ("reveal 1A\nclues\n", 2),
        ("1A CHEAP\nundo\nclues\n", 1),
    ] {
        let text = Workspace::new().pipe(&["play", &source, "--plain"], moves).text();
        assert_eq!(
            [text.matches("1A: Anagram of PEACH").count(), text.matches("Anagram").count()],
            [times; 2],
            "{text}"
        );
    }
}
