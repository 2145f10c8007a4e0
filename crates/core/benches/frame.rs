//! One move and its frame on the largest board.

use std::hint::black_box;

use criterion::{BatchSize, Criterion};
use crosshunt_core::{Coord, Game, Grid, Move, Puzzle, Rules, Size, Square};

fn full_board() -> Game {
    let letter = Square::new("A").expect("A is a letter");
    Game::new(Puzzle::new(Grid::filled(Size::MAX, letter)), Rules::Classic)
}

fn main() {
    let opening = full_board();
    let mut closing = full_board();
    for line in 0..34 {
        closing.play(Move::dig(Coord::new(line, line))).expect("a classic dig is always allowed");
    }

    let mut criterion = Criterion::default().configure_from_args();
    for (name, game) in [("first move and frame", opening), ("last move and frame", closing)] {
        criterion.bench_function(name, |bencher| {
            let move_and_frame = |game: &mut Game| {
                game.play(Move::Dig(black_box("ZZ").into())).expect("a classic dig is always allowed");
                game.view().frame("Crosshunt")
            };
            bencher.iter_batched_ref(|| game.clone(), move_and_frame, BatchSize::NumIterations(16));
        });
    }
    criterion.final_summary();
}
