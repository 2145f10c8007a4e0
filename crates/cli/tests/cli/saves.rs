//! Saved games as files: resuming, crashes, locks and damage.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Workspace, data, every_square};

const PLAY: [&str; 4] = ["play", "board.txt", "--json", "--save"];

fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("board.txt", format!("{}......CAT......\n", "...............\n".repeat(14)));
    workspace
}

fn only_save(workspace: &Workspace) -> PathBuf {
    let paths = fs::read_dir(workspace.path("home/playing")).unwrap().map(|entry| entry.unwrap().path());
    let saves: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect();
    assert_eq!(saves.len(), 1);
    saves[0].clone()
}

fn spawn(workspace: &Workspace) -> (Child, impl Iterator<Item = Value>) {
    let mut child = workspace.command(&PLAY).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    (child, lines.map_while(|line| serde_json::from_str(&line.ok()?).ok()))
}

#[test]
fn a_game_keeps_its_player_until_another_is_named() {
    let workspace = workspace();
    let title = |name: &[&str]| {
        workspace.run(&[&["play", "board.txt", "--save", "--moves", "11"], name].concat()).text()
    };
    for (name, shown) in
        [(&["--name", "Red"][..], "Red"), (&[], "Red"), (&["--name", "Blue"], "Blue"), (&[], "Blue")]
    {
        assert!(title(name).starts_with(&format!("Crosshunt - Player: {shown}\n")), "{name:?}");
    }
}

#[test]
fn a_script_neither_saves_nor_resumes_unless_asked() {
    let workspace = workspace();
    workspace.pipe(&PLAY[..3], "11\n").text();
    assert!(!workspace.path("home").exists());
    workspace.run(&["resume"]).fails_with(&["no unfinished game"]);

    let left = workspace.pipe(&PLAY, "11\n12\nundo\n13\n").json();
    assert_eq!(workspace.run(&PLAY[..3]).json()["moves"], 0);
    assert_eq!(workspace.run(&PLAY).json(), left);
    assert_eq!(workspace.run(&["resume", "--json"]).json(), left);
    assert_eq!(workspace.run(&[&PLAY[..], &["--restart"]].concat()).json()["moves"], 0);
}

#[test]
fn a_finished_game_can_be_played_again_and_both_count() {
    let workspace = workspace();
    for _ in 0..2 {
        assert_eq!(workspace.pipe(&PLAY, "F7\n").states().len(), 2);
    }
    assert_eq!(workspace.run(&["stats", "--json"]).json()["games"], 2);
}

#[test]
fn a_game_that_starts_finished_is_not_left_to_resume() {
    let workspace = workspace();
    workspace.write("board.txt", "...\n");
    assert_eq!(workspace.run(&PLAY).json()["done"], true);
    workspace.run(&["resume"]).fails_with(&["no unfinished game"]);
}

#[test]
fn a_process_killed_at_any_moment_resumes_with_every_move_that_it_showed() {
    let moves = every_square();
    for round in 0..30 {
        let workspace = workspace();
        let (mut child, mut states) = spawn(&workspace);
        // Only misses, so that the game cannot end first.
        child.stdin.as_mut().unwrap().write_all(&moves.as_bytes()[..3 * 200]).unwrap();
        let seen = states.nth(round * 7 % 23).unwrap();
        sleep(Duration::from_micros(round as u64 * 173 % 1500));
        child.kill().unwrap();
        child.wait().unwrap();

        let shown = states.last().unwrap_or(seen)["moves"].as_u64().unwrap();
        let resumed = workspace.run(&["resume", "--json"]).json()["moves"].as_u64().unwrap();
        assert!(resumed == shown || resumed == shown + 1, "showed {shown}, resumed {resumed}");
        assert_eq!(files_of_unfinished_games(&workspace).len(), 2, "only the save and its lock are left");
    }
}

