//! The classic rules, held on random boards.

use crosshunt_core::classic::check_coord;
use crosshunt_core::{Coord, Direction, Game, Grid, Move, Puzzle, Rules, Seen, Size, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let symbol = prop::sample::select(vec![".", ".", ".", "A", "b", " ", "7", "#", "É"]);
    (10..=35usize, 10..=35usize, prop::collection::vec(symbol, Size::MAX.area())).prop_map(
        |(rows, cols, symbols)| {
            let square = |at: Coord| Square::from_symbol(symbols[at.row() * cols + at.col()]).unwrap();
            Puzzle::new(Grid::from_fn(Size::new(rows, cols).unwrap(), square))
        },
    )
}

fn coords() -> impl Strategy<Value = Vec<Coord>> {
    prop::collection::vec((0..35usize, 0..35usize).prop_map(|(row, col)| Coord::new(row, col)), 1..40)
}

fn played(puzzle: &Puzzle, coords: &[Coord]) -> Game {
    let mut game = Game::new(puzzle.clone(), Rules::Classic);
    for &at in coords {
        game.play(Move::dig(at)).unwrap();
    }
    game
}

fn showing(game: &Game) -> Vec<Coord> {
    let view = game.view();
    view.size().coords().filter(|&at| matches!(view.seen(at), Seen::Letter(_))).collect()
}

/// The rule, said another way: the squares are in line, with only letters from one to the other.
fn in_one_run(puzzle: &Puzzle, a: Coord, b: Coord) -> bool {
    let (low, high) = (a.min(b), a.max(b));
    (a.row() == b.row() || a.col() == b.col())
        && (low.row()..=high.row())
            .all(|row| (low.col()..=high.col()).all(|col| puzzle.letter(Coord::new(row, col)).is_some()))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_score_is_five_for_each_showing_letter(puzzle in puzzles(), coords in coords()) {
        let game = played(&puzzle, &coords);
        prop_assert_eq!(game.view().score(), 5 * showing(&game).len());
    }

    #[test]
    fn a_repeated_move_changes_nothing(puzzle in puzzles(), coords in coords()) {
        let once = played(&puzzle, &coords);
        let twice = played(&puzzle, &[&coords[..], &coords[..]].concat());
        prop_assert_eq!(once.view().frame(""), twice.view().frame(""));
        prop_assert_eq!(once.view().misses(), twice.view().misses());
    }

    #[test]
    fn exactly_the_two_runs_open(puzzle in puzzles(), coords in coords()) {
        let reached = |&at: &Coord| coords.iter().any(|&dug| in_one_run(&puzzle, dug, at));
        let expected: Vec<_> = puzzle.size().coords().filter(reached).collect();
        prop_assert_eq!(showing(&played(&puzzle, &coords)), expected);
    }

    #[test]
    fn every_edge_and_corner_works(puzzle in puzzles()) {
        let (last_row, last_col) = (puzzle.size().rows() - 1, puzzle.size().cols() - 1);
        let on_edge = |at: &Coord| [0, last_row].contains(&at.row()) || [0, last_col].contains(&at.col());
        let edge: Vec<_> = puzzle.size().coords().filter(on_edge).collect();
        let game = played(&puzzle, &edge);
        for at in puzzle.size().coords() {
            let expected = match puzzle.letter(at) {
                Some(letter) if edge.iter().any(|&dug| in_one_run(&puzzle, dug, at)) => Seen::Letter(letter),
                None if on_edge(&at) => Seen::Miss,
                _ => Seen::Covered,
            };
            prop_assert_eq!(game.view().seen(at), expected);
        }
        for past in [Coord::new(last_row + 1, 0), Coord::new(0, last_col + 1)] {
            let game = played(&puzzle, &[past]);
            prop_assert!(game.view().last_move().unwrap().ends_with("is an INVALID COORDINATE"));
        }
    }

    #[test]
    fn replaying_the_moves_gives_the_same_game(puzzle in puzzles(), coords in coords()) {
        let game = played(&puzzle, &coords);
        let mut replay = Game::new(puzzle, Rules::Classic);
        for earlier in game.moves() {
            replay.play(earlier.clone()).unwrap();
        }
        prop_assert_eq!(replay, game);
    }

    #[test]
    fn the_regular_expression_agrees_with_the_parser(
        (rows, cols) in (1..=35usize, 1..=35usize),
        odd in prop::collection::vec("[0-9A-Za-z \n\\[é]{0,3}", 100),
    ) {
        let size = Size::new(rows, cols).unwrap();
        for coord in Size::MAX.coords().map(|at| at.to_string()).chain(odd) {
            prop_assert_eq!(check_coord(size, &coord), size.coord(&coord).is_some(), "{:?}", coord);
        }
    }

    #[test]
    fn undo_gives_the_frame_before(puzzle in puzzles(), coords in coords()) {
        let mut game = played(&puzzle, &coords);
        game.play(Move::Undo).unwrap();
        prop_assert_eq!(game.view().frame(""), played(&puzzle, &coords[..coords.len() - 1]).view().frame(""));
    }
}

fn board(words: &[(&str, &str, &str)]) -> Puzzle {
    Puzzle::from_words(Size::new(10, 10).unwrap(), words.iter().copied()).unwrap()
}

#[test]
fn an_invalid_coordinate_is_split_after_its_first_character() {
    for (coord, shown) in [("", "[,]"), ("1", "[1,]"), ("123", "[1,23]"), ("é1", "[é,1]"), ("1\x1b", "[1,�]")]
    {
        let mut game = Game::new(board(&[]), Rules::Classic);
        game.play(Move::Dig(coord.into())).unwrap();
        assert_eq!(game.view().last_move().unwrap(), format!("{shown} is an INVALID COORDINATE"));
    }
}

#[test]
fn a_later_word_overwrites_an_earlier_one() {
    let puzzle = board(&[("11", "CAT", "H"), ("12", "OX", "V")]);
    assert_eq!(puzzle.answer(&puzzle.entries()[0]), "COT");
}

#[test]
fn a_lone_letter_is_found_though_it_is_no_entry() {
    let puzzle = board(&[("AA", "I", "H")]);
    assert!(puzzle.entries().is_empty());
    assert!(played(&puzzle, &[Coord::new(9, 9)]).view().is_done());
}

#[test]
fn a_bar_stops_a_run() {
    let square = |at: Coord| Square::new("A").unwrap().with_bar_after(Direction::Across, at.col() == 1);
    let puzzle = Puzzle::new(Grid::from_fn(Size::new(1, 5).unwrap(), square));
    assert_eq!(played(&puzzle, &[Coord::new(0, 3)]).view().mask(), ["..AAA"]);
    assert_eq!(played(&puzzle, &[Coord::new(0, 0)]).view().mask(), ["AA..."]);
}

#[test]
fn a_new_game_has_nothing_to_undo() {
    let refusal = Game::new(board(&[]), Rules::Classic).play(Move::Undo).unwrap_err();
    assert_eq!(refusal.to_string(), "there is nothing to undo");
}
