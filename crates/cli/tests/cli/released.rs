//! The saves and the scripts of every release still give what they gave.
//!
//! Each folder in `data/released` is named for a released commit, and is never edited. It holds puzzle
//! files, a data folder that the release wrote, and `calls.json`: commands, with what the release printed.

use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{Workspace, data};

/// Keys whose text may be reworded.
const FOR_PEOPLE: [&str; 3] = ["message", "share", "last_move"];

#[derive(Deserialize)]
struct Call {
    args: Vec<String>,
    stdin: String,
    printed: String,
}

/// Whether `new` has all that `old` had. It may have more keys.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().all(|(key, old)| {
            new.get(key).is_some_and(|new| FOR_PEOPLE.contains(&key.as_str()) || keeps(old, new))
        }),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

fn json_lines(text: &str) -> Value {
    text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::write(copy, fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

#[test]
fn each_call_of_each_release_prints_what_it_printed() {
    let mut calls_made = 0;
    for release in fs::read_dir(data("released")).unwrap().map(|entry| entry.unwrap().path()) {
        let calls: Vec<Call> =
            serde_json::from_slice(&fs::read(release.join("calls.json")).unwrap()).unwrap();
        for call in calls {
            let workspace = Workspace::new();
            copy_folder(&release, &workspace.path(""));
            let args: Vec<_> = call.args.iter().map(String::as_str).collect();
            let printed = workspace.pipe(&args, call.stdin).text();
            if args.contains(&"--json") {
                let is_kept = keeps(&json_lines(&call.printed), &json_lines(&printed));
                assert!(is_kept, "{args:?} printed\n{printed}\nand not\n{}", call.printed);
            } else {
                assert_eq!(printed, call.printed, "{args:?}");
            }
            calls_made += 1;
        }
    }
    assert!(calls_made >= 12);
}

#[test]
fn only_new_keys_and_new_wording_are_allowed() {
    let old = json!([{"score": 5, "message": "Hi", "mask": ["A"]}]);
    assert!(keeps(&old, &json!([{"score": 5, "message": "Hello", "mask": ["A"], "new": 1}])));
    for broken in [
        json!([{"score": 6, "message": "Hi", "mask": ["A"]}]),
        json!([{"score": 5, "mask": ["A"]}]),
        json!([{"score": 5, "message": "Hi", "mask": ["A", "B"]}]),
        json!([]),
    ] {
        assert!(!keeps(&old, &broken), "{broken}");
    }
}
