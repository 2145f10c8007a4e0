//! Games exported from one storage and imported into another.

use std::sync::Arc;

use crosshunt_core::{Move, Rules, Size};
use crosshunt_files::PuzzleFile;
use crosshunt_play::{Date, Folder, Games, ManualClock, MemoryStorage, NewGame, Storage};
use serde_json::{Value, json};

struct Device {
    games: Games,
    storage: Arc<MemoryStorage>,
}

impl Device {
    /// One that has written these letters in CAT, from its first square.
    fn after(letters: &str) -> Self {
        let clock = Arc::new(ManualClock::new(Date::new(2027, 3, 1).unwrap()));
        let storage = Arc::new(MemoryStorage::default());
        let games = Games::new(clock, storage.clone());
        let mut session = games.open(NewGame::new(PuzzleFile::read(b"CAT").unwrap(), Rules::Solve)).unwrap();
        for (at, letter) in Size::new(1, 3).unwrap().coords().zip(letters.chars()) {
            session.play(Move::Write(at, letter.into())).unwrap();
        }
        Self { games, storage }
    }

    fn export(&self) -> String {
        self.games.export(|cause| panic!("{cause}")).unwrap()
    }

    /// The letters of each game in a folder, in order of those letters.
    fn letters(&self, folder: Folder) -> Vec<String> {
        let letters_of = |name: String| {
            let save: Value =
                serde_json::from_slice(&self.storage.read(folder, &name).unwrap().unwrap()).unwrap();
            save["moves"].as_array().unwrap().iter().map(|text| &text.as_str().unwrap()[9..]).collect()
        };
        let mut letters: Vec<String> =
            self.storage.names(folder).unwrap().into_iter().map(letters_of).collect();
        letters.sort();
        letters
    }
}

#[test]
fn an_import_loses_nothing_and_adds_nothing_twice() {
    for (here, there, playing, finished) in [
        ("", "C", &["C"][..], &[][..]),
        ("C", "CA", &["CA"], &[]),
        ("CA", "C", &["CA"], &[]),
        ("CX", "CA", &["CA", "CX"], &[]),
        ("CA", "CAT", &[], &["CAT"]),
        ("CAT", "CA", &[], &["CAT"]),
        ("CX", "CAT", &["CX"], &["CAT"]),
        ("CAT", "CAT", &[], &["CAT"]),
        ("cat", "CAT", &[], &["CAT", "cat"]),
    ] {
        let (device, export) = (Device::after(here), Device::after(there).export());
        device.games.import(&export).unwrap();
        assert_eq!(device.games.import(&export).unwrap().added(), 0);
        assert_eq!(device.letters(Folder::Playing), playing, "{there} into {here}");
        assert_eq!(device.letters(Folder::Finished), finished, "{there} into {here}");
    }
}

#[test]
fn an_older_export_does_not_make_a_reveal_be_forgotten() {
    let device = Device::after("C");
    let export = device.export();
    let mut session = device.games.resume(drop).unwrap();
    for text in ["undo", "reveal square 13", "undo"] {
        session.play(Move::parse(text).unwrap()).unwrap();
    }
    drop(session);
    device.games.import(&export).unwrap();
    assert_eq!(device.letters(Folder::Playing), ["", "C"]);
}

#[test]
fn a_daily_that_was_finished_on_two_devices_counts_once() {
    let [here, there] = [false, true].map(|is_backwards| {
        let device = Device::after("");
        let mut session = device.games.daily(Rules::Hunt, None).unwrap();
        let mut squares: Vec<_> = Size::STANDARD.coords().collect();
        if is_backwards {
            squares.reverse();
        }
        for at in squares {
            if !session.view().is_done() {
                session.play(Move::dig(at)).unwrap();
            }
        }
        device
    });
    let begun = Device::after("").games;
    begun.daily(Rules::Hunt, None).unwrap().play(Move::Hint).unwrap();
    begun.import(&there.export()).unwrap();
    assert!(begun.daily(Rules::Hunt, None).unwrap().view().is_done());

    assert_eq!(here.games.import(&there.export()).unwrap().added(), 1);
    there.games.import(&here.export()).unwrap();
    let stats = here.games.stats(drop).unwrap();
    assert_eq!((stats.games(), stats.hunt().dailies(), stats.hunt().streak()), (1, 1, 1));
    assert_eq!(stats.hunt().histogram().iter().map(|(_, games)| games).sum::<usize>(), 1);
    assert_eq!(there.games.stats(drop).unwrap(), stats);
}

