//! Games played, saved and resumed with a made-up clock and storage in memory.

use std::sync::Arc;
use std::time::Duration;

use crosshunt_core::{Coord, DeduceMove, Move, Placement, Puzzle, Rules, Seen, Size};
use crosshunt_files::PuzzleFile;
use crosshunt_play::{Date, Folder, Games, ManualClock, MemoryStorage, NewGame, Session, Storage};
use serde_json::{Value, json};

/// 1 March 2027, counted from 1970.
const FIRST_OF_MARCH: i32 = 20_878;

struct Host {
    clock: Arc<ManualClock>,
    storage: Arc<MemoryStorage>,
    games: Games,
}

fn march(day: i8) -> Date {
    Date::new(2027, 3, day).unwrap()
}

fn host() -> Host {
    let (clock, storage) = (Arc::new(ManualClock::new(march(1))), Arc::new(MemoryStorage::default()));
    Host { games: Games::new(clock.clone(), storage.clone()), clock, storage }
}

fn play(session: &mut Session, text: &str) {
    session.play(Move::parse(text).unwrap()).unwrap();
}

fn dig_everywhere(session: &mut Session) {
    for at in Size::STANDARD.coords() {
        if !session.view().is_done() && session.view().seen(at) == Seen::Covered {
            session.play(Move::dig(at)).unwrap();
        }
    }
}

fn cat(rules: Rules) -> NewGame {
    NewGame::new(PuzzleFile::read(b"CAT.").unwrap(), rules)
}

#[test]
fn a_daily_is_played_saved_resumed_and_counted_once() {
    let Host { clock, storage, games } = host();
    let puzzle = crosshunt_maker::daily(FIRST_OF_MARCH);
    let mut session = games.daily(Rules::Hunt, None).unwrap();
    session.play(Move::dig(puzzle.entries()[0].start())).unwrap();
    assert!(session.view().mask().concat().contains(&puzzle.answer(&puzzle.entries()[0])));
    clock.advance(Duration::from_secs(90));
    session.save_before_leaving();
    let left = session.snapshot().to_json();
    drop(session);
    assert_eq!(storage.names(Folder::Playing).unwrap(), ["daily-2027-03-01"]);

    clock.advance(Duration::from_secs(3600));
    let mut session = games.resume(|failure| panic!("{failure}")).unwrap();
    assert_eq!((session.snapshot().to_json(), session.time_shown()), (left, "1:30".to_owned()));
    dig_everywhere(&mut session);
    let ending = session.ending().unwrap();
    drop(session);

    let mut again = games.daily(Rules::Hunt, None).unwrap();
    assert_eq!(again.ending(), Some(ending));
    again.save();
    let stats = games.stats(|failure| panic!("{failure}")).unwrap();
    assert_eq!(
        [stats.games(), stats.hunt().dailies(), stats.hunt().streak(), stats.unfinished()],
        [1, 1, 1, 0]
    );
}

#[test]
fn the_shared_lines_have_a_symbol_for_each_move_that_did_something() {
    let puzzle = crosshunt_maker::daily(FIRST_OF_MARCH);
    let empty = puzzle.size().coords().find(|&at| puzzle.letter(at).is_none()).unwrap();
    let mut session = host().games.daily(Rules::Hunt, None).unwrap();
    for text in [format!("dig {empty}").as_str(), &format!("dig {empty}"), "dig ZZ", "name qqq", "hint"] {
        play(&mut session, text);
    }
    // One dig for each island, at a letter that is in one word alone, and then every clue is named.
    let in_one_word = |at: &Coord| {
        puzzle.entries().iter().filter(|entry| entry.squares().any(|other| other == *at)).count() == 1
    };
    while !session.view().is_done() {
        let view = session.view();
        let chosen = match view.hunt().unwrap().clues().first() {
            Some(clue) => {
                let entry = puzzle.entries().iter().find(|entry| entry.clue().text() == clue.text());
                Move::Name(puzzle.answer(entry.unwrap()))
            }
            None => Move::dig(
                view.size().coords().filter(in_one_word).find(|&at| view.seen(at) == Seen::Covered).unwrap(),
            ),
        };
        session.play(chosen).unwrap();
    }
    let share =
        ["Crosshunt 2027-03-01 (edition 1)", "8 moves, par 9, perfect 5", "❌❌💡🟩⭐⭐🟩🟩⭐⭐⭐🟩⭐🟩⭐"];
    assert_eq!(session.ending().unwrap().share(), share);
    let json: Value = serde_json::from_str(&session.snapshot().to_json()).unwrap();
    assert_eq!(json["share"], share.join("\n"));
}

