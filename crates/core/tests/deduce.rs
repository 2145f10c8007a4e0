//! The rules of deduce: placing, refusals, thinking that is free, and help that is counted.

use crosshunt_core::{
    Clue, Coord, DeduceMove, Direction, Game, Grid, Move, Placement, Puzzle, Rules, Size, Square,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// HEART shows. The clues are numbered 1 HEN, 2 SUN, 3 STAR and 4 TIGER.
/// ```text
///   1234567
/// 1 .......
/// 2 .HEART.
/// 3 .e...i.
/// 4 .n...g.
/// 5 .....e.
/// 6 ..star.
/// 7 ..u....
/// 8 ..n....
/// ```
fn game() -> Game {
    let words = [
        ("22", "HEART", "H"),
        ("22", "HEN", "V"),
        ("26", "TIGER", "V"),
        ("63", "STAR", "H"),
        ("63", "SUN", "V"),
    ];
    let puzzle = Puzzle::from_words(Size::new(8, 7).unwrap(), words).unwrap();
    let clued = puzzle.clone().with_clues(|entry| Clue::new(&format!("At {}", entry.start())));
    Game::new(clued.with_given(puzzle.entries()[0].squares()), Rules::Deduce)
}

fn typed(text: &str) -> Move {
    Rules::Deduce.read_typed_move(text).unwrap()
}

fn after(moves: &[&str]) -> Game {
    let mut game = game();
    moves.iter().for_each(|text| game.play(typed(text)).unwrap());
    game
}

#[test]
fn the_edges_count_hidden_letters_and_every_hidden_word_is_listed() {
    let game = after(&["place 22 D hen"]);
    let deduce = game.view().deduce().unwrap();
    assert_eq!(deduce.row_counts(), [0, 0, 1, 1, 1, 4, 1, 1]);
    assert_eq!(deduce.col_counts(), [0, 0, 3, 1, 1, 4, 0]);
    let clues: Vec<_> = deduce.clues().iter().map(|clue| (clue.number(), clue.to_string())).collect();
    assert_eq!(clues, [(2, "At 63 (3)".into()), (3, "At 63 (4)".into()), (4, "At 26 (5)".into())]);
}

#[test]
fn each_move_has_its_cost() {
    for (moves, score, slips, helps) in [
        (&["26 D tiger"][..], 20, 0, 0),
        (&["26 down Ti-ger", "63 a star"], 35, 0, 0),
        (&["63 A star"], 20, 0, 0),
        (&["22 D hog"], 0, 1, 0),
        (&["43 D sun"], 0, 1, 0),
        (&["hint", "hint"], 0, 0, 2),
        (&["11", "36"], 20, 0, 2),
        (&["pencil 43 D sun", "mark 55 full", "erase 55", "note 4 tapir", "grey off"], 0, 0, 0),
    ] {
        let game = after(moves);
        let deduce = game.view().deduce().unwrap();
        assert_eq!((game.view().score(), deduce.slips(), deduce.helps()), (score, slips, helps), "{moves:?}");
    }
}

#[test]
fn a_slip_tells_nothing_about_why() {
    let [wrong_word, wrong_place] = [after(&["22 D hog"]), after(&["43 D sun"])];
    assert_eq!(wrong_word.view().last_move(), Some("SLIP: 'HOG' is not at 22 down"));
    assert_eq!(wrong_place.view().last_move(), Some("SLIP: 'SUN' is not at 43 down"));
    for slipped in [wrong_word, wrong_place] {
        assert_eq!(slipped.view().mask(), game().view().mask());
    }
}

#[test]
fn what_plainly_cannot_fit_is_refused_for_free_with_the_reason() {
    for (text, reason) in [
        ("66 A star", "STAR at 66 across runs off the board"),
        ("ZZ A star", "STAR at ZZ across runs off the board"),
        ("22 D sun", "SUN at 22 down does not fit the H at 22"),
        ("22 A hen", "HEN at 22 across runs over a word that is showing"),
        ("33 D sun", "SUN at 33 down would run on into the letter at 23"),
        ("52 A sun", "SUN at 52 across needs more letters than row 5 has left"),
        ("61 A star", "STAR at 61 across needs more letters than column 1 has left"),
        ("22 D he", "no hidden word has 2 letters"),
        ("22 D hog", "you have already tried HOG at 22 down"),
        ("pencil 22 D sun", "SUN at 22 down does not fit the H at 22"),
        ("11", "you have already dug at 11"),
        ("99", "99 is not a square of the board"),
        ("mark 22 full", "square 22 is not covered"),
        ("erase 55", "there is nothing to erase at 55"),
        ("note 9 cat", "no hidden word has the number 9"),
        ("26 tiger", "no hidden word has the number 26; to place a word, give A or D after the square"),
        ("note 4 cat", "word 4 has 5 letters"),
    ] {
        let mut game = after(&["22 D hog", "11"]);
        let before = game.clone();
        assert_eq!(game.play(typed(text)).unwrap_err().to_string(), reason);
        assert_eq!(game, before);
    }
    assert_eq!(game().play(Move::Undo).unwrap_err().to_string(), "the deduce rules have no such move");
}

#[test]
fn pencil_and_marks_lower_the_counts_until_the_board_settles_them() {
    let mut game = after(&["pencil 43 D sun", "pencil 26 D tiger", "mark 73 full", "mark 55 empty"]);
    let counts = |game: &Game| game.view().deduce().unwrap().counts_after_pencil(None);
    assert_eq!(counts(&game), [vec![0, 0, 1, 0, -1, 2, 0, 1], vec![0, 2, -1, 1, 1, 0, 0]]);

    // Row 5 is then spent, which rules the pencilled SUN out.
    game.play(typed("26 D tiger")).unwrap();
    assert_eq!(game.view().deduce().unwrap().pencilled(), []);
    assert_eq!(counts(&game), [vec![0, 0, 1, 1, 0, 3, 0, 1], vec![0, 2, 2, 1, 1, 0, 0]]);
}

#[test]
fn squares_that_the_rules_exclude_are_greyed_unless_that_is_turned_off() {
    let is_greyed = |moves, row, col| after(moves).view().deduce().unwrap().greyed()[Coord::new(row, col)];
    // A spent row, the end of a word, and the corner of a crossing.
    for (row, col) in [(0, 3), (4, 1), (2, 2)] {
        assert!(is_greyed(&["22 D hen"], row, col) && !is_greyed(&["22 D hen", "grey off"], row, col));
    }
    assert!(!is_greyed(&["22 D hen"], 3, 2));
}

#[test]
fn a_hint_says_where_and_then_why_and_names_no_answer() {
    let hint = |moves| after(moves).view().deduce().unwrap().hint().map(|hint| hint.text());
    assert_eq!(hint(&["hint"]).unwrap(), "Look at column 6.");
    assert_eq!(
        hint(&["hint", "hint"]).unwrap(),
        "The counts and the letters leave word 4 only one place: down from row 2, column 6."
    );
    assert_eq!(hint(&["hint", "22 D hen"]), None);
}

#[test]
fn a_hint_that_would_only_repeat_itself_meets_an_objection() {
    assert_eq!(after(&["hint"]).view().objection(&Move::Hint), None);
    assert!(after(&["hint", "hint"]).view().objection(&Move::Hint).unwrap().contains("told all"));
    assert!(after(&["hint", "hint"]).make_move(Move::Hint).is_err());
}

#[test]
fn each_move_reads_back_from_its_text() {
    for text in [
        "place 35 A TIGER",
        "pencil 35 D TIGER",
        "mark 35 empty",
        "mark 35 full",
        "erase 35",
        "note 3 TIGER",
        "grey off",
    ] {
        assert_eq!(Move::parse(text).unwrap().to_string(), text);
    }
}

#[test]
fn a_puzzle_with_no_word_to_hide_is_refused() {
    let lone_letters =
        Puzzle::from_words(Size::new(3, 3).unwrap(), [("11", "A", "H"), ("33", "B", "H")]).unwrap();
    let refusal = Rules::Deduce.prepare(&lone_letters).unwrap_err().to_string();
    assert!(refusal.starts_with("deduce can hide no word of this puzzle"));
    assert_eq!(Rules::Hunt.prepare(&lone_letters), Ok(lone_letters));
}

/// Any grid of three letters, with words alongside, bars, given letters and lone ones, as a file may have.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    (1..=8usize, 1..=8usize, 0.2..0.9).prop_flat_map(|(rows, cols, density)| {
        let rarely = prop::bool::weighted(0.02);
        let square = (prop::option::weighted(density, "[ABC]"), rarely, rarely);
        prop::collection::vec(square, rows * cols).prop_map(move |squares| {
            Puzzle::new(Grid::from_fn(Size::new(rows, cols).unwrap(), |at| {
                let (letter, has_bar, is_given) = &squares[at.row() * cols + at.col()];
                let square = letter.as_ref().map_or(Square::BLOCK, |letter| Square::new(letter).unwrap());
                square.with_bar_after(Direction::Across, *has_bar).with_given(*is_given)
            }))
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn once_it_is_prepared_the_hints_finish_any_puzzle_without_a_slip(puzzle in puzzles()) {
        let prepared = Rules::Deduce.prepare(&puzzle);
        prop_assume!(prepared.is_ok());
        let mut game = Game::new(prepared.unwrap(), Rules::Deduce);
        while !game.view().is_done() {
            game.play(Move::Hint).unwrap();
            let deduce = game.view().deduce().unwrap();
            let hint = deduce.hint().unwrap();
            let Some((number, start, direction)) = hint.place else {
                prop_assert!(!hint.is_last, "{}", hint.text());
                continue;
            };
            // A word with no clue is listed outright.
            let clue = deduce.clues().into_iter().find(|clue| clue.number() == number).unwrap();
            game.play(DeduceMove::Place(Placement::new(start, direction, clue.text())).into()).unwrap();
            prop_assert_eq!(game.view().deduce().unwrap().slips(), 0);
        }
    }
}

#[test]
fn a_wrong_accent_is_a_slip_that_does_not_bar_the_right_word() {
    let mut game = game();
    for text in ["place 22 D héN", "place 22 D hen"] {
        game.play(Move::parse(text).unwrap()).unwrap();
    }
    assert_eq!((game.view().deduce().unwrap().slips(), game.view().mask()[2].as_str()), (1, ".E....."));
}

#[test]
fn a_clue_that_ends_in_its_length_is_not_given_another() {
    let puzzle =
        game().puzzle().clone().with_clues(|entry| Clue::new(&format!("Thing ({})", entry.length())));
    assert_eq!(Game::new(puzzle, Rules::Deduce).view().deduce().unwrap().clues()[0].to_string(), "Thing (3)");
}