#[test]
fn a_damaged_game_is_named_and_the_rest_are_imported_under_safe_names() {
    let export: Value = serde_json::from_str(&Device::after("C").export()).unwrap();
    let save = &export["games"][0]["save"];
    let mut damaged = save.clone();
    damaged["moves"] = json!(["fly away"]);
    let games = json!([{"name": "solve-1", "save": damaged}, {"name": "solve-/../../x", "save": save}]);

    let device = Device::after("");
    let imported = device.games.import(&json!({"crosshunt_export": 1, "games": games}).to_string()).unwrap();
    assert_eq!(imported.to_string(), "Imported 1 game; 1 left out.");
    assert_eq!(
        imported.left_out()[0].to_string(),
        "solve-1 was left out: it is damaged: move 1 is not a move"
    );
    assert_eq!(json!(device.storage.names(Folder::Playing).unwrap()), json!([export["games"][0]["name"]]));
}

#[test]
fn a_file_that_holds_no_games_is_refused_with_the_reason() {
    for (text, reason) in [
        ("{}", "it is not a file of Crosshunt games"),
        (r#"{"crosshunt_export": 1, "gam"#, "it has been cut off"),
        (r#"{"crosshunt_export": 1, ]"#, "or it is damaged: key must be a string at line 1"),
        (
            &format!(r#"{{"crosshunt_export": 1, "games": [{}0]}}"#, "0,".repeat(100_000)),
            "limit of 100000 games",
        ),
        (r#"{"crosshunt_export": 2}"#, "it is from a newer version of Crosshunt (format 2)"),
    ] {
        let error = Device::after("").games.import(text).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn moves_of_version_1_do_what_they_did_with_their_accents() {
    let first_row = |xd: &str, rules: &str, moves: &[&str]| {
        let puzzle: Value =
            serde_json::from_str(&PuzzleFile::read(xd.as_bytes()).unwrap().to_ipuz().unwrap()).unwrap();
        let save = json!({"version": 1, "rules": rules, "seconds": 0, "moves": moves, "puzzle": puzzle});
        let games = Games::new(
            Arc::new(ManualClock::new(Date::new(2027, 3, 1).unwrap())),
            Arc::new(MemoryStorage::default()),
        );
        assert_eq!(games.import(&save.to_string()).unwrap().left_out(), []);
        assert!(games.export(drop).unwrap().contains(r#""version":2"#));
        games.resume(drop).unwrap().view().mask()[0].clone()
    };
    let pets = "Title: P\n\n\nCAFÉ\n##O#\nA#X#\nT###\n\n\nA1. Shop ~ CAFÉ\nD2. Sly ~ FOX\nD3. On ~ AT\n";
    assert_eq!(first_row(pets, "hunt", &["dig 23", "name cafè"]), "CAFÉ");
    assert_eq!(first_row(pets, "hunt", &["dig 23", "misname cafè"]), "..F.");
    assert_eq!(first_row(pets, "solve", &["answer 1A cafè"]), "CAFÈ");
    let rebus = "Title: R\nRebus: 1=STAR\n\n\n1ES\n##O\n\n\nA1. Looks ~ STARES\nD2. Thus ~ SO\n";
    assert_eq!(first_row(rebus, "solve", &["answer 1A stàres"]), "SES");
}
