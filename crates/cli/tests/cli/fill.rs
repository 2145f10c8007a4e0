//! `fill`: patterns and part-filled files in, fills and messages out.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Outcome, Workspace, data};

const MINI: &str = "#....\n.....\nPIANO\n.....\n....#\n";

fn fill(workspace: &Workspace, args: &[&str], grid: &str) -> Outcome {
    workspace.pipe(&[&["fill", "-"], args].concat(), grid)
}

fn answers(puzzle: &Value) -> Vec<&str> {
    puzzle["entries"].as_array().unwrap().iter().map(|entry| entry["answer"].as_str().unwrap()).collect()
}

#[test]
fn the_json_is_that_of_make_with_the_outcome() {
    let workspace = Workspace::new();
    workspace.write("words", "cab;10\nore;20\nwed;30\ncow;40\nare;50\nbed;60\n");
    let filled = fill(&workspace, &["--json", "--dictionary", "words"], "CA.\n...\n...\n").json();
    assert_eq!(answers(&filled), ["CAB", "ORE", "WED", "COW", "ARE", "BED"]);

    let mut extra = filled.as_object().unwrap().clone();
    for key in workspace.pipe(&["make", "--json"], "cat\ntar").json().as_object().unwrap().keys() {
        extra.remove(key).unwrap();
    }
    let weakest =
        json!([{"entry": "1A", "answer": "CAB", "score": 10}, {"entry": "4A", "answer": "ORE", "score": 20}]);
    let expected = json!({"outcome": "filled", "trouble": null, "mean_score": 35.0, "weakest": weakest});
    assert_eq!(Value::Object(extra), expected);
}

#[test]
fn a_grid_with_no_fill_exits_1_and_says_where_and_writes_nothing() {
    let workspace = Workspace::new();
    let outcome = fill(&workspace, &["--json", "-o", "out.xd"], "QX.\n...\n...\n");
    let printed: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!(printed["outcome"], "impossible");
    assert_eq!(printed["trouble"], json!({"message": "no word fits 1A (QX?)", "entries": ["1A"]}));
    outcome.fails_with(&["cannot fill", "1A (QX?)"]);
    assert!(!workspace.path("out.xd").exists());
}

#[test]
fn the_rows_that_are_printed_can_be_given_back() {
    let text = fill(&Workspace::new(), &[], MINI).text();
    let (rows, rest) = text.split_once("\n\n").unwrap();
    assert!(rest.contains("10 words, 5x5, mean score ") && rest.contains("\nWeakest: "), "{text}");
    assert!(fill(&Workspace::new(), &[], &rows.replace('P', ".")).text().starts_with("# "));
}

#[test]
fn a_pattern_is_read_however_it_was_typed() {
    let expected = fill(&Workspace::new(), &["--json"], MINI).json();
    for typed in [MINI.to_lowercase(), MINI.replace('\n', "\r\n"), MINI.replace('.', "_").replace('#', "■")]
    {
        assert_eq!(fill(&Workspace::new(), &["--json"], &typed).json(), expected, "{typed}");
    }
    fill(&Workspace::new(), &[], "...\n.*.\n...").fails_with(&["line 2", "\"*\" is not a letter"]);
    fill(&Workspace::new(), &[], "...\n..\n...").fails_with(&["line 2"]);
}

