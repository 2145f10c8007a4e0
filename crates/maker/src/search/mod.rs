//! Packs words into one connected crossword, by ruin and recreate under simulated annealing.
//!
//! A step takes a few words out (`ruin`) and adds whatever fits (`recreate`). A `chain` keeps or undoes
//! each step, and a `population` of chains shares what it finds. All arithmetic is in integers and
//! effort is counted in operations, so a seed gives the same layout everywhere.

mod builder;
mod canvas;
mod chain;
mod goal;
mod lexicon;
mod pieces;
mod pool;
mod population;
mod recreate;
mod ruin;
mod scan;
mod tuning;
mod window;
mod word_set;

use crosshunt_core::{Coord, Direction, Size};

use crate::random::Random;
use crate::task::{self, Arrangement, Placement, Task, Watch};
use goal::Goal;
use lexicon::Lexicon;
use population::Plan;
use tuning::Phase;

/// The work at the usual effort, which is most of a second on two cores.
const WORK: f64 = 118e6;
/// Shorter lists than this are solved sooner, and get less: in proportion, and below half of it far less.
const FULL_WORK_WORDS: usize = 24;
/// Words with more letters than this for every 100 squares will not all fit, so we do not try.
const DENSEST: usize = 72;
/// Words with fewer than this have room to spare, so one that stays out has no place at all.
const SPARSE: usize = 45;

/// The best layout found, moved to the top left corner, and the size that it takes.
pub(crate) fn lay_out(task: &Task, threads: usize, random: &mut Random, watch: Watch) -> Arrangement {
    let area = task.size.unwrap_or(Size::MAX).area();
    let pool = pool::choose(task, area);
    let density = 100 * pool.iter().map(|&word| task.words[word].len()).sum::<usize>() / area;
    let plan = |pool: &[usize], share: f64| {
        let fullness = pool.len().min(FULL_WORK_WORDS) as f64 / FULL_WORK_WORDS as f64;
        Plan {
            goal: Goal::new(task.size, pool.last().map_or(0, |&word| task.words[word].len())),
            first_phase: if density < DENSEST { Phase::Cram } else { Phase::Fill },
            all_or_stop: task.size.is_none() && density < SPARSE,
            work: (WORK * task.effort * fullness * (2.0 * fullness).min(1.0) * share) as u64,
            threads,
        }
    };

    let mut was_stopped = false;
    let first = plan(&pool, 1.0);
    let mut placements = search(task, &pool, &first, random, &mut |done| {
        let flow = watch(done);
        was_stopped = flow.is_break();
        flow
    });
    if first.all_or_stop && placements.len() < pool.len() && !was_stopped {
        // The words that do fit are sprawled over the largest board. Pack those alone.
        let pool: Vec<_> =
            pool.into_iter().filter(|&word| placements.iter().any(|place| place.word == word)).collect();
        let packed = search(task, &pool, &plan(&pool, 0.5), random, &mut |done| watch(0.5 + done / 2.0));
        if packed.len() == placements.len() {
            placements = packed;
        }
    }
    crop(task, placements)
}

/// The sets of words are as narrow as the pool allows, since every step works on them.
fn search(task: &Task, pool: &[usize], plan: &Plan, random: &mut Random, watch: Watch) -> Vec<Placement> {
    let search = match pool.len() {
        ..=64 => search_with::<1>,
        65..=128 => search_with::<2>,
        129..=256 => search_with::<4>,
        257..=512 => search_with::<8>,
        513.. => search_with::<{ pool::MAX_WORDS / 64 }>,
    };
    search(task, pool, plan, random, watch)
}

fn search_with<const N: usize>(
    task: &Task,
    pool: &[usize],
    plan: &Plan,
    random: &mut Random,
    watch: Watch,
) -> Vec<Placement> {
    let words = task::number_letters(pool.iter().map(|&word| &task.words[word]));
    let lexicon = Lexicon::<N>::new(words, |index| task.kept[pool[index]]);
    let spots = population::run(&lexicon, plan, random, watch).spots.into_iter();
    let placement = |spot: canvas::Spot| {
        let direction = Direction::BOTH[spot.axis()];
        let start = Coord::new(0, 0).forward(direction.other(), spot.line()).forward(direction, spot.start());
        Placement { word: pool[spot.word()], start, direction }
    };
    spots.map(placement).collect()
}

fn crop(task: &Task, mut placements: Vec<Placement>) -> Arrangement {
    let bounds = |line_of: fn(Coord) -> usize| {
        let ends =
            placements.iter().flat_map(|place| [place.start, place.square(task.words[place.word].len() - 1)]);
        let (first, last) =
            ends.map(line_of).fold((usize::MAX, 0), |(first, last), line| (first.min(line), last.max(line)));
        (first, last - first + 1)
    };
    let ((top, rows), (left, cols)) = (bounds(Coord::row), bounds(Coord::col));
    // Where the shape is ours to choose, a wide one leaves more of a page for the clues.
    let turns = task.size.is_none() && rows > cols;
    for place in &mut placements {
        let (row, col) = (place.start.row() - top, place.start.col() - left);
        (place.start, place.direction) = if turns {
            (Coord::new(col, row), place.direction.other())
        } else {
            (Coord::new(row, col), place.direction)
        };
    }
    let size = if turns { Size::new(cols, rows) } else { Size::new(rows, cols) };
    Arrangement { placements, size: size.expect("a layout stays inside its window") }
}