#[test]
fn a_second_process_cannot_take_a_game_that_is_open() {
    let workspace = workspace();
    let (mut child, mut states) = spawn(&workspace);
    states.next().unwrap();
    workspace.pipe(&PLAY, "11\n").fails_with(&["open in another window"]);
    workspace.run(&["resume"]).fails_with(&["open in another window"]);
    child.wait().unwrap();
    assert_eq!(workspace.run(&PLAY).json()["moves"], 0);
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_left_untouched() {
    let workspace = workspace();
    workspace.pipe(&PLAY, "11\n").text();
    let path = only_save(&workspace);
    let sound = fs::read_to_string(&path).unwrap();
    for (spoilt, cause) in [
        (sound[..100].to_owned(), "damaged"),
        (sound.replace("dig 11", "dog 11"), "move 1"),
        (r#"{"version": 3, "all": "new"}"#.to_owned(), "newer version"),
    ] {
        fs::write(&path, &spoilt).unwrap();
        for args in [&["resume"][..], &PLAY, &[&PLAY[..], &["--restart"]].concat()] {
            workspace.pipe(args, "12\n").fails_with(&[path.to_str().unwrap(), cause]);
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), spoilt);
    }
    let stats = workspace.run(&["stats"]);
    assert!(stats.stderr.contains("newer version") && stats.code == Some(0));
}

#[test]
fn a_failure_to_save_is_told_once_and_play_goes_on() {
    let workspace = workspace();
    workspace.write("home", "a file in the way");
    let outcome = workspace.pipe(&PLAY, "11\n12\nF7\n");
    assert_eq!(outcome.stderr.matches("not being saved").count(), 1);
    assert_eq!(outcome.json()["done"], true);
}

fn files_of_unfinished_games(workspace: &Workspace) -> Vec<String> {
    let entries = fs::read_dir(workspace.path("home/playing")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn what_killed_games_left_behind_is_removed_once_no_game_is_open() {
    let workspace = workspace();
    let (mut child, mut states) = spawn(&workspace);
    states.next().unwrap();
    let own_files = files_of_unfinished_games(&workspace);
    // A save that was half written, and the lock of a game that had no move yet.
    workspace.write("home/playing/.tmpA1b2C3", "{");
    workspace.write("home/playing/hunt-0123456789abcdef.lock", "");

    // They could be those of the game that is still open.
    workspace.run(&["daily", "--moves", ""]).text();
    assert_eq!(files_of_unfinished_games(&workspace).len(), own_files.len() + 2);

    child.kill().unwrap();
    child.wait().unwrap();
    workspace.run(&["daily", "--moves", ""]).text();
    assert_eq!(files_of_unfinished_games(&workspace), own_files);
}

#[test]
fn a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one() {
    for (folder, commands) in [("home/playing", &["stats", "resume"][..]), ("home/finished", &["stats"])] {
        let workspace = workspace();
        fs::create_dir(workspace.path("home")).unwrap();
        workspace.write(folder, "a file in the way");
        for command in commands {
            let place = workspace.path(folder);
            workspace.run(&[command]).fails_with(&["cannot read the saved games", place.to_str().unwrap()]);
        }
    }
}

/// These files are never changed. A new version of the format adds its own.
fn with_version_1_save(rules: &str) -> Workspace {
    let workspace = Workspace::new();
    fs::create_dir_all(workspace.path("home/playing")).unwrap();
    fs::copy(data(&format!("saves/v1-{rules}.json")), workspace.path("home/playing/old.json")).unwrap();
    workspace
}

#[test]
fn version_1_saves_always_load() {
    for (rules, mask, moves) in
        [("classic", ["COT", "~.."], 3), ("hunt", ["COT", "~.."], 4), ("solve", ["CUT", "##."], 3)]
    {
        let state = with_version_1_save(rules).run(&["resume", "--json"]).json();
        assert_eq!((&state["mask"], &state["moves"]), (&json!(mask), &json!(moves)), "{rules}");
    }
}

#[test]
fn a_version_1_deduce_keeps_its_thinking_and_its_help() {
    let state = with_version_1_save("deduce").run(&["resume", "--json"]).json();
    let kept = ["slips", "helps", "score", "pencilled", "marked_full", "marked_empty", "greyed"];
    assert_eq!(json!(kept.map(|key| &state[key])), json!([1, 2, 10, ["26 D TIGER"], ["73"], ["55"], []]));
    assert_eq!((&state["clues"][1]["note"], &state["mask"][0]), (&json!("STAR"), &json!("~......")));
}

/// Its punctuation once made this name wrong, and a game that was saved then must not change.
#[test]
fn a_version_1_hunt_keeps_a_name_that_was_wrong_when_it_was_saved() {
    let workspace = with_version_1_save("hunt");
    let save = fs::read_to_string(workspace.path("home/playing/old.json")).unwrap();
    workspace.write("home/playing/old.json", save.replace("name fro", "name t.o."));
    assert_eq!(workspace.run(&["resume", "--json"]).json()["done"], false);
    assert_eq!(workspace.pipe(&["resume", "--json"], "name t.o.\n").json()["done"], true);
}

/// A save holds neither par nor where its hints pointed, so a change to the bot would change old games.
#[test]
fn a_version_1_hunt_keeps_its_par_and_its_hints() {
    let workspace = with_version_1_save("hunt");
    let save = fs::read_to_string(workspace.path("home/playing/old.json")).unwrap();
    let states = workspace.pipe(&["resume", "--json"], "hint\n").states();
    assert_eq!((&states[0]["par"], &states[0]["hint"]), (&json!(1), &Value::Null));
    assert_eq!((&states[1]["hint"], &states[1]["moves"]), (&json!("23"), &json!(5)));

    workspace.write("home/playing/old.json", save.replace(r#","dig 11","name fro""#, ""));
    assert_eq!(workspace.run(&["resume", "--json"]).json()["hint"], "13");
}

#[test]
fn games_are_exported_and_imported_and_no_file_is_replaced_unasked() {
    let (here, there) = (workspace(), workspace());
    here.pipe(&PLAY, "11\n22\n").states();
    here.run(&["export", "games.json"]).text();
    here.run(&["export", "board.txt"]).fails_with(&["board.txt already exists"]);

    let export = fs::read(here.path("games.json")).unwrap();
    assert_eq!(there.pipe(&["import", "-"], export).text(), "Imported 1 game.\n");
    assert_eq!(there.run(&["resume", "--json"]).json()["moves"], 2);
    there
        .run(&["import", "board.txt"])
        .fails_with(&["cannot import board.txt", "not a file of Crosshunt games"]);
}

/// That file is never changed. A new version of the format adds its own.
#[test]
fn an_export_of_version_1_always_imports() {
    let workspace = workspace();
    assert_eq!(workspace.run(&["import", &data("saves/export-v1.json")]).text(), "Imported 5 games.\n");
    assert_eq!(workspace.run(&["stats", "--json"]).json()["unfinished"], 4);
}
