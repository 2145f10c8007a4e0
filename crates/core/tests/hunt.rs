//! The rules of hunt, and its bot.

use crosshunt_core::{Clue, Coord, Direction, Game, Grid, Move, Puzzle, Rules, Seen, Size, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// CAFÉ crosses FOG, which crosses GO-KART. OWL is an island of its own.
fn game() -> Game {
    let words = [("11", "CAFÉ", "H"), ("13", "FOG", "V"), ("33", "GO-KART", "H"), ("81", "OWL", "H")];
    let puzzle = Puzzle::from_words(Size::new(10, 10).unwrap(), words).unwrap();
    Game::new(puzzle.clone().with_clues(|entry| Clue::new(&puzzle.answer(entry).to_lowercase())), Rules::Hunt)
}

fn after(moves: &[&str]) -> Game {
    let mut game = game();
    moves.iter().for_each(|text| game.play(Move::parse(text).unwrap()).unwrap());
    game
}

#[test]
fn the_edges_count_hidden_letters_and_hidden_words_have_lengths() {
    let game = after(&["dig 23"]);
    let hunt = game.view().hunt().unwrap();
    assert_eq!(hunt.row_counts(), [3, 0, 6, 0, 0, 0, 0, 3, 0, 0]);
    assert_eq!(hunt.col_counts(), [2, 2, 1, 2, 1, 1, 1, 1, 1, 0]);
    assert_eq!(hunt.lengths(), [3, 4, 7]);
    let clues: Vec<_> = hunt.clues().iter().map(|clue| (clue.length(), clue.text())).collect();
    assert_eq!(clues, [(4, "café"), (7, "go-kart")]);
}

#[test]
fn each_move_has_its_cost() {
    for (moves, cost, score) in [
        (&["dig 11"][..], 1, 20),
        (&["dig 55"], 1, 0),
        (&["dig 11", "dig 12"], 2, 20),
        (&["dig 11", "dig 13"], 2, 30),
        (&["dig 11", "dig 11", "dig 55", "dig 55", "dig ZZ", "dig 1"], 2, 20),
        (&["dig 23", "name cafe", "name Go Kart"], 1, 60),
        (&["dig 11", "name go-kart"], 2, 20),
        (&["dig 11", "name café"], 2, 20),
        (&["name owl", "hint"], 2, 0),
    ] {
        let game = after(moves);
        assert_eq!((game.view().moves(), game.view().score()), (cost, score), "{moves:?}");
    }
}

#[test]
fn one_dig_for_each_island_is_a_perfect_game() {
    let mut game = after(&["dig 11", "name fog", "name gokart", "dig 82"]);
    assert!(game.view().is_done());
    assert_eq!((game.view().moves(), game.view().hunt().unwrap().perfect()), (2, 2));
    assert_eq!(game.play(Move::Hint).unwrap_err().to_string(), "the game is over");
}

#[test]
fn a_name_may_be_typed_with_the_punctuation_that_its_list_dropped() {
    let words = [("11", "STLUCIA", "H"), ("15", "CUBA", "V"), ("35", "BOSNIAHERZ", "H")];
    let mut game = Game::new(Puzzle::from_words(Size::STANDARD, words).unwrap(), Rules::Hunt);
    for text in ["dig 25", "name St. Lucia", "name Bosnia & Herz."] {
        game.play(Move::parse(text).unwrap()).unwrap();
    }
    assert_eq!((game.view().is_done(), game.view().moves()), (true, 1));
}

#[test]
fn a_name_that_is_sure_to_be_wasted_meets_an_objection() {
    let game = after(&["dig 23", "name cake"]);
    for (name, objection) in [
        ("fog", Some("FOG is already showing")),
        ("Cake!", Some("you have already tried CAKE!")),
        ("owl", Some("no clue that shows has 3 letters")),
        ("cave", None),
        ("go-kart", None),
    ] {
        assert_eq!(game.view().objection(&Move::Name(name.into())).as_deref(), objection);
    }
}

#[test]
fn there_is_no_undo() {
    let refusal = after(&["dig 55"]).play(Move::Undo).unwrap_err();
    assert_eq!(refusal.to_string(), "the hunt rules have no such move");
}

#[test]
fn debug_output_gives_away_no_letter() {
    let puzzle = Puzzle::from_words(Size::STANDARD, [("11", "ЯК", "H")]).unwrap();
    let puzzle = puzzle.with_clues(|_| Clue::new("Ox")).with_spellings(|_| Some("Як".to_owned()));
    for &rules in Rules::all() {
        let game = Game::new(puzzle.clone(), rules);
        let view = game.view();
        assert!(format!("{game:?}").contains('Я'));
        assert!(!format!("{view:?} {:?} {:?} {:?}", view.hunt(), view.solve(), view.deduce()).contains('Я'));
    }
}

#[test]
fn a_hint_is_not_sold_twice() {
    let mut game = after(&["hint"]);
    let at = game.view().hunt().unwrap().hint().unwrap();
    assert_eq!(game.play(Move::Hint).unwrap_err().to_string(), format!("the hint is still to dig at {at}"));
    assert_eq!(game.view().moves(), 1);
    // A save from before this rule keeps its score.
    game.replay_move(Move::Hint).unwrap();
    assert_eq!(game.view().moves(), 2);
}

fn hint(game: &Game) -> Coord {
    let mut asking = game.clone();
    asking.play(Move::Hint).unwrap();
    asking.view().hunt().unwrap().hint().unwrap()
}

#[test]
fn the_bot_cannot_tell_boards_apart_that_look_alike() {
    let board = |words: [(&str, &str, &str); 2]| {
        Game::new(Puzzle::from_words(Size::new(10, 10).unwrap(), words).unwrap(), Rules::Hunt)
    };
    // The same counts and lengths, and no letter in the same place.
    let mut games =
        [board([("11", "CAT", "H"), ("56", "DOG", "H")]), board([("16", "EMU", "H"), ("51", "YAK", "H")])];
    let choice = hint(&games[0]);
    assert_eq!(choice, hint(&games[1]));
    games.iter_mut().for_each(|game| game.play(Move::dig(choice)).unwrap());
    assert_eq!(games.map(|game| game.view().misses()).iter().sum::<usize>(), 1);
}

#[test]
fn the_bot_takes_the_likeliest_square_and_the_first_of_equals() {
    let board = |word| {
        Game::new(Puzzle::from_words(Size::new(10, 10).unwrap(), [("43", word, "H")]).unwrap(), Rules::Hunt)
    };
    assert_eq!(hint(&board("OWL")), Coord::new(3, 2));
    assert_eq!(hint(&after(&["dig 11", "name fog", "name gokart"])), Coord::new(7, 0));
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    (1..=12usize, 1..=12usize, 0.1..1.0).prop_flat_map(|(rows, cols, density)| {
        let square = (prop::bool::weighted(density), prop::array::uniform3(prop::bool::weighted(0.05)));
        prop::collection::vec(square, rows * cols).prop_map(move |squares| {
            Puzzle::new(Grid::from_fn(Size::new(rows, cols).unwrap(), |at| {
                let (is_letter, [given, right, below]) = squares[at.row() * cols + at.col()];
                let square = if is_letter { Square::new("A").unwrap() } else { Square::BLOCK };
                square
                    .with_given(given)
                    .with_bar_after(Direction::Across, right)
                    .with_bar_after(Direction::Down, below)
            }))
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn following_the_hints_finishes_any_puzzle_in_par(puzzle in puzzles()) {
        let mut game = Game::new(puzzle, Rules::Hunt);
        while !game.view().is_done() {
            let at = hint(&game);
            prop_assert_eq!(game.view().seen(at), Seen::Covered);
            game.play(Move::dig(at)).unwrap();
        }
        let hunt = game.view().hunt().unwrap();
        prop_assert_eq!(game.view().moves(), hunt.par());
        prop_assert!(hunt.lengths().is_empty());
    }
}

#[test]
fn a_name_with_a_wrong_accent_is_wrong_also_when_it_is_replayed() {
    let played = after(&["dig 23", "name cafè"]);
    assert_eq!((played.view().moves(), played.view().mask()[0].as_str()), (2, "..F......."));
    assert_eq!(played.view().objection(&Move::Name("cafe".into())), None);
    assert!(played.view().objection(&Move::Name("cafè".into())).is_some());

    let replay = |moves: Vec<String>| {
        let mut game = game();
        for text in moves {
            game.replay_move(Move::parse(&text).unwrap()).unwrap();
        }
        game
    };
    assert_eq!(replay(played.moves().iter().map(Move::to_string).collect()), played);
}
