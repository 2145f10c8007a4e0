//! How a word list was read: what `words` shows, and what `make` says.

use std::collections::BTreeMap;
use std::fs;

use crosshunt_maker::ListReader;
use serde::Deserialize;
use serde_json::json;

use crate::support::{Workspace, data};

const LIST: &str = "Pets\nWeek,Word,Clue\n1,cat,It purrs\n2,sea lion,It barks\n";

/// A list that is easy to misread.
#[derive(Deserialize)]
struct Case {
    file: String,
    #[serde(default)]
    args: Vec<String>,
    words: Option<BTreeMap<String, String>>,
    /// The flag that a message must name instead, where the list is ambiguous.
    or_says: Option<String>,
    refused: Option<String>,
}

#[test]
fn each_awkward_list_is_read_right_or_the_flag_for_it_is_named() {
    let cases: Vec<Case> = serde_json::from_slice(&fs::read(data("misread/cases.json")).unwrap()).unwrap();
    assert_eq!(cases.len(), 34);
    for case in cases {
        let path = data(&format!("misread/{}", case.file));
        let args = ["words", &path, "--json"].into_iter().chain(case.args.iter().map(String::as_str));
        let outcome = Workspace::new().run(&args.collect::<Vec<_>>());
        if let Some(cause) = case.refused {
            outcome.fails_with(&[&cause]);
            continue;
        }
        let table = outcome.json();
        let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
        let words = table["words"].as_array().unwrap().iter();
        let words = words.map(|word| (text(&word["answer"]), text(&word["clue"]))).collect();
        let names_flag = case.or_says.is_some_and(|flag| table["notes"].to_string().contains(&flag));
        assert!(case.words == Some(words) || names_flag, "{}: {table}", case.file);
    }
}

#[test]
fn each_list_as_people_paste_it_is_read_right() {
    // Where several forms will do, a word or a clue is an array of them.
    let forms = |value: &serde_json::Value| -> Vec<String> {
        serde_json::from_value(value.clone()).unwrap_or_else(|_| vec![value.as_str().unwrap().to_owned()])
    };
    let cases: Vec<serde_json::Value> =
        serde_json::from_slice(&fs::read(data("messy/cases.json")).unwrap()).unwrap();
    assert_eq!(cases.len(), 43);
    for case in cases {
        let file = case["file"].as_str().unwrap();
        let table = Workspace::new().run(&["words", &data(&format!("messy/{file}")), "--json"]).json();
        let (read, right) = (table["words"].as_array().unwrap(), case["right"].as_array().unwrap());
        assert_eq!(read.len(), right.len(), "{file}: {table}");
        for wanted in right {
            let answers: Vec<_> =
                forms(&wanted["word"]).iter().map(|word| ListReader::new().answer_for(word)).collect();
            let is_wanted = |word: &serde_json::Value| {
                answers.contains(&forms(&word["answer"])[0])
                    && forms(&wanted["clue"]).contains(&forms(&word["clue"])[0])
            };
            assert!(read.iter().any(is_wanted), "{file} lacks {wanted}: {table}");
        }
    }
}

#[test]
fn a_line_that_was_left_out_names_the_flag_that_puts_it_back() {
    let list = "Sure! Here are your words:\n\n1. der Hund - dog\n2. die Katze - cat\n3. das Pferd - horse\n";
    let table = Workspace::new().pipe(&["words", "-", "--json"], list).json();
    assert!(table["notes"].to_string().contains("(--use-lines 1 puts it back)"), "{table}");
    assert!(table["notes"].to_string().contains("(--keep-trimmings keeps them)"), "{table}");
    assert_eq!(table["words"][0]["answer"], "HUND");
    let flags = ["words", "-", "--json", "--use-lines", "1", "--keep-trimmings", "--word-column", "A"];
    let table = Workspace::new().pipe(&flags, list).json();
    assert_eq!(table["words"][0]["answer"], "SUREHEREAREYOURWORDS");
    assert_eq!(table["words"][1]["answer"], "DERHUND");
}

#[test]
fn the_table_shows_what_each_row_and_column_is_for() {
    let shown = Workspace::new().pipe(&["words", "-", "--where", "Week=2"], LIST).text();
    let expected = [
        " line            A     B: words  C: clues",
        "    1  title     Pets",
        "    2  header    Week  Word      Clue",
        "    3  left out  1     cat       It purrs",
        "    4            2     sea lion  It barks",
    ];
    assert_eq!(shown.lines().take(5).collect::<Vec<_>>(), expected);
    assert!(shown.ends_with("1 row filtered out: 1 word\n"), "{shown}");
}

#[test]
fn the_json_has_the_reading_the_rows_and_the_words() {
    let table = Workspace::new().pipe(&["words", "-", "--json"], LIST).json();
    let reading = json!({
        "encoding": "UTF-8", "sheet": null, "separator": ",", "title_line": 1, "header_line": 2,
        "columns": [{"word": 1, "clue": 2}],
    });
    assert_eq!(table["reading"], reading);
    assert_eq!(table["rows"][2], json!({"line": 3, "role": "words", "cells": ["1", "cat", "It purrs"]}));
    assert_eq!(table["words"][1], json!({"answer": "SEALION", "clue": "It barks", "enumeration": "3,4"}));
}

#[test]
fn make_says_in_a_line_how_it_read_the_list() {
    let said =
        Workspace::new().pipe(&["make", "--effort", "0.02"], "cat: It purrs\ntar: Sticky stuff\n").stderr;
    let reading = "UTF-8, split at the first \":\", no header, words in column A, clues in column B";
    assert_eq!(said, format!("Read standard input as {reading}\n"));
}