#[test]
fn a_part_filled_file_keeps_its_bars_circles_rebus_and_clues() {
    let workspace = Workspace::new();
    let whole = fs::read_to_string(data("features.ipuz")).unwrap();
    workspace.write("words", "startle\nsoup\nloop");
    let emptied =
        whole.replace(r#""T", "L", "E""#, r#"0, "", "?""#).replace(r#""S", "O", "U""#, r#""S", null, " ""#);
    fill(&workspace, &["--dictionary", "words", "-o", "filled.ipuz"], &emptied).text();
    workspace.run(&["convert", &data("features.ipuz"), "whole.ipuz"]).text();
    let [filled, whole] = ["filled.ipuz", "whole.ipuz"].map(|name| fs::read_to_string(workspace.path(name)));
    assert_eq!(filled.unwrap(), whole.unwrap());
}

#[test]
fn an_xd_has_a_line_for_each_clue_and_can_be_clued_and_filled_again() {
    let workspace = Workspace::new();
    workspace.run(&["fill", "--size", "5x5", "--keep", "piano", "--seed", "1", "-o", "mini.xd"]).text();
    let written = fs::read_to_string(workspace.path("mini.xd")).unwrap();
    let clues: Vec<_> =
        written.lines().filter_map(|line| line.split_once(" ~ ")?.0.split_once(". ")).collect();
    assert_eq!(clues.len(), 10, "{written}");
    let is_only_lengths = |clue: &str| clue.chars().all(|c| c.is_ascii_digit() || "(,-)".contains(c));
    assert!(clues.iter().all(|(_, clue)| is_only_lengths(clue)), "{written}");

    let clued = written.replace(" ~ PIANO", "Grand thing ~ PIANO").replace("\nPIANO\n", "\nPI.NO\n");
    let refilled = fill(&workspace, &["--json"], &clued).json();
    let entry = refilled["entries"].as_array().unwrap().iter().find(|entry| entry["answer"] == "PIANO");
    assert_eq!(entry.unwrap()["clue"], "Grand thing");
}

#[test]
fn a_puz_with_empty_squares_is_filled() {
    let workspace = Workspace::new();
    workspace.pipe(&["convert", "-", "cat.puz"], "Title: Pet\n\n\nQUIZ\n\n\nA1. Test\n").text();
    let puz = fs::read(workspace.path("cat.puz")).unwrap();
    let at = puz.windows(4).position(|letters| letters == b"QUIZ").unwrap();
    workspace.write("open.puz", [&puz[..at], b"Q- Z", &puz[at + 4..]].concat());
    let filled = workspace.run(&["fill", "open.puz", "--json"]).json();
    assert_eq!((answers(&filled), &filled["entries"][0]["clue"]), (vec!["QUIZ"], &json!("Test")));
}

#[test]
fn later_lists_bans_and_the_least_score_choose_the_words() {
    let workspace = Workspace::new();
    workspace.write("first", "quiz;60\nquay;50\nquoz;40");
    workspace.write("second", b"quoz,99\r\nqu\xE9t,1\r\n");
    let word = |args: &str| {
        let args: Vec<_> = ["--json"].into_iter().chain(args.split(' ')).collect();
        answers(&fill(&workspace, &args, "Q...").json()).concat()
    };
    assert_eq!(word("--dictionary first"), "QUIZ");
    assert_eq!(word("--dictionary first --ban quiz"), "QUAY");
    assert_eq!(word("--dictionary first --dictionary second"), "QUOZ");
    assert_eq!(word("--dictionary built-in --dictionary second --ban quoz"), "QUIT");
    fill(&workspace, &["--dictionary", "first", "--min-score", "61"], "Q...")
        .fails_with(&["lower --min-score"]);

    workspace.write("bad", "quiz;60\nquay;high");
    fill(&workspace, &["--dictionary", "bad"], "Q...").fails_with(&["bad: line 2"]);
}

#[test]
fn suggestions_leave_out_a_word_that_fits_but_spoils_the_rest() {
    let workspace = Workspace::new();
    workspace.write("words", "fix;90\ncat;80\ntop;70\npie;60\n");
    let suggest = |args: &[&str]| {
        fill(&workspace, &[&["--dictionary", "words", "--suggest"], args].concat(), "...\n##.\n##.")
    };
    assert_eq!(suggest(&["1a"]).text(), "1A CAT  80\n1A TOP  70\n");
    let best = json!({"entry": "1A", "answer": "CAT", "score": 80});
    assert_eq!(suggest(&["1A", "--json"]).json()["suggestions"][0], best);
    suggest(&["9D"]).fails_with(&["no 9D"]);
}

#[test]
fn one_bad_byte_costs_a_dictionary_one_word_and_is_named() {
    let (workspace, list) = (Workspace::new(), data("faults/one-bad-byte.dict"));
    let filled =
        workspace.run(&["fill", &data("faults/one-bad-byte-grid.txt"), "--dictionary", &list, "--json"]);
    assert!(filled.stderr.contains("line 8 has bytes that are not UTF-8"), "{}", filled.stderr);
    assert!(answers(&filled.json()).iter().all(|answer| ["ÉTÉ", "ÉPI", "ÉRE"].contains(answer)));
    fill(&workspace, &["--dictionary", &list], "NA.\n").fails_with(&["the encoding of", "one-bad-byte.dict"]);
}

fn entry<'a>(puzzle: &'a Value, answer: &str) -> &'a Value {
    puzzle["entries"].as_array().unwrap().iter().find(|entry| entry["answer"] == answer).unwrap()
}

