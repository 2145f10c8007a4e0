//! Packs words into one connected crossword, by ruin and recreate under simulated annealing.
//!
//! Each step of the search *ruins* a layout, by taking a few words out, and *recreates* it, by greedily
//! adding whatever fits. A step that raises the score is kept. One that lowers it is kept by chance, and
//! less often as the *temperature* falls, which is simulated annealing. Scores are integers and effort is
//! counted in operations, so a seed gives the same layout everywhere.
//!
//! # Terms
//!
//! | Term | Meaning |
//! |---|---|
//! | pool | the words of the list that the search uses |
//! | kept word | a word that the caller requires to be in the layout |
//! | canvas | the 64x64 squares on which a layout is built |
//! | window | the rectangle of the canvas that words may use: the board, which can move and shrink |
//! | axis | across or down, as an index, so that the same code serves both |
//! | line, position | a row and a column for across, and a column and a row for down |
//! | mask | a `u64` with a bit for each position of a line, or for each line of an axis |
//! | spot | a word, and where it lies or could lie |
//! | piece | words that are connected by crossings. A finished step leaves only one |
//! | weight | what a word adds to the score while it is placed |
//! | score | the weights of the placed words, and an amount for each crossing. It decides each step |
//! | rank | what the caller wants of a layout. It decides which one is returned |
//! | complete | having every word of the pool |
//! | chain | one layout, and the run of steps that changes it |
//! | phase | what a chain is trying to do: fill the board, shrink it, or add crossings |
//! | work | a count of operations, each weighted by its rough cost. It stands in for time |
//!
//! # Modules
//!
//! Each uses only those before it: [`bitset`], [`tuning`], [`lexicon`], [`canvas`], [`window`], [`goal`],
//! [`pieces`], [`candidates`], [`builder`] (the two halves of a step), [`chain`] (the annealing) and
//! [`population`] (several chains, on threads).

mod bitset;
mod builder;
mod candidates;
mod canvas;
mod chain;
mod goal;
mod lexicon;
mod pieces;
mod population;
mod tuning;
mod window;

use crosshunt_core::random::Random;
use crosshunt_core::{Coord, Direction, Size};

use crate::task::{self, Arrangement, Placement, Task, Watch};
use canvas::Spot;
use goal::Goal;
use lexicon::{GroupSize, Lexicon};
use population::Plan;
use tuning::Phase;

/// The work at the usual effort, which is most of a second on two cores.
const USUAL_WORK: f64 = 118e6;
/// A pool with fewer words than this is solved sooner, and gets less work.
const FULL_WORK_WORDS: usize = 24;
/// A pool with this many letters for every 100 squares will not all fit, so we do not try.
const CROWDED_DENSITY: usize = 72;
/// A pool with fewer than this has room to spare, so a word that stays out has no place at all.
const SPARSE_DENSITY: usize = 45;
/// Of the groups of words that share no letter with each other, only this many of the largest are searched.
const MOST_GROUPS: usize = 16;

/// The best layout found, cropped to its letters.
pub(crate) fn lay_out(task: &Task, threads: usize, random: &mut Random, watch: Watch) -> Arrangement {
    let size_of = |layout: &[Placement]| GroupSize::of(task, layout.iter().map(|place| place.word));
    let mut best = Vec::new();
    // The most words that share letters are not always the most that can cross.
    for group in lexicon::connectable_groups(task).into_iter().take(MOST_GROUPS) {
        if GroupSize::of(task, group.iter().copied()) <= size_of(&best) {
            break;
        }
        let layout = lay_out_group(task, group, threads, random, watch);
        if size_of(&layout) > size_of(&best) {
            best = layout;
        }
    }
    Arrangement::cropped(&task.words, best).wide_if_free(task)
}

fn lay_out_group(
    task: &Task,
    group: Vec<usize>,
    threads: usize,
    random: &mut Random,
    watch: Watch,
) -> Vec<Placement> {
    let area = task.size.unwrap_or(Size::MAX).area();
    let mut pool = lexicon::choose_pool(task, group, area);
    let letters: usize = pool.iter().map(|&word| task.words[word].len()).sum();
    let density = 100 * letters / area;
    let plan_for = |pool: &[usize], share_of_work: f64| {
        let longest_word = pool.last().map_or(0, |&word| task.words[word].len());
        Plan {
            goal: Goal::new(task.size, longest_word),
            first_phase: if density < CROWDED_DENSITY { Phase::Shrink } else { Phase::Fill },
            stop_if_incomplete: task.size.is_none() && density < SPARSE_DENSITY,
            work: (work_for(pool.len(), task.effort) * share_of_work) as u64,
            threads,
        }
    };

    let plan = plan_for(&pool, 1.0);
    let mut was_stopped = false;
    let mut placements = search(task, &pool, &plan, random, &mut |done| {
        let flow = watch(done);
        was_stopped = flow.is_break();
        flow
    });

    if plan.stop_if_incomplete && placements.len() < pool.len() && !was_stopped {
        // The words that do fit are spread over the largest board. Pack those alone, with the half of
        // the work that is left.
        pool.retain(|&word| placements.iter().any(|place| place.word == word));
        let mut watch_second_half = |done| watch(0.5 + done / 2.0);
        let packed = search(task, &pool, &plan_for(&pool, 0.5), random, &mut watch_second_half);
        if packed.len() == placements.len() {
            placements = packed;
        }
    }
    placements
}

/// Below [`FULL_WORK_WORDS`] the work falls in proportion to the words, and below half of that with
/// their square.
fn work_for(words: usize, effort: f64) -> f64 {
    let proportion = words.min(FULL_WORK_WORDS) as f64 / FULL_WORK_WORDS as f64;
    let short_list_factor = (2.0 * proportion).min(1.0);
    USUAL_WORK * effort * proportion * short_list_factor
}

/// Searches with the narrowest sets of words that hold the pool, since every step works on them.
fn search(task: &Task, pool: &[usize], plan: &Plan, random: &mut Random, watch: Watch) -> Vec<Placement> {
    match pool.len() {
        ..=64 => search_with::<1>(task, pool, plan, random, watch),
        65..=128 => search_with::<2>(task, pool, plan, random, watch),
        129..=256 => search_with::<4>(task, pool, plan, random, watch),
        257..=512 => search_with::<8>(task, pool, plan, random, watch),
        513.. => search_with::<{ lexicon::MAX_WORDS / 64 }>(task, pool, plan, random, watch),
    }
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
    let best = population::run(&lexicon, plan, random, watch);
    best.spots.iter().map(|&spot| placement_of(spot, pool)).collect()
}

fn placement_of(spot: Spot, pool: &[usize]) -> Placement {
    let direction = Direction::BOTH[spot.axis()];
    let start = match direction {
        Direction::Across => Coord::new(spot.line(), spot.start()),
        Direction::Down => Coord::new(spot.start(), spot.line()),
    };
    Placement { word: pool[spot.word()], start, direction }
}
