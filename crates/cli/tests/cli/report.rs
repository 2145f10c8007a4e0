//! `show --report`

use serde_json::json;

use crate::support::Workspace;

const REPORT: [&str; 3] = ["show", "-", "--report"];

#[test]
fn a_pattern_a_board_and_a_part_filled_file_are_each_read_as_what_they_are() {
    let report = |file: &str| Workspace::new().pipe(&REPORT, file).text();
    assert_eq!(report("#....\n.....\n.....\n.....\n....#\n"), "10 words, 2 blocks\nNothing to query\n");
    assert_eq!(report("....\n....\n....\n"), "7 words, 0 blocks\nNothing to query\n");
    assert_eq!(report("CAT\n..O\n..P\n"), "2 words, 4 blocks\nMissing clues: 1A CAT; 2D TOP\n");
    let xd = "Title: Pets\n\n\nCAT\n##?\n##?\n\n\nA1. A cat ~ CAT\n";
    assert_eq!(report(xd), "2 words, 4 blocks\nClue holds its answer: 1A CAT\n");
}

#[test]
fn a_long_line_is_cut_but_the_json_is_whole() {
    let (workspace, grid) = (Workspace::new(), "..#..\n".repeat(20));
    let text = workspace.pipe(&REPORT, grid.clone()).text();
    let line = text.lines().nth(1).unwrap();
    assert!(line.starts_with("Short words: 1A ??; 3A ??; ") && line.len() < 120, "{line}");
    assert!(line.ends_with(&format!("; and {} more", 40 - line.matches("??").count())), "{line}");

    let all = workspace.pipe(&[&REPORT[..], &["--json"]].concat(), grid).json();
    assert_eq!([&all["words"], &all["blocks"]], [44, 20]);
    let short = &all["queries"][0];
    assert_eq!([&short["kind"], &short["heading"]], ["short_words", "Short words"]);
    assert_eq!(short["instances"].as_array().unwrap().len(), 40);
    assert_eq!(
        short["instances"][1],
        json!({"text": "3A ??", "squares": [[0, 3], [0, 4]], "entries": ["3A"]})
    );
}

#[test]
fn words_are_judged_by_the_dictionaries_that_are_named() {
    let workspace = Workspace::new();
    workspace.write("own.txt", "CASA;20\nOREO;50\n");
    let report =
        |flags: &[&str]| workspace.pipe(&[&REPORT, flags].concat(), "CASAS\nA....\nS....\nA....\n").text();
    let own = report(&["--dictionary", "own.txt"]);
    for line in [
        "Weak words: 1D CASA",
        "Not in the dictionary: 1A CASAS",
        "Two forms of a word: CASAS (1A) and CASA (1D)",
    ] {
        assert!(own.lines().any(|it| it == line), "{own}");
    }
    assert!(!report(&["--dictionary", "own.txt", "--language", "es"]).contains("Two forms"));
    assert_eq!(workspace.run(&["show", "own.txt", "--dictionary", "own.txt"]).code, Some(2));
}
