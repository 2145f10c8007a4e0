//! Builds ten years of daily deduces, and reports by weekday what they need and how long they take.

use std::time::{Duration, Instant};

use crosshunt_core::{
    Coord, DeduceMove, Direction, Game, Move, Placement, Puzzle, Reasoning, Rules, Seen, Technique,
};
use crosshunt_maker::daily_deduce;

/// 4 January 2027.
const FIRST_MONDAY: i32 = 20_822;
const WEEKS: i32 = 522;
/// The weeks whose boards are also played.
const WEEKS_PLAYED: usize = 52;

fn main() {
    println!(
        "| Day | Words | One place | One word | Out of reach | Split count | Trial | Guesser's slips | Boards with a slip |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    let (mut building, mut hinting) = (Vec::new(), Vec::new());
    for (weekday, name) in (0..).zip(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]) {
        let build = |week| timed(&mut building, || daily_deduce(FIRST_MONDAY + 7 * week + weekday));
        let boards: Vec<Puzzle> = (0..WEEKS).map(build).collect();
        let played = &boards[..WEEKS_PLAYED];
        println!("| {name} | {} |", figures(played).join(" | "));
        played.iter().for_each(|puzzle| follow_hints(puzzle, &mut hinting));
    }
    println!("\nbuilding a daily: {}", median_and_worst(building));
    println!("a hint: {}", median_and_worst(hinting));
}

fn figures(boards: &[Puzzle]) -> Vec<String> {
    let mean = |total: usize| format!("{:.1}", total as f64 / boards.len() as f64);
    let solve = |puzzle| Reasoning::of(puzzle, Technique::Trial).expect("a daily can be solved").words;
    let found: Vec<_> = boards.iter().flat_map(solve).collect();
    let mut figures = vec![mean(found.len())];
    use Technique::*;
    for technique in [OnePlace, OneWord, OutOfReach, SplitCount, Trial] {
        figures.push(mean(found.iter().filter(|word| word.technique == technique).count()));
    }
    let slips: Vec<_> = boards.iter().map(slips_of_guesser).collect();
    figures.push(mean(slips.iter().sum()));
    figures.push(format!("{}%", 100 * slips.iter().filter(|&&slips| slips > 0).count() / boards.len()));
    figures
}

/// It knows every answer, and tries the crossing whose new squares have the highest counts in all. The
/// game refuses for free those that do not fit.
fn slips_of_guesser(puzzle: &Puzzle) -> usize {
    let mut game = Game::new(puzzle.clone(), Rules::Deduce);
    while !game.view().is_done() {
        let mut guesses = crossings(&game);
        guesses.sort_by_key(|&(counts, _)| std::cmp::Reverse(counts));
        let is_taken = |(_, guess): (usize, Placement)| game.play(DeduceMove::Place(guess).into()).is_ok();
        assert!(guesses.into_iter().any(is_taken), "some hidden word crosses one that shows");
    }
    game.view().deduce().expect("it is deduce").slips()
}

/// Every way to lay a hidden word over a letter that shows, with the sum of the counts of its other squares.
fn crossings(game: &Game) -> Vec<(usize, Placement)> {
    let (view, puzzle) = (game.view(), game.puzzle());
    let deduce = view.deduce().expect("it is deduce");
    let (rows, cols) = (deduce.row_counts(), deduce.col_counts());
    let is_covered = |&at: &Coord| view.seen(at) == Seen::Covered;
    let mut guesses = Vec::new();
    for entry in puzzle.entries().iter().filter(|entry| entry.squares().any(|at| is_covered(&at))) {
        for (start, direction) in view.size().coords().flat_map(|at| Direction::BOTH.map(|way| (at, way))) {
            let guess = Placement::new(start, direction, &puzzle.answer(entry));
            let squares: Vec<Coord> = guess.squares().map(|(at, _)| at).collect();
            let crosses = guess.squares().any(|(at, letter)| view.seen(at) == Seen::Letter(letter));
            if crosses && squares.iter().all(|&at| view.size().contains(at)) {
                let counts = squares.into_iter().filter(is_covered).map(|at| rows[at.row()] + cols[at.col()]);
                guesses.push((counts.sum(), guess));
            }
        }
    }
    guesses
}

fn follow_hints(puzzle: &Puzzle, times: &mut Vec<Duration>) {
    let mut game = Game::new(puzzle.clone(), Rules::Deduce);
    while !game.view().is_done() {
        timed(times, || game.play(Move::Hint)).expect("a hint is never refused");
        let hint = game.view().deduce().and_then(|deduce| deduce.hint());
        if let Some((_, start, direction)) = hint.and_then(|hint| hint.place) {
            let answer = puzzle.answer(puzzle.entry_through(start, direction).expect("the hint is right"));
            game.play(DeduceMove::Place(Placement::new(start, direction, &answer)).into()).expect("it fits");
        }
    }
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    times.push(start.elapsed());
    result
}

fn median_and_worst(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    format!("median {:.1?}, worst {:.1?}, of {}", times[times.len() / 2], times[times.len() - 1], times.len())
}