#[test]
fn a_long_game_shares_only_its_first_symbols() {
    let mut session = host().games.daily(Rules::Hunt, Some(march(9))).unwrap();
    dig_everywhere(&mut session);
    let ending = session.ending().unwrap();
    assert_eq!(ending.share()[0], "Crosshunt 2027-03-09 (edition 1, practice)");
    assert!(ending.share()[2].ends_with('…') && ending.share()[2].chars().count() == 25);
}

#[test]
fn a_streak_counts_dailies_finished_in_a_sitting_of_their_own_date() {
    let Host { clock, games, .. } = host();
    for day in 1..=8 {
        clock.set_today(march(day));
        let mut session = games.daily(Rules::Hunt, (day == 4).then(|| march(4))).unwrap();
        // One is finished after midnight in the same sitting, and one in another sitting.
        if day == 2 {
            clock.set_today(march(3));
        } else if day == 6 {
            play(&mut session, "hint");
            drop(session);
            clock.set_today(march(7));
            session = games.resume(drop).unwrap();
        }
        dig_everywhere(&mut session);
    }
    let streaks = |today| {
        clock.set_today(march(today));
        let stats = games.stats(|failure| panic!("{failure}")).unwrap();
        assert_eq!((stats.games(), stats.hunt().dailies()), (8, 7));
        assert_eq!(stats.hunt().histogram().last(), Some(&("6+ over par".to_owned(), 8)));
        (stats.hunt().streak(), stats.hunt().best_streak())
    };
    assert_eq!([8, 9, 10].map(streaks), [(2, 3), (2, 3), (0, 3)]);
}

/// Places each hidden word where it lies.
fn place_all(session: &mut Session, puzzle: &Puzzle) {
    for entry in puzzle.entries() {
        if entry.squares().any(|at| session.view().seen(at) == Seen::Covered) {
            let word = Placement::new(entry.start(), entry.id().direction(), &puzzle.answer(entry));
            session.play(DeduceMove::Place(word).into()).unwrap();
        }
    }
}

#[test]
fn the_daily_deduce_keeps_the_player_s_thinking_and_has_its_own_streak() {
    let Host { clock, storage, games } = host();
    let mut session = games.daily(Rules::Deduce, None).unwrap();
    let clue = session.view().deduce().unwrap().clues()[0].clone();
    let covered = session.view().size().coords().find(|&at| session.view().seen(at) == Seen::Covered);
    play(&mut session, &format!("note {} {}", clue.number(), "X".repeat(clue.length())));
    play(&mut session, &format!("mark {} full", covered.unwrap()));
    play(&mut session, "grey off");
    play(&mut session, "hint");
    clock.advance(Duration::from_secs(200));
    session.save_before_leaving();
    let left = session.snapshot().to_json();
    drop(session);
    assert_eq!(storage.names(Folder::Playing).unwrap(), ["deduce-daily-2027-03-01"]);

    let mut session = games.daily(Rules::Deduce, None).unwrap();
    assert_eq!(session.snapshot().to_json(), left);
    place_all(&mut session, &crosshunt_maker::daily_deduce(FIRST_OF_MARCH));
    let share = ["Crosshunt Deduce 2027-03-01 (edition 1)", "3:20, slips 0, helps 1", "💡⭐⭐⭐⭐⭐"];
    assert_eq!(session.ending().unwrap().share(), share);

    clock.set_today(march(2));
    let mut session = games.daily(Rules::Deduce, None).unwrap();
    clock.advance(Duration::from_secs(247));
    place_all(&mut session, &crosshunt_maker::daily_deduce(FIRST_OF_MARCH + 1));
    assert_eq!(
        session.ending().unwrap().to_string(),
        "Solved in 4:07. Slips: 0  Helps: 0\nA perfect game!\n\n\
         Crosshunt Deduce 2027-03-02 (edition 1)\n4:07, perfect\n⭐⭐⭐⭐⭐⭐"
    );
    let stats = games.stats(|failure| panic!("{failure}")).unwrap();
    assert_eq!((stats.deduce().streak(), stats.hunt().streak()), (2, 0));
    assert_eq!(stats.deduce().histogram(), [("perfect".to_owned(), 1), ("1".to_owned(), 1)]);
}