#[test]
fn a_preferred_list_brings_its_title_clues_and_spellings_and_the_rest_are_named() {
    let workspace = Workspace::new();
    workspace.write("zoo.csv", "Zoo,\nclue,word\nStriped cat,tiger\nIt barks,sea lion\nIt pulls a cart,ox\n");
    let args = "fill --prefer zoo.csv --style lattice --size 9x9 --keep gnu --seed 1 --effort 0.1 --json -o zoo.ipuz";
    let outcome = workspace.run(&args.split(' ').collect::<Vec<_>>());
    assert!(outcome.stderr.contains("not placed (no room was found): OX"), "{}", outcome.stderr);
    let made = outcome.json();
    assert_eq!((&made["title"], &made["unplaced"]), (&json!("Zoo"), &json!(["OX"])));
    for (answer, clue, enumeration) in
        [("TIGER", "Striped cat", "5"), ("SEALION", "It barks", "3,4"), ("GNU", "", "3")]
    {
        let entry = entry(&made, answer);
        assert_eq!((&entry["clue"], &entry["enumeration"]), (&json!(clue), &json!(enumeration)));
    }
    assert!(fs::read_to_string(workspace.path("zoo.ipuz")).unwrap().contains(r#""answer":"sea lion""#));
}

#[test]
fn a_phrase_has_its_enumeration_and_its_own_clue() {
    let filled = fill(&Workspace::new(), &["--json", "--clues", "definitions"], "ACIDRAI.").json();
    let entry = entry(&filled, "ACIDRAIN");
    assert_eq!((&entry["clue"], &entry["enumeration"]), (&json!("Polluted precipitation"), &json!("4,4")));
}

#[test]
fn two_forms_of_a_word_need_their_flag_or_another_language() {
    let (workspace, grid) = (Workspace::new(), "AREA#\n#####\n.....");
    workspace.write("words", "areas");
    let run = |args: &[&str]| fill(&workspace, &[&["--dictionary", "words"], args].concat(), grid);
    run(&[]).fails_with(&[
        "every fill has two forms of one word, such as AREA and AREAS (--allow-forms allows that)",
    ]);
    for args in [&["--json", "--allow-forms"][..], &["--json", "--language", "es"]] {
        assert_eq!(answers(&run(args).json()), ["AREA", "AREAS"]);
    }
    assert!(
        !answers(&run(&["--json", "--language", "es", "--dictionary", "built-in"]).json()).contains(&"AREAS")
    );
}

#[test]
fn british_english_has_british_spellings() {
    let spelt = |language, grid| fill(&Workspace::new(), &["--language", language], grid);
    assert!(spelt("en-GB", "THEAT..").text().contains("THEATRE"));
    assert!(spelt("en-US", "THEAT..").text().contains("THEATER"));
    spelt("en-GB", "FLAV.R").fails_with(&["no word fits", "FLAV?R"]);
}

#[test]
fn a_theme_that_does_not_pair_gets_another_shape_or_else_advice() {
    let theme = [
        "fill",
        "--seed",
        "1",
        "--effort",
        "0",
        "--json",
        "--keep",
        "north star",
        "south pacific",
        "east coast",
    ];
    let wider = Workspace::new().run(&theme);
    assert!(wider.stderr.contains("the grid has 15 rows of 16"), "{}", wider.stderr);
    assert_eq!(wider.json()["cols"], 16);
    Workspace::new()
        .run(&[&theme[..], &["--size", "15x15"]].concat())
        .fails_with(&["cannot be paired", "--symmetry none"]);
}
