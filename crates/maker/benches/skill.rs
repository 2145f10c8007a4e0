//! Plays a year of dailies with players of rising skill, to show how far skill beats luck.

use crosshunt_core::random::Random;
use crosshunt_core::{Coord, Game, Move, Rules, Seen};

/// 2027.
const DAYS: std::ops::Range<i32> = 20_819..21_184;

type Digger = fn(&Game, &mut Random) -> Coord;

fn main() {
    let players: [(&str, Digger, u32); 6] = [
        ("digs at random", at_random, 0),
        ("digs at random where both counts are above 0", within_counts, 0),
        ("digs where row count x column count is highest", by_counts, 0),
        ("the par bot", like_the_bot, 0),
        ("the bot, and names 4 in 5 of the clues", like_the_bot, 80),
        ("the bot, and names every clue", like_the_bot, 100),
    ];
    println!("| Player | Moves | Within par |\n|---|---|---|");
    for (name, digger, percent_named) in players {
        let mut random = Random::new(1);
        let games: Vec<_> = DAYS.map(|day| play(day, digger, percent_named, &mut random)).collect();
        let mean = |value: &dyn Fn(&Game) -> f64| games.iter().map(value).sum::<f64>() / games.len() as f64;
        let moves = |game: &Game| game.view().moves() as f64;
        let average = mean(&moves);
        let spread = mean(&|game| (moves(game) - average).powi(2)).sqrt();
        let within_par =
            mean(&|game| game.view().hunt().is_some_and(|hunt| game.view().moves() <= hunt.par()).into());
        println!("| {name} | {average:.1} ± {spread:.1} | {:.0}% |", 100.0 * within_par);
    }
}

fn play(day: i32, digger: Digger, percent_named: u32, random: &mut Random) -> Game {
    let puzzle = crosshunt_maker::daily(day);
    let known: Vec<_> =
        puzzle.entries().iter().filter(|_| (random.bits() as u32) % 100 < percent_named).collect();
    let mut game = Game::new(puzzle.clone(), Rules::Hunt);
    while let Some(hunt) = game.view().hunt().filter(|_| !game.view().is_done()) {
        let clues: Vec<_> = hunt.clues().iter().map(|clue| (clue.length(), clue.text())).collect();
        let solved = known.iter().find(|entry| clues.contains(&(entry.length(), entry.clue().text())));
        let chosen =
            solved.map_or_else(|| Move::dig(digger(&game, random)), |entry| Move::Name(puzzle.answer(entry)));
        game.play(chosen).expect("the game is not over");
    }
    game
}

/// Each covered square, with its row count x column count.
fn covered(game: &Game) -> Vec<(Coord, usize)> {
    let (view, hunt) = (game.view(), game.view().hunt().expect("it is a hunt"));
    let (rows, cols) = (hunt.row_counts(), hunt.col_counts());
    view.size()
        .coords()
        .filter(|&at| view.seen(at) == Seen::Covered)
        .map(|at| (at, rows[at.row()] * cols[at.col()]))
        .collect()
}

fn best(game: &Game, random: &mut Random, merit: fn(usize) -> usize) -> Coord {
    let best = covered(game).into_iter().max_by_key(|&(_, counts)| (merit(counts), random.bits() as u32));
    best.expect("a letter is still hidden").0
}

fn at_random(game: &Game, random: &mut Random) -> Coord {
    best(game, random, |_| 0)
}

fn within_counts(game: &Game, random: &mut Random) -> Coord {
    best(game, random, |counts| counts.min(1))
}

fn by_counts(game: &Game, random: &mut Random) -> Coord {
    best(game, random, |counts| counts)
}

fn like_the_bot(game: &Game, _: &mut Random) -> Coord {
    let mut asking = game.clone();
    asking.play(Move::Hint).expect("the game is not over");
    asking.view().hunt().and_then(|hunt| hunt.hint()).expect("a hint was given")
}
