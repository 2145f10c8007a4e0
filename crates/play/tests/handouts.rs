//! Each player's game of each handout, and what stays with it.

use std::sync::Arc;

use crosshunt_core::{Move, Rules};
use crosshunt_files::{Assignment, Handout, PuzzleFile};
use crosshunt_play::{Date, Games, HandedPuzzle, ManualClock, MemoryStorage, Session};

fn games() -> Games {
    Games::new(Arc::new(ManualClock::new(Date::new(2027, 3, 1).unwrap())), Arc::new(MemoryStorage::default()))
}

fn handed(clue: &str, may_reveal: bool) -> HandedPuzzle {
    let xd = format!("Title: Pets\n\n\nCAT\n##O\n##Y\n\n\nA1. {clue}\nD2. Plaything\n");
    let mut handout = Handout::default();
    handout.may_reveal = may_reveal;
    handout.word_bank = true;
    HandedPuzzle::new(Assignment::new(&handout, &PuzzleFile::read(xd.as_bytes()).unwrap()))
}

fn play(session: &mut Session, text: &str) -> bool {
    session.play(Move::parse(text).unwrap()).is_ok()
}

fn first_row(games: &Games, handed: &HandedPuzzle, player: &str) -> String {
    games.open_handed(handed, Some(player), false).unwrap().view().mask()[0].clone()
}

/// Browsers have stored these, so they are never changed.
#[test]
fn an_identity_is_the_same_in_every_version() {
    let identity = handed("It purrs", true).assignment().identity();
    assert_eq!(
        (identity.key.as_str(), identity.texts, identity.most_mended),
        ("9218b7e5e2d95fe4", vec![4127, 14190, 45701], 1)
    );
}

#[test]
fn a_finished_game_stays_with_its_player_until_they_start_again() {
    let (games, practice) = (games(), handed("It purrs", true));
    let mut session = games.open_handed(&practice, Some("Ana"), false).unwrap();
    assert!(play(&mut session, "reveal grid"));
    let name = session.save_name().unwrap().to_owned();
    drop(session);
    assert_eq!(first_row(&games, &handed("It mews", true), "ANA"), "CAT");
    assert_eq!(first_row(&games, &practice, "Ben"), "...");
    assert_eq!(first_row(&games, &handed("It purrs", false), "Ana"), "...");

    games.start_again(&name).unwrap();
    assert_eq!(first_row(&games, &practice, "Ana"), "...");
}

#[test]
fn settings_outlast_a_restart_and_an_export_and_hold_for_every_screen() {
    let (here, there, test) = (games(), games(), handed("It purrs", false));
    let mut session = here.open_handed(&test, Some("Ana"), false).unwrap();
    assert!(play(&mut session, "write 11 C"));
    let name = session.save_name().unwrap().to_owned();
    drop(session);
    here.start_again(&name).unwrap();
    there.import(&here.export(|failure| panic!("{failure}")).unwrap()).unwrap();

    let mut resumed = there.resume(|failure| panic!("{failure}")).unwrap();
    assert_eq!(resumed.assignment().handout(), test.assignment().handout());
    assert!(!play(&mut resumed, "reveal grid") && play(&mut resumed, "check grid"));
}

#[test]
fn a_dig_is_refused_only_where_it_is_a_help() {
    let forbidding = handed("It purrs", false);
    for (rules, is_allowed) in [(Rules::Hunt, true), (Rules::Deduce, false)] {
        let mut handout = forbidding.assignment().handout().clone();
        handout.rules = Some(rules);
        let handed = HandedPuzzle::new(Assignment::new(&handout, forbidding.assignment().file()));
        let refusal =
            games().open_handed(&handed, None, false).unwrap().play(Move::parse("dig 21").unwrap()).err();
        assert_eq!(refusal.is_none(), is_allowed);
        assert!(refusal.is_none_or(|refusal| refusal.to_string().contains("handed out")));
    }
}

#[test]
fn an_authors_contact_details_are_in_no_link_and_no_save() {
    let (games, mut handout) = (games(), Handout::default());
    handout.sheet = Some(crosshunt_files::Sheet::Manuscript);
    (handout.contact, handout.instructions) = ("Quince Row".to_owned(), "Good luck".to_owned());
    let assignment = Assignment::new(&handout, handed("It purrs", true).assignment().file());
    let link = assignment.to_link().unwrap();
    assert!(play(
        &mut games.open_handed(&HandedPuzzle::new(assignment), Some("Ana"), false).unwrap(),
        "write 11 C"
    ));
    for text in [link, games.export(|failure| panic!("{failure}")).unwrap()] {
        assert!(text.contains("Good luck") && !text.contains("Quince"), "{text}");
    }
}
