use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Desk, data, every_square};

const PLAY: [&str; 4] = ["play", "board.txt", "--json", "--save"];

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("board.txt", format!("{}......CAT......\n", "...............\n".repeat(14)));
    desk
}

fn only_save(desk: &Desk) -> PathBuf {
    let paths = fs::read_dir(desk.path("home/playing")).unwrap().map(|entry| entry.unwrap().path());
    let saves: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect();
    assert_eq!(saves.len(), 1);
    saves[0].clone()
}

fn spawn(desk: &Desk) -> (Child, impl Iterator<Item = Value>) {
    let mut child = desk.command(&PLAY).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    (child, lines.map_while(|line| serde_json::from_str(&line.ok()?).ok()))
}

#[test]
fn a_game_keeps_its_player_until_another_is_named() {
    let desk = desk();
    let title =
        |name: &[&str]| desk.run(&[&["play", "board.txt", "--save", "--moves", "11"], name].concat()).text();
    for (name, shown) in
        [(&["--name", "Red"][..], "Red"), (&[], "Red"), (&["--name", "Blue"], "Blue"), (&[], "Blue")]
    {
        assert!(title(name).starts_with(&format!("Crosshunt - Player: {shown}\n")), "{name:?}");
    }
}

#[test]
fn a_script_neither_saves_nor_resumes_unless_asked() {
    let desk = desk();
    desk.pipe(&PLAY[..3], "11\n").text();
    assert!(!desk.path("home").exists());
    desk.run(&["resume"]).fails_with(&["no unfinished game"]);

    let left = desk.pipe(&PLAY, "11\n12\nundo\n13\n").json();
    assert_eq!(desk.run(&PLAY[..3]).json()["moves"], 0);
    assert_eq!(desk.run(&PLAY).json(), left);
    assert_eq!(desk.run(&["resume", "--json"]).json(), left);
    assert_eq!(desk.run(&[&PLAY[..], &["--restart"]].concat()).json()["moves"], 0);
}

#[test]
fn a_finished_game_can_be_played_again_and_both_count() {
    let desk = desk();
    for _ in 0..2 {
        assert_eq!(desk.pipe(&PLAY, "F7\n").states().len(), 2);
    }
    assert_eq!(desk.run(&["stats", "--json"]).json()["games"], 2);
}

#[test]
fn a_game_that_starts_finished_is_not_left_to_resume() {
    let desk = desk();
    desk.write("board.txt", "...\n");
    assert_eq!(desk.run(&PLAY).json()["done"], true);
    desk.run(&["resume"]).fails_with(&["no unfinished game"]);
}

#[test]
fn a_process_killed_at_any_moment_resumes_with_every_move_that_it_showed() {
    let moves = every_square();
    for round in 0..30 {
        let desk = desk();
        let (mut child, mut states) = spawn(&desk);
        // Only misses, so that the game cannot end first.
        child.stdin.as_mut().unwrap().write_all(&moves.as_bytes()[..3 * 200]).unwrap();
        let seen = states.nth(round * 7 % 23).unwrap();
        sleep(Duration::from_micros(round as u64 * 173 % 1500));
        child.kill().unwrap();
        child.wait().unwrap();

        let shown = states.last().unwrap_or(seen)["moves"].as_u64().unwrap();
        let resumed = desk.run(&["resume", "--json"]).json()["moves"].as_u64().unwrap();
        assert!(resumed == shown || resumed == shown + 1, "showed {shown}, resumed {resumed}");
    }
}

#[test]
fn a_second_process_cannot_take_a_game_that_is_open() {
    let desk = desk();
    let (mut child, mut states) = spawn(&desk);
    states.next().unwrap();
    desk.pipe(&PLAY, "11\n").fails_with(&["open in another window"]);
    desk.run(&["resume"]).fails_with(&["open in another window"]);
    child.wait().unwrap();
    assert_eq!(desk.run(&PLAY).json()["moves"], 0);
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_left_untouched() {
    let desk = desk();
    desk.pipe(&PLAY, "11\n").text();
    let path = only_save(&desk);
    let sound = fs::read_to_string(&path).unwrap();
    for (spoilt, cause) in [
        (sound[..100].to_owned(), "damaged"),
        (sound.replace("dig 11", "dog 11"), "move 1"),
        (r#"{"version": 2, "all": "new"}"#.to_owned(), "newer version"),
    ] {
        fs::write(&path, &spoilt).unwrap();
        for args in [&["resume"][..], &PLAY, &[&PLAY[..], &["--restart"]].concat()] {
            desk.pipe(args, "12\n").fails_with(&[path.to_str().unwrap(), cause]);
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), spoilt);
    }
    let stats = desk.run(&["stats"]);
    assert!(stats.stderr.contains("newer version") && stats.code == Some(0));
}

#[test]
fn a_failure_to_save_is_told_once_and_play_goes_on() {
    let desk = desk();
    desk.write("home", "a file in the way");
    let outcome = desk.pipe(&PLAY, "11\n12\nF7\n");
    assert_eq!(outcome.stderr.matches("not being saved").count(), 1);
    assert_eq!(outcome.json()["done"], true);
}

/// These files are never changed. A new version of the format adds its own.
#[test]
fn version_1_saves_always_load() {
    for (rules, mask, moves) in
        [("classic", ["COT", "~.."], 3), ("hunt", ["COT", "~.."], 4), ("solve", ["CUT", "##."], 3)]
    {
        let desk = Desk::new();
        fs::create_dir_all(desk.path("home/playing")).unwrap();
        fs::copy(data(&format!("saves/v1-{rules}.json")), desk.path("home/playing/old.json")).unwrap();
        let state = desk.run(&["resume", "--json"]).json();
        assert_eq!((&state["mask"], &state["moves"]), (&json!(mask), &json!(moves)), "{rules}");
    }
}