#[test]
fn the_guide_comes_before_a_deduce_until_its_lessons_have_led_to_the_end() {
    let games = host().games;
    assert!(games.guide_before(&mut games.daily(Rules::Hunt, None).unwrap()).is_none());
    let before_a_deduce = || games.guide_before(&mut games.daily(Rules::Deduce, None).unwrap());
    play(&mut before_a_deduce().unwrap(), "place 22 D hen");
    let mut guide = before_a_deduce().unwrap();
    assert_eq!(guide.moves().len(), 1);

    while let Some(next_move) = guide.lesson().unwrap().next_move {
        guide.play(next_move.into()).unwrap();
    }
    assert!(guide.lesson().unwrap().text.starts_with("Now you."));
    play(&mut guide, "place 63 A star");
    assert!(guide.lesson().unwrap().text.starts_with("One is left."));
    play(&mut guide, "place 63 D sun");
    assert!(before_a_deduce().is_none());
    assert_eq!(
        (guide.lesson(), guide.ending().unwrap().remarks()),
        (None, &["A perfect game!".to_owned()][..])
    );
    assert_eq!(games.stats(|failure| panic!("{failure}")).unwrap().games(), 0);
}

#[test]
fn each_rule_set_has_its_ending() {
    for (rules, moves, expected) in [
        (Rules::Classic, &["dig 14", "dig 11"][..], "Finished! Score: 15  Moves: 2  Misses: 1"),
        (
            Rules::Hunt,
            &["dig 14", "dig 11"],
            "Finished! Score: 15  Moves: 2  Misses: 1\nPar is 1, so that is 1 over par.\nA perfect game takes 1 move.",
        ),
        (Rules::Solve, &["write 11 c", "reveal grid"], "Solved in 1:01:01, with 2 squares revealed."),
    ] {
        let Host { clock, games, .. } = host();
        let mut session = games.open(cat(rules)).unwrap();
        clock.advance(Duration::from_secs(3661));
        for text in moves {
            assert_eq!(session.ending(), None);
            play(&mut session, text);
        }
        clock.advance(Duration::from_secs(5));
        assert_eq!(session.ending().unwrap().to_string(), expected);
    }
}

#[test]
fn a_paused_timer_stands_still() {
    let Host { clock, games, .. } = host();
    let mut session = games.open(cat(Rules::Solve)).unwrap();
    for (is_running, seconds) in [(true, 5), (false, 60), (true, 2)] {
        session.set_timer_running(is_running);
        clock.advance(Duration::from_secs(seconds));
    }
    assert_eq!(session.time_shown(), "0:07");
}

#[test]
fn a_game_is_open_in_one_session_at_a_time() {
    let games = host().games;
    let first = games.open(cat(Rules::Classic)).unwrap();
    assert!(games.open(cat(Rules::Classic)).unwrap_err().to_string().contains("open in another window"));
    drop(first);
    assert!(games.open(cat(Rules::Classic)).is_ok());
}

#[test]
fn a_game_that_was_only_looked_at_or_is_not_saved_leaves_nothing() {
    let games = host().games;
    games.open(cat(Rules::Classic)).unwrap().save_before_leaving();
    let mut unsaved = games.open(cat(Rules::Classic).saved(false)).unwrap();
    play(&mut unsaved, "dig 14");
    unsaved.save_before_leaving();
    assert_eq!(games.can_resume(), Ok(false));
}

#[test]
fn resuming_passes_over_a_damaged_save_and_says_so() {
    let Host { storage, games, .. } = host();
    play(&mut games.open(cat(Rules::Classic)).unwrap(), "dig 14");
    storage.write("spoilt", b"{", false).unwrap();

    let mut failures = Vec::new();
    let session = games.resume(|failure| failures.push(failure.to_string())).unwrap();
    let json: Value = serde_json::from_str(&session.snapshot().to_json()).unwrap();
    assert_eq!(json["mask"], json!(["...~"]));
    assert!(matches!(&failures[..], [only] if only.contains("spoilt") && only.contains("damaged")));
    assert_eq!(storage.read(Folder::Playing, "spoilt").unwrap().unwrap(), b"{");
}

#[test]
fn a_reveal_that_was_undone_is_remembered_by_the_save() {
    let games = host().games;
    let mut session = games.open(cat(Rules::Solve)).unwrap();
    play(&mut session, "reveal square 11");
    play(&mut session, "undo");
    drop(session);

    let mut session = games.open(cat(Rules::Solve)).unwrap();
    play(&mut session, "answer 1A cat");
    assert_eq!(session.ending().unwrap().headline(), "Solved in 0:00, with 1 square revealed.");
}
